//! What people bring from forums, spreadsheets and other programs.

use super::*;

const SIGNS: [&str; 9] = ["e", "o", "O", "?", "@", "□", "#", "-1", "N/A"];

fn chars(grid: &Grid) -> Vec<char> {
    grid.to_string().chars().collect()
}

/// `puzzle(seed)` with every third blank filled in, each cell as its digit and whether it is given.
fn in_progress(seed: u64) -> Vec<(char, bool)> {
    let cells = chars(&puzzle(seed)).into_iter().zip(chars(&answer(seed)));
    let play = |(at, (given, right)): (usize, _)| match given {
        '.' if at % 3 == 0 => (right, false),
        _ => (given, given != '.'),
    };
    cells.enumerate().map(play).collect()
}

fn progress(seed: u64) -> Grid {
    let text: String = in_progress(seed).iter().map(|&(c, _)| c).collect();
    text.parse().unwrap()
}

fn assert_reads(text: &str, grids: &[Grid]) {
    let wanted: Vec<_> = grids.iter().copied().map(Ok).collect();
    assert_eq!(read(text), wanted, "\n{text}");
}

#[test]
fn any_one_sign_is_a_blank() {
    #[rustfmt::skip]
    let layouts: [(&str, bool, Layout); 8] = [
        ("spaced", true, |g| rows(g, |r| r.join(" "))),
        ("commas", true, |g| rows(g, |r| r.join(","))),
        ("tabs", true, |g| rows(g, |r| r.join("\t"))),
        ("json", true, |g| vec![format!("[[{}]]", rows(g, |r| r.join(", ")).join("], ["))]),
        ("flat", true, |g| vec![g.concat().join(",")]),
        ("boxed", true, |g| banded(rows(g, |r| format!("| {} |", boxes(r, " ", " | "))), "+-------+-------+-------+")),
        ("packed", false, |g| rows(g, |r| r.concat())),
        ("one line", false, |g| vec![g.concat().concat()]),
    ];
    let mut failures = Failures::default();
    for grid in (0..12).map(puzzle).chain(awkward_grids()) {
        for (name, is_set_apart, layout) in layouts {
            for sign in SIGNS {
                if is_set_apart || sign.chars().count() == 1 {
                    let text = layout(&cells(&grid, sign)).join("\n");
                    failures.check(name, &text, |found| found == [Ok(grid)]);
                }
            }
        }
    }
    failures.assert_none();
}

#[test]
fn no_sign_in_any_layout_reads_as_another_puzzle() {
    let mut failures = Failures::default();
    for seed in 0..3 {
        for &(name, layout) in WRITTEN.iter().chain(DELIMITED) {
            for sign in SIGNS {
                let spell = |grid| layout(&cells(&grid, sign)).join("\n");
                let (grid, key) = (spell(puzzle(seed)), spell(answer(seed)));
                let text = format!("Puzzle\n{grid}\n\nSolution\n{key}\n");
                failures.check(name, &text, |found| {
                    found.iter().flatten().all(|&grid| grid == puzzle(seed))
                });
            }
        }
    }
    failures.assert_none();
}

#[test]
fn spaces_are_blanks_framed_or_not() {
    #[rustfmt::skip]
    let layouts: [(&str, Layout); 6] = [
        ("packed", |g| rows(g, |r| r.concat())),
        ("spaced", |g| rows(g, |r| r.join(" "))),
        ("trimmed", |g| rows(g, |r| r.join(" ").trim_end().into())),
        ("bars", |g| banded(rows(g, |r| boxes(r, "", "|")), "---+---+---")),
        ("exclamation marks", |g| banded(rows(g, |r| boxes(r, " ", " ! ")), "------!-------!------")),
        ("framed", |g| framed(banded(rows(g, |r| format!("| {} |", boxes(r, " ", " | "))), "+-------+-------+-------+"), "+-------+-------+-------+")),
    ];
    let mut failures = Failures::default();
    for seed in 0..20 {
        let grids = [puzzle(seed), puzzle(seed + 20)];
        for (name, layout) in layouts {
            let [one, other] = grids.map(|grid| layout(&cells(&grid, " ")).join("\n") + "\n");
            failures.check(name, &one, |found| found == [Ok(grids[0])]);
            let both = format!("Monday\n{one}\n\nTuesday\n{other}\n");
            failures.check(name, &both, |found| found == grids.map(Ok));
        }
    }
    failures.assert_none();
}

