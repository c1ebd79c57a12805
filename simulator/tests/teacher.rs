//! What a teacher makes: exercises with `generate`, and booklets with `print`.

use std::fs;
use std::path::Path;
use std::process;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use pixel_puzzles::sudoku::{Grid, Level, Verdict, deal, grade, solve};
use tempfile::tempdir;

fn run<'a>(folder: &Path, arguments: impl IntoIterator<Item = &'a str>, input: &str) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_pixel-puzzles"))
        .current_dir(folder)
        .env("LANGUAGE", "en")
        .args(arguments)
        .write_stdin(input)
        .assert()
}

fn output(done: Assert) -> String {
    String::from_utf8(done.success().get_output().stdout.clone()).unwrap()
}

fn complaint(done: Assert, status: i32) -> String {
    String::from_utf8(done.code(status).get_output().stderr.clone()).unwrap()
}

fn puzzles(count: u64) -> Vec<Grid> {
    let givens = |seed| *deal(Level::Medium, seed).givens();
    (0..count).map(givens).collect()
}

fn lines(grids: &[Grid]) -> String {
    grids.iter().map(|grid| format!("{grid}\n")).collect()
}

fn solution(grid: &Grid) -> Grid {
    match solve(grid) {
        Verdict::Unique(solution) => solution,
        other => panic!("{other:?}"),
    }
}

/// The text of each page, as another program reads it.
fn pages(pdf: &Path) -> Vec<String> {
    let mut reader = process::Command::new("pdftotext");
    let read = reader.arg("-raw").arg(pdf).arg("-").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&read.stderr), "");
    let text = String::from_utf8(read.stdout).unwrap();
    text.split_terminator('\x0c').map(str::to_owned).collect()
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

#[test]
fn every_format_that_generate_writes_is_read_back() {
    let folder = tempdir().unwrap();
    for (format, count, check) in [
        ("line", 3, "check lesson.txt"),
        ("grid", 3, "check lesson.txt"),
        ("classroom", 1, "check --classroom lesson.txt"),
    ] {
        let generate =
            format!("generate sudoku --level medium --seed 0 --count {count} --format {format}");
        let written = output(run(folder.path(), generate.split(' '), ""));
        fs::write(folder.path().join("lesson.txt"), written).unwrap();
        let checked = output(run(folder.path(), check.split(' '), ""));
        let read: Vec<Grid> = (checked.lines().map(|line| line[..81].parse().unwrap())).collect();
        assert_eq!(read, puzzles(count), "{format}");
    }
}

#[test]
fn a_classroom_file_holds_one_exercise() {
    let generate = "generate sudoku --level easy --count 2 --format classroom";
    let done = run(Path::new("."), generate.split(' '), "").stdout("");
    assert!(complaint(done, 2).contains("one exercise"));
}

#[test]
#[ignore = "needs pdftotext"]
fn a_booklet_has_the_numbered_puzzles_and_then_their_answers() {
    let (folder, puzzles) = (tempdir().unwrap(), puzzles(13));
    let title = "Año (B) \\ – Zoë’s";
    for per_page in [1, 2, 4, 6] {
        let print = format!("print - --output out.pdf --answers --per-page {per_page} --title");
        let arguments = print.split(' ').chain([title]);
        run(folder.path(), arguments, &lines(&puzzles)).success();

        let pages = pages(&folder.path().join("out.pdf"));
        let (front, back) = pages.split_at(puzzles.len().div_ceil(per_page));
        assert!(pages.iter().all(|page| page.starts_with(title)));
        assert!(front.iter().all(|page| page.contains("Name")));
        assert_eq!(back.len(), 2);
        for (index, puzzle) in puzzles.iter().enumerate() {
            let (number, page) = (index + 1, &front[index / per_page]);
            assert!(page.contains(&format!("{number} Medium")), "{page}");
            assert!(digits(page).contains(&digits(&format!("{number}{puzzle}"))));
            let answer = format!("{number}{}", solution(puzzle));
            assert!(digits(&back[index / 12]).contains(&answer));
        }
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn an_answer_key_is_printed_as_the_classrooms_puzzle() {
    let folder = tempdir().unwrap();
    let key = Path::new(env!("CARGO_MANIFEST_DIR")).join("../samples/classroom/answer-key.txt");
    fs::copy(key, folder.path().join("key.txt")).unwrap();
    let play = "key.txt --classroom --script -";
    let state = output(run(folder.path(), play.split(' '), "settle\nstate"));
    let state: serde_json::Value = serde_json::from_str(state.lines().next().unwrap()).unwrap();
    let givens = state["sudoku"]["givens"].as_str().unwrap();
    assert_eq!(grade(&givens.parse().unwrap()), Some(Level::Medium));

    let print = "print key.txt --output out.pdf --lang es --paper letter";
    run(folder.path(), print.split(' '), "").success();
    let pages = pages(&folder.path().join("out.pdf"));
    assert_eq!(pages.len(), 1);
    assert!(pages[0].contains("Nombre") && pages[0].contains("1 Medio"));
    assert!(digits(&pages[0]).contains(&digits(givens)));
}

#[test]
fn a_booklet_that_cannot_be_made_destroys_nothing() {
    let folder = tempdir().unwrap();
    let good = lines(&puzzles(1));
    let bad = format!("{good}11{}\n{good}", ".".repeat(79));
    for (name, text) in [
        ("good.sdm", &*good),
        ("bad.sdm", &bad),
        ("old.pdf", "%PDF-"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for (print, status, cause) in [
        ("bad.sdm --output old.pdf", 1, "puzzle 2"),
        ("none.sdm --output old.pdf", 1, "none.sdm"),
        ("good.sdm --output ./good.sdm", 1, "is not a PDF"),
        ("good.sdm --output bad.sdm", 1, "is not a PDF"),
        ("good.sdm --output none/\x1b[2J.pdf", 1, "write ?[2J.pdf"),
        ("good.sdm --output none/new.pdf", 1, "cannot write"),
        ("good.sdm --output old.pdf --title 数独", 2, "no '数'"),
        ("good.sdm --output old.pdf --per-page 3", 2, "1, 2, 4, 6"),
    ] {
        let arguments = ["print"].into_iter().chain(print.split(' '));
        let said = complaint(run(folder.path(), arguments, ""), status);
        assert!(said.contains(cause), "{said}");
    }
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!((read("good.sdm"), read("old.pdf")), (good, "%PDF-".into()));
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_old_booklet() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("old.pdf"), "%PDF-").unwrap();
    let print = format!(
        "trap '' XFSZ; ulimit -f 1; exec '{}' print - --output old.pdf",
        env!("CARGO_BIN_EXE_pixel-puzzles")
    );
    let mut shell = Command::new("sh");
    shell.current_dir(folder.path()).args(["-c", &print]);
    let said = complaint(shell.write_stdin(lines(&puzzles(4))).assert(), 1);
    assert!(said.contains("cannot write old.pdf"), "{said}");
    assert_eq!(fs::read(folder.path().join("old.pdf")).unwrap(), b"%PDF-");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[ignore = "needs pdftotext"]
fn a_booklet_may_have_the_rules_and_any_title_or_none() {
    let folder = tempdir().unwrap();
    for (title, start) in [("", "Name"), ("An\u{303}o", "Año")] {
        let print = [
            "print", "-", "--output", "out.pdf", "--rules", "--title", title,
        ];
        run(folder.path(), print, &lines(&puzzles(1))).success();
        let page = &pages(&folder.path().join("out.pdf"))[0];
        assert!(
            page.starts_with(start) && page.contains("each row"),
            "{page}"
        );
    }
}
