//! The Sudoku screen: the game, and how the player is working on it.

mod act;
mod aids;
mod answer_key;
mod cells;
mod dealing;
mod descriptor;
mod editor;
mod geometry;
mod keys;
mod lessons;
mod lobby;
mod save;
mod sentence;
mod syllabus;
mod tools;
mod view;
mod walk;

pub(super) use save::SAVED_LEN;

use super::descriptor::Descriptor;
use super::layout::{Scene, Tools};
use super::next::{GamePage, Next};
use super::play::{Placed, Play, Pointed};
use super::round::{Round, Standing};
use super::shell::Shell;
use super::target::{Action, Target};
use crate::bytes::Writer;
use crate::edition::{ANY_SIZE, COACH, FILES, ForCoach, Optional};
use crate::paint::square::{self, Piece, Square};
use crate::paint::{self, Emphasis, Look, Rect, Spot, Strip, Text};
use crate::profile::{Loaded, Ranking, Sections};
use crate::sudoku::{
    Assessor, Audit, Cell, CellSet, Dealer, ExtremeDealer, Game, Grid, Level, Puzzle, Step,
    Unplayable, Verdict,
};
use crate::text::{Arg, Phrase, words};
use descriptor::{EXTREME, KIND, SUDOKU};
use editor::Editor;

/// A game and what the screen keeps about it.
#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Sitting {
    pub missing_shown: bool,
    notes_mode: bool,
    /// The hint is followed on the true candidates, not on the player's notes.
    needs_candidates: bool,
    /// The player asked for the solution.
    pub given_up: bool,
    /// The selected cell.
    pub cursor: Spot,
    /// The picker shows, if the mouse is on the selected cell.
    picking: bool,
    /// The mouse has left the cell where its button went down.
    dragged: bool,
    /// That cell.
    anchor: Option<Spot>,
    /// The cell that the mouse was last seen on.
    hovered: Option<Spot>,
    /// The digit that was picked first, or 0 for erasing.
    armed: Option<u8>,
    awaited: Option<aids::Aid>,
    /// The slices of work on that aid so far.
    slices: u8,
    pub round: Round,
    /// The cells that an aid has marked as wrong.
    pub red: CellSet,
    /// The selected cells, if there are several. After giving up, those that were filled in.
    pub chosen: CellSet,
    step: Option<Step>,
    pub game: Game,
    tutor: ForCoach<walk::Tutor>,
}

/// A game that is on its way, or other work in slices. There is one such thing at a time.
#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
enum Coming {
    None,
    /// A solved grid that waits for a level.
    Key(Grid),
    Dealing(Dealer, Standing),
    Extreme(ForCoach<ExtremeDealer>),
    /// A host's grid, and the level to make of it if it is a key.
    /// With it comes the work on it, so that a port that hands over no grid links none of that.
    Assessing(
        Optional<Assessor, { FILES as usize }>,
        Option<Level>,
        fn(&mut SudokuScreen, &mut Shell) -> Next,
    ),
    Editing(ForCoach<Editor>),
    Auditing(Audit),
    Lesson(ForCoach<lessons::Lesson>),
}

// In this order the compiler clears `drawn` where it stands, not in a copy on the stack.
#[repr(C)]
pub(crate) struct SudokuScreen {
    drawn: [Square; 81],
    aside: Option<save::Aside>,
    coming: Coming,
    pub sitting: Option<Sitting>,
}

fn cell_at(spot: Spot) -> Option<Cell> {
    Cell::new(spot.row, spot.column)
}

fn spot_of(cell: Cell) -> Spot {
    Spot {
        row: cell.row(),
        column: cell.column(),
    }
}

