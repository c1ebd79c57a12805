//! What mattered in a game, worked out from its log.

mod moment;
mod safe;

use heapless::Vec;

use super::scan::Scan;
use super::{Cell, Event, Game, Move, Odds, Prover, Reckoning, Slot, Status, Tile};
use crate::journal::{Findings, Log, LogPlace};
pub use moment::{Moment, MomentKind, Technique};
use safe::SafeCells;

const MOST_MOMENTS: usize = 250;
/// How many stalls are kept: the longest.
const MOST_STALLS: usize = 3;
/// A stall lasts at least so long, and so many times the mean wait between the other events.
const STALL_MS: u32 = 3_000;
const STALL_RATIO: u32 = 3;
/// The work of one slice, in cells that a solver has passed over.
const SLICE: u32 = 16_000;
/// The same for an event that is only replayed, and for a slice of the odds or the prover.
const EVENT_WORK: u32 = 50;
const SOLVER_WORK: u32 = 4_000;
/// After so many whole slices of the odds, which only a large field of scattered digs takes, a move
/// that the plain rules do not prove is judged only if it is fatal.
const PATIENCE: u16 = 400;
/// Luck is kept in so many parts.
const CERTAIN: u32 = 10_000_000;

/// How far the next event has been looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    SetUp,
    /// Was there a stall before it?
    Wait,
    /// Is it a guess, or a hint?
    Move,
    Odds,
    /// The last moment's way on is being found. The move has been judged if this is true.
    Proof(bool),
    Replay,
    Done,
}

/// The review of a minefield: its guesses, stalls and hints, its luck and its wasted clicks.
///
/// A guess is judged from what the player could see: the open numbers and the mine counter.
///
/// ```
/// use pixel_puzzles::journal::LogBuffer;
/// use pixel_puzzles::mines::{Cell, Event, Game, Move, Odds, Review, Slot};
///
/// let (mut slots, mut buffer) = ([Slot::EMPTY; 4], LogBuffer::new());
/// let mut game = Game::new(&mut slots);
/// game.lay(2, 2, &|cell| cell == Cell::new(0, 0))?;
/// game.begin_log(&mut buffer);
/// Event::Move(Move::Dig(Cell::new(1, 1))).log(0, &mut buffer)?;
/// Event::Move(Move::Dig(Cell::new(0, 0))).log(900, &mut buffer)?;
///
/// let (mut review, mut odds) = (Review::new(), Odds::new());
/// while !review.step(buffer.log().unwrap(), &mut game, &mut odds) {}
/// assert_eq!((review.moments().len(), review.luck()), (1, 67));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Review {
    stage: Stage,
    /// Before the next event, and how many came before it.
    place: Option<LogPlace>,
    events: u16,
    /// The clock and the events so far, after the last that made progress.
    progress: (u32, u16),
    /// The time from the log's start to its end, and its events.
    whole: (u32, u32),
    safe: SafeCells,
    /// What is left of [`PATIENCE`].
    patience: u16,
    prover: Prover,
    moments: Vec<Moment, MOST_MOMENTS>,
    is_complete: bool,
    findings: Findings,
    luck: u32,
    wasted_clicks: u16,
    status: Status,
    three_bv: u16,
    clicks: Option<u16>,
}

/// Working.
impl Review {
    /// A review of one log, which has yet to begin.
    pub const fn new() -> Self {
        Self {
            stage: Stage::SetUp,
            place: None,
            events: 0,
            progress: (0, 0),
            whole: (0, 0),
            safe: SafeCells::NONE,
            patience: PATIENCE,
            prover: Prover::new(),
            moments: Vec::new(),
            is_complete: true,
            findings: Findings::NONE,
            luck: CERTAIN,
            wasted_clicks: 0,
            status: Status::Ready,
            three_bv: 0,
            clicks: None,
        }
    }

    /// Does one bounded slice of the work, and says whether all is done. The `game` and the `odds`
    /// are its scratch space, which nothing else may change until then. It leaves the game at its end.
    pub fn step(&mut self, log: Log, game: &mut Game, odds: &mut Odds) -> bool {
        let mut work = 0;
        while work < SLICE && self.stage != Stage::Done {
            let mut after = self.place.unwrap_or_default();
            work += EVENT_WORK;
            self.stage = match (self.stage, Event::after(log, &mut after)) {
                (Stage::SetUp, _) => self.set_up(log, game),
                (_, None) | (Stage::Done, _) => self.finish(log, game),
                (Stage::Wait, Some((ms, event))) => self.judge_wait(game, ms, event),
                (Stage::Move, Some((ms, event))) => {
                    self.judge_move(game, odds, ms, event, &mut work)
                }
                (Stage::Odds, _) if odds.reckoning() == Reckoning::Working => {
                    work += SOLVER_WORK;
                    odds.work();
                    let is_whole = odds.reckoning() == Reckoning::Working;
                    self.patience = self.patience.saturating_sub(is_whole.into());
                    Stage::Odds
                }
                (Stage::Odds, Some((ms, event))) => self.judge_odds(game, odds, ms, event),
                (Stage::Proof(is_judged), _) => {
                    work += SOLVER_WORK;
                    self.find_way_on(game, odds, is_judged)
                }
                (Stage::Replay, Some((ms, event))) => {
                    work += self.replay(game, ms, event);
                    self.place = Some(after);
                    Stage::Wait
                }
            };
        }
        self.stage == Stage::Done
    }

