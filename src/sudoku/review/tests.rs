use super::*;
use crate::chance::Chance;
use crate::journal::LogBuffer;
use crate::sudoku::{Cell, Colour, Digit, Game, Grid, Level, Puzzle, deal};

/// A game, and its log.
struct Table {
    game: Game,
    buffer: LogBuffer,
    ms: u32,
}

impl Table {
    fn new(puzzle: &Puzzle) -> Self {
        let (game, mut buffer) = (Game::new(puzzle), LogBuffer::new());
        game.begin_log(0, &mut buffer);
        Self {
            game,
            buffer,
            ms: 0,
        }
    }

    fn after(&mut self, seconds: u32, command: Command) {
        self.ms += 1000 * seconds;
        if self.game.perform(&command).is_ok() {
            command.log(self.ms, &mut self.buffer).unwrap();
        }
    }

    /// The blanks, each with its digit.
    fn todo(&self) -> std::vec::Vec<Candidate> {
        let right = |cell| Candidate::new(cell, self.game.puzzle().solution.get(cell).unwrap());
        let blanks = Cell::all().filter(|&cell| self.game.cells().get(cell).is_none());
        blanks.map(right).collect()
    }

    fn finish(&mut self) {
        for one in self.todo() {
            self.after(3, Command::Enter(one.cell, one.digit));
        }
    }

    fn review(&self) -> Review {
        let log = self.buffer.log().unwrap();
        let mut review = Review::new(log).unwrap();
        while !review.step(log) {}
        review
    }
}

fn other_than(digit: Digit) -> Digit {
    Digit::new(digit.get() % 9 + 1).unwrap()
}

fn told(review: &Review) -> std::vec::Vec<(u32, MomentKind)> {
    let moments = review.moments().iter();
    moments.map(|one| (one.ms / 1000, one.kind)).collect()
}

const SINGLE: Option<Method> = Some(Method::Basic(Technique::HiddenSingle));

#[test]
fn a_steady_clean_game_has_no_moment_but_its_hardest_step() {
    let puzzle = deal(Level::Expert, 3);
    let mut table = Table::new(&puzzle);
    table.finish();
    let review = table.review();
    assert_eq!((review.ending, told(&review)), (Ending::Won, vec![]));
    let hardest = review.hardest.unwrap().proof.method();
    assert_eq!(Some(hardest), puzzle.rating().map(|rating| rating.method()));
}

#[test]
fn a_wrong_digit_is_timed_and_is_the_step_of_a_stall_under_it() {
    let mut table = Table::new(&deal(Level::Easy, 1));
    let todo = table.todo();
    let wrong = Candidate::new(todo[0].cell, other_than(todo[0].digit));
    table.after(100, Command::Enter(todo[2].cell, todo[2].digit));
    table.after(5, Command::Enter(wrong.cell, wrong.digit));
    table.after(5, Command::Enter(todo[1].cell, todo[1].digit));
    table.after(60, Command::Erase(CellSet::of(wrong.cell)));
    table.finish();
    let stall = |seconds: u32, method| MomentKind::Stall {
        for_ms: 1000 * seconds,
        method,
    };
    let slip = Slip {
        at: wrong,
        right: Some(todo[0].digit),
        stood_ms: Some(65_000),
    };
    let mistake = Some(Method::Basic(Technique::Mistake));
    let review = table.review();
    assert_eq!(
        told(&review),
        [
            (0, stall(100, SINGLE)),
            (105, MomentKind::Mistake(slip)),
            (110, stall(63, mistake))
        ]
    );
    assert_eq!(review.findings().mistakes, 1);
    assert_eq!(review.findings().missed(), [SINGLE.unwrap().number()]);
}

#[test]
fn a_note_is_lost_only_when_it_is_taken_out() {
    let mut table = Table::new(&deal(Level::Hard, 1));
    let unsure = |one: &Candidate| table.game.candidates(one.cell).len() > 1;
    let at = table.todo().into_iter().find(unsure).unwrap();
    let note = |digit| Command::Note(CellSet::of(at.cell), digit);
    table.after(1, note(other_than(at.digit)));
    table.after(1, note(at.digit));
    table.after(1, note(at.digit));
    table.after(1, Command::BuyHint);
    table.after(1, Command::Solution);
    let review = table.review();
    assert_eq!(review.ending, Ending::GivenUp);
    assert_eq!(
        told(&review),
        [
            (3, MomentKind::LostNote(Slip::new(at, &table.game))),
            (4, MomentKind::Hint(SINGLE)),
            (5, MomentKind::Aid(Aid::Solution))
        ]
    );
}

#[test]
fn with_several_solutions_only_a_digit_in_none_is_wrong() {
    let (mut givens, first) = (Grid::EMPTY, Cell::new(0, 0).unwrap());
    givens.set(first, Digit::new(1));
    let mut table = Table::new(&Puzzle::new(&givens).unwrap());
    for digit in Digit::all() {
        table.after(1, Command::Enter(Cell::new(0, 5).unwrap(), digit));
    }
    let review = table.review();
    assert_eq!((review.mistakes, review.moments()[0].ms), (1, 1000));
}

#[test]
fn a_log_gives_back_any_game_with_its_undo() {
    for seed in 0..10 {
        let (mut table, mut chance) = (Table::new(&deal(Level::Easy, seed)), Chance::new(seed));
        for _ in 0..300 {
            let cell = Cell::all().nth(chance.below(81).into()).unwrap();
            let digit = Digit::new(chance.below(9) as u8 + 1).unwrap();
            let (cells, colour) = (cell.peers(), Colour::from_index(chance.below(7) as u8));
            let command = match chance.below(12) {
                0 | 1 => Command::Enter(cell, digit),
                2 => Command::Note(cells, digit),
                3 => Command::CentreNote(cells, digit),
                4 => Command::ColourCells(cells, colour),
                5 => Command::ColourNotes(cells, digit, colour),
                6 => Command::Erase(cells),
                7 => Command::CrossOut([Candidate::new(cell, digit)].into_iter().collect()),
                8 => Command::Fill,
                9 => Command::Redo,
                _ => Command::Undo,
            };
            table.after(1, command);
        }
        let mut saved = LogBuffer::new();
        table.game.begin_log(0, &mut saved);
        let mut restored = Game::at_start_of(saved.log().unwrap()).unwrap();
        assert!(restored.recall(table.buffer.log().unwrap()));
        // A refused command is not logged, and leaves a stroke open.
        for game in [&mut restored, &mut table.game] {
            game.erase(CellSet::EMPTY).unwrap_err();
        }
        let [restored, played] = [&restored, &table.game].map(|game| format!("{game:?}"));
        assert!(restored == played, "seed {seed}");
        assert!(!Game::new(table.game.puzzle()).recall(table.buffer.log().unwrap()));
        table.review();
    }
}
