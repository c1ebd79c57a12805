//! Learn.

use embedded_graphics::prelude::*;
use pixel_puzzles::sudoku::{Candidate, Cell, Level, Method, Proof};
use pixel_puzzles::*;

use super::sudoku::name;
use crate::player::Player;

fn proof(player: &Player) -> Proof {
    inspect::lesson(&player.app).unwrap().proof.unwrap().clone()
}

/// At an exercise of the Sudoku lesson with this number, from 1.
fn exercise(mut player: Player<'static>, number: usize) -> Player<'static> {
    player.choose("learn");
    player.choose(&format!("lesson:sudoku-{number}"));
    // The smallest panel has one button, which goes through the proof first.
    while player.find("try").is_none() {
        player.choose("why");
    }
    player.choose("try");
    player
}

/// What the step places, or else a note that it takes.
fn right_answer(proof: &Proof) -> Candidate {
    let gone = proof.removes().iter().next();
    match (proof.method(), gone) {
        (Method::BugPlusOne, Some(Candidate { cell, .. })) => {
            let left = proof.candidates(cell) - proof.removes().at(cell);
            Candidate::new(cell, left.iter().next().unwrap())
        }
        _ => proof.places().or(gone).unwrap(),
    }
}

fn answer(player: &mut Player, note: Candidate) {
    player.click(&format!("{} digit:{}", name(note.cell), note.digit.get()));
}

/// Notes that are true, so that no step can take them.
fn true_notes(proof: &Proof, player: &Player) -> Vec<Candidate> {
    let sudoku::Verdict::Unique(solution) =
        sudoku::solve(inspect::lesson_grid(&player.app).unwrap())
    else {
        panic!("an exercise has one solution")
    };
    let blanks = Cell::all().filter(|&cell| !proof.candidates(cell).is_empty());
    blanks
        .map(|cell| Candidate::new(cell, solution.get(cell).unwrap()))
        .collect()
}

#[test]
fn every_sudoku_lesson_has_a_proof_to_follow_and_a_position_that_can_be_answered() {
    let mut player = Player::desktop();
    player.app.start_sudoku(Level::Easy);
    player.settle();
    player.enter(player.todo()[0]);
    player.click("menu home learn");
    for method in Method::all() {
        player.choose(&format!("lesson:sudoku-{}", method.number() + 1));
        let example = proof(&player);
        assert_eq!(example.method(), method);
        for page in 0..=example.pages() {
            player.click("why");
            assert!(
                player
                    .notice()
                    .ends_with(&example.text(page, Language::English).to_string())
            );
        }
        if cfg!(feature = "full") {
            player.click("previous");
            assert_eq!(
                player.notice(),
                example
                    .text(example.pages() - 1, Language::English)
                    .to_string()
            );
        }
        player.click("try");
        let step = proof(&player);
        assert_eq!(step.method(), method);
        answer(&mut player, right_answer(&step));
        assert_eq!(
            player.notice(),
            format!("Well found! {}", step.text(0, Language::English))
        );
        player.click("back");
    }
    assert!(
        player.sudoku().game.can_undo(),
        "the player's own game is as it was"
    );
}

#[test]
fn clicking_about_does_not_pass() {
    let mut player = exercise(Player::desktop(), 25);
    let (step, question) = (proof(&player), player.notice());
    Cell::all().for_each(|cell| player.click(&name(cell)));
    // Where the keys take the place of the question, this brings it back.
    let given = Cell::all().find(|&cell| step.candidates(cell).is_empty());
    player.click(&name(given.unwrap()));
    assert_eq!(player.notice(), question);
    let wrong = true_notes(&step, &player);
    for &note in &wrong[..2] {
        answer(&mut player, note);
        assert_eq!(player.notice(), format!("Not that one. {question}"));
    }
    answer(&mut player, wrong[2]);
    assert!(player.notice().starts_with("Here it is."));

    player.click("try");
    let step = proof(&player);
    let wrong = true_notes(&step, &player)[0];
    answer(&mut player, wrong);
    answer(&mut player, right_answer(&step));
    assert!(player.notice().starts_with("That's it."));
}

#[cfg(feature = "full")]
#[test]
fn a_colour_is_no_answer() {
    let mut player = exercise(Player::desktop(), 24);
    let (note, question) = (right_answer(&proof(&player)), player.notice());
    player.click("notes");
    player.click(&name(note.cell));
    let looks = [(); 4].map(|()| {
        player.click(&format!("digit:{}", note.digit.get()));
        player.picture(&name(note.cell))
    });
    assert!(looks[0] != looks[1] && looks[1] != looks[2] && looks[3] == looks[0]);
    assert_eq!(player.notice(), question);
}

#[test]
fn an_exercise_is_answered_with_buttons_on_the_smallest_panel() {
    let panel = Player::on(Size::new(128, 64), |size| Host::new(size).with_buttons());
    let mut player = exercise(panel, 3);
    let note = right_answer(&proof(&player));
    player.key(Button::Up);
    for (at, [less, more]) in [
        (note.cell.row(), [Button::Up, Button::Down]),
        (note.cell.column(), [Button::Left, Button::Right]),
    ] {
        (0..at.abs_diff(4)).for_each(|_| player.key(if at < 4 { less } else { more }));
    }
    player.key(Button::A);
    while player.focus() != format!("digit:{}", note.digit.get()) {
        player.send(Event::Turn(1));
    }
    player.key(Button::A);
    assert!(player.notice().starts_with("Well found!"));
}

#[cfg(feature = "full")]
#[test]
fn exercises_are_fresh_and_a_hidden_single_is_never_a_last_blank() {
    let (mut player, mut filled) = (
        exercise(Player::desktop(), 1),
        std::collections::HashSet::new(),
    );
    for _ in 0..8 {
        filled.insert(inspect::lesson_grid(&player.app).unwrap().filled());
        assert!(
            !proof(&player)
                .text(1, Language::English)
                .to_string()
                .contains("last blank")
        );
        player.click("show try");
    }
    assert!(filled.len() > 2, "a disguise would keep the count");
}

#[cfg(feature = "full")]
#[test]
fn a_lesson_leads_to_a_puzzle_that_needs_it() {
    let mut player = Player::desktop();
    player.choose("learn");
    player.choose("lesson:sudoku-19");
    player.click("play");
    let puzzle = sudoku::Puzzle::new(player.sudoku().game.givens()).unwrap();
    assert_eq!(player.screen(), "sudoku");
    assert!(puzzle.path().any(|step| step.method() == Method::WWing));
}

#[cfg(feature = "full")]
#[test]
fn the_days_practice_leads_from_lesson_to_lesson_and_is_recorded() {
    let mut player = Player::desktop();
    player.keep_journal(&[]);
    player.click("learn practise start");
    for _ in 0..3 {
        assert!(player.find("resume").is_none());
        player.click("try");
        let note = right_answer(&proof(&player));
        answer(&mut player, note);
    }
    player.click("resume");
    assert_eq!(player.screen(), "practise");
    let drills = journal::Journal::new(player.journal()).drills();
    let drills = Vec::from_iter(drills.map(|drill| (drill.game, drill.lesson, drill.solved)));
    assert_eq!(drills, [(GameKind::Sudoku, 0, true); 3]);
    player.click("start");
    assert!(player.notice().contains("mines"), "{}", player.notice());
}

#[cfg(feature = "full")]
#[test]
fn learn_skips_to_the_first_lesson_of_minesweeper() {
    let mut player = Player::desktop();
    player.click("learn mines-lessons");
    let targets = player.targets();
    let first = targets.iter().find(|one| one.0.starts_with("lesson:"));
    assert_eq!(first.unwrap().0, "lesson:mines-1");
}
