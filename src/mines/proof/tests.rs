//! Every certain cell of many positions has a proof, whose steps are checked from the view alone.

use std::collections::BTreeMap;

use super::*;
use crate::mines::{Boards, Game, Move, Odds, Reckoning, Slot, Spec, Status, Tile};

fn cells(game: &Game) -> Vec<Cell> {
    let spec = game.spec().unwrap();
    (0..spec.rows())
        .flat_map(|row| (0..spec.columns()).map(move |column| Cell::new(row, column)))
        .collect()
}

type Vec<T> = std::vec::Vec<T>;

fn touch(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1
}

fn prove(game: &mut Game, odds: &mut Odds, cell: Option<Cell>) -> Option<Proof> {
    let mut prover = Prover::new();
    prover.start(cell);
    while prover.is_working() {
        prover.work(game, odds);
    }
    prover.proof().cloned()
}

/// A field with a mine at each `*`, a flagged one at each `F`, and each `o` dug.
fn field(picture: &[&str]) -> Game<'static> {
    let sign = |cell: Cell| picture[usize::from(cell.row)].as_bytes()[usize::from(cell.column)];
    let mut game = Game::new(vec![Slot::EMPTY; 99].leak());
    let is_mine = |cell| b"*F".contains(&sign(cell));
    game.lay(picture[0].len() as u8, picture.len() as u8, &is_mine)
        .unwrap();
    for cell in cells(&game) {
        match sign(cell) {
            b'o' => game.play(Move::Dig(cell)).ok(),
            b'F' => game.play(Move::Flag(cell)).ok(),
            _ => None,
        };
    }
    game
}

/// Checks that each step's figures are those of the cells it names, and that its claim is true.
fn check(game: &Game, proof: &Proof) {
    assert_eq!(proof.is_mine, game.is_mine(proof.cell));
    let last = proof.steps().len() - 1;
    assert_eq!(proof.role(last, proof.cell), Some(Role::Group));
    for (index, step) in proof.steps().iter().enumerate() {
        let all = |role| proof.cells(index, role).collect::<Vec<_>>();
        let mines = |role| all(role).iter().filter(|&&at| game.is_mine(at)).count() as u16;
        assert_eq!(mines(Role::Group), step.mines, "{proof:?}");
        assert_eq!(mines(Role::Mine), all(Role::Mine).len() as u16);
        assert_eq!(mines(Role::Safe), 0);
        assert_eq!(all(Role::Number).len(), step.numbers.into());
        let is_earlier = |cell| (0..index).any(|at| proof.role(at, cell) == Some(Role::Group));
        assert!(all(Role::Given).into_iter().all(is_earlier));
        let elsewhere = match step.bound {
            Bound::ByCases => continue,
            Bound::AtLeast => step.others,
            _ => 0,
        };
        assert_eq!(step.mines + step.given + elsewhere, step.lacks);
        if let ([number], false) = (&all(Role::Number)[..], step.counter) {
            let lacks = step.lacks + mines(Role::Mine);
            assert_eq!(game.tile(*number), Tile::Open(lacks as u8));
            assert_eq!(mines(Role::Given), step.given);
            assert_eq!(all(Role::Other).len(), step.others.into());
            let is_covered = |cell| !matches!(game.tile(cell), Tile::Open(_));
            for cell in cells(game).into_iter().filter(|&at| touch(at, *number)) {
                let is_needed = is_covered(cell) && step.bound == Bound::AtLeast;
                assert!(!is_needed || proof.role(index, cell).is_some());
            }
        }
    }
}

/// Each step as its numbers, and what it says of how many cells.
fn told(proof: &Proof) -> Vec<String> {
    let tell = |(index, step): (usize, &Step)| {
        let numbers = proof.cells(index, Role::Number);
        let names = numbers.map(|cell| format!("r{}c{} ", cell.row + 1, cell.column + 1));
        let counter = if step.counter { "counter " } else { "" };
        let (names, cells) = (
            names.collect::<String>(),
            proof.cells(index, Role::Group).count(),
        );
        format!("{names}{counter}{:?} {} in {cells}", step.bound, step.mines)
    };
    proof.steps().iter().enumerate().map(tell).collect()
}

