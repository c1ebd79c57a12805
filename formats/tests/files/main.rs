//! The readers of puzzle files: every spelling reads the same, and no damage reads as a puzzle.

mod brought;
mod fields;
mod replays;
mod shelf;
mod unlucky;

use std::io::{self, Read};

use pixel_puzzles::Language;
use pixel_puzzles::mines::Cell;
use pixel_puzzles::sudoku::{Grid, Level, Verdict, deal, solve};
use pixel_puzzles_formats::{self as formats, Contents, Field, Puzzles, read_exercise};

/// Nine rows of cells, each already spelled.
type Cells = Vec<Vec<String>>;

/// Turns cells into the lines of a file.
type Layout = fn(&Cells) -> Vec<String>;

const BLANKS: [&str; 7] = ["0", ".", "_", "-", "*", "x", "X"];

/// Layouts in which every blank is written out.
#[rustfmt::skip]
const WRITTEN: &[(&str, Layout)] = &[
    ("packed", |g| rows(g, |r| r.concat())),
    ("spaced", |g| rows(g, |r| r.join(" "))),
    ("indented", |g| rows(g, |r| format!(" \t{}  ", r.join("  ")))),
    ("no-break spaces", |g| rows(g, |r| r.join("\u{a0}"))),
    ("wide spaces", |g| rows(g, |r| boxes(r, "\u{2009}", "\u{3000}"))),
    ("triples", |g| banded(rows(g, |r| boxes(r, "", " ")), "")),
    ("tabs between boxes", |g| banded(rows(g, |r| boxes(r, " ", " \t")), "")),
    ("commas and spaces", |g| rows(g, |r| boxes(r, ",", ", ") + ",")),
    ("quoted rows", |g| rows(g, |r| format!("\"{}\",", r.concat()))),
    ("remarks", |g| rows(g, |r| r.join(" ") + "  # a row, 1 of 9")),
    ("nine dashes between bands", |g| banded(rows(g, |r| r.concat()), "---------")),
    ("bars", |g| banded(rows(g, |r| boxes(r, "", "|")), "---+---+---")),
    ("bars through the rules", |g| banded(rows(g, |r| boxes(r, "", "|")), "---|---|---")),
    ("stars", |g| framed(banded(rows(g, |r| format!("|{}|", boxes(r, "", "|"))), "|---+---+---|"), "*-----------*")),
    ("forum", |g| framed(banded(rows(g, |r| format!("| {} |", boxes(r, " ", " | "))), ":-------+-------+-------:"), ".-------.-------.-------.")),
    ("box drawing", |g| framed(banded(rows(g, |r| format!("│ {} │", boxes(r, " ", " │ "))), "├───────┼───────┼───────┤"), "┌───────┬───────┬───────┐")),
    ("bracketed boxes", |g| rows(g, |r| format!("[{}]", boxes(r, " ", "] [")))),
    ("numpy", |g| lines(format!("[[{}]]", rows(g, |r| r.join(" ")).join("]\n [")))),
    ("named rows", |g| numbered(g, |n, r| format!("Row {}: {}", n + 1, r.join(" ")))),
    ("coordinates", |g| under("  1 2 3 4 5 6 7 8 9", numbered(g, |n, r| format!("{} {}", letter(n), r.join(" "))))),
    ("numbered rows", |g| under("  A B C D E F G H I", numbered(g, |n, r| format!("{} | {}", n + 1, boxes(r, " ", " | "))))),
    ("one line", |g| vec![g.concat().concat()]),
    ("one line and a remark", |g| vec![format!("7f3a {} # 2.5", g.concat().concat())]),
    ("one line, spaced", |g| vec![g.concat().join(" ")]),
    ("one line of rows", |g| vec![rows(g, |r| r.concat()).join("/")]),
    ("one line of boxes", |g| vec![rows(g, |r| boxes(r, "", " ")).join(" | ")]),
    ("one line of strings", |g| vec![format!("[\"{}\"]", rows(g, |r| r.concat()).join("\", \""))]),
    ("xml", |g| vec![format!("<game id=\"3\" data='{}'/>", g.concat().concat())]),
];

