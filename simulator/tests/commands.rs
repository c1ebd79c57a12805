//! `check`, `generate` and `explain`, run as a user runs them.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};

use assert_cmd::Command;
use pixel_puzzles::mines::Cell;
use pixel_puzzles::sudoku::{Level, Verdict, deal, solve};
use pixel_puzzles_simulator::files::Field;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pixel-puzzles");

struct Outcome {
    status: i32,
    out: String,
    errors: String,
}

impl Outcome {
    /// One of the tab-separated columns, from 0.
    fn column(&self, at: usize) -> Vec<&str> {
        self.out
            .lines()
            .map(|line| line.split('\t').nth(at).unwrap())
            .collect()
    }
}

fn run(folder: &Path, arguments: &str, input: &str) -> Outcome {
    let output = Command::new(PROGRAM)
        .current_dir(folder)
        .args(arguments.split(' '))
        .write_stdin(input)
        .output()
        .unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../samples")
}

fn in_samples(arguments: &str) -> Outcome {
    run(&samples(), arguments, "")
}

fn check(input: &str) -> Outcome {
    run(&samples(), "check -", input)
}

fn generate(arguments: &str) -> String {
    let outcome = in_samples(&format!("generate {arguments}"));
    assert_eq!((outcome.status, outcome.errors.as_str()), (0, ""));
    outcome.out
}

#[test]
fn generate_deals_consecutive_seeds() {
    let expected = [u64::MAX, 0, 1].map(|seed| format!("{}\n", deal(Level::Hard, seed).givens()));
    assert_eq!(
        generate(&format!(
            "sudoku --level hard --count 3 --seed {}",
            u64::MAX
        )),
        expected.concat()
    );

    let [first, second] =
        [5, 6].map(|seed| generate(&format!("mines --level beginner --seed {seed}")));
    assert_eq!(
        generate("mines --level beginner --count 2 --seed 5"),
        format!("{first}\n{second}")
    );
}

#[test]
fn generate_without_a_seed_deals_anew() {
    assert_ne!(
        generate("sudoku --level easy"),
        generate("sudoku --level easy")
    );
}

#[test]
fn a_generated_field_has_its_size_mines_and_start() {
    for (first, start) in [("", Cell::new(8, 15)), (" --first 1,30", Cell::new(0, 29))] {
        let text = generate(&format!("mines --level 30x16/99 --seed 1{first}"));
        let field = Field::read(text.as_bytes()).unwrap();
        assert_eq!(
            (field.columns, field.rows, field.mine_count(), field.start),
            (30, 16, 99, Some(start))
        );
    }
}

#[test]
fn only_a_broken_promise_is_admitted() {
    let hopeless = "mines --level 3x3/7 --seed 1";
    assert!(generate(hopeless).starts_with("; may need a guess\n"));
    assert!(!generate(&format!("{hopeless} --boards random")).contains(';'));
    assert!(!generate("mines --level expert --seed 1").contains(';'));
}

#[test]
fn bad_usage_exits_with_2_and_states_the_limits() {
    for (arguments, hint) in [
        ("sudoku --level beginner", "easy, medium"),
        ("mines --level easy", "COLSxROWS/MINES"),
        ("mines --level 5x5/99", "1 to 24"),
        ("mines --level 5x5/65537", "1 to 24"),
        ("mines --level 101x5/3", "100"),
        ("mines --level 257x5/3", "100"),
        ("mines --level 0x0/0", "100"),
        ("mines --level beginner --first 0,1", "from 1"),
        ("mines --level 9x4/3 --first 5,1", "4,9"),
        ("mines --level beginner --boards fair", "no-guess"),
    ] {
        let outcome = in_samples(&format!("generate {arguments}"));
        assert_eq!(
            (outcome.status, outcome.out.as_str()),
            (2, ""),
            "{arguments}"
        );
        assert!(outcome.errors.contains(hint), "{}", outcome.errors);
    }
}

#[test]
fn check_confirms_what_generate_deals() {
    for level in ["easy", "medium", "hard", "expert"] {
        let puzzles = generate(&format!("sudoku --level {level} --count 3 --seed 1"));
        let outcome = check(&puzzles);
        assert_eq!((outcome.status, outcome.errors.as_str()), (0, ""));
        assert_eq!(outcome.column(0), puzzles.lines().collect::<Vec<_>>());
        assert_eq!(outcome.column(2), [level; 3]);
    }
}

