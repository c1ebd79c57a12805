//! Minesweeper, as the shared pages and the app drive it.

use super::MinesTarget;
use super::custom::Custom;
use super::descriptor::{KIND, MINES, SIZES, tier_of};
use super::{MinesScreen, save};
use crate::bytes::Writer;
use crate::edition::{COACH, COMFORTS};
use crate::mines::{Cell, Status};
use crate::paint::{Emphasis, Icon, Lattice, Spot, Strip, Text};
use crate::profile::{Loaded, Sections};
use crate::screens::PageId;
use crate::screens::descriptor::Descriptor;
use crate::screens::layout::{Scene, Tool, Tools};
use crate::screens::next::Next;
use crate::screens::play::{Placed, Play, Pointed};
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};
use crate::timer::sooner;

/// The time between two frames of a flood.
const FRAME_MS: u32 = 20;

impl Play for MinesScreen<'_> {
    fn descriptor(&self) -> &'static Descriptor {
        &MINES
    }

    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn level(&self) -> u8 {
        tier_of(self.spec())
    }

    fn level_label(&self, _: &Shell, level: u8, scene: &mut Scene) -> Option<Text> {
        let (name, capacity) = (MINES.tier(level)?.name, self.game.capacity());
        let Some(spec) = SIZES.get(usize::from(level)) else {
            return (capacity >= 2).then(|| scene.say(name));
        };
        let [columns, rows, mines] = Custom::of(*spec).0.map(|count| Arg::Number(count.into()));
        let args = [Arg::Phrase(name), columns, rows, mines];
        (spec.cells() <= capacity).then(|| scene.compose(b"%1\t%2\xd7%3/%4", &args))
    }

    fn start(&mut self, shell: &mut Shell, level: u8) -> Next {
        let spec = match SIZES.get(usize::from(level)) {
            Some(&spec) => Some(spec),
            None => self.custom.spec(self.game.capacity()),
        };
        // Only sizes that fit are offered.
        match spec.map(|spec| self.start_field(shell, spec)) {
            Some(Ok(())) => Next::Board,
            _ => Next::Stay,
        }
    }

    fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        if let Some(round) = &self.round {
            self.lay_out_board(shell, scene, round);
        }
    }

    fn act(&mut self, shell: &mut Shell, action: Action) -> Next {
        self.act_on_board(shell, action)
    }

    fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if shell.host.has_touch() {
            let label = if COACH && !self.flag_mode {
                words::TAP_DIGS
            } else {
                words::TAP_FLAGS
            };
            let switch = Tool::new(Target::Mines(MinesTarget::FlagMode), label).with(Icon::Flag);
            switch
                .looking(Emphasis::On.when(self.flag_mode))
                .add_to(tools);
        }
        let explains = self
            .hint
            .is_some_and(|hint| usize::from(self.why) < hint.mines().len());
        Tool::new(
            Target::Hint,
            if explains { words::WHY } else { words::HINT },
        )
        .with(Icon::Bulb)
        .add_to(tools);
        Tool::new(Target::Open(PageId::Winners), words::WINNERS)
            .with(Icon::Cup)
            .add_to(tools);
        if COACH {
            let on = self.advisor.get().is_some_and(|advisor| advisor.shows_odds);
            let switch =
                Tool::new(Target::Mines(MinesTarget::Odds), words::ODDS).with(Icon::Percent);
            switch.looking(Emphasis::On.when(on)).add_to(tools);
        }
        if self.can_undo() {
            Tool::new(Target::Undo, words::UNDO)
                .with(Icon::Undo)
                .add_to(tools);
        }
        if self.game.status() == Status::Lost {
            Tool::new(Target::Mines(MinesTarget::Retry), words::RETRY).add_to(tools);
        }
        if COACH {
            Tool::new(Target::Mines(MinesTarget::Zoom(true)), words::ZOOM_IN).add_to(tools);
            Tool::new(Target::Mines(MinesTarget::Zoom(false)), words::ZOOM_OUT).add_to(tools);
        }
    }

    fn elapse(&mut self, shell: &mut Shell, ms: u32) {
        if self.lit_timer.elapse(ms) {
            self.lit = None;
        }
        self.guard.elapse(ms);
        let (runs, flooding) = (self.clock_runs(shell), self.game.is_flooding());
        match &mut self.round {
            Some(round) if runs => round.elapse(shell, ms),
            Some(round) if !flooding => round.cheer_on(ms),
            _ => {}
        }
        if flooding {
            self.flood.0 = self.flood.0.saturating_add(ms);
            self.advance_flood(shell);
        }
    }

    fn work(&mut self, shell: &mut Shell) {
        if self.is_dealing(shell) {
            self.slices = self.slices.saturating_add(1);
            self.game.deal();
            self.dealt(shell);
        } else if self.is_on_errand(shell) {
            self.run_errand(shell);
        } else if self.is_reckoning(shell) {
            self.reckon(shell);
        } else if self.game.status() == Status::Playing && !self.game.is_flooding() {
            self.survey();
        }
    }

    fn due(&self, shell: &Shell) -> Option<u32> {
        if self.game.is_flooding() {
            return Some(FRAME_MS);
        }
        if self.is_dealing(shell) || self.is_on_errand(shell) || self.is_reckoning(shell) {
            return Some(0);
        }
        let round = self.round().filter(|_| shell.is_playing(KIND))?;
        let clock = round
            .until_next_second(shell)
            .filter(|_| self.clock_runs(shell));
        let light = self.lit_timer.due().filter(|_| !shell.host.slow_panel);
        sooner(clock.or(round.cheer_due()), light)
    }

    fn refresh(&mut self, shell: &Shell, pointed: &Pointed, spot: Spot) -> bool {
        let cell = self.cell_at(shell, spot);
        let look = self.look(shell, pointed, spot, cell);
        let mut changed = self.drawn.set(&mut self.game, cell, look);
        if self.advisor.get().is_some() {
            let (index, bare) = (
                self.index_of(cell),
                look.is_bare() && self.clock_runs(shell),
            );
            let advisor = self.advisor.get_mut();
            changed |= advisor.is_some_and(|advisor| advisor.refresh(cell, index, bare));
        }
        changed
    }

    fn paint(&self, shell: &Shell, lattice: &Lattice, strip: &mut Strip) {
        let (style, turned) = (shell.settings().style, self.is_turned(shell));
        let advisor = self.advisor.get().filter(|advisor| advisor.shows_odds);
        lattice.each(&strip.clip(), &mut |spot, area| {
            strip.clip_to(&area);
            let Spot { row, column } = if COACH && turned { spot.turned() } else { spot };
            let cell = Cell::new(row, column);
            let advisor = advisor.filter(|_| COACH);
            let chance = advisor.and_then(|advisor| advisor.drawn(self.index_of(cell)));
            (self.drawn.get(&self.game, cell)).paint_with(chance, area, style, strip);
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

    fn read(&mut self, shell: &mut Shell, sections: &Sections, keep: bool) -> Option<Loaded> {
        if COMFORTS && keep {
            save::rehouse_winners(&mut shell.profile);
        }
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

impl Placed for MinesScreen<'_> {
    fn place(&self) -> [u8; 5] {
        let modes = (self.zoom as u8) << 1 | u8::from(self.flag_mode);
        let (cursor, scroll) = (self.cursor, self.scroll);
        [cursor.row, cursor.column, scroll.row, scroll.column, modes]
    }

    fn set_place(&mut self, [row, column, top, left, modes]: [u8; 5]) {
        if row < self.spec().rows() && column < self.spec().columns() {
            (self.cursor, self.scroll) = (
                Cell::new(row, column),
                Spot {
                    row: top,
                    column: left,
                },
            );
            (self.zoom, self.flag_mode) = (modes as i8 >> 1, modes & 1 != 0);
        }
    }
}