/// Layouts in which a blank may also be an empty field.
#[rustfmt::skip]
const DELIMITED: &[(&str, Layout)] = &[
    ("commas", |g| rows(g, |r| r.join(","))),
    ("semicolons", |g| rows(g, |r| r.join(";"))),
    ("tabs", |g| rows(g, |r| r.join("\t"))),
    ("quoted", |g| rows(g, |r| format!("\"{}\"", r.join("\", \"")))),
    ("trailing delimiter", |g| rows(g, |r| r.join(";") + ";")),
    ("empty rows between bands", |g| banded(rows(g, |r| r.join(",")), ",,,,,,,,")),
    ("blank lines between bands", |g| banded(rows(g, |r| r.join("\t")), "")),
    ("empty columns between boxes", |g| banded(rows(g, |r| boxes(r, ",", ",,")), ",,,,,,,,,,")),
    ("header", |g| under("c1,c2,c3,c4,c5,c6,c7,c8,c9", rows(g, |r| r.join(",")))),
    ("numbered header", |g| under("1,2,3,4,5,6,7,8,9", rows(g, |r| r.join(",")))),
    ("padded title", |g| under("Sudoku 12;;;;;;;;", rows(g, |r| r.join(";")))),
    ("padding", |g| under(",Puzzle,,,,,,,,,,", framed(rows(g, |r| format!(",{},,", r.join(","))), ",,,,,,,,,,,"))),
    ("pandas", |g| under(",0,1,2,3,4,5,6,7,8", numbered(g, |n, r| format!("{n},{}", r.join(","))))),
    ("lettered rows", |g| numbered(g, |n, r| format!("{}\t{}", letter(n), r.join("\t")))),
    ("markdown", |g| under("| A | B | C | D | E | F | G | H | I |", under(&ruled("|", "---"), rows(g, |r| piped(r, "|"))))),
    ("markdown, empty header", |g| under(&ruled("|", "   "), under(&ruled("|", ":-:"), rows(g, |r| piped(r, "|"))))),
    ("markdown, no header", |g| { let mut table = rows(g, |r| piped(r, "|")); table.insert(1, ruled("|", "---")); table }),
    ("markdown, tight", |g| under(&ruled("|", "--"), rows(g, |r| format!("|{}|", r.join("|"))))),
    ("every cell boxed", |g| under(&ruled("┼", "───"), g.iter().flat_map(|r| [piped(r, "│"), ruled("┼", "───")]).collect())),
    ("bracketed cells", |g| rows(g, |r| format!("[{}]", r.join("][")))),
    ("json", |g| vec![format!("{{\"id\": 7, \"grid\": [[\"{}\"]]}}", rows(g, |r| r.join("\",\"")).join("\"],[\""))]),
    ("indented json", |g| lines(format!("[\n  [\n    \"{}\"\n  ]\n]", rows(g, |r| r.join("\",\n    \"")).join("\"\n  ],\n  [\n    \"")))),
    ("python", |g| lines(format!("grid = [['{}']]", rows(g, |r| r.join("', '")).join("'],\n        ['")))),
    ("one line of fields", |g| vec![g.concat().join(",")]),
    ("one line of rows of fields", |g| vec![rows(g, |r| r.join(",")).join(";")]),
];

fn rows(cells: &Cells, spell: impl Fn(&[String]) -> String) -> Vec<String> {
    numbered(cells, |_, row| spell(row))
}

fn numbered(cells: &Cells, spell: impl Fn(u8, &[String]) -> String) -> Vec<String> {
    (0..).zip(cells).map(|(n, row)| spell(n, row)).collect()
}

fn letter(n: u8) -> char {
    char::from(b'A' + n)
}

fn boxes(row: &[String], within: &str, between: &str) -> String {
    let boxes: Vec<_> = row.chunks(3).map(|cells| cells.join(within)).collect();
    boxes.join(between)
}

fn piped(row: &[String], bar: &str) -> String {
    row.iter()
        .fold(bar.into(), |line, cell| format!("{line} {cell:1} {bar}"))
}

fn ruled(joint: &str, stroke: &str) -> String {
    format!("{joint}{stroke}").repeat(9) + joint
}

fn banded(rows: Vec<String>, rule: &str) -> Vec<String> {
    rows.chunks(3).collect::<Vec<_>>().join(&rule.to_owned())
}

fn framed(rows: Vec<String>, rule: &str) -> Vec<String> {
    [vec![rule.into()], rows, vec![rule.into()]].concat()
}

fn under(heading: &str, rows: Vec<String>) -> Vec<String> {
    [vec![heading.into()], rows].concat()
}

