//! The Minesweeper screen: the game, and how the player is working on it.

mod act;
mod cells;
mod custom;
mod geometry;
mod view;

use super::layout::{Column, Scene, Tools};
use super::pages::LEVELS;
use super::round::{Round, Standing};
use super::target::Action;
use super::{Loaded, Page, Play, Pointed, Shell, Target};
use crate::GameKind;
use crate::bytes::{Reader, Writer};
use crate::mines::{Cell, Game, Hint, LayError, Level, Saved, Slot, Spec, Status, TooLarge};
use crate::paint::minefield::{Face, Light, Piece, TileLook};
use crate::paint::{Emphasis, Icon, Lattice, Look, Rect, Spot, Strip};
use crate::profile::Ranking;
use crate::text::{Arg, words};
use crate::timer::{Timer, sooner};
use custom::Custom;

const KIND: GameKind = GameKind::Mines;
/// The time between two frames of a flood.
const FRAME_MS: u32 = 20;
/// A custom field with a lower 3BV is luck, not pace, and is not ranked.
const LEAST_3BV: u16 = 10;

const MOST_CELLS: usize = Spec::MAX_SIDE as usize * Spec::MAX_SIDE as usize;

pub(super) const fn saved_len(slots: usize) -> usize {
    Round::SAVED_LEN
        + Game::saved_len(if slots < MOST_CELLS {
            slots
        } else {
            MOST_CELLS
        })
}

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct MinesScreen<'a> {
    pub round: Option<Round>,
    cursor: Spot,
    /// The cell that should be at the top left of the view.
    scroll: Spot,
    /// The number whose chord lacked flags, while its neighbours are lit.
    lit: Option<Spot>,
    /// A tap flags and a hold digs.
    flag_mode: bool,
    /// The slices of dealing so far.
    slices: u8,
    /// 0 until it is known.
    three_bv: u16,
    pub hint: Option<Hint>,
    lit_timer: Timer,
    /// How long the flood has run, and the safe cells that were covered before it.
    flood: (u32, u32),
    custom: Custom,
    pub game: Game<'a>,
}

fn cell_at(spot: Spot) -> Cell {
    Cell::new(spot.row, spot.column)
}

fn spot_of(cell: Cell) -> Spot {
    Spot {
        row: cell.row,
        column: cell.column,
    }
}

impl<'a> MinesScreen<'a> {
    #[inline(always)]
    pub fn new(slots: &'a mut [Slot]) -> Self {
        Self {
            game: Game::new(slots),
            round: None,
            hint: None,
            lit: None,
            lit_timer: Timer::OFF,
            cursor: Spot::default(),
            scroll: Spot::default(),
            flag_mode: false,
            flood: (0, 0),
            slices: 0,
            three_bv: 0,
            custom: Custom::new(),
        }
    }

    fn spec(&self) -> Spec {
        self.game.spec().unwrap_or(Level::Beginner.spec())
    }

    pub fn start_field(&mut self, shell: &mut Shell, spec: Spec) -> Result<(), TooLarge> {
        let resized = spec != self.spec();
        // The game checks this too, but by then a seed would be used up.
        if spec.cells() > self.game.capacity() {
            return Err(TooLarge);
        }
        self.game.start(spec, shell.next_seed(KIND))?;
        self.begin(shell, Standing::Ranked, resized);
        Ok(())
    }

    /// Plays a field from a file, and digs its `first` cell.
    pub fn play_field(
        &mut self,
        shell: &mut Shell,
        (columns, rows): (u8, u8),
        is_mine: &dyn Fn(Cell) -> bool,
        first: Option<Cell>,
    ) -> Result<(), LayError> {
        self.game.lay(columns, rows, is_mine)?;
        self.begin(shell, Standing::File, true);
        self.dig_first(shell, first);
        Ok(())
    }

    fn begin(&mut self, shell: &mut Shell, standing: Standing, resized: bool) {
        self.take_up(Some(Round::new(standing)), resized);
        shell.show(Page::Board, KIND);
        shell.note_move();
    }

    /// Forgets what belonged to the last field. The view stays if the new one is as large.
    fn take_up(&mut self, round: Option<Round>, resized: bool) {
        (self.round, self.hint, self.lit, self.slices) = (round, None, None, 0);
        self.three_bv = 0;
        if resized {
            (self.cursor, self.scroll) = Default::default();
        }
    }

    fn is_worthy(&self) -> bool {
        self.spec().level().is_some() || self.three_bv >= LEAST_3BV
    }

    fn is_dealing(&self, shell: &Shell) -> bool {
        shell.is_playing(KIND) && self.game.status() == Status::Dealing
    }

    fn clock_runs(&self, shell: &Shell) -> bool {
        shell.is_playing(KIND) && self.game.status() == Status::Playing && !self.game.is_flooding()
    }
}