#[test]
fn bars_may_be_exclamation_marks_and_have_words_beside_them() {
    let grid = cells(&puzzle(1), ".");
    let marked = banded(rows(&grid, |r| boxes(r, "", "!")), "---!---!---");
    assert_reads(&marked.join("\n"), &[puzzle(1)]);
    let remarks = [
        "Level: hard",
        "",
        "Time 12:30",
        "3 hints left",
        "Good luck!",
        "2024-05-01",
    ];
    let boxed = rows(&grid, |r| format!("| {} |", boxes(r, " ", " | ")));
    let beside = |(line, remark)| format!("{line}   {remark}\n");
    let lines = banded(boxed, "+-------+-------+-------+").into_iter();
    let text: String = lines.zip(remarks.iter().cycle()).map(beside).collect();
    assert_reads(&text, &[puzzle(1)]);
}

#[test]
fn short_csv_rows_are_padded_only_if_that_leaves_one_solution() {
    let ragged = |grid: &Grid| {
        rows(&cells(grid, ""), |r| {
            r.join(",").trim_end_matches(',').into()
        })
        .join("\n")
            + "\n"
    };
    for grid in (0..20).map(puzzle) {
        assert_reads(&ragged(&grid), &[grid]);
    }
    let spoilt = ",6,,5,3,2,4,,8\n,,,,,,,,6\n,,,,7,6,1\n,7,,,,,6,,2\n3,,,,6\n,9,,7,,5,,1\n4,,5,2\n\
        ,,9,#REF!,,,,,5\n8,,,1,,,7,,3\n";
    let why = "Line 8: \"#REF!\" is neither a digit from 1 to 9 nor a blank.";
    assert_eq!(read(spoilt), [Err(why.into())]);
    let thin = |(at, c)| if at % 4 == 0 { '.' } else { c };
    let loose: String = puzzle(1).to_string().char_indices().map(thin).collect();
    let found = read(ragged(&loose.parse().unwrap()));
    assert!(
        matches!(&found[..], [Err(why)] if why.contains("no single solution")),
        "{found:?}"
    );
}

#[test]
fn a_candidate_grid_gives_its_single_digits_and_repeats_no_puzzle() {
    let mut grid = cells(&puzzle(1), "");
    let blanks = grid.iter_mut().flatten().filter(|cell| cell.is_empty());
    for (cell, candidates) in blanks.zip(["12", "3579", "468", "123456789"].iter().cycle()) {
        *cell = candidates.to_string();
    }
    let rule = ":----------------+----------------+----------------:";
    let lines = rows(&grid, |r| format!("| {} |", boxes(r, "  ", " | ")));
    let text = framed(banded(lines, rule), rule).join("\n");
    assert_reads(&text, &[puzzle(1)]);
    assert_reads(&format!("{}\n\n{text}", puzzle(1)), &[puzzle(1)]);
}

#[test]
fn other_programs_give_their_givens_alone() {
    let each = |spell: fn(char, bool) -> String| -> String {
        let cells = in_progress(1).into_iter();
        cells.map(|(c, given)| spell(c, given)).collect()
    };
    let hodoku = each(|c, given| match c {
        '1'..='9' if !given => format!("+{c}"),
        _ => c.into(),
    });
    let open_sudoku = each(|c, given| format!("{c}|0|{}|", u8::from(!given)).replace('.', "0"));
    let mut solo = String::new();
    for run in chars(&puzzle(1)).chunk_by(|a, b| (*a == '.') == (*b == '.')) {
        let digits: Vec<_> = run.iter().map(char::to_string).collect();
        match run[0] {
            '.' => solo.push(char::from(b'a' + run.len() as u8 - 1)),
            _ => solo += &digits.join("_"),
        }
    }
    for text in [
        format!(":0000:x:{hodoku}:::"),
        format!("<game state=\"0\" data=\"version: 1&#10;{open_sudoku}\" note=\"\"/>"),
        format!("3x3:{solo}"),
        format!("https://example.org/solo.html#3x3%3A{solo}"),
    ] {
        assert_reads(&text, &[puzzle(1)]);
    }
    let found = read(format!("3x3x:{solo}"));
    assert!(matches!(&found[..], [Err(why)] if why.contains("other rules")));
}

#[test]
fn a_solution_or_a_game_in_progress_takes_no_number() {
    let block = |grid: Grid| spaced(&grid).join("\n");
    let ([p1, p2], [a1, a2]) = ([1, 2].map(puzzle), [1, 2].map(answer));
    let [g1, g2] = [1, 2].map(progress);
    for text in [
        format!("{p1}\n{a1}\n{p2}\n{a2}"),
        [p1, p2, a1, a2].map(block).join("\n\n"),
        format!(
            "{}\nIn progress\n{}\nNext\n{}",
            block(p1),
            block(g1),
            block(p2)
        ),
        format!(
            "\"solution\": \"{a1}\",\n\"grid\": \"{p1}\"\n\"solution\": \"{a2}\",\n\"grid\": \"{p2}\""
        ),
        format!(
            r#"{{"boards":[{{"initial":"{p1}"}},{{"initial":"{p2}"}}],"games":[{{"currentBoard":"{g2}"}},{{"currentBoard":"{p1}"}}]}}"#
        ),
        format!("\"a\": \"{p1}\",\n\"notes\": \"0,1,2;0,1,3;4,5,6;\"\n\"a\": \"{p2}\""),
        format!("current: {g1}\nstart: {p1}\n\ncurrent: {g2}\nstart: {p2}"),
    ] {
        assert_reads(&text, &[p1, p2]);
    }
    assert_reads(&[p1, g1].map(block).join("\n\n"), &[p1, g1]);
    assert_reads(&format!("{p1}\n{p1}\n{a2}"), &[p1, p1, a2]);
}

