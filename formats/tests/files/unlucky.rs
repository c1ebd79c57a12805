//! Files in which a board could be lost, or a fault be given the wrong name.

use std::io::Cursor;

use pixel_puzzles_formats::{Document, Link, Shelf, is_binary};

use super::*;

const NUMBERED: &str = "1*10001*\n11100011\n00011100\n0001*100\n";
const DRAWN: &str = ".*.....*\n........\n........\n....*...\n";

fn opened(bytes: impl AsRef<[u8]>) -> Result<Contents, String> {
    formats::read(bytes.as_ref(), "").map_err(|error| error.to_string())
}

fn fields(text: &str) -> Vec<Result<String, String>> {
    let Ok(Document::Fields(fields)) = Document::new(text.as_bytes(), "") else {
        panic!("no minefield in {text}");
    };
    let shown = |field: Field| field.to_string().trim_end().replace('\n', "/");
    fields
        .map(|field| field.map(shown).map_err(|error| error.to_string()))
        .collect()
}

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn json(grid: &Grid, between: &str) -> String {
    format!(
        "[{}]",
        rows(&cells(grid, "0"), |row| format!("[{}]", row.join(","))).join(between)
    )
}

fn triples(grid: &Grid, spell: impl Fn(usize, usize, char) -> String) -> String {
    let text = grid.to_string();
    let givens = text.char_indices().filter(|&(_, c)| c != '.');
    givens
        .map(|(at, digit)| spell(at / 9, at % 9, digit))
        .collect()
}

#[test]
fn windows_1252_is_read_where_the_grid_shows_what_its_signs_are() {
    let grid = puzzle(1);
    let packed = rows(&cells(&grid, "."), |row| row.concat()).join("\n");
    for (from, to) in [(".", "\u{b7}"), (".", "\u{96}"), ("...", "\u{85}")] {
        let bytes: Vec<u8> = packed.replace(from, to).chars().map(|c| c as u8).collect();
        assert_eq!(opened(bytes), Ok(Contents::Sudoku(grid)), "{to:?}");
    }
    let why = opened(b"*..*\n*\x85\n*..*").unwrap_err();
    assert!(why.starts_with("Line 2") && why.contains("UTF-8"), "{why}");
}

#[test]
fn only_a_whole_word_of_a_key_means_notes() {
    for key in ["denmark", "Mark", "remarks", "keynote", "benchmark"] {
        let text = format!("{{\n\"{key}\": [\n{}\n}}", &json(&puzzle(1), ",\n")[1..]);
        assert_eq!(read(&text), [Ok(puzzle(1))], "{text}");
    }
}

#[test]
fn rows_that_lost_their_leading_zeros_are_read_or_reported() {
    let spell = |grid: &Grid, around: &str| {
        let row = |n: u8, row: &[String]| {
            let number: u32 = row.concat().parse().unwrap();
            around
                .replace('N', &n.to_string())
                .replace('R', &number.to_string())
        };
        numbered(&cells(grid, "0"), row).join("\n")
    };
    for around in ["R", "\"R\",", "row[N] = R;", "r N: R"] {
        for grid in (0..8).map(puzzle) {
            let text = format!("Grid 12\n{}\n\n{}", spell(&grid, around), puzzle(9));
            assert_eq!(read(&text), [Ok(grid), Ok(puzzle(9))], "{text}");
        }
        let spoilt = puzzle(1)
            .to_string()
            .replace(['1', '2'], ".")
            .parse()
            .unwrap();
        let found = read(spell(&spoilt, around));
        assert!(
            matches!(&found[..], [Err(why)] if why.contains("leading zeros")),
            "{found:?}"
        );
    }
}

