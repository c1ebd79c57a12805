//! The Sudoku library through its public API.
#![cfg(feature = "sudoku")]

use pixel_puzzles::sudoku::*;
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

struct Dice(XorShiftRng);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(XorShiftRng::seed_from_u64(seed))
    }

    fn below(&mut self, bound: u32) -> u8 {
        (self.0.next_u32() % bound) as u8
    }

    fn cell(&mut self) -> Cell {
        Cell::new(self.below(9), self.below(9)).unwrap()
    }

    fn digit(&mut self) -> Digit {
        digit(self.below(9) + 1)
    }

    fn any_move(&mut self) -> Move {
        match self.below(8) {
            0 => Move::Erase(self.cell()),
            1 => Move::Enter(self.cell(), self.digit()),
            _ => Move::ToggleNote(self.cell(), self.digit()),
        }
    }
}

/// Counts from 1.
fn at(row: u8, column: u8) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// The grid that starts so and is blank from there on.
fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

fn game(start: &str) -> Game {
    Game::new(&Puzzle::new(&grid(start)).unwrap())
}

fn solution(givens: &Grid) -> Grid {
    match solve(givens) {
        Verdict::Unique(solution) => solution,
        other => panic!("{givens} is {other:?}"),
    }
}

fn listed(cells: CellSet) -> Vec<Cell> {
    cells.iter().collect()
}

fn view(game: &Game) -> (Grid, Vec<DigitSet>) {
    (
        *game.cells(),
        Cell::all().map(|cell| game.notes(cell)).collect(),
    )
}

/// Every solution, found the slow and obvious way. The grid must have no repeats.
fn all_solutions(grid: &Grid) -> Vec<Grid> {
    let fits = |cell: Cell, digit| {
        Cell::all().all(|other| grid.get(other) != Some(digit) || !cell.sees(other))
    };
    let options = |cell| Digit::all().filter(move |&digit| fits(cell, digit));
    let blanks = Cell::all().filter(|&cell| grid.get(cell).is_none());
    let Some(cell) = blanks.min_by_key(|&cell| options(cell).count()) else {
        return vec![*grid];
    };
    let with = |digit| {
        let mut next = *grid;
        next.set(cell, Some(digit));
        all_solutions(&next)
    };
    options(cell).flat_map(with).collect()
}

/// An easy puzzle less a few givens: it has a handful of solutions.
fn loosened(dice: &mut Dice) -> Grid {
    let mut givens = *deal(Level::Easy, dice.0.next_u64()).givens();
    (0..8).for_each(|_| givens.set(dice.cell(), None));
    givens
}

fn finish_by_hints(game: &mut Game) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(step) = game.hint() {
        assert!(!step.pattern().is_empty() && steps.len() < 1000);
        game.apply(&step);
        steps.push(step);
    }
    assert!(game.is_solved());
    steps
}