#[test]
fn every_long_line_of_a_collection_keeps_its_number() {
    let line = puzzle(2).to_string();
    let mut letters = "kmnpq".chars().cycle();
    let garble = |c| if c == '.' { letters.next().unwrap() } else { c };
    for spoilt in [
        line.chars().map(garble).collect(),
        line.replacen('.', "?", 3),
        line[..70].into(),
        line.replace('.', "?")[..75].into(),
        format!("{line}123"),
    ] {
        let found = read(format!("{}\n{spoilt}\n{spoilt}\n{}", puzzle(1), puzzle(3)));
        assert!(
            matches!(&found[..], [Ok(_), Err(two), Err(three), Ok(last)]
                if two.starts_with("Line 2") && three.starts_with("Line 3") && *last == puzzle(3)),
            "{spoilt}: {found:?}"
        );
    }
}

#[test]
fn a_broken_formula_is_no_comment() {
    for error in ["#DIV/0!", "#REF!", "#NAME?", "#N/A"] {
        let mut grid = cells(&puzzle(1), "0");
        grid[0][0] = error.into();
        let wanted = format!("Line 1: \"{error}\" is neither a digit from 1 to 9 nor a blank.");
        assert_eq!(read(rows(&grid, |r| r.join(",")).join("\n")), [Err(wanted)]);
    }
}

#[test]
fn labels_and_remarks_outside_a_frame_are_no_cells() {
    let remarks = [
        "#42",
        "<-- r4",
        "Easy | 12:30",
        "28 givens",
        "7",
        "",
        "25/12/2024",
    ];
    let rule = "+-------+-------+-------+";
    for blank in [".", " ", "E", "+", "None"] {
        let boxed = rows(&cells(&puzzle(1), blank), |r| {
            format!("| {} |", boxes(r, " ", " | "))
        });
        for labels in [" ABC DEF GHI ", " 123 456 789 ", ">>>>>>>>>>>>>"] {
            let lines = framed(banded(boxed.clone(), rule), rule).into_iter();
            let text: String = (labels.chars().zip(lines).zip(remarks.iter().cycle()))
                .map(|((label, line), remark)| format!("{label} {line}  {remark}\n"))
                .collect();
            let text = format!("    1 2 3   4 5 6   7 8 9\n{text}\n{}", answer(1));
            assert_reads(&text, &[puzzle(1)]);
            assert_eq!(
                formats::read(text.as_bytes(), ""),
                Ok(Contents::Sudoku(puzzle(1)))
            );
        }
    }
    let inner = rows(&cells(&puzzle(1), "."), |r| {
        boxes(r, " ", " | ") + "   x - erase"
    });
    assert_reads(
        &banded(inner, "------+-------+------").join("\n"),
        &[puzzle(1)],
    );
}

#[test]
fn a_sign_that_otherwise_parts_cells_may_be_a_blank() {
    let [p1, p2, p3] = [1, 2, 3].map(puzzle);
    for sign in ["/", ":", ",", "|", "#", "%", "=", "'", " "] {
        let line = p2.to_string().replace('.', sign);
        assert_reads(&format!("{p1}\n{line}\t{}\n{p3}", answer(2)), &[p1, p2, p3]);
    }
    for sign in ["/", "#", "="] {
        let marked = rows(&cells(&p2, sign), |r| boxes(r, "", "!"));
        assert_reads(&banded(marked, "---!---!---").join("\n"), &[p2]);
    }
}

#[test]
fn an_unreadable_puzzle_is_reported_and_its_solution_is_not_played() {
    let [p1, p2, p3] = [1, 2, 3].map(puzzle);
    let line = p2.to_string();
    let lettered = |c: char| c.to_digit(10).map_or(c, |digit| letter(digit as u8));
    for (spoilt, cause) in [
        (line[..50].to_owned(), "50 cells"),
        (line.replace('.', "null"), "cannot be read"),
        (line.chars().map(lettered).collect(), "neither a digit"),
        ("4.00801E+80".into(), "spreadsheet"),
        ("3x3db#123456789012345".into(), "seed"),
    ] {
        for between in [",", "\n"] {
            let found = read(format!("{p1}\n{spoilt}{between}{}\n{p3}", answer(2)));
            assert!(
                matches!(&found[..], [Ok(_), Err(why), Ok(last)] if why.contains(cause) && *last == p3),
                "{spoilt}{between:?}: {found:?}"
            );
        }
    }
    let wordy = rows(&cells(&p2, "null"), |r| r.concat()).join("\n");
    let found = read(format!("{wordy}\n\n{}", answer(2)));
    assert!(matches!(found[..], [Err(_)]), "{found:?}");
}

