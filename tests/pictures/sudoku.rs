//! Sudoku's board and its pages.

use pixel_puzzles::sudoku::{Level, Method};
use pixel_puzzles::{Button, Entry, Event, Host};

use crate::album::Album;
use crate::player::{cell, desktop};

const EASY: &str =
    "6..3.4..8975..8...384...5.2.2713.8.94.....1.38.1.4.72679682...1......69.....9.2..";
const EXTREME: &str =
    ".8.6.1..3....9.6........7..6...2....5..8....49....68........3.8.75.8.1...19....5.";
const EXPERT: &str =
    ".2..3......4...83.......6..6.8..37.....47...34.......9..3.86.42....5......27.1...";

fn play(album: &mut Album, grid: &str) {
    album.app.play_grid(&grid.parse().unwrap(), None).unwrap();
    album.settle();
}

/// A board with right digits, a wrong one that is marked, and notes.
fn play_a_while(album: &mut Album) {
    album.change(|settings| settings.entry = Entry::Pad);
    play(album, EASY);
    let todo = album.todo();
    todo[..6].iter().for_each(|&step| album.enter(step));
    album.enter((todo[6].0, todo[6].1 % 9 + 1));
    album.type_in("n");
    for (step, notes) in [(20, 1..=9), (21, 2..=3), (30, 6..=9)] {
        notes.for_each(|digit| album.enter((todo[step].0, digit)));
    }
    album.type_in("n");
    album.wait(83_000);
    album.choose("errors");
    // Any key puts away what is said about them.
    album.type_in("nn");
}

#[test]
fn a_game_in_progress() {
    let others = [
        Album::e_paper(),
        Album::square(),
        Album::phone(),
        Album::new("upright", (240, 320), |size| Host::new(size).with_touch()),
        Album::new("4k", (3840, 2160), desktop),
    ];
    for mut album in Album::main_devices().into_iter().chain(others) {
        play_a_while(&mut album);
        album.shot("sudoku");
    }
}

#[test]
fn its_pages() {
    for mut album in Album::main_devices() {
        album.choose("sudoku");
        album.shot("sudoku-levels");
        album.app.start_sudoku(Level::Expert);
        album.shot("sudoku-dealing");
        play_a_while(&mut album);
        album.key(Button::Menu);
        album.shot("sudoku-pause");
        album.choose("help");
        album.shot("sudoku-help");
    }
}

#[test]
fn aids_and_the_result() {
    for mut album in Album::main_devices() {
        play(&mut album, EASY);
        album.choose("missing");
        album.key(Button::A);
        album.shot("sudoku-missing");
        album.wait(83_000);
        album.solve();
        album.settle();
        album.shot("sudoku-solved");
    }
}

#[test]
fn hints() {
    for mut album in Album::main_devices() {
        play(&mut album, EXPERT);
        let hint = |album: &mut Album| {
            album.type_in("h");
            album.settle();
        };
        hint(&mut album);
        album.shot("sudoku-hint-single");
        while album.sudoku().hint.unwrap().places.is_some() {
            hint(&mut album);
            hint(&mut album);
        }
        album.shot("sudoku-hint-removal");
    }
}

#[test]
fn a_chain_and_a_page_of_its_proof() {
    let others = [Album::square(), Album::phone()];
    for mut album in Album::main_devices().into_iter().chain(others) {
        play(&mut album, EXTREME);
        while album
            .sudoku()
            .hint
            .is_none_or(|hint| matches!(hint.method, Method::Basic(_)))
        {
            album.type_in("h");
            album.settle();
        }
        album.shot("sudoku-chain");
        album.type_in("ww");
        album.shot("sudoku-why");
    }
}

#[test]
fn the_editor_and_a_lesson() {
    for mut album in Album::main_devices().into_iter().chain([Album::square()]) {
        album.choose("learn");
        album.shot("learn");
        album.choose("lesson:sudoku-11");
        album.shot("sudoku-lesson");
        album.keys(&[Button::B, Button::B]);
        album.choose("sudoku");
        album.choose("level:own");
        album.type_in("53..7....6..195....98..8");
        album.settle();
        album.shot("sudoku-editor");
    }
}

#[test]
fn colours_centre_notes_and_a_nudge() {
    for mut album in [Album::desktop(), Album::phone()] {
        play(&mut album, EXTREME);
        album.change(|settings| settings.entry = Entry::Pad);
        album.choose("fill");
        let todo = album.todo();
        for (index, letter) in ["a", "b", "c", "d", "e", "f"].into_iter().enumerate() {
            album.select(todo[index].0);
            album.type_in(letter);
            let (at, digit) = todo[14 + index];
            album.select(at);
            album.type_in(&format!("n{letter}{digit}{letter}n"));
        }
        album.select(todo[31].0);
        album.type_in("m129mu");
        album.settle();
        album.type_in("u");
        album.shot("sudoku-colours");
    }
}

#[test]
fn the_picker() {
    let mut album = Album::desktop();
    play(&mut album, EASY);
    let at = album.middle(&cell(4, 4));
    album.send(Event::MouseMove(at));
    album.shot_as_is("sudoku-picker");
}
