//! Sudoku on the review's page: a replayed board, with a moment or its proof on it.

mod sentences;

use super::arrangement::lattice_in;
use super::drawn::Drawn;
use super::pieces::rulers;
use super::walk::Walk;
use super::{cell_at, cells};
use crate::describe::CellLook;
use crate::journal::{Findings, Log};
use crate::paint::replay::Flavour;
use crate::paint::square::{Square, Wash, outline};
use crate::paint::{Lattice, Rect, Spot, Strip, Text};
use crate::screens::layout::Scene;
use crate::screens::review::{Depth, Mark, Subject, narrate};
use crate::screens::{Games, Next, PageId, Shell};
use crate::sudoku::review::{Hardest, MomentKind, Replay, Review, StepSearch};
use crate::sudoku::{Candidate, Cell, CellSet, Command, Grid, Method, Technique};
use crate::text::{Arg, Phrase};

pub(crate) struct SudokuReview {
    pub review: Option<Review>,
    replay: Option<Replay>,
    /// The cells of the last move.
    touched: CellSet,
    shown: Option<Topic>,
    search: Option<StepSearch>,
    walk: Option<Walk>,
    /// The proof shows, and not only the board that it is about.
    asked: bool,
    drawn: Drawn,
}

/// What a row of the list is about: a moment of the game, or after those the puzzle's hardest step.
#[derive(Clone, Copy)]
enum Topic {
    Moment(MomentKind),
    Hardest(Method),
}

impl Default for SudokuReview {
    fn default() -> Self {
        Self {
            review: None,
            replay: None,
            touched: CellSet::EMPTY,
            shown: None,
            search: None,
            walk: None,
            asked: false,
            drawn: Drawn::BLANK,
        }
    }
}

impl SudokuReview {
    fn topic(&self, moment: usize) -> Option<Topic> {
        let review = self.review.as_ref()?;
        match review.moments().get(moment) {
            Some(moment) => Some(Topic::Moment(moment.kind)),
            None if moment > review.moments().len() => None,
            None => Some(Topic::Hardest(review.hardest.as_ref()?.proof.method())),
        }
    }

    fn shown_hardest(&self) -> Option<&Hardest> {
        let hardest = self.review.as_ref()?.hardest.as_ref();
        hardest.filter(|_| matches!(self.shown, Some(Topic::Hardest(_))))
    }

    /// The digits in view.
    pub fn grid(&self) -> Option<&Grid> {
        let hardest = self.shown_hardest().map(|hardest| &hardest.grid);
        hardest.or(Some(self.replay.as_ref()?.game.cells()))
    }

    /// The digit that the moment on show is about, if it is wrong or is a lost note.
    fn slip(&self) -> Option<Candidate> {
        match self.shown? {
            Topic::Moment(MomentKind::Mistake(slip) | MomentKind::LostNote(slip)) => Some(slip.at),
            _ => None,
        }
    }

    /// The proof, if it is on the board. A wrong digit needs no asking.
    fn shown_walk(&self) -> Option<&Walk> {
        self.walk
            .as_ref()
            .filter(|walk| self.asked || is_mistake(walk.proof.method()))
    }

