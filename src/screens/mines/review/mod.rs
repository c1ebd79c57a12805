//! Minesweeper on the review's page: a replayed field, with a moment or a proof on it.

mod sentences;
mod window;

use heapless::Vec;

use super::cells::{face, is_open, touches};
use super::hint::proof;
use crate::describe::CellLook;
use crate::journal::{Findings, Log, LogPlace};
use crate::mines::{
    Cell, Event, Game, KeptGame, Moment, MomentKind, Move, Odds, Proof, Prover, Reckoning, Review,
    Spec, Status,
};
use crate::paint::minefield::{Face, Light, TileLook};
use crate::paint::replay::Flavour;
use crate::paint::{Lattice, Rect, Spot, Strip, Text};
use crate::screens::layout::Scene;
use crate::screens::review::{Depth, Mark, Subject, narrate};
use crate::screens::target::Scroll;
use crate::screens::{Games, Next, PageId, Shell};
use crate::text::{Arg, Phrase, words};
use window::Window;

const MOST_CELLS: usize = Spec::MAX_SIDE as usize * Spec::MAX_SIDE as usize;

pub(crate) struct FieldReview {
    pub review: Review,
    pub field: KeptGame,
    /// The percentage of the field that the whole game opened.
    cleared: u8,
    /// How far the log has been played on `field`. `None` while the review has that for its own.
    played: Option<(u16, LogPlace)>,
    /// Where the last click was.
    clicked: Option<Cell>,
    /// What stays in view, where not all of the field does.
    centre: Cell,
    shown: Option<Moment>,
    odds: Odds,
    prover: Prover,
    /// The step of the proof that shows.
    step: Option<usize>,
    /// The cells that the first proof took for granted, whose own are yet to come.
    granted: Option<Vec<Cell, 12>>,
    /// Each cell's look and chance, as last painted.
    drawn: [(TileLook, Option<u8>); MOST_CELLS],
}

impl Default for FieldReview {
    fn default() -> Self {
        Self {
            review: Review::new(),
            field: KeptGame::default(),
            cleared: 0,
            played: None,
            clicked: None,
            centre: Cell::default(),
            shown: None,
            odds: Odds::new(),
            prover: Prover::new(),
            step: None,
            granted: None,
            drawn: [(TileLook(0), None); _],
        }
    }
}

impl FieldReview {
    /// With its chance of a mine, where that shows.
    fn look(&mut self, cell: Cell) -> (TileLook, Option<u8>) {
        let clicked = self.clicked;
        let (face, is_by_a_number, is_dug) = self.field.change(|game| {
            let is_dug = clicked.is_some_and(|click| digs(game, click, cell));
            (face(game, cell), game.touches_open(cell), is_dug)
        });
        if let Some((proof, step)) = self.shown_step() {
            let light = proof::light(proof, Some(step), cell);
            return (TileLook::new(face, light, false), None);
        }
        let percent = self.odds.percent(cell);
        let (light, chance) = match self.shown.map(|moment| moment.kind) {
            Some(_) if percent == Some(0) => (Light::Safe, None),
            Some(MomentKind::Guess { .. }) if is_dug => (Light::Lit, percent),
            // Where there was no safe cell, the odds of the others are the choice that there was.
            Some(MomentKind::Guess { forced: true, .. })
                if is_by_a_number && face == Face::COVERED =>
            {
                (Light::None, percent.filter(|&percent| percent < 100))
            }
            _ => (Light::None, None),
        };
        (TileLook::new(face, light, clicked == Some(cell)), chance)
    }

    fn window(&self, shell: &Shell) -> Window {
        Window::new(shell, self.field.spec(), self.shown.is_some())
    }

    /// The cell that shows at `spot`.
    pub fn cell_at(&self, shell: &Shell, spot: Spot) -> Cell {
        self.window(shell).cell_at(spot)
    }

    fn shown_step(&self) -> Option<(&Proof, usize)> {
        self.prover.proof().zip(self.step)
    }

    fn index_of(&self, cell: Cell) -> usize {
        let columns = usize::from(self.field.spec().columns());
        (usize::from(cell.row) * columns + usize::from(cell.column)).min(MOST_CELLS - 1)
    }

    fn ask_why(&mut self, cell: Cell) {
        self.prover.start(Some(cell));
        (self.step, self.centre) = (Some(0), cell);
    }