#[test]
fn check_goes_on_after_a_bad_puzzle_and_fails_at_the_end() {
    let puzzle = deal(Level::Easy, 1).givens().to_owned();
    let Verdict::Unique(answer) = solve(&puzzle) else {
        panic!("a dealt puzzle has one solution")
    };
    let Verdict::Unique(key) = solve(deal(Level::Easy, 2).givens()) else {
        panic!("a dealt puzzle has one solution")
    };
    let padded = |start| format!("{start:.<81}");
    let lines = [
        padded("55"),
        padded("12345678.........9"),
        "1".repeat(80),
        padded(""),
        key.to_string(),
        puzzle.to_string(),
        answer.to_string(),
    ];

    let outcome = check(&lines.join("\n"));
    assert_eq!(outcome.status, 1);
    assert_eq!(
        outcome.column(1),
        ["conflict", "none", "multiple", "solved", "unique"]
    );
    assert_eq!(outcome.column(2), ["-", "-", "-", "-", "easy"]);
    assert_eq!(outcome.column(3), ["-", "-", "-", &lines[4], &lines[6]]);
    assert_eq!(outcome.errors, "\
pixel-puzzles: standard input: puzzle 1: Line 1: the digit in row 1, column 1 repeats in row 1, column 2.
pixel-puzzles: standard input: puzzle 2: Line 2: the puzzle has no solution.
pixel-puzzles: standard input: puzzle 3: Line 3: the puzzle has 80 cells, not 81.
pixel-puzzles: standard input: Passed over 1: the solution of a puzzle.
");
}

#[test]
fn the_samples_are_what_their_names_say() {
    for name in ["easy.sdk", "medium.txt", "hard.csv", "expert.json"] {
        assert_eq!(
            in_samples(&format!("check {name}")).column(2),
            [name.split('.').next().unwrap()]
        );
    }
    assert_eq!(in_samples("check collection.sdm").column(1), ["unique"; 12]);
    assert_eq!(
        in_samples("check intermediate.mines").column(1),
        ["16x16/40"]
    );
    for (name, verdict) in [
        ("spaced", "unique"),
        ("packed", "unique"),
        ("answer-key", "solved"),
    ] {
        assert_eq!(
            in_samples(&format!("check --classroom classroom/{name}.txt")).column(1),
            [verdict]
        );
    }
}

#[test]
fn an_unreadable_file_is_named_and_exits_with_1() {
    for (arguments, message) in [
        ("absent.txt", "absent.txt: There is no such file."),
        ("classroom", "classroom: This is a folder, not a file."),
        (
            "--classroom easy.sdk",
            "easy.sdk: The file's name must end in .txt.",
        ),
    ] {
        let outcome = in_samples(&format!("check {arguments}"));
        assert_eq!(
            (outcome.status, outcome.errors),
            (1, format!("pixel-puzzles: {message}\n"))
        );
    }
}

#[test]
#[cfg(unix)]
fn control_codes_never_reach_the_terminal() {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("\u{1b}[2J"),
        format!("{:.<80}\u{9b}", "1"),
    )
    .unwrap();
    assert_eq!(
        run(folder.path(), "check \u{1b}[2J", "").errors,
        "pixel-puzzles: ?[2J: Line 1: \"<U+009B>\" is neither a digit from 1 to 9 nor a blank.\n"
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("many"),
        generate("sudoku --level easy").repeat(5000),
    )
    .unwrap();
    for arguments in [
        "check many",
        "generate sudoku --level easy --count 1000000",
        "generate mines --level expert --count 1000000",
    ] {
        let mut child = process::Command::new(PROGRAM)
            .current_dir(folder.path())
            .args(arguments.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let output = child.wait_with_output().unwrap();
        assert!(
            first.is_some() && output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
fn explain_gives_a_whole_path_in_words_or_as_json() {
    let puzzle = in_samples("generate sudoku --level extreme --seed 1").out;
    let blanks = puzzle.matches('.').count();
    let json = run(&samples(), "explain - --json", &puzzle);
    let path: serde_json::Value = serde_json::from_str(&json.out).unwrap();
    let steps = path["steps"].as_array().unwrap();
    assert_eq!(
        (json.status, path["puzzle"].as_str()),
        (0, Some(puzzle.trim()))
    );
    assert_eq!(
        steps
            .iter()
            .filter(|step| step["places"].is_array())
            .count(),
        blanks
    );

    let [brief, why] = ["", " --why"]
        .map(|flag| run(&samples(), &format!("explain - --lang es{flag}"), &puzzle).out);
    assert_eq!(
        brief.lines().filter(|line| line.contains(": ")).count(),
        steps.len()
    );
    assert!(
        brief.contains("Rascacielos: ") && why.contains("Supón que") && !brief.contains("Supón")
    );
    assert_eq!(run(&samples(), "explain -", &"1".repeat(81)).status, 1);
}

/// A journal with a Sudoku that was won, and a field of two cells that was cleared.
fn journal_in(folder: &std::path::Path) {
    use pixel_puzzles::GameKind;
    use pixel_puzzles::journal::{Ending, Fields, GameId, LocalTime, LogBuffer, Outcome};
    use pixel_puzzles::mines::{Cell, Event, Game, Move, Slot};

    let (mut slots, mut buffer) = ([Slot::EMPTY; 4], LogBuffer::new());
    let mut game = Game::new(&mut slots);
    game.lay(2, 2, &|cell| cell == Cell::new(0, 0)).unwrap();
    game.begin_log(&mut buffer);
    for (ms, row, column) in [(0, 1, 1), (700, 0, 1), (1500, 1, 0)] {
        let dig = Event::Move(Move::Dig(Cell::new(row, column)));
        dig.log(ms, &mut buffer).unwrap();
    }
    let at = |seconds| GameId::new(LocalTime::from_seconds(seconds), 0);
    let mut sudoku = Outcome::new(GameKind::Sudoku, 2, Ending::Won);
    (sudoku.id, sudoku.ms, sudoku.points, sudoku.hints) = (at(3_900), 83_000, 2900, 1);
    let mut field = Outcome::new(GameKind::Mines, 6, Ending::Won);
    (field.id, field.ms, field.points, field.clicks) = (at(90_000), 1500, 3, Some(3));
    (field.size, field.fields) = ((2, 2, 1), Fields::Random);

    let mut bytes = Vec::new();
    sudoku.write_records(None, &mut |piece| bytes.extend(piece));
    field.write_records(buffer.log(), &mut |piece| bytes.extend(piece));
    std::fs::write(folder.join("journal.bin"), bytes).unwrap();
}

#[test]
fn history_lists_the_games_and_exports_one_that_review_reads() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_pixel-puzzles"));
        let done = program
            .current_dir(folder.path())
            .args(arguments.split(' '))
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        match done.status.success() {
            true => Ok(text(done.stdout)),
            false => Err(text(done.stderr)),
        }
    };
    assert_eq!(run("history --data-dir .").unwrap().lines().count(), 1);
    journal_in(folder.path());
    assert_eq!(run("history --data-dir .").unwrap(), "\
number,date,time,game,level,result,ms,score,3bv,clicks,hints,mistakes,guesses,needless_guesses,size,fields,standing,daily
1,1970-01-01,01:05,sudoku,hard,won,83000,2900,,,1,,,,,,ranked,
2,1970-01-02,01:00,mines,custom,won,1500,,3,3,0,,,,2x2/1,random,ranked,
");
    for _again in 0..2 {
        run("history --data-dir . --export 2 --output a.evf").unwrap();
    }
    assert_eq!(run("check a.evf").unwrap(), "*./.S\t2x2/1\n");
    assert_eq!(
        run("review a.evf --lang en").unwrap(),
        "\
2x2/1, won in 1.50 s. 3BV: 3. Clicks: 3, 0 wasted.
Guesses: 2, 0 needless. The chance of surviving them was 34%.

   0.70 s  A guess at row 1, column 2, with a risk of 33%. No cell was safe.
   1.50 s  A guess at row 2, column 1, with a risk of 50%. No cell was safe.
"
    );
    let review: serde_json::Value = run("review a.evf --json").unwrap().parse().unwrap();
    assert_eq!(review["moments"][0]["cell"], serde_json::json!([1, 2]));

    for (arguments, cause) in [
        ("history --data-dir none", "cannot read the journal"),
        (
            "history --data-dir . --export 1 --output b.evf",
            "is a Sudoku",
        ),
        (
            "history --data-dir . --export 3 --output b.evf",
            "the journal has 2",
        ),
        (
            "history --data-dir . --export 2 --output journal.bin",
            "is not a replay",
        ),
        ("review journal.bin", "no replay"),
    ] {
        let why = run(arguments).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn generate_deals_for_a_technique_and_explain_rates_the_puzzle_by_it() {
    let puzzle = generate("sudoku --technique jellyfish --seed 3");
    assert!(
        run(&samples(), "explain - --lang en", &puzzle)
            .out
            .contains("\nRating 5.2 (Jellyfish)\n")
    );
    let rating = |grid: &str| {
        let json = run(&samples(), "explain - --json", grid).out;
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["rating"].as_f64()
    };
    assert_eq!(rating(&puzzle), Some(5.2));
    assert_eq!(rating(&format!("123{}\n", ".".repeat(78))), None);
    assert_eq!(in_samples("generate sudoku --technique reveal").status, 2);
}

#[test]
fn generate_deals_symmetric_puzzles() {
    let puzzle = generate("sudoku --level hard --symmetric --seed 3");
    let blanks = Vec::from_iter(puzzle.trim().chars().map(|sign| sign == '.'));
    assert!(blanks.iter().eq(blanks.iter().rev()) && check(&puzzle).out.contains("\thard\t"));
}