impl Sitting {
    /// Built where it will stay: a second copy of a game would not fit the stack.
    #[inline(never)]
    fn place(seat: &mut Option<Self>, game: &Game, round: Round, missing_shown: bool) {
        let first_blank = Cell::all().find(|&cell| game.cells().get(cell).is_none());
        let cursor = first_blank.map(spot_of).unwrap_or_default();
        *seat = Some(Self {
            game: game.clone(),
            round,
            red: CellSet::EMPTY,
            chosen: CellSet::EMPTY,
            step: None,
            tutor: ForCoach::NONE,
            needs_candidates: false,
            given_up: false,
            missing_shown,
            notes_mode: false,
            cursor,
            picking: false,
            dragged: false,
            anchor: None,
            hovered: None,
            armed: None,
            awaited: None,
            slices: 0,
        });
    }

    fn tier(&self) -> u8 {
        self.game.level().map_or(EXTREME, |level| level as u8)
    }

    fn ranking(&self) -> Option<Ranking> {
        SUDOKU.ranking(self.tier())
    }

    fn clock_runs(&self, shell: &Shell) -> bool {
        !self.round.over && (shell.is_playing(KIND) || !shell.policy.may_pause())
    }
}

impl SudokuScreen {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            sitting: None,
            coming: Coming::None,
            aside: None,
            drawn: [Square::BLANK; _],
        }
    }

    /// Plays a grid from a file. A solved one is an answer key, to be made a puzzle of `level`.
    pub fn play_grid(
        &mut self,
        shell: &mut Shell,
        grid: &Grid,
        level: Option<Level>,
    ) -> Result<Next, Unplayable> {
        let next = self.take_grid(shell, grid, Puzzle::new(grid), level)?;
        shell.next_board = None;
        Ok(next)
    }

    /// The same, with the solving in slices. What cannot be played gets a notice.
    pub fn begin_grid(&mut self, grid: &Grid, level: Option<Level>) -> Next {
        self.coming = Coming::Assessing(Optional::of(|| Assessor::new(grid)), level, Self::assess);
        Next::OpenOwn(dealing::PAGE)
    }

    fn assess(&mut self, shell: &mut Shell) -> Next {
        let Coming::Assessing(assessor, level, _) = &mut self.coming else {
            return Next::Back;
        };
        let Some(assessor) = assessor.get_mut() else {
            return Next::Back;
        };
        let Some(outcome) = assessor.step() else {
            return Next::Stay;
        };
        let (grid, level) = (assessor.givens(), *level);
        match self.take_grid(shell, &grid, outcome, level) {
            Ok(Next::OpenOwn(page)) => Next::SwapOwn(page),
            Ok(next) => next,
            Err(error) => {
                let clash = matches!(error, Unplayable::Conflict(..));
                shell.announce(if clash {
                    words::A_CLASH
                } else {
                    words::NO_SOLUTION
                });
                Next::Back
            }
        }
    }

    fn take_grid(
        &mut self,
        shell: &mut Shell,
        grid: &Grid,
        outcome: Result<Puzzle, Verdict>,
        level: Option<Level>,
    ) -> Result<Next, Unplayable> {
        let puzzle = match outcome {
            Ok(puzzle) => Some(puzzle),
            Err(Verdict::Solved) => None,
            Err(Verdict::Conflict(a, b)) => return Err(Unplayable::Conflict(a, b)),
            Err(_) => return Err(Unplayable::NoSolution),
        };
        if let Some(puzzle) = puzzle {
            return Ok(self.begin(shell, &puzzle, Standing::File));
        }
        self.coming = Coming::Key(*grid);
        // A pupil has no say in the level.
        let unasked = (!shell.policy.may_shuffle()).then_some(Level::Medium);
        let Some(level) = level.or(unasked) else {
            return Ok(Next::OpenOwn(answer_key::PAGE));
        };
        answer_key::deal(self, shell, level);
        Ok(Next::OpenOwn(dealing::PAGE))
    }

    #[inline(never)]
    fn begin(&mut self, shell: &mut Shell, puzzle: &Puzzle, standing: Standing) -> Next {
        Sitting::place(
            &mut self.sitting,
            &Game::new(puzzle),
            Round::new(standing),
            false,
        );
        self.coming = Coming::None;
        shell.saver.on_move();
        if !puzzle.is_unique() {
            shell.announce(words::SEVERAL);
        }
        Next::Board
    }

    pub fn givens(&self) -> Option<Grid> {
        Some(*self.sitting.as_ref()?.game.givens())
    }

    fn act_on_board(&mut self, shell: &mut Shell, action: Action) -> Next {
        let Some(sitting) = &mut self.sitting else {
            return Next::Pass;
        };
        let (tier, dealt) = (sitting.tier(), sitting.game.level().is_some() || COACH);
        match action {
            Action::Press(Target::New, _) if !shell.policy.may_restart() => Next::Stay,
            Action::Press(Target::New, _)
                if sitting.round.over && dealt && sitting.game.is_unique() =>
            {
                self.start(shell, tier)
            }
            Action::Press(Target::New, _) => Next::Open(Target::Play(KIND)),
            _ => {
                let idle = sitting.awaited.is_none();
                let next = sitting.act(shell, action);
                // Most aids take just this one slice.
                if idle {
                    sitting.serve(shell, &mut self.coming);
                }
                next
            }
        }
    }

    fn editor(&self) -> Option<&Editor> {
        match &self.coming {
            Coming::Editing(editor) => editor.get(),
            _ => None,
        }
    }

    pub fn lesson(&self) -> Option<&lessons::Lesson> {
        match &self.coming {
            Coming::Lesson(lesson) => lesson.get(),
            _ => None,
        }
    }

    /// Does a slice of what the page that waits is waiting for.
    fn deal(&mut self, shell: &mut Shell) -> Next {
        let (puzzle, standing) = match &mut self.coming {
            Coming::Dealing(dealer, standing) => (dealer.step(), *standing),
            Coming::Extreme(dealer) => (
                dealer.get_mut().and_then(ExtremeDealer::step),
                Standing::Ranked,
            ),
            &mut Coming::Assessing(.., assess) => return assess(self, shell),
            // A file took this deal's place, and was then given up.
            _ => return Next::Back,
        };
        puzzle.map_or(Next::Stay, |puzzle| self.begin(shell, &puzzle, standing))
    }
}