    /// The cell whose proof a moment's "Why?" begins with.
    fn first_to_prove(&self) -> Option<Cell> {
        let moment = self.shown?;
        let certain_mine = match moment.kind {
            MomentKind::Guess {
                cell, odds: 100, ..
            } => self.field.look(|game| {
                cells_of(game)
                    .find(|&other| digs(game, cell, other) && self.odds.percent(other) == Some(100))
            }),
            _ => None,
        };
        certain_mine.or(moment.way_on.map(|(cell, _)| cell))
    }
}

/// Whether a dig or a chord at `click` would open `cell`, before any flood.
fn digs(game: &Game, click: Cell, cell: Cell) -> bool {
    let is_reached = cell == click || is_open(game, click) && touches(click, cell);
    is_reached && !is_open(game, cell) && !game.is_flagged(cell)
}

fn cells_of(game: &Game) -> impl Iterator<Item = Cell> + use<> {
    let (rows, columns) = game
        .spec()
        .map_or((0, 0), |spec| (spec.rows(), spec.columns()));
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
}

impl Subject for FieldReview {
    fn begin(&mut self, log: Log) -> bool {
        (self.review, self.played, self.shown) = (Review::new(), None, None);
        self.field.change(|game| game.set_up(log))
    }

    fn analyse(&mut self, log: Log) -> bool {
        self.field.change(|game| {
            let is_done = self.review.step(log, game, &mut self.odds);
            self.cleared = game.cleared();
            is_done
        })
    }

    fn findings(&self) -> Findings {
        self.review.findings()
    }

    fn verdict(&self, log: Log, scene: &mut Scene) -> Text {
        narrate(scene, &|say| {
            sentences::verdict(&self.review, log, self.cleared, say)
        })
    }

    fn facts(&self, log: Log, tell: &mut dyn FnMut(Phrase, Arg)) {
        let spec = self.field.spec();
        let size = [
            spec.columns().into(),
            spec.rows().into(),
            spec.mines().into(),
        ]
        .map(Arg::Number);
        tell(words::FACT_FIELD, Arg::Filled(&words::FIELD_SIZE, &size));
        sentences::facts(&self.review, log, tell);
    }

    fn mark(&self, moment: usize) -> Option<Mark> {
        let moment = self.review.moments().get(moment)?;
        let (flavour, for_ms) = match moment.kind {
            MomentKind::Guess { forced, fatal, .. } if fatal || !forced => (Flavour::Fault, 0),
            MomentKind::Stall { for_ms } => (Flavour::Stall, for_ms),
            _ => (Flavour::Remark, 0),
        };
        let (ms, played) = (moment.ms, moment.events_before);
        Some(Mark {
            ms,
            for_ms,
            played,
            flavour,
        })
    }

    fn summary(&self, moment: usize, scene: &mut Scene) -> Text {
        let moment = self.review.moments().get(moment);
        narrate(scene, &|say| {
            moment
                .iter()
                .for_each(|moment| sentences::summary(moment, say))
        })
    }

    fn lesson(&self, moment: usize) -> Option<Next> {
        let (_, technique) = self.review.moments().get(moment)?.way_on?;
        Some(Next::OpenAt(PageId::MinesLesson, technique.lesson().into()))
    }

    fn seek(&mut self, log: Log, wanted: u16) {
        (self.shown, self.step) = (None, None);
        self.odds.stop();
        self.prover.stop();
        self.field.change(|game| {
            let start = self.played.filter(|&(played, _)| played <= wanted);
            let (mut played, mut place) = start.unwrap_or_else(|| {
                self.clicked = None;
                // `begin` has found that it can be.
                _ = game.set_up(log);
                Default::default()
            });
            while played < wanted
                && let Some((_, event)) = Event::after(log, &mut place)
            {
                game.replay(event);
                played += 1;
                if let Event::Move(
                    Move::Dig(cell) | Move::Flag(cell) | Move::Mark(cell) | Move::Chord(cell),
                ) = event
                {
                    (self.clicked, self.centre) = (Some(cell), cell);
                }
            }
            self.played = Some((played, place));
        });
    }

    fn explain(&mut self, moment: usize) {
        self.shown = self.review.moments().get(moment).copied();
        self.clicked = self.shown.and_then(|moment| match moment.kind {
            MomentKind::Guess { cell, .. } => Some(cell),
            _ => None,
        });
        let way_on = self.shown.and_then(|moment| Some(moment.way_on?.0));
        self.centre = self.clicked.or(way_on).unwrap_or(self.centre);
        self.field.change(|game| self.odds.start(game));
    }

    fn is_proving(&self) -> bool {
        self.prover.is_working() || self.odds.reckoning() == Reckoning::Working
    }

