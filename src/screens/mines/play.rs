//! Minesweeper, as the shared pages and the app drive it.

use super::custom::Custom;
use super::descriptor::{KIND, MINES, SIZES, tier_of};
use super::hint::Search;
use super::parts::PARTS;
use super::viewport::Camera;
use super::{MinesScreen, save};
use crate::bytes::Writer;
#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::edition::COMFORTS;
use crate::mines::{Cell, Status};
use crate::paint::{Lattice, Spot, Strip, Text};
use crate::profile::{Loaded, Sections};
use crate::screens::descriptor::Descriptor;
use crate::screens::layout::{Scene, Tools};
use crate::screens::next::Next;
use crate::screens::play::{Placed, Play, Pointed};
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::screens::target::Action;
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

    fn round_mut(&mut self) -> Option<&mut Round> {
        self.round.as_mut()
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
            let places = self.arrange(shell, scene, round);
            self.lay_out_card(shell, scene, round, &places);
            #[cfg(feature = "coach")]
            super::hold_ring::lay_out(shell, scene);
        }
    }

    fn act(&mut self, shell: &mut Shell, action: Action) -> Next {
        let mut answers = PARTS.iter().map(|part| (part.act)(self, shell, action));
        let answer = answers.find(|next| !matches!(next, Next::Pass));
        answer.unwrap_or(Next::Pass)
    }

    fn tools(&self, shell: &Shell, tools: &mut Tools) {
        for part in PARTS {
            (part.tools)(self, shell, tools);
        }
    }

    fn elapse(&mut self, shell: &mut Shell, ms: u32) {
        if self.chord_timer.elapse(ms) {
            self.refused_chord = None;
        }
        self.guard.elapse(ms);
        let (runs, flooding) = (self.clock_runs(shell), self.game.is_flooding());
        match &mut self.round {
            Some(round) if runs => round.elapse(shell, ms),
            Some(round) if !flooding => round.cheer_on(ms),
            _ => {}
        }
        if flooding {
            self.advance_flood(shell, ms);
        }
    }

    fn work(&mut self, shell: &mut Shell) {
        match self.job(shell) {
            Some(Job::Dealing) => self.deal(shell),
            Some(Job::Hint) => self.seek_hint(shell),
            Some(Job::Odds) => self.work_on_odds(shell),
            None if self.is_under_way() && !self.game.is_flooding() => self.survey(),
            None => {}
        }
    }

    fn due(&self, shell: &Shell) -> Option<u32> {
        if self.game.is_flooding() {
            return Some(FRAME_MS);
        }
        if self.job(shell).is_some() {
            return Some(0);
        }
        let round = self.round().filter(|_| shell.is_playing(KIND))?;
        let clock = round
            .until_next_second(shell)
            .filter(|_| self.clock_runs(shell));
        let light = self.chord_timer.due().filter(|_| !shell.host.slow_panel);
        sooner(clock.or(round.cheer_due()), light)
    }

    fn refresh(&mut self, shell: &Shell, pointed: &Pointed, spot: Spot) -> bool {
        let turned = self.turned(shell);
        let cell = turned.cell_at(spot);
        let look = self.look(shell, pointed, turned, cell);
        let mut changed = self.drawn.set(&mut self.game, cell, look);
        if self.advisor.get().is_some() {
            let (index, bare) = (self.index_of(cell), look.is_bare() && self.is_under_way());
            let advisor = self.advisor.get_mut();
            changed |= advisor.is_some_and(|advisor| advisor.refresh(cell, index, bare));
        }
        changed
    }

    #[cfg(feature = "full")]
    fn cell(&self, shell: &Shell, spot: Spot) -> Option<CellLook> {
        let turned = self.turned(shell);
        let cell = turned.cell_at(spot);
        (cell.row < self.spec().rows() && cell.column < self.spec().columns()).then_some(())?;
        let mut look = self.look(shell, &Pointed::default(), turned, cell);
        // The wave that a win sends over the flags tells nothing.
        if self.game.status() == Status::Won {
            look = look.unlit();
        }
        let advisor = self.advisor.get().filter(|advisor| {
            advisor.shows_odds && advisor.is_exact() && look.is_bare() && self.is_under_way()
        });
        Some(CellLook::Tile(
            look,
            advisor.and_then(|advisor| advisor.odds.percent(cell)),
        ))
    }

    fn paint(&self, shell: &Shell, lattice: &Lattice, strip: &mut Strip) {
        let (style, turned) = (shell.settings().style, self.turned(shell));
        lattice.each(&strip.clip(), &mut |spot, area| {
            strip.clip_to(&area);
            let cell = turned.cell_at(spot);
            let advisor = self.advisor.get().filter(|advisor| advisor.shows_odds);
            let chance = advisor.and_then(|advisor| advisor.drawn(self.index_of(cell)));
            (self.drawn.get(&self.game, cell)).paint_with(chance, area, style, strip);
        });
    }

    fn is_animating(&self) -> bool {
        self.game.is_flooding()
    }

    fn come_to_rest(&mut self, shell: &mut Shell) {
        if self.game.is_flooding() {
            self.advance_flood(shell, u32::MAX);
        }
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

/// The long work that the screen can have in hand.
enum Job {
    Dealing,
    Hint,
    Odds,
}

impl MinesScreen<'_> {
    fn job(&self, shell: &Shell) -> Option<Job> {
        match () {
            () if !shell.is_playing(KIND) => None,
            () if self.game.status() == Status::Dealing => Some(Job::Dealing),
            () if self.search != Search::Idle => Some(Job::Hint),
            () => self.wants_odds().then_some(Job::Odds),
        }
    }

    pub(super) fn wants_odds(&self) -> bool {
        let (advisor, lost) = (self.advisor.get(), self.game.status() == Status::Lost);
        advisor.is_some_and(|advisor| advisor.is_busy(lost)) && !self.game.is_flooding()
    }

    fn work_on_odds(&mut self, shell: &mut Shell) {
        if let Some(advisor) = self.advisor.get_mut() {
            advisor.work_on_odds(&mut self.game);
            if advisor.is_beyond() {
                shell.announce(words::TOO_TANGLED);
            }
        }
    }

    /// The place of `cell` in reading order.
    fn index_of(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.spec().columns()) + usize::from(cell.column)
    }
}

impl Placed for MinesScreen<'_> {
    fn place(&self) -> [u8; 5] {
        let modes = (self.camera.zoom as u8) << 1 | u8::from(self.flag_mode);
        let (cursor, corner) = (self.cursor, self.camera.corner);
        [cursor.row, cursor.column, corner.row, corner.column, modes]
    }

    fn set_place(&mut self, [row, column, top, left, modes]: [u8; 5]) {
        if row < self.spec().rows() && column < self.spec().columns() {
            (self.cursor, self.flag_mode) = (Cell::new(row, column), modes & 1 != 0);
            self.camera = Camera {
                corner: Cell::new(top, left),
                zoom: modes as i8 >> 1,
                ..Camera::default()
            };
        }
    }
}