    fn look(&self, cell: Cell) -> Option<Square> {
        let (game, digit) = (&self.replay.as_ref()?.game, self.grid()?.get(cell));
        let (hardest, walk) = (self.shown_hardest(), self.shown_walk());
        // A proof has candidates of its own, which the replayed game need not know.
        let proof = walk
            .filter(|walk| walk.needs_candidates())
            .map(|walk| &walk.proof);
        if let Some(proof) = hardest.map(|hardest| &hardest.proof).or(proof) {
            let notes = proof.candidates(cell).bits();
            let mut square = match (walk, digit) {
                (Some(walk), _) => walk.look(cell, digit, notes),
                (None, Some(digit)) => Square::with_digit(digit.get()),
                (None, None) => Square::with_notes(notes, 0, 0),
            };
            square.mark(Square::GIVEN, game.is_given(cell));
            return Some(square);
        }
        let mut square = cells::look(game, walk, cell);
        match self.slip() {
            Some(at) if at.cell == cell && digit.is_none() => {
                let lost = 1 << (at.digit.get() - 1);
                square = Square::with_notes(game.all_notes(cell).bits(), 0, lost);
                square.wash(Wash::Lit);
            }
            Some(at) if at.cell == cell => square.mark(Square::WRONG, true),
            Some(at) if cell.sees(at.cell) && digit == Some(at.digit) => square.wash(Wash::Lit),
            _ => square.mark(
                Square::CURSOR,
                self.shown.is_none() && self.touched.contains(cell),
            ),
        }
        Some(square)
    }
}

fn is_mistake(method: Method) -> bool {
    method == Method::Basic(Technique::Mistake)
}

impl Topic {
    fn method(self) -> Option<Method> {
        match self {
            Self::Moment(kind) => kind.method(),
            Self::Hardest(method) => Some(method),
        }
    }
}

impl Subject for SudokuReview {
    fn begin(&mut self, log: Log) -> bool {
        (self.review, self.replay) = (Review::new(log), None);
        self.review.is_some()
    }

    fn analyse(&mut self, log: Log) -> bool {
        // Most of the review's own slices are a single move.
        let review = self.review.as_mut();
        review.is_none_or(|review| (0..32).any(|_| review.step(log)))
    }

    fn findings(&self) -> Findings {
        self.review
            .as_ref()
            .map(Review::findings)
            .unwrap_or_default()
    }

    fn verdict(&self, log: Log, scene: &mut Scene) -> Text {
        let review = self.review.as_ref();
        review.map_or(Text::NONE, |review| {
            narrate(scene, &|say| sentences::verdict(review, log, say))
        })
    }

    fn facts(&self, _: Log, tell: &mut dyn FnMut(Phrase, Arg)) {
        if let Some(review) = &self.review {
            sentences::facts(review, tell);
        }
    }

    fn mark(&self, moment: usize) -> Option<Mark> {
        let (flavour, for_ms) = match self.topic(moment)? {
            Topic::Moment(MomentKind::Mistake(_) | MomentKind::LostNote(_)) => (Flavour::Fault, 0),
            Topic::Moment(MomentKind::Stall { for_ms, .. }) => (Flavour::Stall, for_ms),
            Topic::Moment(_) => (Flavour::Remark, 0),
            Topic::Hardest(_) => (Flavour::Timeless, 0),
        };
        let moment = self.review.as_ref()?.moments().get(moment);
        let (ms, played) = moment.map_or((u32::MAX, u16::MAX), |one| (one.ms, one.played));
        Some(Mark {
            ms,
            for_ms,
            played,
            flavour,
        })
    }

    fn summary(&self, moment: usize, scene: &mut Scene) -> Text {
        let topic = self.topic(moment);
        topic.map_or(Text::NONE, |topic| {
            narrate(scene, &|say| sentences::summary(topic, say))
        })
    }

    fn lesson(&self, moment: usize) -> Option<Next> {
        let lesson = super::pages::lesson_for(self.topic(moment)?.method()?)?;
        Some(Next::OpenAt(PageId::SudokuLesson, lesson.into()))
    }

    fn seek(&mut self, log: Log, played: u16) {
        (self.shown, self.search, self.walk, self.asked) = (None, None, None, false);
        if self
            .replay
            .as_ref()
            .is_none_or(|replay| replay.played > played)
        {
            (self.replay, self.touched) = (Replay::new(log), CellSet::EMPTY);
        }
        while let Some(replay) = self.replay.as_mut().filter(|replay| replay.played < played)
            && let Some(turn) = replay.advance(log)
        {
            self.touched = match turn.command {
                Command::Note(cells, _) | Command::CentreNote(cells, _) => cells,
                Command::Erase(cells) => cells,
                Command::CrossOut(losses) => losses.cells(),
                _ if replay.game.is_solved() => CellSet::EMPTY,
                _ => turn.changed,
            };
        }
    }