fn lines(text: String) -> Vec<String> {
    text.lines().map(String::from).collect()
}

fn cells(grid: &Grid, blank: &str) -> Cells {
    let cells: Vec<_> = grid
        .to_string()
        .chars()
        .map(|c| c.to_string().replace('.', blank))
        .collect();
    cells.chunks(9).map(<[_]>::to_vec).collect()
}

/// Every layout with every blank that it can have.
fn spellings() -> impl Iterator<Item = (&'static str, Layout, &'static str)> {
    let written = WRITTEN
        .iter()
        .chain(DELIMITED)
        .flat_map(|&(name, layout)| BLANKS.map(|blank| (name, layout, blank)));
    written.chain(DELIMITED.iter().map(|&(name, layout)| (name, layout, "")))
}

fn puzzle(seed: u64) -> Grid {
    deal(Level::Medium, seed).givens().to_owned()
}

fn answer(seed: u64) -> Grid {
    match solve(&puzzle(seed)) {
        Verdict::Unique(solution) => solution,
        other => panic!("a dealt puzzle is {other:?}"),
    }
}

/// A puzzle with one solution in which these rows and columns, from 0, have no given.
fn emptied(rows: &[usize], columns: &[usize]) -> Grid {
    let empty =
        |at: usize| rows.contains(&(at / 9)) || columns.contains(&(at % 9)) || at.is_multiple_of(7);
    let candidates = (0..).map(|seed| {
        let text: String = answer(seed)
            .to_string()
            .char_indices()
            .map(|(at, c)| if empty(at) { '.' } else { c })
            .collect();
        text.parse().unwrap()
    });
    candidates
        .take(500)
        .find(|grid| matches!(solve(grid), Verdict::Unique(_)))
        .unwrap()
}