#[test]
fn lines_of_row_column_and_digit_are_a_puzzle() {
    let [one, other] = [1, 2].map(puzzle);
    let plain = |grid| triples(grid, |r, c, digit| format!("{} {} {digit}\n", r + 1, c + 1));
    for text in [
        plain(&one),
        plain(&one).replace('\n', "\n\n"),
        triples(&one, |r, c, digit| format!("({r}, {c}, {digit}),\n")),
        "col;row;digit\n".to_owned() + &triples(&one, |r, c, digit| format!("{c};{r};{digit}\n")),
    ] {
        assert_eq!(opened(&text), Ok(Contents::Sudoku(one)), "{text}");
    }
    for between in ["\n", "Next\n"] {
        assert_eq!(
            read(plain(&one) + between + &plain(&other)),
            [Ok(one), Ok(other)]
        );
    }
    let why = opened(plain(&one) + &plain(&other)).unwrap_err();
    assert!(why.contains("already have a digit"), "{why}");
}

#[test]
fn a_line_of_json_may_be_of_any_length() {
    let grids = [1, 2, 3].map(puzzle);
    let spellings: [fn(&Grid) -> String; 2] =
        [|grid| json(grid, ","), |grid| format!("\"{grid}\"")];
    for spell in spellings {
        let three = grids.each_ref().map(spell).join(",") + &" ".repeat(3000);
        let found = read(format!("[{}]", vec![three; 400].join(",")));
        assert!(
            found
                .into_iter()
                .eq(grids.map(Ok).into_iter().cycle().take(1200))
        );
    }
}

#[test]
fn what_is_passed_over_is_counted() {
    let (grid, key) = (puzzle(1), answer(1));
    for (text, reason) in [
        (format!("{key}\n{grid}"), "the solution"),
        (format!("{grid},{key}"), "the solution"),
        (format!("{grid}\nIn progress\n{grid}"), "a game in progress"),
        (
            format!("\"a\": \"{grid}\",\n\"pencilMarks\": [\n[1, 2]\n]"),
            "a player's notes",
        ),
        (
            format!("[Puzzle]\n{grid}\n[Other]\n{}", puzzle(2)),
            "digits in a section",
        ),
        (format!("{grid}\n# {}", puzzle(2)), "a puzzle in a comment"),
    ] {
        let mut shelf = Shelf::new(Cursor::new(Vec::new()));
        assert_eq!(
            shelf.read(text.as_bytes(), ""),
            Ok(Contents::Sudoku(grid)),
            "{text}"
        );
        let said = shelf.passed_over(Language::English);
        assert!(
            matches!(&said[..], [one] if one.starts_with(&format!("Passed over 1: {reason}"))),
            "{said:?}"
        );
    }
}

#[test]
fn every_minefield_of_a_file_is_read_and_keeps_its_number() {
    let both = [Ok("*../..*".to_owned()), Ok(".*/..".to_owned())];
    let link = |text: &str| Link::Mines(Field::read(text.as_bytes()).unwrap());
    let (one, other) = (link("*..\n..*"), link(".*\n.."));
    for text in [
        "2 3\n*..\n..*\n2 2\n.*\n..\n0 0\n",
        "Monday\n*..\n..*\n\nTuesday\n.*\n..",
        &format!("[{one}]({one})\nand then...\n{other}"),
    ] {
        assert_eq!(fields(text), both, "{text}");
    }
    let text = "S*\n\nS*\n.\n\n*S\n";
    let mut shelf = Shelf::new(Cursor::new(Vec::new()));
    let third = Field::read("*S".as_bytes()).unwrap();
    assert_eq!(
        shelf.read_board(text.as_bytes(), "", 3),
        Ok(Contents::Field(third))
    );
    assert_eq!(shelf.field_count(), 3);
    let why = |number| shelf.field(number).unwrap_err().to_string();
    assert_eq!(why(2), "Line 4: the row has 1 cell, not 2.");
    assert_eq!(why(4), "There is no minefield 4: the file holds 3.");
}

