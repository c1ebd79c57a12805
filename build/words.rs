//! Checks the tables in `words/`, and packs them for `src/text/words.rs`.
//!
//! A row is a name, the English and the Spanish. `%1` is a blank, `%%` is a percent sign where there
//! are blanks, and what follows a tab stands at the right.
//!
//! Words are kept in Latin-1. The codes that it has no letters for stand for the commonest runs of
//! letters, which saves about a third of their flash. A run has no blank in it, and a space only at
//! its end, so packed words can be filled in and broken into lines as they are.

use std::{collections::BTreeSet, env, fmt::Write, fs, io, path::Path};

type Table = &'static [[&'static str; 3]];

macro_rules! words {
    ($($name:ident $english:literal $spanish:literal)*) => {
        &[$([stringify!($name), $english, $spanish],)*]
    };
}

const TABLES: &[Table] = &[
    include!("../words/common.rs"),
    include!("../words/mines.rs"),
    include!("../words/mines_help.rs"),
    include!("../words/mines_hints.rs"),
    include!("../words/settings.rs"),
    include!("../words/sudoku.rs"),
    include!("../words/sudoku_help.rs"),
    include!("../words/sudoku_hints.rs"),
    include!("../words/winners.rs"),
];

/// Only the coach has these, so only there do they help to choose the runs.
const COACH_TABLES: &[Table] = &[
    include!("../words/mines_lessons.rs"),
    include!("../words/lessons.rs"),
    include!("../words/proofs.rs"),
];

/// Likewise, those of the full edition.
const FULL_TABLES: &[Table] = &[
    include!("../words/daily.rs"),
    include!("../words/review.rs"),
    include!("../words/mines_full.rs"),
    include!("../words/mines_proofs.rs"),
    include!("../words/describe.rs"),
    include!("../words/groups.rs"),
    include!("../words/history.rs"),
    include!("../words/practice.rs"),
    include!("../words/sudoku_tools.rs"),
];

pub fn write(folder: &Path) -> io::Result<()> {
    let has = |feature| env::var_os(format!("CARGO_FEATURE_{feature}")).is_some();
    let rows = [TABLES, COACH_TABLES, FULL_TABLES].concat().concat();
    let mut phrases = Vec::new();
    for &[name, english, spanish] in &rows {
        if blanks(english) != blanks(spanish) {
            let fault = format!("{name}: the languages differ in their blanks, tabs or newlines");
            return Err(io::Error::other(fault));
        }
        let both = latin_1(&format!("{english}\0{spanish}"))
            .ok_or_else(|| io::Error::other(format!("{name}: the fonts have Latin-1 only")))?;
        let length = if has("SPANISH") {
            both.len()
        } else {
            english.chars().count()
        };
        phrases.push(both[..length].to_vec());
    }
    let counted = if has("FULL") {
        rows.len()
    } else if has("COACH") {
        [TABLES, COACH_TABLES].concat().concat().len()
    } else {
        TABLES.concat().len()
    };
    let runs = pack(&mut phrases, counted);

    let mut source = String::new();
    for ([name, ..], phrase) in rows.iter().zip(&phrases) {
        let bytes = phrase.escape_ascii();
        _ = writeln!(
            source,
            "pub const {name}: Phrase = Phrase::new(b\"{bytes}\");"
        );
    }
    fs::write(folder.join("words.rs"), source)?;

    let mut source = String::new();
    let (letters, mut starts) = (runs.concat(), vec![0]);
    for run in &runs {
        starts.push(starts[starts.len() - 1] + run.len());
    }
    _ = writeln!(
        source,
        "static RUNS: [u8; {}] = {letters:?};",
        letters.len()
    );
    _ = writeln!(
        source,
        "static STARTS: [u8; {}] = {starts:?};",
        starts.len()
    );
    fs::write(folder.join("runs.rs"), source)
}

fn latin_1(text: &str) -> Option<Vec<u8>> {
    let allowed = |character: &char| !character.is_control() || "\0\t\n".contains(*character);
    text.chars()
        .map(|character| u8::try_from(Some(character).filter(allowed)?).ok())
        .collect()
}

/// The blanks, tabs and newlines that `text` has.
fn blanks(text: &str) -> BTreeSet<u8> {
    let numbers = text.as_bytes().windows(2).filter_map(|pair| match pair {
        &[b'%', number @ b'1'..=b'9'] => Some(number),
        _ => None,
    });
    numbers
        .chain(text.bytes().filter(|byte| b"\t\n".contains(byte)))
        .collect()
}

/// Gives each spare code in turn to the commonest pair in the first `counted` phrases. Returns what
/// the codes from 0 to 31 and from 128 to 159 stand for.
fn pack(phrases: &mut [Vec<u8>], counted: usize) -> Vec<Vec<u8>> {
    let mut meaning: Vec<Vec<u8>> = (0..=255).map(|code| vec![code]).collect();
    let codes = (0..32).chain(128..160);
    // A byte says where each run starts.
    let mut room = 255 - codes.clone().count();
    for code in codes.clone().filter(|code| !b"\0\t\n".contains(code)) {
        let mut counts = vec![0u32; 1 << 16];
        for pair in phrases[..counted]
            .iter()
            .flat_map(|phrase| phrase.windows(2))
        {
            counts[usize::from(pair[0]) << 8 | usize::from(pair[1])] += 1;
        }
        let run = |pair: usize| [&meaning[pair >> 8][..], &meaning[pair & 255]].concat();
        let suits = |run: &[u8]| {
            let letters = run.strip_suffix(b" ").unwrap_or(run);
            run.len() - 1 <= room
                && !letters
                    .iter()
                    .any(|code| b"\0\t\n %0123456789".contains(code))
        };
        let pairs = (0..counts.len()).filter(|&pair| counts[pair] > 2 && suits(&run(pair)));
        let Some(pair) = pairs.max_by_key(|&pair| counts[pair]) else {
            break;
        };
        meaning[usize::from(code)] = run(pair);
        room -= meaning[usize::from(code)].len() - 1;
        for phrase in phrases.iter_mut() {
            *phrase = replaced(phrase, (pair as u16).to_be_bytes(), code);
        }
    }
    codes
        .map(|code| meaning[usize::from(code)].clone())
        .collect()
}

fn replaced(phrase: &[u8], pair: [u8; 2], code: u8) -> Vec<u8> {
    let mut packed = Vec::new();
    for &next in phrase {
        packed.push(next);
        if packed.ends_with(&pair) {
            packed.truncate(packed.len() - 2);
            packed.push(code);
        }
    }
    packed
}