/// Puzzles whose empty rows and columns can pass for rules, gaps and padding.
fn awkward_grids() -> Vec<Grid> {
    vec![
        puzzle(1),
        answer(2),
        emptied(&[0], &[0]),
        emptied(&[8], &[8]),
        emptied(&[3], &[3]),
        emptied(&[2, 4, 7], &[]),
    ]
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Grid, String>> {
    Puzzles::new(bytes.as_ref())
        .map(|entry| {
            entry
                .map(|found| found.grid)
                .map_err(|error| error.to_string())
        })
        .collect()
}

fn spaced(grid: &Grid) -> Vec<String> {
    rows(&cells(grid, "0"), |row| row.join(" "))
}

/// The rows of a puzzle after `change`, as text.
fn changed(change: impl FnOnce(&mut Vec<String>)) -> String {
    let mut rows = spaced(&puzzle(1));
    change(&mut rows);
    rows.join("\n")
}

/// Fails with the first case of each spelling that went wrong.
#[derive(Default)]
struct Failures(std::collections::BTreeMap<&'static str, String>);

impl Failures {
    fn check(
        &mut self,
        spelling: &'static str,
        text: &str,
        is_right: impl Fn(&[Result<Grid, String>]) -> bool,
    ) {
        let found = read(text);
        if !is_right(&found) {
            self.0
                .entry(spelling)
                .or_insert(format!("{spelling}:\n{text}\nread as {found:?}\n\n"));
        }
    }

    fn assert_none(self) {
        assert!(
            self.0.is_empty(),
            "{}",
            self.0.into_values().collect::<String>()
        );
    }
}

#[test]
fn every_spelling_reads_the_same() {
    let mut failures = Failures::default();
    for grid in awkward_grids() {
        for (name, layout, blank) in spellings() {
            failures.check(name, &layout(&cells(&grid, blank)).join("\n"), |found| {
                found == [Ok(grid)]
            });
        }
    }
    failures.assert_none();
}

#[test]
fn a_file_with_two_proper_readings_is_refused() {
    // Empty outer rows and gaps between bands look just like empty third and seventh rows in padding.
    let two_faced = [
        "empty rows between bands",
        "empty columns between boxes",
        "nine dashes between bands",
        "bars through the rules",
        "padding",
    ];
    let mut failures = Failures::default();
    for grid in [emptied(&[0, 8], &[0, 8]), emptied(&[2, 6], &[2, 6])] {
        for (name, layout, blank) in spellings() {
            failures.check(
                name,
                &layout(&cells(&grid, blank)).join("\n"),
                |found| match found {
                    [Err(message)] => two_faced.contains(&name) && message.contains("unclear"),
                    _ => found == [Ok(grid)],
                },
            );
        }
    }
    failures.assert_none();
}

#[test]
fn titles_and_comments_change_nothing() {
    let titles = [
        "Sudoku número 12, difícil",
        "Grid 01",
        "12",
        "2024",
        "48213",
        "2024-01-15",
        "1.10.2024",
        "15/01/24 10:30",
        "--- 12 ---",
        "*** Easy ***",
        "No. 1234567",
        "Seed: 123456789",
        "Title\n=====",
        "[Puzzle]",
        "[Easy]",
        "# 123456789",
        "// 1 2 3 4 5 6 7 8 9",
        "; 24 givens",
        "sep=;",
        "```text",
        "Puzzle (2024-01-15)",
        "\n\n",
    ];
    let mut failures = Failures::default();
    for grid in [puzzle(1), emptied(&[0], &[0])] {
        for (name, layout, blank) in
            spellings().filter(|(.., blank)| ["0", "-", ""].contains(blank))
        {
            let body = layout(&cells(&grid, blank)).join("\n");
            for title in titles {
                failures.check(name, &format!("{title}\n{body}\n\nGood luck!\n"), |found| {
                    found == [Ok(grid)]
                });
            }
        }
    }
    failures.assert_none();
}

#[test]
fn collections_read_the_same_in_every_spelling() {
    let grids = awkward_grids();
    let expected: Vec<_> = grids.iter().copied().map(Ok).collect();
    let mut failures = Failures::default();
    for (name, layout, blank) in spellings() {
        let texts: Vec<_> = grids
            .iter()
            .map(|grid| layout(&cells(grid, blank)).join("\n"))
            .collect();
        for between in ["\n", "\n\n", "\nNext\n", "\n\n=====\n\n"] {
            failures.check(name, &texts.join(between), |found| found == expected);
        }
    }
    failures.assert_none();
}

#[test]
fn a_damaged_puzzle_is_reported_in_its_place() {
    let damages: [fn(&mut Cells, usize); 6] = [
        |cells, row| drop(cells[row].remove(4)),
        |cells, row| cells[row].insert(4, "7".into()),
        |cells, row| cells[row][row] = "?".into(),
        |cells, row| cells[row][row] = "13".into(),
        |cells, row| drop(cells.remove(row)),
        |cells, row| cells.insert(row, cells[8 - row].clone()),
    ];
    let [before, damaged, after] = [1, 2, 3].map(puzzle);
    let mut failures = Failures::default();
    for (name, layout, blank) in spellings().filter(|(.., blank)| ["0", "."].contains(blank)) {
        for (damage, row) in damages
            .iter()
            .flat_map(|damage| [0, 2, 4, 8].map(|row| (damage, row)))
        {
            let mut grids = [before, damaged, after].map(|grid| cells(&grid, blank));
            damage(&mut grids[1], row);
            let text = grids
                .map(|cells| layout(&cells).join("\n"))
                .join("\nNext\n");
            // A header of the columns' numbers does pass for a missing row, but not for a playable one.
            let is_refused = |entry: &Result<Grid, String>| match entry {
                Ok(grid) => {
                    name == "numbered header" && matches!(solve(grid), Verdict::Conflict(..))
                }
                Err(message) => message.starts_with("Line "),
            };
            failures.check(name, &text, |found| matches!(found, [first, second, third] if *first == Ok(before) && is_refused(second) && *third == Ok(after)));
        }
    }
    failures.assert_none();
}

#[test]
fn no_row_is_borrowed_from_the_next_puzzle() {
    let grids = [1, 2, 3].map(puzzle);
    let mut failures = Failures::default();
    for (name, layout, blank) in spellings().filter(|(.., blank)| *blank == ".") {
        for (short, lost) in
            (0..3).flat_map(|short| [0..1, 4..5, 8..9, 6..9, 2..9].map(|lost| (short, lost)))
        {
            let mut all = grids.map(|grid| cells(&grid, blank));
            all[short].drain(lost);
            // Markdown tables need a line between them: a rule under row 1 hides where one starts.
            for between in ["\n", "\n\n"]
                .into_iter()
                .skip(usize::from(name == "markdown, no header"))
            {
                let text = all
                    .each_ref()
                    .map(|cells| layout(cells).join("\n"))
                    .join(between);
                let is_honest = |grid: &Grid| {
                    grids.contains(grid)
                        || name == "numbered header" && matches!(solve(grid), Verdict::Conflict(..))
                };
                failures.check(name, &text, |found| {
                    found.iter().flatten().all(is_honest)
                        && found
                            .iter()
                            .flatten()
                            .filter(|grid| grids.contains(grid))
                            .count()
                            < 3
                });
            }
        }
    }
    failures.assert_none();
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(|c| c as u8).collect(),
    ];
    let grid = emptied(&[0], &[0]);
    for (name, layout, blank) in spellings().filter(|(.., blank)| [".", ""].contains(blank)) {
        for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{2028}"] {
            for mark in ["", "\u{feff}"] {
                let text = mark.to_owned()
                    + &under("Difícil", layout(&cells(&grid, blank))).join(end)
                    + end;
                let is_latin = text.chars().all(|c| c <= 'ÿ');
                // Without its mark, UTF-16 is read as far as it is Latin-1.
                let count = match mark {
                    _ if is_latin => 4,
                    "" => 1,
                    _ => 3,
                };
                for encode in &encodings[..count] {
                    assert_eq!(read(encode(&text)), [Ok(grid)], "{name}: {text:?}");
                }
            }
        }
    }
}

