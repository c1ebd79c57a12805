//! The Minesweeper screen: the game, and how the player is working on it.

mod act;
mod cells;
mod custom;
mod descriptor;
mod geometry;
mod save;
mod view;

pub(super) use save::saved_len;

use super::descriptor::Descriptor;
use super::layout::{Column, Scene, Tool, Tools};
use super::next::{GamePage, Next};
use super::play::{Play, Pointed};
use super::round::{Round, Standing};
use super::shell::Shell;
use super::target::{Action, Target};
use crate::bytes::Writer;
use crate::mines::{Cell, Game, Hint, LayError, Level, Slot, Spec, Status, TooLarge};
use crate::paint::minefield::{Face, Light, Piece, TileLook};
use crate::paint::{Emphasis, Icon, Lattice, Look, Rect, Spot, Strip, Text};
use crate::profile::{Loaded, Ranking, Sections};
use crate::text::{Arg, words};
use crate::timer::{Timer, sooner};
use custom::Custom;
use descriptor::{CUSTOM, KIND, MINES};

/// The time between two frames of a flood.
const FRAME_MS: u32 = 20;
/// A custom field with a lower 3BV is luck, not pace, and is not ranked.
const LEAST_3BV: u16 = 10;

const MOST_CELLS: usize = Spec::MAX_SIDE as usize * Spec::MAX_SIDE as usize;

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

    /// Takes up a field from a file.
    pub fn lay_field(
        &mut self,
        shell: &mut Shell,
        (columns, rows): (u8, u8),
        is_mine: &dyn Fn(Cell) -> bool,
    ) -> Result<(), LayError> {
        self.game.lay(columns, rows, is_mine)?;
        self.begin(shell, Standing::File, true);
        Ok(())
    }

    fn begin(&mut self, shell: &mut Shell, standing: Standing, resized: bool) {
        self.take_up(Some(Round::new(standing)), resized);
        (shell.view.focus, shell.next_board) = (None, None);
        shell.saver.on_move();
    }

    /// Forgets what belonged to the last field. The view stays if the new one is as large.
    fn take_up(&mut self, round: Option<Round>, resized: bool) {
        (self.round, self.hint, self.lit, self.slices) = (round, None, None, 0);
        self.three_bv = 0;
        if resized {
            (self.cursor, self.scroll) = Default::default();
        }
    }

    fn ranking(&self) -> Option<Ranking> {
        MINES.ranking(self.level())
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
    fn descriptor(&self) -> &'static Descriptor {
        &MINES
    }

    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn level(&self) -> u8 {
        self.spec().level().map_or(CUSTOM, |level| level as u8)
    }

    fn level_label(&self, _: &Shell, level: u8, scene: &mut Scene) -> Option<Text> {
        let (name, capacity) = (MINES.tier(level)?.name, self.game.capacity());
        let Some(spec) = Level::ALL.get(usize::from(level)).map(|level| level.spec()) else {
            return (capacity >= 2).then(|| scene.say(name));
        };
        let (side, mines) = (spec.columns().into(), spec.mines().into());
        let args = [Arg::Phrase(name), Arg::Number(side), Arg::Number(mines)];
        (spec.cells() <= capacity).then(|| scene.compose("%1\t%2×%2/%3", &args))
    }

    fn start(&mut self, shell: &mut Shell, level: u8) -> Next {
        let spec = match Level::ALL.get(usize::from(level)) {
            Some(level) => Some(level.spec()),
            None => self.custom.spec(self.game.capacity()),
        };
        // Only sizes that fit are offered.
        match spec.map(|spec| self.start_field(shell, spec)) {
            Some(Ok(())) => Next::Board,
            _ => Next::Stay,
        }
    }

    fn lay_out(&self, page: GamePage, shell: &Shell, scene: &mut Scene) {
        match (page, &self.round) {
            (custom::PAGE, _) => self.custom.lay_out(shell, scene, self.game.capacity()),
            (_, Some(round)) => self.lay_out_board(shell, scene, round),
            (_, None) => {}
        }
    }

    fn act(&mut self, page: GamePage, shell: &mut Shell, action: Action) -> Next {
        match (page, action) {
            (custom::PAGE, Action::Confirmed(Target::Ok)) => self.start(shell, CUSTOM),
            (custom::PAGE, _) => self.custom.act(shell, action, self.game.capacity()),
            _ => self.act_on_board(shell, action),
        }
    }

    fn legend(&self, shell: &Shell, column: &mut Column) {
        view::legend(shell, column);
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
            let switch = Tool::new(Target::FlagMode, words::TAP_FLAGS).with(Icon::Flag);
            switch.looking(emphasis).add_to(tools);
        }
        Tool::new(Target::Hint, words::HINT)
            .with(Icon::Bulb)
            .add_to(tools);
        Tool::new(Target::Winners, words::WINNERS)
            .with(Icon::Cup)
            .add_to(tools);
        if self.game.status() == Status::Lost {
            Tool::new(Target::Retry, words::RETRY).add_to(tools);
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

    fn work(&mut self, shell: &mut Shell) -> Next {
        if self.game.status() == Status::Playing && !self.game.is_flooding() {
            self.survey();
        }
        if self.is_dealing(shell) {
            self.slices = self.slices.saturating_add(1);
            self.game.deal();
            self.dealt(shell);
        }
        Next::Stay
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
        self.write_sections(writer);
    }

    fn read(&mut self, _: &mut Shell, sections: &Sections, keep: bool) -> Option<Loaded> {
        self.read_sections(sections, keep)
    }

    fn has_board(&self) -> bool {
        // Until its first dig has been dealt, a field has no mines.
        self.round
            .is_some_and(|round| round.begun || round.standing == Standing::File)
    }

    fn may_copy(&self) -> bool {
        self.round.is_some_and(|round| round.over)
    }
}