#[test]
fn a_minefield_may_be_written_with_its_numbers() {
    let field = Ok(Contents::Field(Field::read(DRAWN.as_bytes()).unwrap()));
    let apart = |between: &str| {
        let row = |row: &str| {
            row.chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(between)
        };
        NUMBERED.lines().map(row).collect::<Vec<_>>().join("\n")
    };
    for text in [
        NUMBERED.into(),
        format!("Field one\n4 8\n{}", NUMBERED.replace('0', ".")),
        NUMBERED.replace('*', "9"),
        apart(",").replace('*', "-1"),
        apart(" ").replace('*', "M"),
        apart(".0,").replace('*', "-1"),
        format!(
            "[[{}]]",
            apart(", ").replace('*', "-1").replace('\n', "],\n [")
        ),
    ] {
        assert_eq!(opened(&text), field, "{text}");
    }
    assert_eq!(fields(&format!("{NUMBERED}\n{NUMBERED}")).len(), 2);
}

#[test]
fn hexadecimal_mbf_is_text_like_any_other() {
    let (text, bytes) = (
        "\u{feff}03 02 00 02 00 00 02 01\r\n",
        [3, 2, 0, 2, 0, 0, 2, 1],
    );
    let field = Ok(Contents::Field(Field::read("*..\n..*".as_bytes()).unwrap()));
    assert_eq!([opened(text), opened(utf_16(text))], [field.clone(), field]);
    assert!(is_binary(&bytes) && !is_binary(&utf_16(text)));
}

#[test]
fn a_refusal_names_the_true_cause() {
    let sixteen: String = (0..256usize)
        .map(|at| {
            char::from_digit((at + at / 16) as u32 % 16, 16)
                .filter(|_| at % 3 == 0)
                .unwrap_or('.')
        })
        .collect();
    let mut clash = cells(&puzzle(1), "");
    (clash[0][0], clash[0][8]) = ("7".into(), "7".into());
    for (text, cause) in [
        ("1..4.4..2..3..2.".into(), "is 4x4"),
        ("1,0,0,4,0,4,0,0,2,0,0,3,0,0,2,0".into(), "is 4x4"),
        (sixteen, "is 16x16"),
        ("010000001\n".repeat(9), "minefield of 0 and 1"),
        ("0,1,0,0\n0,0,1,1\n0,0,0,0".into(), "minefield of 0 and 1"),
        ("2 3\n***\n***".into(), "one safe cell"),
        (
            NUMBERED.replacen("111", "121", 1),
            "row 2, column 2 does not match",
        ),
        (
            rows(&clash, |row| row.join(",")).join(",\n"),
            "repeats in row",
        ),
        ("PXPZ\u{2}\0\0".into(), "is a save"),
    ] {
        let why = opened(&text).unwrap_err();
        assert!(why.contains(cause), "{text}: {why}");
    }
}

#[test]
fn an_exercise_is_one_however_its_link_comes() {
    let grid = puzzle(1);
    let link = format!("https://example.org/{}", Link::Classroom(grid));
    let exercise = Ok(Contents::Exercise(grid));
    for text in [
        format!("[{link}]({link})"),
        format!("{link}\n\n{link}."),
        format!("[{}...]({link})", &link[..50]),
        format!("<{link}|{}…>", &link[..50]),
        link.replace("classroom", "Classroom"),
        link.replace('#', "%23").replace('=', "%3D"),
    ] {
        assert_eq!(Link::find(&text), Ok(Some(Link::Classroom(grid))), "{text}");
        for bytes in [
            text.clone().into(),
            utf_16(&text),
            utf_16(&format!("\u{feff}{text}")),
        ] {
            assert_eq!(opened(bytes), exercise, "{text}");
        }
    }
    assert_eq!(opened("Some words\n".repeat(7000) + &link), exercise);

    let two = format!("{}\n{link}", Link::Classroom(puzzle(2)));
    assert!(opened(&two).unwrap_err().contains("one link at a time"));
    let second = Shelf::new(Cursor::new(Vec::new())).read_board(two.as_bytes(), "", 2);
    assert_eq!(second, Ok(Contents::Exercise(grid)));
}