#[test]
fn programs_and_word_processors_have_blanks_of_their_own() {
    let grid = emptied(&[4], &[]);
    let list =
        |blank| rows(&cells(&grid, blank), |row| format!("[{}],", row.join(", "))).join("\n");
    let floats = rows(&cells(&grid, ""), |row| {
        row.iter()
            .map(|cell| {
                if cell.is_empty() {
                    String::new()
                } else {
                    format!("{cell}.0")
                }
            })
            .collect::<Vec<_>>()
            .join(",")
    });
    let typeset = rows(&cells(&grid, "."), |row| row.concat().replace("...", "…"));
    for text in [
        list("None"),
        list("null"),
        list("·"),
        list("–"),
        floats.join("\n"),
        typeset.join("\n"),
    ] {
        assert_eq!(read(&text), [Ok(grid)], "{text}");
    }
}

#[test]
fn solutions_progress_and_commented_games_are_not_puzzles() {
    let (grid, solution) = (puzzle(1), answer(1));
    let block = |grid| spaced(&grid).join("\n");
    for text in [
        format!("puzzle,solution\n{grid},{solution}"),
        format!("{{\"solution\": \"{solution}\", \"puzzle\": \"{grid}\"}}"),
        format!("[Puzzle]\n{}\n[State]\n{}\n", block(grid), block(solution)),
        format!(
            "[Puzzle]\n{}\n[Marks]\n{}\n",
            block(grid),
            block(Grid::EMPTY)
        ),
        format!("<!-- old:\n<game data='{solution}'/>\n--><game data='{grid}'/>"),
        format!("{}\n\nI075\nE333\n", block(grid)),
    ] {
        assert_eq!(read(&text), [Ok(grid)], "{text}");
    }
}

#[test]
fn errors_name_the_cause_and_the_line() {
    let sixteen = vec!["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"; 16].join("\n");
    let sparse = (0..9).map(|row| if row == 4 { ",,,,5,,,,," } else { ",,,,,,,,," });
    #[rustfmt::skip]
    let cases = [
        (changed(|rows| rows[3].truncate(15)), "Line 4: the row has 8 cells, not 9."),
        (changed(|rows| rows[3] += " 1"), "Line 4: the row has 10 cells, not 9."),
        (changed(|rows| rows[4].replace_range(..1, "13")), "Line 5: \"13\" is neither a digit from 1 to 9 nor a blank."),
        (changed(|rows| rows[4].replace_range(..3, "13")), "Line 5: \"13\" is neither a digit from 1 to 9 nor a blank."),
        (changed(|rows| rows[0].replace_range(2..3, "\u{1b}")), "Line 1: \"<U+001B>\" is neither a digit from 1 to 9 nor a blank."),
        (changed(|rows| rows[1].insert(3, '|')), "Line 2: the cells are not grouped in ones, threes or nines."),
        (changed(|rows| rows.truncate(8)), "Line 1: the grid has 8 rows, not 9."),
        (changed(|rows| rows.push(rows[0].clone())), "Line 1: the grid has 10 rows, not 9."),
        (changed(|rows| rows.insert(4, String::new())), "Line 5: a blank line is not allowed here."),
        (changed(|rows| rows[6] = "milk and eggs".into()), "Line 7: this line is inside a grid but is not a row."),
        (changed(|rows| rows[8] = "---------".into()), "Line 1: the grid has 8 rows, not 9."),
        (sixteen, "Line 1: the grid is 16x16; only 9x9 can be played."),
        (sparse.collect::<Vec<_>>().join("\n"), "Line 1: unclear which 9 columns make the grid; write 0 for blanks."),
        (puzzle(1).to_string() + "0", "Line 1: the puzzle has 82 cells, not 81."),
        ("[\n1,\n2,\nInfinity,\n4,\n5,\n6,\n7,\n8,\n9\n]".into(), "Line 2: \"Infinity\" is neither a digit from 1 to 9 nor a blank."),
        (format!("{}.0,{}.0", puzzle(1), answer(1)), "Line 1: the puzzle has 83 cells, not 81."),
        ("[\n5,\n3,".into(), "Line 2: the file ends inside this list."),
        ("PK\u{3}\u{4}\u{14}\0\u{6}\0\u{8}\0zip archive".into(), "This is not a text file; save it as plain text or CSV."),
        (String::new(), "No Sudoku found: it takes 9 rows of 9 cells, or 81 cells on a line."),
    ];
    for (text, message) in cases {
        assert_eq!(read(&text), [Err(message.into())], "{text}");
    }
}