#[test]
fn verdicts_agree_with_trying_everything() {
    let mut dice = Dice::new(1);
    let mut seen = [0; 3];
    for round in 0..60 {
        let mut givens = loosened(&mut dice);
        if round % 2 == 0 {
            let game = Game::new(&Puzzle::new(&givens).unwrap());
            let cell = Cell::all()
                .find(|&cell| game.candidates(cell).len() > 2)
                .unwrap();
            givens.set(cell, game.candidates(cell).iter().next());
        }
        let expected = all_solutions(&givens);
        seen[expected.len().min(2)] += 1;
        match assess(&givens) {
            (Verdict::NoSolution, None) => assert_eq!(expected, []),
            (Verdict::Unique(found), _) => assert_eq!(expected, [found]),
            (Verdict::Multiple(found), None) => {
                assert!(expected.len() > 1 && expected.contains(&found))
            }
            other => panic!("{givens} is {other:?}"),
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn full_and_conflicting_grids_are_told_apart() {
    let mut full = solution(deal(Level::Easy, 1).givens());
    assert_eq!(assess(&full), (Verdict::Solved, None));
    assert_eq!(Puzzle::new(&full), Err(Verdict::Solved));
    full.set(at(1, 1), full.get(at(1, 2)));
    assert_eq!(solve(&full), Verdict::Conflict(at(1, 1), at(1, 2)));
    assert_eq!(
        solve(&grid(".5.......5")),
        Verdict::Conflict(at(1, 2), at(2, 1))
    );
    assert_eq!(solve(&grid("12345678.........9")), Verdict::NoSolution);
}

#[test]
fn a_dealt_puzzle_is_what_it_claims() {
    for level in Level::ALL {
        for seed in 0..15 {
            let puzzle = deal(level, seed);
            assert_eq!(puzzle.level(), Some(level));
            assert_eq!(Puzzle::new(puzzle.givens()).as_ref(), Ok(&puzzle));
            let givens = puzzle.givens().filled();
            assert!(if level == Level::Easy {
                givens >= 36
            } else {
                givens <= 30
            });
        }
    }
}

#[test]
fn an_answer_key_gives_a_puzzle_of_any_level() {
    let regular = Cell::all().map(|cell| (cell.row() * 3 + cell.row() / 3 + cell.column()) % 9 + 1);
    let key = grid(&regular.map(|value| value.to_string()).collect::<String>());
    for level in Level::ALL {
        let mut dealer = Dealer::from_key(&key, level, 1).unwrap();
        let puzzle = (0..10_000).find_map(|_| dealer.step()).unwrap();
        assert_eq!(assess(puzzle.givens()), (Verdict::Unique(key), Some(level)));
    }
    assert!(Dealer::from_key(&Grid::EMPTY, Level::Easy, 1).is_none());
    assert!(Dealer::from_key(&grid(&"1".repeat(81)), Level::Easy, 1).is_none());
}

#[test]
fn a_game_and_a_dealer_fit_a_small_chip() {
    let long_undo = 12 * 1024 * usize::from(cfg!(feature = "long-undo"));
    // No chip has the colours and the centre notes.
    let markup = 828 * usize::from(cfg!(feature = "full"));
    assert!(size_of::<Game>() <= 900 + long_undo + markup && size_of::<Dealer>() <= 300);
}

#[test]
fn moves_that_change_nothing_are_refused() {
    let mut game = game("1");
    assert_eq!(game.play(Move::Erase(at(1, 1))), Err(Refusal::Given));
    assert_eq!(game.play(Move::Erase(at(1, 2))), Err(Refusal::Unchanged));
    assert!(!game.can_undo());
    game.play(Move::Enter(at(1, 2), digit(2))).unwrap();
    assert_eq!(
        game.play(Move::Enter(at(1, 2), digit(2))),
        Err(Refusal::Unchanged)
    );
    assert_eq!(
        game.play(Move::ToggleNote(at(1, 2), digit(3))),
        Err(Refusal::Filled)
    );

    finish_by_hints(&mut game);
    // Whether a solved board ends the game is the caller's rule.
    assert!(game.undo() && !game.is_solved());
    assert!(game.redo() && game.is_solved());
}

#[test]
fn a_digit_leaves_the_notes_of_its_peers() {
    let mut game = game("");
    for cell in Cell::all() {
        game.play(Move::ToggleNote(cell, digit(4))).unwrap();
    }
    let centre = at(5, 5);
    game.play(Move::Enter(centre, digit(4))).unwrap();
    for cell in Cell::all() {
        assert_eq!(
            game.notes(cell).is_empty(),
            cell == centre || cell.sees(centre)
        );
    }
}

/// How many moves of a careless player can be undone at the least.
const UNDOABLE: usize = if cfg!(feature = "long-undo") {
    2000
} else {
    64
};

#[test]
fn the_last_moves_can_be_undone_and_redone() {
    let mut dice = Dice::new(2);
    let mut game = game("123");
    let mut views = vec![view(&game)];
    while views.len() < 3 * UNDOABLE {
        if game.play(dice.any_move()).is_ok() {
            views.push(view(&game));
        }
    }
    let mut at = views.len() - 1;
    while game.undo() {
        at -= 1;
        assert_eq!(view(&game), views[at]);
    }
    assert!(!game.can_undo() && at > 0 && views.len() - at > UNDOABLE);
    for later in &views[at + 1..] {
        assert!(game.redo());
        assert_eq!(&view(&game), later);
    }
    assert!(!game.redo() && game.undo() && game.can_redo());
    while game.play(dice.any_move()).is_err() {}
    assert!(!game.can_redo());
}

#[test]
fn a_digit_that_goes_gives_back_the_notes_that_it_cleared() {
    let mut dice = Dice::new(4);
    let mut game = game("123");
    for _ in 0..400 {
        game.play(dice.any_move()).ok();
        let (cell, typo, right) = (dice.cell(), dice.digit(), dice.digit());
        // A note written in spite of one digit stays under that one once a second has covered it.
        let insisted = |other: Cell| {
            let covers = |peer: Cell| !game.is_given(peer) && game.cells().get(peer) == Some(typo);
            game.notes(other).contains(typo) && Cell::all().any(|c| c.sees(other) && covers(c))
        };
        if game.cells().get(cell).is_some() || Cell::all().any(insisted) {
            continue;
        }
        let (mut erased, mut overtyped, mut careful) = (game.clone(), game.clone(), game.clone());
        erased.play(Move::Enter(cell, typo)).unwrap();
        erased.play(Move::Erase(cell)).unwrap();
        assert_eq!(view(&erased), view(&game));
        overtyped.play(Move::Enter(cell, typo)).unwrap();
        overtyped.play(Move::Enter(cell, right)).ok();
        careful.play(Move::Enter(cell, right)).unwrap();
        assert_eq!(view(&overtyped), view(&careful));
    }
}

#[test]
fn a_note_comes_back_only_when_no_digit_rules_it_out() {
    let (mut game, four) = (game(""), digit(4));
    game.play(Move::ToggleNote(at(1, 1), four)).unwrap();
    game.play(Move::Enter(at(1, 9), four)).unwrap();
    game.play(Move::Enter(at(9, 1), four)).unwrap();
    game.play(Move::Erase(at(1, 9))).unwrap();
    assert!(game.notes(at(1, 1)).is_empty());
    game.play(Move::Erase(at(9, 1))).unwrap();
    assert!(game.notes(at(1, 1)).contains(four));
}

#[test]
fn a_note_can_be_written_and_taken_away_in_sight_of_its_digit() {
    let (mut game, four) = (game(""), digit(4));
    game.play(Move::ToggleNote(at(1, 1), four)).unwrap();
    game.play(Move::Enter(at(1, 9), four)).unwrap();
    game.play(Move::ToggleNote(at(1, 1), four)).unwrap();
    assert!(game.notes(at(1, 1)).contains(four));
    game.play(Move::ToggleNote(at(1, 1), four)).unwrap();
    game.play(Move::Erase(at(1, 9))).unwrap();
    assert!(game.notes(at(1, 1)).is_empty());
}

#[test]
fn filling_the_notes_is_one_stroke_that_is_paid_for_once() {
    let mut game = Game::new(&deal(Level::Expert, 1));
    let blank = Cell::all().find(|&cell| !game.is_given(cell)).unwrap();
    let typo = game.candidates(blank).iter().next().unwrap();
    game.play(Move::Enter(blank, typo)).unwrap();
    let before = view(&game);
    let is_filled = |game: &Game| Cell::all().all(|cell| game.notes(cell) == game.candidates(cell));

    game.fill_notes().unwrap();
    assert!(is_filled(&game) && game.has_fill());
    assert_eq!(game.fill_notes(), Err(Refusal::Unchanged));
    assert!(game.undo());
    assert_eq!(view(&game), before);
    game.fill_notes().unwrap();
    assert_eq!(game.score(0).aids, Score::FILL);

    game.play(Move::Erase(blank)).unwrap();
    assert!(is_filled(&game), "the typo has cost a candidate");
}

#[test]
fn several_cells_take_a_note_or_an_erase_as_one_move() {
    let (mut game, seven) = (game("1"), digit(7));
    let row: CellSet = (1..=4).map(|column| at(1, column)).collect();
    let noted = |game: &Game| Vec::from_iter(row.iter().filter(|&c| !game.notes(c).is_empty()));
    game.play(Move::Enter(at(1, 2), digit(2))).unwrap();
    game.play(Move::ToggleNote(at(1, 3), seven)).unwrap();
    let before = view(&game);

    game.toggle_notes(row, seven).unwrap();
    assert_eq!(noted(&game), [at(1, 3), at(1, 4)]);
    game.toggle_notes(row, seven).unwrap();
    assert_eq!(noted(&game), []);
    assert!(game.undo() && game.undo());
    assert_eq!(view(&game), before);

    game.erase(row).unwrap();
    assert_eq!((game.cells(), noted(&game)), (game.givens(), vec![]));
    assert_eq!(game.erase(row), Err(Refusal::Unchanged));
    assert!(game.undo());
    assert_eq!(view(&game), before);
}

#[test]
fn a_restart_leaves_the_givens_alone() {
    let puzzle = deal(Level::Hard, 1);
    let mut game = Game::new(&puzzle);
    game.fill_notes().unwrap();
    finish_by_hints(&mut game);
    game.restart();
    let fresh = Game::new(&puzzle);
    assert_eq!((view(&game), game.score(0)), (view(&fresh), fresh.score(0)));
    assert!(Cell::all().all(|cell| game.candidates(cell) == fresh.candidates(cell)));
    assert!(!game.can_undo() && !game.is_solved() && !game.has_fill());
}

#[test]
fn the_solution_is_shown_with_the_cells_that_were_not_right() {
    let mut game = Game::new(&deal(Level::Easy, 1));
    let answer = solution(game.givens());
    let blanks = Vec::from_iter(Cell::all().filter(|&cell| !game.is_given(cell)));
    let right = answer.get(blanks[0]).unwrap();
    let wrong = digit(answer.get(blanks[1]).unwrap().get() % 9 + 1);
    game.play(Move::Enter(blanks[0], right)).unwrap();
    game.play(Move::Enter(blanks[1], wrong)).unwrap();
    assert_eq!(listed(game.show_solution()), blanks[1..]);
    assert_eq!((game.cells(), game.can_undo()), (&answer, false));
}

#[test]
fn an_assessor_finds_in_slices_what_is_found_at_once() {
    let mut dice = Dice::new(5);
    let full = solution(deal(Level::Easy, 1).givens());
    let mut grids = vec![Grid::EMPTY, full, grid("55"), grid("12345678.........9")];
    for (level, seed) in Level::ALL.into_iter().cycle().zip(0..24) {
        let mut givens = *deal(level, seed).givens();
        grids.push(givens);
        givens.set(dice.cell(), Digit::new(dice.below(12)));
        grids.push(givens);
    }
    for givens in grids {
        let mut assessor = Assessor::new(&givens);
        let sliced = (0..10_000).find_map(|_| assessor.step()).unwrap();
        match (sliced, Puzzle::new(&givens)) {
            (Ok(sliced), Ok(at_once)) if !at_once.is_unique() => {
                assert_eq!((sliced.is_unique(), sliced.givens()), (false, &givens));
                finish_by_hints(&mut Game::new(&sliced));
            }
            (sliced, at_once) => assert_eq!(sliced, at_once),
        }
    }
}

#[test]
fn faults_are_blanks_and_repeats_with_their_givens() {
    let mut game = game("12");
    game.play(Move::Enter(at(9, 1), digit(1))).unwrap();
    game.play(Move::Enter(at(9, 9), digit(7))).unwrap();
    let sound: Vec<_> = Cell::all()
        .filter(|&cell| !game.faults().contains(cell))
        .collect();
    assert_eq!(sound, [at(1, 2), at(9, 9)]);
    assert_eq!(game.score(0).aids, 0);
}

#[test]
fn a_full_board_can_be_wrong() {
    let mut game = game("");
    for cell in Cell::all() {
        game.play(Move::Enter(cell, digit(1))).unwrap();
    }
    assert!(game.is_full() && !game.is_solved());
    assert_eq!((game.missing(digit(1)), game.missing(digit(2))), (0, 9));
    assert_eq!(game.show_errors(), CellSet::EMPTY);
}

#[test]
fn aids_cost_points_that_undo_does_not_refund() {
    let mut game = Game::new(&deal(Level::Hard, 1));
    game.show_errors();
    game.show_errors();
    game.buy_missing();
    game.buy_missing();
    let step = game.hint().unwrap();
    assert_eq!(game.hint(), Some(step));
    game.apply(&step);
    assert!(game.undo() && game.has_missing());
    let aids = 2 * Score::ERRORS + Score::MISSING + Score::HINT;
    let Score {
        base,
        time,
        aids: spent,
        ..
    } = game.score(61);
    assert_eq!((base, time, spent), (3000, 30, aids));
    assert_eq!(game.score(u32::MAX).total(), 0);
}

#[test]
fn hints_finish_a_dealt_puzzle_soundly_with_the_techniques_of_its_level() {
    for (level, seed) in Level::ALL.into_iter().cycle().zip(0..40) {
        let puzzle = deal(level, seed);
        let answer = solution(puzzle.givens());
        let mut hardest = level.min(Level::Medium);
        for step in finish_by_hints(&mut Game::new(&puzzle)) {
            let right = |cell| answer.get(cell).unwrap();
            assert!(
                step.affected()
                    .iter()
                    .all(|cell| !step.removed().contains(right(cell)))
            );
            hardest = hardest.max(match step.technique() {
                Technique::Mistake | Technique::Reveal => panic!("{step:?}"),
                Technique::NakedSingle | Technique::HiddenSingle => Level::Easy,
                Technique::Fish(_) | Technique::XyWing | Technique::XyzWing => Level::Expert,
                _ => Level::Hard,
            });
        }
        assert_eq!(hardest, level);
    }
}

#[test]
fn beyond_the_techniques_a_digit_is_revealed() {
    let thinned = (0..).flat_map(|seed| {
        let givens = *deal(Level::Expert, seed).givens();
        Cell::all().filter_map(move |cell| {
            let mut fewer = givens;
            fewer.set(cell, None);
            Puzzle::new(&fewer).ok()
        })
    });
    let beyond = thinned
        .take(5000)
        .find(|puzzle| puzzle.is_unique() && puzzle.level().is_none());
    let mut game = Game::new(&beyond.unwrap());
    assert_eq!((grade(game.givens()), game.score(0).base), (None, 5000));
    let steps = finish_by_hints(&mut game);
    assert!(
        steps
            .iter()
            .any(|step| step.technique() == Technique::Reveal)
    );
}

#[test]
fn a_mistake_comes_first_and_is_erased() {
    let mut game = Game::new(&deal(Level::Easy, 1));
    let cell = Cell::all()
        .filter(|&cell| !game.is_given(cell))
        .last()
        .unwrap();
    let wrong = digit(solution(game.givens()).get(cell).unwrap().get() % 9 + 1);
    game.play(Move::Enter(cell, wrong)).unwrap();
    assert_eq!(listed(game.show_errors()), [cell]);

    let step = game.hint().unwrap();
    assert_eq!(
        (step.technique(), listed(step.pattern())),
        (Technique::Mistake, vec![cell])
    );
    assert!(step.digits().contains(wrong));
    game.apply(&step);
    assert_eq!(game.cells(), game.givens());
}

#[test]
fn a_hint_lapses_when_a_digit_changes() {
    let mut game = Game::new(&deal(Level::Easy, 1));
    let step = game.hint().unwrap();
    let (cell, right) = step.placement().unwrap();
    let wrong = digit(right.get() % 9 + 1);
    game.play(Move::Enter(cell, wrong)).unwrap();
    game.apply(&step);
    assert_eq!(game.cells().get(cell), Some(wrong));
}

#[test]
fn what_a_hint_rules_out_is_remembered() {
    let mut game = Game::new(&deal(Level::Hard, 1));
    let step = loop {
        let step = game.hint().unwrap();
        game.apply(&step);
        if step.placement().is_none() {
            break step;
        }
    };
    while game.undo() {}
    assert!(!step.affected().is_empty());
    assert!(
        step.affected()
            .iter()
            .all(|cell| (game.candidates(cell) & step.removed()).is_empty())
    );
}

#[test]
fn digits_that_are_possible_only_apart_are_a_mistake_but_no_error() {
    let mut game = game("1");
    game.play(Move::Enter(at(5, 1), digit(2))).unwrap();
    game.play(Move::Enter(at(5, 9), digit(2))).unwrap();
    assert_eq!(game.show_errors(), CellSet::EMPTY);
    let step = game.hint().unwrap();
    assert_eq!(step.technique(), Technique::Mistake);
    game.apply(&step);
    assert_eq!(game.missing(digit(2)), 8);
}

#[test]
fn with_several_solutions_aids_stay_true_whatever_is_played() {
    let mut dice = Dice::new(3);
    for _ in 0..12 {
        let givens = loosened(&mut dice);
        let solutions = all_solutions(&givens);
        let mut game = Game::new(&Puzzle::new(&givens).unwrap());
        for _ in 0..60 {
            let (cell, answer) = (
                dice.cell(),
                solutions[dice.0.next_u32() as usize % solutions.len()],
            );
            match dice.below(8) {
                0 => _ = game.undo(),
                1 => _ = game.play(Move::Enter(cell, dice.digit())),
                2..5 => _ = game.play(Move::Enter(cell, answer.get(cell).unwrap())),
                _ => game.hint().iter().for_each(|step| game.apply(step)),
            }
            let held = *game.cells();
            let allows = |answer: &Grid, cell| {
                held.get(cell).is_none() || held.get(cell) == answer.get(cell)
            };
            let wrong =
                Cell::all().filter(|&cell| !solutions.iter().any(|answer| allows(answer, cell)));
            assert_eq!(game.clone().show_errors(), wrong.collect());

            let open: Vec<_> = solutions
                .iter()
                .filter(|answer| Cell::all().all(|cell| allows(answer, cell)))
                .collect();
            let hinted = game.clone().hint().map(|step| step.technique());
            assert_eq!(hinted == Some(Technique::Mistake), open.is_empty());
            for cell in Cell::all().filter(|&cell| held.get(cell).is_none()) {
                assert!(
                    open.iter()
                        .all(|answer| game.candidates(cell).contains(answer.get(cell).unwrap()))
                );
            }
        }
        finish_by_hints(&mut game);
    }
}