#[test]
fn nothing_else_in_a_backup_is_a_puzzle() {
    let (grid, key) = (puzzle(1), answer(1));
    let each = |spell: fn(char, bool) -> char| -> String {
        in_progress(1)
            .into_iter()
            .map(|(c, given)| spell(c, given))
            .collect()
    };
    let list = rows(&cells(&grid, "0"), |r| r.join(",")).join("],[");
    let notes = "[\n1,\n2,\n5,\n7\n],\n[],\n".repeat(40);
    for text in [
        format!("\"givens\": \"{grid}\",\n\"cells\": \"{}\"", progress(1)),
        format!(
            "\"givens\": \"{grid}\",\n\"typed\": \"{}\"",
            each(|c, given| if given { '0' } else { c })
        ),
        format!(
            "\"givens\": \"{grid}\",\n\"fixed\": \"{}\"",
            each(|_, given| if given { '1' } else { '0' })
        ),
        format!("\"notes\": [\n{notes}],\n\"givens\": \"{grid}\""),
        format!("{{\"givens\": [[{list}]], \"key\": \"{key}\"}}"),
        format!("{grid}\nMy attempt so far\n{}", progress(1)),
    ] {
        assert_reads(&text, &[grid]);
    }
    assert_reads(&format!("{grid}\nHomework\n{grid}"), &[grid, grid]);
}

#[test]
fn forums_mark_candidates_and_placed_digits() {
    let grid = puzzle(1);
    let marked = rows(&cells(&grid, "12(3)"), |r| r.join("  ")).join("\n");
    assert_reads(&marked, &[grid]);
    assert_reads(&format!("{marked}\n\n{grid}"), &[grid]);
    let line = |r: &[String]| {
        format!(
            "{}|{}|{}",
            r[..3].join(" "),
            r[3..6].join(" "),
            r[6..].join("    ")
        )
    };
    assert_reads(&rows(&cells(&grid, "268"), line).join("\n"), &[grid]);
    let placed = |(c, given): (char, bool)| match c {
        '1'..='9' if !given => format!("+{c}"),
        _ => c.to_string(),
    };
    let all: Vec<_> = in_progress(1).into_iter().map(placed).collect();
    assert_reads(&all.concat().replace('.', "?"), &[grid]);
    let spaced: Vec<_> = all.chunks(9).map(|row| row.join(" ")).collect();
    assert_reads(&spaced.join("\n"), &[grid]);
}

#[test]
fn a_ragged_csv_may_be_quoted_or_on_one_line() {
    let mut grid = answer(1).to_string();
    grid.replace_range(73.., "........");
    for at in [8, 16, 17, 25, 26] {
        grid.replace_range(at..=at, ".");
    }
    grid.replace_range(..1, ".");
    grid.replace_range(12..13, ".");
    let grid: Grid = grid.parse().unwrap();
    let spell = |cells: &[String], around: &str| {
        let field = |cell: &String| {
            if cell.is_empty() {
                String::new()
            } else {
                around.replace('d', cell)
            }
        };
        let fields: Vec<_> = cells.iter().map(field).collect();
        fields.join(",").trim_end_matches(',').to_owned()
    };
    for around in ["\"d\"", "d.0"] {
        assert_reads(
            &rows(&cells(&grid, ""), |r| spell(r, around)).join("\n"),
            &[grid],
        );
    }
    assert_reads(&spell(&cells(&grid, "").concat(), "d"), &[grid]);
}

#[test]
fn an_export_may_be_one_line_of_any_length() {
    let games =
        [1, 2].map(|seed| format!("<game note=\"{:9000}\" data=\"{}\"/>", "", puzzle(seed)));
    let found = read(games.map(|game| game.repeat(100)).concat());
    assert_eq!(found.last(), Some(&Ok(puzzle(2))));
    assert!(found.iter().all(Result::is_ok));
}

#[test]
fn steps_and_dates_beside_a_grid_are_no_puzzle() {
    let steps = "r1c3=4, r2c1=8, ".repeat(8);
    assert_reads(&format!("{}\n{steps}", puzzle(1)), &[puzzle(1)]);
    let record = format!("1234,{},2024-11-23 12:34:56,2024-12-25 11:22:33", answer(1));
    assert_reads(&record, &[answer(1)]);
}