/// The proof of a safe cell, where the plain rules have come to their end.
fn deep_proof(game: &mut Game) -> Proof {
    while let Some(hint) = game.hint() {
        game.play(Move::Dig(hint.safe)).unwrap();
    }
    let proof = prove(game, &mut Odds::new(), None).unwrap();
    check(game, &proof);
    proof
}

#[test]
fn three_numbers_are_told_from_the_outside_in() {
    let mut game = field(&["..*..", ".....", "..o..", "*...*", "...**"]);
    let steps = [
        "r4c3 AtMost 1 in 2",
        "r4c4 AtLeast 1 in 2",
        "r3c4 AtMost 0 in 1",
    ];
    assert_eq!(told(&deep_proof(&mut game)), steps);
}

#[test]
fn the_counter_is_set_against_groups_that_share_no_cell() {
    let mut game = field(&["*o...o*"]);
    let steps = [
        "r1c2 Exactly 1 in 2",
        "r1c6 Exactly 1 in 2",
        "counter Exactly 0 in 1",
    ];
    assert_eq!(told(&deep_proof(&mut game)), steps);
}

#[test]
fn a_cell_that_is_not_certain_has_no_proof() {
    let (mut game, mut odds) = (field(&["F.", "oo"]), Odds::new());
    for cell in [
        None,
        Some((0, 0)),
        Some((0, 1)),
        Some((1, 1)),
        Some((255, 255)),
    ] {
        let cell = cell.map(|(row, column)| Cell::new(row, column));
        assert_eq!(prove(&mut game, &mut odds, cell), None);
    }
}

/// `PROOF_GAMES=300` with `--nocapture` gives the figures of the documentation.
#[test]
fn every_certain_cell_of_played_games_has_a_sound_proof() {
    let games = std::env::var("PROOF_GAMES").map_or(6, |games| games.parse().unwrap());
    let mut slots = [Slot::EMPTY; 480];
    let (mut game, mut odds) = (Game::new(&mut slots), Odds::new());
    let mut sizes = BTreeMap::<_, u32>::new();
    game.set_boards(Boards::Random);
    for seed in 0..games {
        game.start(Spec::WINDOWS_EXPERT, seed).unwrap();
        game.play(Move::Dig(Cell::new(8, 15))).unwrap();
        while game.status() == Status::Dealing {
            game.deal();
        }
        while game.status() == Status::Playing {
            if let Some(hint) = game.hint() {
                if game.covered_safe() % 16 == 0 {
                    let proof = prove(&mut game, &mut odds, Some(hint.safe)).unwrap();
                    check(&game, &proof);
                    for cell in proof.granted() {
                        let earlier = prove(&mut game, &mut odds, Some(cell)).unwrap();
                        check(&game, &earlier);
                        assert!(earlier.granted().all(|other| other != proof.cell));
                    }
                }
                game.play(Move::Dig(hint.safe)).unwrap();
                game.peel(usize::MAX);
                continue;
            }
            let easiest = prove(&mut game, &mut odds, None);
            assert_eq!(odds.reckoning(), Reckoning::Exact);
            assert_eq!(easiest.is_some(), odds.safe_cells().next().is_some());
            let mut count = |kind, proof: &Proof| {
                let by_cases = proof.steps()[0].bound == Bound::ByCases;
                let size = proof.numbers().count();
                let key = (kind, by_cases, proof.uses_counter(), size);
                *sizes.entry(key).or_default() += 1;
            };
            for cell in cells(&game) {
                if matches!(odds.percent(cell), Some(0 | 100)) && !odds.is_plain_mine(cell) {
                    let proof = prove(&mut game, &mut odds, Some(cell)).unwrap();
                    check(&game, &proof);
                    count("any", &proof);
                }
            }
            let lucky = |&cell: &Cell| game.tile(cell) == Tile::Covered && !game.is_mine(cell);
            let next = match &easiest {
                Some(proof) => {
                    check(&game, proof);
                    count("easiest", proof);
                    proof.cell
                }
                None => (odds.safest().filter(lucky))
                    .or_else(|| cells(&game).into_iter().find(lucky))
                    .unwrap(),
            };
            game.play(Move::Dig(next)).unwrap();
            game.peel(usize::MAX);
        }
    }
    for ((kind, by_cases, counter, numbers), count) in &sizes {
        println!("{kind}: by cases {by_cases}, counter {counter}, {numbers} numbers: {count}");
    }
    assert!(sizes.keys().any(|&(_, by_cases, _, n)| !by_cases && n > 2));
}