    fn explain(&mut self, moment: usize) {
        self.shown = self.topic(moment);
        self.walk = self
            .shown_hardest()
            .map(|hardest| Walk::new(hardest.proof.clone()));
        if let (Some(Topic::Moment(kind)), Some(replay)) = (self.shown, &self.replay) {
            self.search = kind.has_step().then(|| StepSearch::new(replay, kind));
        }
    }

    fn is_proving(&self) -> bool {
        self.search.is_some()
    }

    fn prove(&mut self) {
        if let (Some(search), Some(replay)) = (&mut self.search, &mut self.replay)
            && let Some(proof) = search.step(replay)
        {
            (self.search, self.walk) = (None, proof.map(Walk::new));
        }
    }

    fn depth(&self) -> Depth {
        match &self.walk {
            Some(walk) if self.asked => Depth::Reading {
                has_more: walk.has_more(),
            },
            Some(walk) if !is_mistake(walk.proof.method()) => Depth::Unasked,
            _ => Depth::NoProof,
        }
    }

    fn turn(&mut self, on: bool) {
        match (self.depth(), &mut self.walk) {
            (Depth::Unasked, _) => self.asked = on,
            (Depth::Reading { has_more }, Some(walk)) => {
                self.asked = if on { has_more } else { walk.page > 0 };
                walk.turn(on);
            }
            _ => {}
        }
    }

    fn card(&self, moment: usize, scene: &mut Scene) -> Text {
        match (self.topic(moment), self.grid(), &self.walk) {
            (.., Some(walk)) if self.asked => walk.text(scene, true, false),
            (Some(topic), Some(grid), _) => {
                narrate(scene, &|say| sentences::card(topic, grid, say))
            }
            _ => Text::NONE,
        }
    }

    fn is_playable(&self) -> bool {
        let is_open = |replay: &Replay| !replay.game.is_solved();
        self.shown_hardest().is_none() && self.replay.as_ref().is_some_and(is_open)
    }

    fn play_on(&mut self, _: Log, ms: u32, shell: &mut Shell, games: &mut Games) -> Next {
        let replay = self.replay.as_ref();
        replay.map_or(Next::Stay, |replay| {
            games.sudoku.play_on(shell, &replay.game, ms)
        })
    }

    fn extent(&self, _: &Shell, room: Rect) -> Rect {
        room.centered(room.short_side(), room.short_side())
    }

    fn lay_out(&self, _: &Shell, scene: &mut Scene, room: Rect) {
        let lattice = lattice_in(&scene.metrics, room, true);
        scene.board_behind(lattice, outline(&lattice), 3);
        let walk = self.shown_walk();
        let named = walk.map(|walk| walk.named());
        // Under a header of small print they would run into it.
        if let Some(named) = named.or_else(|| Some(CellSet::of(self.slip()?.cell)))
            && scene.metrics.font.height() >= 13
        {
            rulers::lay_out(scene, &lattice, named);
        }
        if let Some(walk) = walk {
            walk.lay_out_links(scene, &lattice);
        }
    }

    fn refresh(&mut self, _: &Shell, spot: Spot) -> bool {
        let look = cell_at(spot).and_then(|cell| self.look(cell));
        self.drawn.refresh(spot, |_| look.unwrap_or(Square::BLANK))
    }

    fn cell(&mut self, _: &Shell, spot: Spot) -> Option<CellLook> {
        self.look(cell_at(spot)?).map(CellLook::Square)
    }

    fn paint(&self, _: &Shell, lattice: &Lattice, strip: &mut Strip) {
        self.drawn.paint(lattice, strip);
    }
}