#[test]
fn errors_speak_spanish() {
    let text = changed(|rows| rows[3].truncate(15));
    let error = Puzzles::new(text.as_bytes()).next().unwrap().unwrap_err();
    assert_eq!(
        error.message(Language::Spanish),
        "Línea 4: la fila tiene 8 casillas, no 9."
    );
}

/// The same text again and again, for ever.
struct Endless<'a>(std::iter::Cycle<std::str::Bytes<'a>>);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(buffer
            .iter_mut()
            .zip(&mut self.0)
            .map(|(place, byte)| *place = byte)
            .count())
    }
}

#[test]
fn endless_input_without_a_puzzle_is_refused() {
    for text in [
        "\0",
        "1",
        "\r",
        "words and more words\n",
        ",,,,,,,,\n",
        "1234567\n",
        "[\n1,\n",
    ] {
        let last = Puzzles::new(Endless(text.bytes().cycle())).last().unwrap();
        assert!(last.is_err(), "{text:?}");
        assert!(
            Field::read(Endless(text.bytes().cycle())).is_err(),
            "{text:?}"
        );
    }
}

#[test]
fn endless_collections_are_read_as_they_come() {
    let grids = [puzzle(1), emptied(&[8], &[]), emptied(&[0], &[])];
    for between in ["\n", "\n\n", "\n,,,,,,,,\n"] {
        let text: String = grids
            .iter()
            .map(|grid| rows(&cells(grid, ""), |row| row.join(",")).join("\n") + between)
            .collect();
        let found = Puzzles::new(Endless(text.bytes().cycle())).map(|entry| entry.unwrap().grid);
        assert!(
            found.take(1500).eq(grids.into_iter().cycle().take(1500)),
            "{between:?}"
        );
    }
}

#[test]
fn a_collection_is_counted_and_picked_from() {
    let repeated = format!("55{}", ".".repeat(79));
    let text = format!(
        "{}\n{}\n{repeated}\n{}\n",
        puzzle(1),
        &repeated[1..],
        puzzle(2)
    );
    let pick =
        |number| formats::read_puzzle(text.as_bytes(), number).map_err(|error| error.to_string());

    assert_eq!(
        formats::read(text.as_bytes(), ""),
        Ok(Contents::Collection(4))
    );
    assert_eq!(
        pick(2).unwrap_err(),
        "Line 2: the puzzle has 80 cells, not 81."
    );
    assert_eq!(
        pick(3).unwrap_err(),
        "Line 3: the digit in row 1, column 1 repeats in row 1, column 2."
    );
    assert_eq!(pick(4), Ok(puzzle(2)));
    assert_eq!(
        pick(5).unwrap_err(),
        "There is no puzzle 5: the file holds 4."
    );
}

#[test]
fn the_classroom_takes_its_two_forms() {
    let packed = rows(&cells(&puzzle(1), "."), |row| row.concat());
    for text in [
        changed(|_| {}),
        packed.join("\n") + "\n",
        format!("\u{feff}{}\r\n", packed.join("\r\n")),
    ] {
        assert_eq!(
            read_exercise(text.as_bytes(), None).map(|found| found.grid),
            Ok(puzzle(1)),
            "{text}"
        );
    }
}