    fn set_up(&mut self, log: Log, game: &mut Game) -> Stage {
        self.progress.0 = log.start_ms();
        let events = Event::all_in(log).count() as u32;
        self.whole = (log.end_ms() - log.start_ms(), events);
        self.is_complete = game.set_up(log);
        match self.is_complete {
            true => Stage::Wait,
            false => Stage::Done,
        }
    }

    fn judge_wait(&mut self, game: &Game, ms: u32, event: Event) -> Stage {
        let (since, events_before) = self.progress;
        let (for_ms, (whole_ms, events)) = (ms - since, self.whole);
        let usual = (whole_ms - for_ms) / events.saturating_sub(2).max(1);
        let is_stall = for_ms >= STALL_MS.max(usual.saturating_mul(STALL_RATIO))
            && game.status() == Status::Playing
            && (is_progress(game, event) || event == Event::Hint);
        if is_stall && self.make_room_for_stall(for_ms) {
            self.add(since, events_before, MomentKind::Stall { for_ms });
            return Stage::Proof(false);
        }
        Stage::Move
    }

    /// Whether a stall of `ms` is among the longest so far. If so, the shortest may have to go.
    fn make_room_for_stall(&mut self, ms: u32) -> bool {
        let moments = self.moments.iter().enumerate();
        let stalls = moments.filter_map(|(index, moment)| match moment.kind {
            MomentKind::Stall { for_ms } => Some((for_ms, index)),
            _ => None,
        });
        match stalls.clone().min() {
            Some((shortest, index)) if stalls.count() >= MOST_STALLS => (shortest < ms)
                .then(|| self.moments.remove(index))
                .is_some(),
            _ => true,
        }
    }

    fn judge_move(
        &mut self,
        game: &mut Game,
        odds: &mut Odds,
        ms: u32,
        event: Event,
        work: &mut u32,
    ) -> Stage {
        if game.status() != Status::Playing {
            return Stage::Replay;
        }
        if event == Event::Hint {
            self.add(ms, self.events, MomentKind::Hint);
            return Stage::Proof(true);
        }
        if !self.is_proved(game, event) {
            *work += game.field.spec.cells() as u32;
            self.safe.add_plain(&mut game.field);
        }
        if self.is_proved(game, event) {
            return Stage::Replay;
        }
        if self.patience == 0 && !dug(game, event).iter().any(|&cell| game.is_mine(cell)) {
            self.is_complete = false;
            return Stage::Replay;
        }
        odds.start(game);
        Stage::Odds
    }

    fn judge_odds(&mut self, game: &Game, odds: &Odds, ms: u32, event: Event) -> Stage {
        odds.safe_cells().for_each(|cell| self.safe.add(cell));
        let (false, Event::Move(Move::Dig(cell) | Move::Chord(cell))) =
            (self.is_proved(game, event), event)
        else {
            return Stage::Replay;
        };
        let dug = dug(game, event);
        let risk = dug.iter().filter_map(|&cell| odds.percent(cell)).max();
        let best = odds.safest().and_then(|cell| odds.percent(cell));
        let Some((risk, best)) = risk.zip(best) else {
            self.is_complete = false;
            return Stage::Replay;
        };
        let forced = best > 0;
        self.luck = self.luck * u32::from(100 - risk) / 100;
        self.findings.guesses += 1;
        self.findings.needless_guesses += u16::from(!forced);
        let guess = MomentKind::Guess {
            cell,
            odds: risk,
            best_odds: best.min(risk),
            forced,
            fatal: dug.iter().any(|&cell| game.is_mine(cell)),
            safe_count: odds.safe_cells().count() as u16,
        };
        self.add(ms, self.events, guess);
        match forced {
            true => Stage::Replay,
            false => Stage::Proof(true),
        }
    }