    fn prove(&mut self) {
        if self.prover.is_working() {
            self.field
                .change(|game| self.prover.work(game, &mut self.odds));
            if let (Some(proof), None) = (self.prover.proof(), &self.granted) {
                let unflagged = |game: &Game| {
                    proof
                        .granted()
                        .filter(|&cell| !game.is_flagged(cell))
                        .take(12)
                        .collect()
                };
                self.granted = Some(self.field.look(unflagged));
            }
        } else {
            self.odds.work();
        }
    }

    fn depth(&self) -> Depth {
        match self.shown_step() {
            Some((proof, step)) => Depth::Reading {
                has_more: step + 1 < proof.steps().len()
                    || self.granted.as_ref().is_some_and(|cells| !cells.is_empty()),
            },
            None if self.first_to_prove().is_some() => Depth::Unasked,
            None => Depth::NoProof,
        }
    }

    fn turn(&mut self, on: bool) {
        let next = match self
            .shown_step()
            .map(|(proof, step)| (step, proof.steps().len()))
        {
            Some((step, _)) if !on => return self.step = step.checked_sub(1),
            Some((step, steps)) if step + 1 < steps => return self.step = Some(step + 1),
            Some(_) => self.granted.as_mut().and_then(Vec::pop),
            None => {
                self.granted = None;
                self.first_to_prove().filter(|_| on)
            }
        };
        self.step = None;
        next.into_iter().for_each(|cell| self.ask_why(cell));
    }

    fn card(&self, moment: usize, scene: &mut Scene) -> Text {
        if let Some((proof, step)) = self.shown_step() {
            let title = scene.fill(words::AS_HEADLINE, &[Arg::Phrase(words::WHY)]);
            let tell = |game: &Game| proof::sentence(proof, Some(step), game, scene);
            // Both are composed, one after the other.
            return match (title, self.field.look(tell)) {
                (Text::Composed { start, .. }, Text::Composed { end, .. }) => {
                    Text::Composed { start, end }
                }
                (_, sentence) => sentence,
            };
        }
        let moment = self.review.moments().get(moment);
        narrate(scene, &|say| {
            moment
                .iter()
                .for_each(|moment| sentences::card(moment, say))
        })
    }

    fn is_playable(&self) -> bool {
        matches!(self.field.status(), Status::Ready | Status::Playing)
    }

    fn play_on(&mut self, log: Log, ms: u32, shell: &mut Shell, games: &mut Games) -> Next {
        let played = self.played.map_or(0, |(played, _)| played);
        games.mines.play_on(shell, log, played, ms)
    }

    fn extent(&self, shell: &Shell, room: Rect) -> Rect {
        self.window(shell).extent(room)
    }

    fn lay_out(&self, shell: &Shell, scene: &mut Scene, room: Rect) {
        self.window(shell).lay_out(shell, scene, room, self.centre);
    }

    /// It comes to the middle of the view. At a moment, one that is certain is proved.
    fn press(&mut self, shell: &Shell, spot: Spot) {
        self.centre = self.cell_at(shell, spot);
        if self.shown.is_some() && matches!(self.odds.percent(self.centre), Some(0 | 100)) {
            self.granted = None;
            self.ask_why(self.centre);
        }
    }

    fn scroll(&mut self, shell: &mut Shell, room: Rect, scroll: Scroll) {
        self.centre = self
            .window(shell)
            .scrolled(shell, room, self.centre, scroll);
    }

    fn refresh(&mut self, shell: &Shell, spot: Spot) -> bool {
        let cell = self.cell_at(shell, spot);
        let look = self.look(cell);
        let index = self.index_of(cell);
        core::mem::replace(&mut self.drawn[index], look) != look
    }

    fn cell(&mut self, shell: &Shell, spot: Spot) -> Option<CellLook> {
        let (cell, spec) = (self.cell_at(shell, spot), self.field.spec());
        let is_inside = cell.row < spec.rows() && cell.column < spec.columns();
        let (look, chance) = is_inside.then(|| self.look(cell))?;
        Some(CellLook::Tile(look, chance))
    }

    fn paint(&self, shell: &Shell, lattice: &Lattice, strip: &mut Strip) {
        let (window, style) = (self.window(shell), shell.settings().style);
        lattice.each(&strip.clip(), &mut |spot, area| {
            strip.clip_to(&area);
            let (look, chance) = self.drawn[self.index_of(window.cell_at(spot))];
            look.paint_with(chance, area, style, strip);
        });
    }
}
