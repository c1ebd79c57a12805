//! The chips' editions: the chief screens, on one display of each shape that the edition takes.

use std::collections::HashMap;

use pixel_puzzles::sudoku::{Cell, Level};
use pixel_puzzles::{Button, Event};

use crate::album::Album;
use crate::player::cell;

const EXPERT: &str =
    ".2..3......4...83.......6..6.8..37.....47...34.......9..3.86.42....5......27.1...";

#[rustfmt::skip]
const FIELD: [&str; 8] = [
    "*.*..*..",
    "........",
    "......*.",
    "*.......",
    "...S....",
    "........",
    ".*....**",
    "..*...*.",
];

/// For the boards, whose layout differs most from one display to another.
fn every_shape() -> Vec<Album> {
    let mut albums = small_and_large();
    if cfg!(feature = "any-size") {
        albums.extend([Album::square(), Album::e_paper(), Album::phone()]);
    }
    albums
}

fn small_and_large() -> Vec<Album> {
    let mut albums = vec![Album::oled()];
    if cfg!(feature = "any-size") {
        albums.push(Album::touch());
    }
    albums
}

#[test]
fn shared_pages() {
    for mut album in small_and_large() {
        album.shot("home");
        album.pick("settings");
        album.shot("settings");
        album.key(Button::B);
        album.pick("winners");
        album.pick("clear");
        album.shot("question");
    }
}

#[test]
fn a_sudoku_in_progress() {
    for mut album in every_shape() {
        let grid = EXPERT.parse().unwrap();
        album.app.play_grid(&grid, None).unwrap();
        album.settle();
        let todo = album.todo();
        todo[..3].iter().for_each(|&step| album.write(step));
        album.pick("notes");
        for digit in [1, 5, 9] {
            album.write((todo[3].0, digit));
        }
        album.pick("notes");
        album.wait(83_000);
        album.shot("sudoku");
        album.pick("hint");
        album.shot("sudoku-hint");
    }
}

#[test]
fn the_pages_of_sudoku_and_a_win() {
    for mut album in small_and_large() {
        album.pick("sudoku");
        album.shot("sudoku-levels");
        album.app.start_sudoku(Level::Easy);
        album.settle();
        album.key(Button::Menu);
        album.shot("sudoku-pause");
        album.pick("help");
        album.shot("sudoku-help");
        album.keys(&[Button::B, Button::B]);
        album.wait(83_000);
        album.todo().into_iter().for_each(|step| album.write(step));
        album.pick("ok");
        album.shot("name");
        album.pick("ok");
        album.shot("winners");
    }
}

#[test]
fn a_minefield_in_progress_and_lost() {
    for mut album in every_shape() {
        album.lay(&FIELD);
        album.wait(14_000);
        album.shot("mines");
        album.pick("hint");
        album.shot("mines-hint");
        album.key(Button::Up);
        album.pick(&cell(3, 0));
        album.shot("mines-lost");
    }
}

#[test]
fn the_pages_of_minesweeper_and_a_field_that_scrolls() {
    for mut album in small_and_large() {
        album.pick("mines");
        album.shot("mines-levels");
        if cfg!(feature = "comforts") {
            album.pick("level:custom");
            album.shot("mines-custom");
        }
        let rows = FIELD.map(|row| row.repeat(4));
        album.lay(&rows.each_ref().map(String::as_str).repeat(4));
        album.shot("mines-scrolling");
        album.key(Button::Menu);
        album.shot("mines-pause");
    }
}

#[cfg(feature = "coach")]
#[test]
fn lessons_the_odds_and_the_editor() {
    for mut album in small_and_large() {
        album.choose("learn");
        album.shot("learn");
        album.choose("lesson:sudoku-11");
        album.shot("sudoku-lesson");
        album.key(Button::B);
        album.choose("lesson:mines-5");
        album.shot("mines-lesson");
        album.keys(&[Button::B, Button::B]);
        album.choose("sudoku");
        album.choose("level:own");
        album.type_in("53..7....6..195....98..8");
        album.settle();
        album.shot("sudoku-editor");
        album.lay(&FIELD);
        album.choose("odds");
        album.shot("mines-odds");
    }
}

/// Input as the device gives it, since a lean edition takes no pointer and no keyboard.
impl Album {
    fn pick(&mut self, name: &str) {
        if !self.has_only_buttons() {
            return self.choose(name);
        }
        if !self.steer(name) {
            self.key(Button::Menu);
            assert!(self.steer(name), "no {name} on {}", self.screen());
        }
        self.key(Button::A);
        self.settle();
    }

    fn write(&mut self, (at, digit): (Cell, u8)) {
        let name = cell(at.row(), at.column());
        if self.has_only_buttons() {
            assert!(self.steer(&name), "no {name}");
        } else {
            let middle = self.middle(&name);
            self.send(Event::Touch(middle));
            self.send(Event::Lift);
        }
        self.pick(&format!("digit:{digit}"));
    }

    /// Brings the cursor to a target. False if it has been everywhere, and the target is not there.
    fn steer(&mut self, name: &str) -> bool {
        use Button::{A, B, Down, Left, Right, Up};

        // Each visit to a target leaves it another way, so the walk knows no layout.
        let mut visits = HashMap::<String, usize>::new();
        while self.focus() != name {
            let focus = self.focus();
            let visit = visits.entry(focus.clone()).or_default();
            let button = match (row_and_column(&focus), row_and_column(name)) {
                _ if *visit == 24 => return false,
                (Some(from), Some(to)) if from.0 < to.0 => Down,
                (Some(from), Some(to)) if from.0 > to.0 => Up,
                (Some(from), Some(to)) if from.1 < to.1 => Right,
                (Some(_), Some(_)) => Left,
                (Some(_), None) if self.screen() == "sudoku" => A,
                (Some(_), None) => return false,
                (None, Some(_)) => B,
                // Sideways would change the field's value.
                _ if focus.starts_with("field:") => Down,
                _ => [Down, Right, Up, Left][*visit % 4],
            };
            *visit += 1;
            self.key(button);
        }
        true
    }
}

fn row_and_column(name: &str) -> Option<(u8, u8)> {
    let (row, column) = name.strip_prefix("cell:")?.split_once(',')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}