impl Play for SudokuScreen {
    fn descriptor(&self) -> &'static Descriptor {
        &SUDOKU
    }

    fn round(&self) -> Option<&Round> {
        self.sitting.as_ref().map(|sitting| &sitting.round)
    }

    fn level(&self) -> u8 {
        self.sitting.as_ref().map_or(0, Sitting::tier)
    }

    fn level_label(&self, _: &Shell, level: u8, scene: &mut Scene) -> Option<Text> {
        Some(scene.say(SUDOKU.tier(level).filter(|tier| tier.built)?.name))
    }

    fn start(&mut self, shell: &mut Shell, level: u8) -> Next {
        let seed = shell.next_seed(KIND);
        self.coming = match Level::ALL.get(usize::from(level)) {
            None if COACH => Coming::Extreme(ForCoach::of(|| ExtremeDealer::new(seed))),
            level => {
                let level = level.copied().unwrap_or(Level::Expert);
                Coming::Dealing(Dealer::new(level, seed), Standing::Ranked)
            }
        };
        shell.next_board = None;
        Next::OpenOwn(dealing::PAGE)
    }

    fn lay_out(&self, page: GamePage, shell: &Shell, scene: &mut Scene) {
        match (page, &self.sitting) {
            (dealing::PAGE, _) => dealing::lay_out(scene),
            (answer_key::PAGE, _) if FILES => answer_key::lay_out(self, shell, scene),
            (lobby::PAGE, _) if FILES => lobby::lay_out(shell, scene),
            (editor::PAGE, _) if let Some(editor) = self.editor() => editor.lay_out(scene),
            (lessons::PAGE, _) if let Some(lesson) = self.lesson() => lesson.lay_out(scene),
            (editor::PAGE | lessons::PAGE, _) if COACH => {}
            (_, Some(sitting)) => sitting.lay_out(shell, scene),
            (_, None) => {}
        }
    }

    fn act(&mut self, page: GamePage, shell: &mut Shell, action: Action) -> Next {
        match (page, &mut self.coming) {
            (dealing::PAGE, _) => dealing::act(shell, action),
            (answer_key::PAGE, _) if FILES => answer_key::act(self, shell, action),
            (lobby::PAGE, _) if FILES => lobby::act(shell, action),
            (editor::PAGE, Coming::Editing(editor)) => editor
                .get_mut()
                .map_or(Next::Pass, |editor| editor.act(shell, action)),
            (lessons::PAGE, Coming::Lesson(lesson)) => lesson
                .get_mut()
                .map_or(Next::Pass, |lesson| lesson.act(shell, action)),
            (editor::PAGE | lessons::PAGE, _) if COACH => Next::Pass,
            _ => self.act_on_board(shell, action),
        }
    }

    fn open_form(&mut self) {
        // A puzzle that was left half typed is still there.
        if COACH && self.editor().is_none() {
            self.coming = Coming::Editing(ForCoach::of(Editor::new));
        }
    }

    fn lesson_name(&self, lesson: u8) -> Option<Phrase> {
        COACH.then(|| lessons::name(lesson))?
    }

    fn teach(&mut self, lesson: u8) -> Next {
        self.coming = Coming::Lesson(ForCoach::of(|| lessons::Lesson::new(lesson)));
        Next::OpenOwn(lessons::PAGE)
    }

    fn miniature(&self, _: &Shell, scene: &mut Scene, area: Rect) {
        const SAMPLE: &str =
            "600304008975008000384000502027130809400000103801040726796820001000000690000090200";
        if !COACH {
            return;
        }
        let mut text = Text::Fixed(SAMPLE.as_bytes());
        if let Some(Sitting { game, .. }) = self.sitting.as_ref().filter(|one| !one.round.over) {
            let mut codes = [b'0'; 81];
            for (code, cell) in codes.iter_mut().zip(Cell::all()) {
                let first = if game.is_given(cell) { b'1' } else { b'a' };
                *code = game
                    .cells()
                    .get(cell)
                    .map_or(b'0', |digit| first + digit.get() - 1);
            }
            text = scene.compose(b"%1", &[Arg::Latin1(&codes)]);
        }
        scene.push(
            area,
            Look::Sudoku(Piece::Miniature),
            scene.metrics.font,
            text,
            None,
        );
    }

    fn progress(&self) -> u8 {
        self.sitting
            .as_ref()
            .filter(|_| COACH)
            .map_or(0, |Sitting { game, .. }| {
                let givens = game.givens().filled();
                (100 * (game.cells().filled() - givens) / (81 - givens).max(1)) as u8
            })
    }

    fn emblem(&self, _: &Shell, scene: &mut Scene, area: Rect) {
        for (index, digit) in (0..).zip([5, 3, 7]).filter(|_| ANY_SIZE) {
            let emphasis = if digit == 3 {
                Emphasis::On
            } else {
                Emphasis::Plain
            };
            scene.put(
                area.part(3, 1, index, 0),
                Look::Sudoku(Piece::Pick(digit, emphasis)),
                None,
            );
        }
    }

    fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if let Some(sitting) = &self.sitting {
            sitting.tools(shell, tools);
        }
    }

    fn elapse(&mut self, shell: &mut Shell, ms: u32) {
        match &mut self.sitting {
            Some(sitting) if sitting.clock_runs(shell) => sitting.round.elapse(shell, ms),
            Some(sitting) => sitting.round.cheer_on(ms),
            None => {}
        }
    }

    fn work(&mut self, shell: &mut Shell) -> Next {
        let page = shell.view.own.filter(|_| shell.view.game == KIND);
        match (page, &mut self.coming, &mut self.sitting) {
            (Some(dealing::PAGE), ..) => return self.deal(shell),
            (Some(GamePage::BOARD), coming, Some(sitting)) => sitting.serve(shell, coming),
            (Some(editor::PAGE), Coming::Editing(editor), _) => {
                if let Some(puzzle) = editor.get_mut().and_then(Editor::work) {
                    shell.next_board = None;
                    return self.begin(shell, &puzzle, Standing::File);
                }
            }
            (Some(lessons::PAGE), Coming::Lesson(lesson), _) => {
                lesson.get_mut().into_iter().for_each(lessons::Lesson::work);
            }
            // A file took the page's place, and was then given up.
            (Some(editor::PAGE | lessons::PAGE), ..) if COACH => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn due(&self, shell: &Shell) -> Option<u32> {
        let busy = match shell.view.own.filter(|_| shell.view.game == KIND)? {
            dealing::PAGE => true,
            editor::PAGE if COACH => self.editor().is_none_or(Editor::is_busy),
            lessons::PAGE if COACH => self.lesson().is_none_or(lessons::Lesson::is_busy),
            _ => {
                let sitting = self.sitting.as_ref().filter(|_| shell.is_playing(KIND))?;
                match (sitting.awaited, sitting.round) {
                    (Some(_), _) => true,
                    (_, round) if round.over || !sitting.shows_clock(shell) => {
                        return round.cheer_due();
                    }
                    (_, round) => return round.until_next_second(shell),
                }
            }
        };
        busy.then_some(0)
    }

    #[cfg(feature = "inspect")]
    fn cursor(&self, _: &Shell) -> Spot {
        self.sitting
            .as_ref()
            .map(|sitting| sitting.cursor)
            .unwrap_or_default()
    }

    fn refresh(&mut self, shell: &Shell, _: &Pointed, spot: Spot) -> bool {
        let Some(cell) = cell_at(spot) else {
            return false;
        };
        let look = match (shell.view.own, &self.sitting) {
            (Some(editor::PAGE), _) if let Some(editor) = self.editor() => editor.look(cell),
            (Some(lessons::PAGE), _) if let Some(lesson) = self.lesson() => {
                lesson.look(shell, cell)
            }
            (_, Some(sitting)) => sitting.look(shell, cell),
            _ => return false,
        };
        self.drawn
            .get_mut(cell.index())
            .is_some_and(|drawn| core::mem::replace(drawn, look) != look)
    }

    fn paint(&self, _: &Shell, lattice: &paint::Lattice, strip: &mut Strip) {
        let look = |spot: Spot| {
            *self
                .drawn
                .get(usize::from(spot.row * 9 + spot.column))
                .unwrap_or(&Square::BLANK)
        };
        square::paint_board(lattice, &look, strip);
    }

    fn write(&self, writer: &mut Writer) {
        self.write_sections(writer);
    }

    fn read(&mut self, _: &mut Shell, sections: &Sections, keep: bool) -> Option<Loaded> {
        self.read_sections(sections, keep)
    }

    fn set_aside(&mut self, aside: bool) {
        match aside {
            _ if !FILES => {}
            true => self.put_aside(),
            false => self.bring_back(),
        }
    }
}

impl Placed for SudokuScreen {
    fn place(&self) -> [u8; 5] {
        self.sitting.as_ref().map_or([0; _], |sitting| {
            let armed = sitting.armed.map_or(0, |digit| digit + 1);
            [
                sitting.cursor.row,
                sitting.cursor.column,
                sitting.notes_mode.into(),
                armed,
                0,
            ]
        })
    }

    fn set_place(&mut self, [row, column, notes, armed, _]: [u8; 5]) {
        if let Some(sitting) = self.sitting.as_mut().filter(|_| row < 9 && column < 9) {
            (sitting.cursor, sitting.notes_mode) = (Spot { row, column }, notes == 1);
            sitting.armed = armed.checked_sub(1).filter(|&digit| digit <= 9);
        }
    }
}
