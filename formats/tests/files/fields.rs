//! Minefields that are known by their content, and links.

use pixel_puzzles_formats::Link;

use super::*;

fn field(bytes: impl AsRef<[u8]>, name: &str) -> Result<String, String> {
    match formats::read(bytes.as_ref(), name) {
        Ok(Contents::Field(field)) => Ok(field.to_string()),
        Ok(other) => panic!("{other:?} is no minefield"),
        Err(error) => Err(error.to_string()),
    }
}

#[test]
fn a_minefield_is_known_by_its_content() {
    for bytes in [
        &b"*..\n..*\n"[..],
        b"2 3\n*..\n..*\n",
        b"3x2/2\r\n*..\r\n..*",
        b"2\n3\n2\n*..\n..*\n",
        b"Field #1, made 2024-05-01\n```\n*..\n..*\n```\nGood luck!",
        b"*,.,.\n.,.,*\n,,\n",
        &[3, 2, 0, 2, 0, 0, 2, 1],
        b"03 02 00 02 00 00 02 01\n",
    ] {
        for name in ["", "a.txt"] {
            assert_eq!(field(bytes, name).as_deref(), Ok("*..\n..*\n"), "{bytes:?}");
        }
    }
}

#[test]
fn a_minefield_of_nine_by_nine_is_never_an_empty_sudoku() {
    let rows = "*........\n....*....\n.........\n".repeat(3);
    assert_eq!(field(format!("9x9, 6 mines\n{rows}"), ""), Ok(rows.clone()));
    for (own, other) in [("*", "x"), (".", "0"), (".", "-")] {
        let why = field(rows.replace(own, other), "").unwrap_err();
        assert!(why.contains("is not * (mine)"), "{why}");
    }
}

#[test]
fn a_sudoku_with_a_cell_on_each_line_is_never_a_minefield() {
    let opened = |odd: &str, count| {
        let mut grid = cells(&puzzle(1), "0");
        let blanks = grid.iter_mut().flatten().filter(|cell| *cell == "0");
        blanks.take(count).for_each(|cell| *cell = odd.into());
        let lists = rows(&grid, |row| format!("[\n{}\n]", row.join(",\n")));
        let text = format!("[\n{}\n]", lists.join(",\n"));
        formats::read(text.as_bytes(), "").map_err(|error| error.to_string())
    };
    for count in [1, 4] {
        assert_eq!(opened("NaN", count), Ok(Contents::Sudoku(puzzle(1))));
        let why = opened("\"xy\"", count).unwrap_err();
        assert!(why.contains("\"xy\" is neither a digit"), "{why}");
    }
}

#[test]
fn a_minefield_must_agree_with_its_header() {
    for (bytes, name, cause) in [
        (&b"4 4\n*..\n..*\n"[..], "", "3 columns and 2 rows"),
        (b"3x2/5\n*..\n..*\n", "", "is 2, not the 5"),
        (&[3, 2, 0, 2, 0, 0], "a.mbf", "damaged"),
        (&[3, 2, 0, 2, 0, 0, 3, 1], "a.mbf", "damaged"),
    ] {
        let why = field(bytes, name).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn a_link_is_found_in_a_message_and_refused_if_cut_short() {
    let mines = Field::read("*..*...\n.S....*".as_bytes()).unwrap();
    for link in [
        Link::Sudoku(puzzle(1)),
        Link::Classroom(puzzle(1)),
        Link::Mines(mines),
    ] {
        let fragment = link.to_string();
        for text in [
            &fragment,
            &format!("Try https://example.org/{fragment}. Fun!"),
        ] {
            assert_eq!(
                formats::read(text.as_bytes(), ""),
                Ok(link.clone().into()),
                "{text}"
            );
        }
        assert!(formats::read(&fragment.as_bytes()[..fragment.len() - 1], "").is_err());
    }
}
