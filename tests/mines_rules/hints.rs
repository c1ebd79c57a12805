//! Hints prove what they say, from what the player sees.

use pixel_puzzles::mines::{Hint, Reason};

use super::*;

#[track_caller]
fn assert_hint(game: &mut Game, safe: Cell, reason: Reason, because: &[Cell], mines: &[Cell]) {
    let hint = game.hint().unwrap();
    assert_eq!(
        (hint.safe, hint.reason, hint.because(), hint.mines()),
        (safe, reason, because, mines)
    );
}

#[test]
fn a_number_that_has_its_mines_clears_the_rest() {
    let mut game = field(&["o*o..*"]);
    assert_eq!(view(&game), ["1#1###"]);
    let reason = Reason::Satisfied { number: 1 };
    assert_hint(
        &mut game,
        at(1, 4),
        reason,
        &[at(1, 3), at(1, 1)],
        &[at(1, 2)],
    );
}

#[test]
fn one_number_forces_the_mines_of_another() {
    let mut game = field(&["..*.*.*", "..oo*.*"]);
    assert_eq!(view(&game), ["#######", "##13###"]);
    let reason = Reason::Pair {
        number: 1,
        other: 3,
    };
    assert_hint(&mut game, at(1, 2), reason, &[at(2, 3), at(2, 4)], &[]);
}

#[test]
fn a_mine_comes_with_the_pair_that_proves_it() {
    let mut game = field(&["*.*.*", "ooo.."]);
    assert_eq!(view(&game), ["#####", "121##"]);
    let (reason, because) = (
        Reason::Satisfied { number: 1 },
        [at(2, 3), at(2, 2), at(2, 1)],
    );
    assert_hint(&mut game, at(1, 2), reason, &because, &[at(1, 3)]);
}

#[test]
fn the_counter_clears_what_no_number_reaches() {
    assert_hint(&mut field(&["o*.."]), at(1, 3), Reason::Count, &[], &[]);
    assert_hint(
        &mut field(&["*o.."]),
        at(1, 4),
        Reason::Count,
        &[at(1, 2)],
        &[],
    );
}

#[test]
fn a_hint_neither_peeks_nor_trusts_a_flag() {
    let mut game = field(&["*...", "...o"]);
    play(&mut game, Move::Flag(at(1, 1)));
    assert_eq!(view(&game), ["F100", "#100"]);
    assert_eq!(game.hint(), None);
}

#[test]
fn a_wrong_flag_comes_first() {
    let mut game = field(&["*..o*o*o..*"]);
    assert_eq!(game.hint().unwrap().safe, at(1, 9));
    play(&mut game, Move::Flag(at(1, 3)));
    assert_eq!(game.hint().unwrap().safe, at(1, 3));
}

/// Every layout of the field's mines that fits its open numbers, as a bit for each cell.
fn layouts(game: &Game) -> Vec<u32> {
    let cells = cells(game);
    let numbers: Vec<(u32, u32, u8)> = cells
        .iter()
        .filter_map(|&cell| match game.tile(cell) {
            Tile::Open(number) => Some((
                bits(game, |other| other == cell),
                bits(game, |other| touch(cell, other)),
                number,
            )),
            _ => None,
        })
        .collect();
    let mines = game.spec().unwrap().mines().into();
    (0..1_u32 << cells.len())
        .filter(|layout| layout.count_ones() == mines)
        .filter(|layout| {
            numbers.iter().all(|&(own, around, number)| {
                layout & own == 0 && (layout & around).count_ones() == number.into()
            })
        })
        .collect()
}

fn bits(game: &Game, wanted: impl Fn(Cell) -> bool) -> u32 {
    cells(game)
        .into_iter()
        .rfold(0, |bits, cell| bits << 1 | u32::from(wanted(cell)))
}

fn assert_holds_in(layout: u32, game: &Game, hint: &Hint) {
    assert_eq!(layout & bits(game, |cell| cell == hint.safe), 0);
    assert_eq!(!layout & bits(game, |cell| hint.mines().contains(&cell)), 0);
}

fn assert_tells_the_truth(game: &Game, hint: &Hint) {
    assert!(!is_open(game, hint.safe) && hint.because().iter().all(|&cell| is_open(game, cell)));
    let shown = |index: usize| game.tile(hint.because()[index]);
    match hint.reason {
        Reason::Satisfied { number } => {
            assert_eq!(
                (shown(0), hint.mines().len()),
                (Tile::Open(number), number.into())
            );
            assert!(touch(hint.because()[0], hint.safe));
        }
        Reason::Pair { number, other } => {
            assert_eq!(
                (shown(0), shown(1)),
                (Tile::Open(number), Tile::Open(other))
            );
            assert!(touch(hint.because()[0], hint.safe) && !touch(hint.because()[1], hint.safe));
        }
        _ => assert!(
            hint.because()
                .first()
                .is_none_or(|&number| !touch(number, hint.safe))
        ),
    }
}

#[test]
fn a_hint_holds_in_every_layout_that_fits_the_view() {
    let mut dice = Dice::new(1);
    let mut reasons = std::collections::HashSet::new();
    for seed in 0..600 {
        let spec = dice.spec(4, 45);
        let mut game = dealt(spec, Boards::Random, seed, dice.cell(spec));
        game.retry();
        while game.status() != Status::Won {
            let safe = covered_safe(&game);
            let cell = safe[dice.below(safe.len())];
            let flags = game.tile(cell) == Tile::Flag || dice.below(4) == 0;
            play(
                &mut game,
                if flags {
                    Move::Flag(cell)
                } else {
                    Move::Dig(cell)
                },
            );

            let before = view(&game);
            if let Some(hint) = game.hint() {
                layouts(&game)
                    .into_iter()
                    .for_each(|layout| assert_holds_in(layout, &game, &hint));
                assert_tells_the_truth(&game, &hint);
                reasons.insert(std::mem::discriminant(&hint.reason));
            }
            assert_eq!(view(&game), before);
        }
    }
    assert_eq!(reasons.len(), 3);
}
