//! Each technique on a position of its own: an empty board less a few candidates.

use super::*;
use crate::sudoku::{Cell, Digit, Grid, House};

/// Cells as row and column from 1: `"11 12"`.
fn cells(text: &str) -> CellSet {
    let cell = |name: &str| Cell::new(name.as_bytes()[0] - b'1', name.as_bytes()[1] - b'1');
    text.split_whitespace()
        .map(|name| cell(name).unwrap())
        .collect()
}

fn digits(text: &str) -> DigitSet {
    DigitSet::from_bits(text.bytes().map(|digit| 1 << (digit - b'1')).sum())
}

struct Position(Candidates);

impl Position {
    fn new() -> Self {
        Self(Candidates::new(&Grid::EMPTY))
    }

    /// Leaves each of `places` no candidates but `kept`.
    fn holding(mut self, places: &str, kept: &str) -> Self {
        for cell in cells(places).iter() {
            self.0.rule_out(cell, DigitSet::ALL - digits(kept));
        }
        self
    }

    /// Leaves `confined` nowhere in `houses` but at `places`.
    fn confining(mut self, confined: &str, houses: &[House], places: &str) -> Self {
        for house in houses {
            for cell in (house.cells() - cells(places)).iter() {
                self.0.rule_out(cell, digits(confined));
            }
        }
        self
    }

    /// The simplest step, which must have that name and pattern.
    #[track_caller]
    fn expect(&self, name: &str, pattern: &str, its_digits: &str) -> Step {
        let step = simplest(&self.0).unwrap();
        assert_eq!(step.technique().name(), name);
        assert_eq!(
            (step.pattern(), step.digits()),
            (cells(pattern), digits(its_digits))
        );
        step
    }
}

#[track_caller]
fn assert_removes(step: Step, removed: &str, affected: &str) {
    assert_eq!(
        (step.removed(), step.affected()),
        (digits(removed), cells(affected))
    );
    assert_eq!(step.placement(), None);
}

#[test]
fn nothing_follows_from_an_empty_board() {
    assert_eq!(simplest(&Position::new().0), None);
}

#[test]
fn naked_single() {
    let step = Position::new()
        .holding("45", "7")
        .expect("naked-single", "45", "7");
    assert_eq!(step.placement(), Cell::new(3, 4).zip(Digit::new(7)));
}

#[test]
fn hidden_single() {
    let position = Position::new().confining("7", &[House::Column(4)], "45");
    let step = position.expect("hidden-single", "45", "7");
    assert_eq!(step.house(), Some(House::Column(4)));
    assert_eq!(step.placement(), Cell::new(3, 4).zip(Digit::new(7)));
}

#[test]
fn the_hidden_single_of_the_fullest_house_comes_first() {
    let grid = format!("{}12345678.", ".".repeat(72)).parse().unwrap();
    let position = Position(Candidates::new(&grid)).confining("5", &[House::Box(0)], "11");
    assert_eq!(
        position.expect("hidden-single", "99", "9").house(),
        Some(House::Row(8))
    );
}

#[test]
fn pointing_along_a_row() {
    let position = Position::new().confining("3", &[House::Box(4)], "54 56");
    let step = position.expect("pointing", "54 56", "3");
    assert_eq!(
        (step.house(), step.crossing()),
        (Some(House::Box(4)), Some(House::Row(4)))
    );
    assert_removes(step, "3", "51 52 53 57 58 59");
}

#[test]
fn pointing_along_a_column() {
    let position = Position::new().confining("3", &[House::Box(7)], "76 86");
    let step = position.expect("pointing", "76 86", "3");
    assert_eq!(
        (step.house(), step.crossing()),
        (Some(House::Box(7)), Some(House::Column(5)))
    );
    assert_removes(step, "3", "16 26 36 46 56 66");
}

#[test]
fn claiming() {
    let position = Position::new().confining("8", &[House::Row(8)], "97 98");
    let step = position.expect("claiming", "97 98", "8");
    assert_eq!(
        (step.house(), step.crossing()),
        (Some(House::Row(8)), Some(House::Box(8)))
    );
    assert_removes(step, "8", "77 78 79 87 88 89");
}

#[test]
fn naked_pair() {
    let step = Position::new()
        .holding("21 29", "46")
        .expect("naked-pair", "21 29", "46");
    assert_eq!(step.house(), Some(House::Row(1)));
    assert_removes(step, "46", "22 23 24 25 26 27 28");
}

#[test]
fn naked_triple() {
    let position = Position::new()
        .holding("13", "12")
        .holding("53", "23")
        .holding("93", "13");
    assert_removes(
        position.expect("naked-triple", "13 53 93", "123"),
        "123",
        "23 33 43 63 73 83",
    );
}

#[test]
fn naked_quad() {
    let position = Position::new().holding("11 12 23 33", "2468");
    assert_removes(
        position.expect("naked-quad", "11 12 23 33", "2468"),
        "2468",
        "13 21 22 31 32",
    );
}

#[test]
fn hidden_pair() {
    let position = Position::new().confining("19", &[House::Box(2)], "17 39");
    let step = position.expect("hidden-pair", "17 39", "19");
    assert_eq!(step.house(), Some(House::Box(2)));
    assert_removes(step, "2345678", "17 39");
}

#[test]
fn hidden_triple() {
    let position = Position::new().confining("123", &[House::Row(5)], "61 65 69");
    assert_removes(
        position.expect("hidden-triple", "61 65 69", "123"),
        "456789",
        "61 65 69",
    );
}

#[test]
fn hidden_quad() {
    let places = "18 28 58 98";
    let position = Position::new().confining("6789", &[House::Column(7)], places);
    assert_removes(
        position.expect("hidden-quad", places, "6789"),
        "12345",
        places,
    );
}

#[test]
fn x_wing() {
    let places = "22 28 72 78";
    let position = Position::new().confining("5", &[1, 6].map(House::Row), places);
    let step = position.expect("x-wing", places, "5");
    assert_eq!(step.house(), Some(House::Row(1)));
    assert_removes(step, "5", "12 32 42 52 62 82 92 18 38 48 58 68 88 98");
}

#[test]
fn swordfish() {
    let places = "11 51 55 95 99 19";
    let position = Position::new().confining("2", &[0, 4, 8].map(House::Column), places);
    let step = position.expect("swordfish", places, "2");
    assert_eq!(step.house(), Some(House::Column(0)));
    assert_removes(
        step,
        "2",
        "12 13 14 16 17 18 52 53 54 56 57 58 92 93 94 96 97 98",
    );
}

#[test]
fn jellyfish() {
    let places = "11 14 17 21 24 27 42 47 71 72 74";
    let position = Position::new().confining("4", &[0, 1, 3, 6].map(House::Row), places);
    let step = position.expect("jellyfish", places, "4");
    assert_removes(
        step,
        "4",
        "31 32 34 37 51 52 54 57 61 62 64 67 81 82 84 87 91 92 94 97",
    );
}

#[test]
fn xy_wing() {
    let position = Position::new()
        .holding("11", "12")
        .holding("17", "13")
        .holding("61", "23");
    let step = position.expect("xy-wing", "11 17 61", "123");
    assert_eq!(step.pivot(), Cell::new(0, 0));
    assert_removes(step, "3", "67");
}

#[test]
fn xyz_wing() {
    let position = Position::new()
        .holding("11", "123")
        .holding("17", "13")
        .holding("22", "23");
    let step = position.expect("xyz-wing", "11 17 22", "123");
    assert_eq!(step.pivot(), Cell::new(0, 0));
    assert_removes(step, "3", "12 13");
}