impl Play for MinesScreen<'_> {
    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn ranking(&self) -> Ranking {
        self.spec()
            .level()
            .map_or(Ranking::CUSTOM, |level| Ranking::of(KIND, level as u8))
    }

    fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        match (shell.screen.page, &self.round) {
            (Page::Custom, _) => self.custom.lay_out(shell, scene, self.game.capacity()),
            (_, Some(round)) => self.lay_out_board(shell, scene, round),
            (_, None) => {}
        }
    }

    fn levels(&self, column: &mut Column) {
        for (index, level) in (0..).zip(Level::ALL) {
            let spec = level.spec();
            if spec.cells() <= self.game.capacity() {
                let name = Arg::Phrase(LEVELS[Ranking::of(KIND, index).index()]);
                let args = [
                    name,
                    Arg::Number(spec.columns().into()),
                    Arg::Number(spec.mines().into()),
                ];
                let text = column.scene.compose("%1\t%2×%2/%3", &args);
                column.button(Target::Level(index), text, Emphasis::Plain);
            }
        }
        if self.game.capacity() >= 2 {
            column.item(Target::Custom, words::CUSTOM);
        }
    }

    fn help(&self, shell: &Shell, column: &mut Column) {
        view::legend(shell, column);
        let controls = [
            words::MINES_MOUSE,
            words::MINES_KEYS,
            words::MINES_TOUCH,
            words::MINES_BUTTONS,
        ];
        super::pages::explain(
            shell,
            column,
            words::MINES_RULES,
            controls,
            words::MINES_SCORING,
        );
    }

    fn emblem(&self, shell: &Shell, scene: &mut Scene, area: Rect) {
        for (index, face) in (0..).zip([Face(1), Face::FLAG, Face::COVERED]) {
            let piece = Piece::Tile(
                shell.settings().style,
                TileLook::new(face, Light::None, false),
            );
            scene.put(area.part(3, 1, index, 0), Look::Mines(piece), None);
        }
    }

    fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if shell.host.touch {
            let emphasis = if self.flag_mode {
                Emphasis::On
            } else {
                Emphasis::Plain
            };
            tools
                .add(Target::FlagMode, words::TAP_FLAGS)
                .with(Icon::Flag)
                .emphasis = emphasis;
        }
        tools.add(Target::Hint, words::HINT).with(Icon::Bulb);
        tools.add(Target::Winners, words::WINNERS).with(Icon::Cup);
        if self.game.status() == Status::Lost {
            tools.add(Target::Retry, words::RETRY);
        }
    }

    fn start(&mut self, shell: &mut Shell, choice: Target) {
        let spec = match choice {
            Target::Level(level) => Level::ALL.get(usize::from(level)).map(|level| level.spec()),
            _ => self.custom.spec(self.game.capacity()),
        };
        // Only sizes that fit are offered.
        if let Some(spec) = spec {
            self.start_field(shell, spec).ok();
        }
    }

    fn act(&mut self, shell: &mut Shell, action: Action) {
        if shell.screen.page == Page::Custom {
            self.custom.act(shell, action, self.game.capacity());
        } else {
            self.act_on_board(shell, action);
        }
    }

    fn elapse(&mut self, shell: &mut Shell, ms: u32) {
        if self.lit_timer.elapse(ms) {
            self.lit = None;
        }
        if self.game.is_flooding() {
            self.flood.0 = self.flood.0.saturating_add(ms);
            self.advance_flood(shell);
        } else if let (true, Some(round)) = (self.clock_runs(shell), &mut self.round) {
            round.elapse(shell, ms);
        }
    }

    fn work(&mut self, shell: &mut Shell) {
        if self.game.status() == Status::Playing && !self.game.is_flooding() {
            self.survey();
        }
        if self.is_dealing(shell) {
            self.slices = self.slices.saturating_add(1);
            self.game.deal();
            self.dealt(shell);
        }
    }

    fn due(&self, shell: &Shell) -> Option<u32> {
        if self.game.is_flooding() {
            return Some(FRAME_MS);
        }
        if self.is_dealing(shell) {
            return Some(0);
        }
        let round = self.round().filter(|_| self.clock_runs(shell));
        let light = self.lit_timer.due().filter(|_| !shell.host.slow_panel);
        sooner(
            round.and_then(|round| round.until_next_second(shell)),
            light,
        )
    }

    #[cfg(feature = "inspect")]
    fn cursor(&self) -> Spot {
        self.cursor
    }

    fn refresh(&mut self, shell: &Shell, pointed: &Pointed, spot: Spot) -> bool {
        let (look, cell) = (self.look(shell, pointed, spot).0, cell_at(spot));
        let changed = self.game.tag(cell) != look;
        if changed {
            self.game.set_tag(cell, look);
        }
        changed
    }

    fn paint(&self, shell: &Shell, lattice: &Lattice, strip: &mut Strip) {
        lattice.each(&strip.clip(), &mut |spot, area| {
            strip.clip_to(&area);
            TileLook(self.game.tag(cell_at(spot))).paint(area, shell.settings().style, strip);
        });
    }

    fn is_animating(&self) -> bool {
        self.game.is_flooding()
    }

    fn come_to_rest(&mut self, shell: &mut Shell) {
        self.flood.0 = u32::MAX;
        self.advance_flood(shell);
    }

    fn write(&self, writer: &mut Writer) {
        if let Some(round) = self.round.filter(|round| !round.over) {
            round.write(writer);
            self.game.write(writer);
        }
    }

    fn read(&mut self, bytes: &[u8], keep: bool) -> Option<Loaded> {
        let mut reader = Reader::new(bytes);
        if keep {
            self.take_up(None, true);
            // With no round, a flood or a deal of the old field must not go on.
            self.game.retry();
        }
        if !reader.is_empty() {
            let (round, saved) = (Round::read(&mut reader)?, Saved::read(&mut reader)?);
            reader.is_empty().then_some(())?;
            if keep {
                if self.game.load(&saved).is_err() {
                    return Some(Loaded::Dropped);
                }
                self.round = Some(round);
            }
        }
        Some(Loaded::Whole)
    }
}