#[test]
fn the_classroom_takes_nothing_else() {
    let spacing = "put one space between all digits of the file, or none.";
    #[rustfmt::skip]
    let cases = [
        (changed(|rows| rows.insert(0, String::new())), 1, "a blank line is not allowed here."),
        (changed(|rows| rows[8] += "\n\n"), 10, "a blank line is not allowed here."),
        (changed(|rows| rows[8] += "\nThe end"), 10, "nothing may follow the ninth row."),
        (changed(|rows| rows[0].insert(0, ' ')), 1, "the row must start in the first column."),
        (changed(|rows| rows[2] += " "), 3, "there is a space at the end of the line."),
        (changed(|rows| rows[2].insert(1, ' ')), 3, spacing),
        (changed(|rows| rows[2].retain(|c| c != ' ')), 3, spacing),
        (changed(|rows| rows[0].retain(|c| c != ' ')), 2, spacing),
        (changed(|rows| rows[2] = rows[2].replace(' ', "\t")), 3, spacing),
        (changed(|rows| rows[4].truncate(15)), 5, "the row has 8 cells, not 9."),
        (changed(|rows| rows[4].replace_range(..1, "13")), 5, "\"13\" is neither a digit from 1 to 9 nor a blank."),
        (changed(|rows| rows[4].replace_range(..1, "x")), 5, "\"x\" is not allowed: write 1 to 9, and 0 or . for a blank."),
    ];
    for (text, line, cause) in cases {
        let error = read_exercise(text.as_bytes(), None).unwrap_err();
        assert_eq!(error.to_string(), format!("Line {line}: {cause}"), "{text}");
    }

    let open = |name, text: String| {
        read_exercise(text.as_bytes(), Some(name))
            .and_then(|found| found.playable())
            .map_err(|error| error.to_string())
    };
    assert_eq!(open("a.TXT", changed(|_| {})), Ok(puzzle(1)));
    assert_eq!(
        open("a.csv", changed(|_| {})).unwrap_err(),
        "The file's name must end in .txt."
    );
    assert_eq!(
        open("a.txt", changed(|rows| rows.truncate(8))).unwrap_err(),
        "The grid has 8 rows, not 9."
    );
    assert!(
        open("a.txt", changed(|rows| rows[1] = rows[0].clone()))
            .unwrap_err()
            .contains("repeats")
    );
}

#[test]
fn a_board_is_read_however_it_is_typed() {
    for text in [
        "*..\n.S*",
        "\u{feff}; Two mines\r\n\r\n * . . \r\n; and\r\n . s *\r\n\r\n",
        "*..\n.S*\n\nS*\n",
    ] {
        let field = Field::read(text.as_bytes()).unwrap();
        assert_eq!(
            (field.columns, field.rows, field.start),
            (3, 2, Some(Cell::new(1, 1)))
        );
        assert_eq!(field.to_string(), "*..\n.S*\n");
        assert!(field.is_mine(Cell::new(1, 2)) && !field.is_mine(Cell::new(0, 5)));
    }
    let opened = formats::read("*.".as_bytes(), "a.MINES");
    assert!(matches!(
        opened,
        Ok(Contents::Field(Field { start: None, .. }))
    ));
}

#[test]
fn a_bad_board_is_refused_with_its_line() {
    #[rustfmt::skip]
    let cases = [
        ("*..\n.S", "Line 2: the row has 2 cells, not 3."),
        ("; one\n*.o", "Line 2: \"o\" is not * (mine), . (safe) or S (start)."),
        ("*S\nS.", "Line 2: the board has a second S."),
        ("*S\n\n..", "Line 2: a blank line is not allowed here."),
        (&"*".repeat(101), "Line 1: the board is larger than 100x100."),
        (&"*\n".repeat(101), "Line 101: the board is larger than 100x100."),
        ("S..", "The board needs at least one mine and one safe cell."),
        ("***", "The board needs at least one mine and one safe cell."),
        ("; nothing", "No board found: it takes rows of * for a mine and . for a safe cell."),
    ];
    for (text, message) in cases {
        assert_eq!(
            Field::read(text.as_bytes()).unwrap_err().to_string(),
            message
        );
    }
}