    fn is_proved(&self, game: &Game, event: Event) -> bool {
        let dug = dug(game, event);
        dug.iter().all(|&cell| self.safe.contains(cell))
    }

    /// Lists a moment. A full list loses its last, so that the end of the game is always there.
    fn add(&mut self, ms: u32, events_before: u16, kind: MomentKind) {
        if self.moments.is_full() {
            self.moments.pop();
            self.is_complete = false;
        }
        let moment = Moment {
            ms,
            events_before,
            kind,
            way_on: None,
        };
        self.moments.push(moment).ok();
        self.prover.start(None);
    }

    fn find_way_on(&mut self, game: &mut Game, odds: &mut Odds, is_judged: bool) -> Stage {
        self.prover.work(game, odds);
        if let Some((proof, moment)) = self.prover.proof().zip(self.moments.last_mut()) {
            moment.way_on = Some((proof.cell, Technique::of(proof, game)));
        }
        match (self.prover.is_working(), is_judged) {
            (true, _) => self.stage,
            (false, true) => Stage::Replay,
            (false, false) => Stage::Move,
        }
    }

    /// Plays `event`, and returns the work that it took.
    fn replay(&mut self, game: &mut Game, ms: u32, event: Event) -> u32 {
        self.events = self.events.saturating_add(1);
        let is_useful = is_progress(game, event);
        if is_useful || matches!(event, Event::Hint | Event::TakeBack) {
            self.progress = (ms, self.events);
        }
        let (clicks, covered, status) = (game.clicks, game.covered_safe, game.status());
        let pulls_true_flag = matches!(event, Event::Move(Move::Flag(cell) | Move::Mark(cell))
            if game.is_flagged(cell) && game.is_mine(cell));
        game.replay(event);
        if game.clicks != clicks && !is_useful {
            // The click that planted the flag was not wasted until now.
            self.wasted_clicks += 1 + u16::from(pulls_true_flag);
        }
        self.findings.mistakes +=
            u16::from(status != Status::Lost && game.status() == Status::Lost);
        match event {
            Event::ClearEasy => game.field.spec.cells() as u32,
            _ => covered.saturating_sub(game.covered_safe).into(),
        }
    }

    fn finish(&mut self, log: Log, game: &mut Game) -> Stage {
        for (_, technique) in self.moments.iter().filter_map(|moment| moment.way_on) {
            self.findings.miss(technique.lesson());
        }
        self.clicks = game.clicks().filter(|_| log.start_ms() == 0);
        (self.status, self.three_bv) = (game.status(), game.three_bv());
        Stage::Done
    }
}

/// Once it is done.
impl Review {
    /// The moments, in the order of the game.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// False if some moments are not listed: there were over 250, or a position was too tangled for
    /// exact odds, or the log is no minefield's that fits the game.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The percentage chance of surviving all the guesses, the fatal one included.
    pub fn luck(&self) -> u8 {
        ((self.luck + CERTAIN / 200) / (CERTAIN / 100)) as u8
    }

    /// How the game stood at the end of the log.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The field's 3BV.
    pub fn three_bv(&self) -> u16 {
        self.three_bv
    }

    /// The clicks, unless the log began in mid-game.
    pub fn clicks(&self) -> Option<u16> {
        self.clicks
    }

    /// The clicks that neither opened a cell nor left a flag on a mine.
    pub fn wasted_clicks(&self) -> u16 {
        self.wasted_clicks
    }

    /// What the journal keeps of the review.
    pub fn findings(&self) -> Findings {
        self.findings.clone()
    }
}

impl Default for Review {
    fn default() -> Self {
        Self::new()
    }
}

/// The covered cells that `event` would dig, before any flood.
fn dug(game: &Game, event: Event) -> Vec<Cell, 8> {
    let field = &game.field;
    let area = match event {
        Event::Move(Move::Dig(cell)) if field.get(cell).is_some() => field.near(cell, 0),
        Event::Move(Move::Chord(cell))
            if let Tile::Open(number) = game.tile(cell)
                && field.count(field.block(cell), Slot::is_flagged) == number.into() =>
        {
            field.block(cell)
        }
        _ => return Vec::new(),
    };
    let mut scan = Scan::new(area);
    core::iter::from_fn(|| scan.next(field, Slot::yields)).collect()
}

/// Whether `event` would dig, or flag a mine.
fn is_progress(game: &Game, event: Event) -> bool {
    match event {
        Event::Move(Move::Flag(cell)) => game.is_mine(cell) && !game.is_flagged(cell),
        Event::Move(Move::Mark(cell)) => game.is_mine(cell) && game.tile(cell) == Tile::Covered,
        Event::ClearEasy => true,
        _ => !dug(game, event).is_empty(),
    }
}
