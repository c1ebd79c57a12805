//! Minesweeper, as the shared pages and the app drive it.

use super::custom::Custom;
use super::descriptor::{CUSTOM, KIND, MINES, SIZES, tier_of};
use super::{MinesScreen, custom, lessons, save, view};
use crate::bytes::Writer;
use crate::edition::{ANY_SIZE, COACH, COMFORTS};
use crate::mines::{Cell, Status};
use crate::paint::minefield::{Face, Fixture, Light, TileLook};
use crate::paint::{Emphasis, Icon, Lattice, Look, Rect, Spot, Strip, Text};
use crate::profile::{Loaded, Sections};
use crate::screens::descriptor::Descriptor;
use crate::screens::layout::{Column, Scene, Tool, Tools};
use crate::screens::next::{GamePage, Next};
use crate::screens::play::{Placed, Play, Pointed};
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, Phrase, words};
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

    fn lay_out(&self, page: GamePage, shell: &Shell, scene: &mut Scene) {
        match (page, &self.round) {
            (custom::PAGE, _) => self.custom.lay_out(shell, scene, self.game.capacity()),
            (lessons::PAGE, _) if COACH => {
                if let Some(lesson) = self.lesson.get() {
                    lesson.lay_out(shell, scene);
                }
            }
            (_, Some(round)) => self.lay_out_board(shell, scene, round),
            (_, None) => {}
        }
    }

    fn act(&mut self, page: GamePage, shell: &mut Shell, action: Action) -> Next {
        match (page, action) {
            (custom::PAGE, Action::Confirmed(Target::Ok)) => self.start(shell, CUSTOM),
            (custom::PAGE, _) => self.custom.act(shell, action, self.game.capacity()),
            (lessons::PAGE, _) if COACH => {
                let lesson = self.lesson.get_mut();
                lesson.map_or(Next::Pass, |lesson| lesson.act(shell, action))
            }
            _ => self.act_on_board(shell, action),
        }
    }

    fn legend(&self, shell: &Shell, column: &mut Column) {
        view::legend(shell, column);
    }

    fn lesson_name(&self, lesson: u8) -> Option<Phrase> {
        COACH.then(|| lessons::name(lesson))?
    }

    fn teach(&mut self, lesson: u8) -> Next {
        self.lesson.set(|| lessons::Lesson::new(lesson));
        Next::OpenOwn(lessons::PAGE)
    }

    fn miniature(&self, shell: &Shell, scene: &mut Scene, area: Rect) {
        if COACH {
            self.lay_out_miniature(shell, scene, area);
        }
    }

    fn progress(&self) -> u8 {
        self.game.cleared()
    }

    fn emblem(&self, shell: &Shell, scene: &mut Scene, area: Rect) {
        for (index, face) in (0..)
            .zip([Face(1), Face::FLAG, Face::COVERED])
            .filter(|_| ANY_SIZE)
        {
            let piece = Fixture::Tile(
                shell.settings().style,
                TileLook::new(face, Light::None, false),
            );
            scene.put(area.part(3, 1, index, 0), Look::Mines(piece), None);
        }
    }

    fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if shell.host.has_touch() {
            let label = if COACH && !self.flag_mode {
                words::TAP_DIGS
            } else {
                words::TAP_FLAGS
            };
            let switch = Tool::new(Target::FlagMode, label).with(Icon::Flag);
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
        Tool::new(Target::Winners, words::WINNERS)
            .with(Icon::Cup)
            .add_to(tools);
        if COACH {
            let on = self.advisor.get().is_some_and(|advisor| advisor.shows_odds);
            let switch = Tool::new(Target::Odds, words::ODDS).with(Icon::Percent);
            switch.looking(Emphasis::On.when(on)).add_to(tools);
        }
        if self.can_undo() {
            Tool::new(Target::Undo, words::UNDO)
                .with(Icon::Undo)
                .add_to(tools);
        }
        if self.game.status() == Status::Lost {
            Tool::new(Target::Retry, words::RETRY).add_to(tools);
        }
        if COACH {
            Tool::new(Target::Zoom(true), words::ZOOM_IN).add_to(tools);
            Tool::new(Target::Zoom(false), words::ZOOM_OUT).add_to(tools);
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

    fn work(&mut self, shell: &mut Shell) -> Next {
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
        Next::Stay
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

    fn is_turned(&self, shell: &Shell) -> bool {
        COACH
            && shell.settings().turn_fields
            && shell.metrics.display.h > shell.metrics.display.w
            && self.spec().columns() > self.spec().rows()
            && !shell.shows(KIND, lessons::PAGE)
    }

    #[cfg(feature = "inspect")]
    fn cursor(&self, shell: &Shell) -> Spot {
        self.spot_of(shell, self.cursor)
    }

    fn refresh(&mut self, shell: &Shell, pointed: &Pointed, spot: Spot) -> bool {
        if let Some(lesson) = self
            .lesson
            .get_mut()
            .filter(|_| shell.shows(KIND, lessons::PAGE))
        {
            return lesson.refresh(shell, spot);
        }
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
        let lesson = self
            .lesson
            .get()
            .filter(|_| shell.shows(KIND, lessons::PAGE));
        let advisor = self.advisor.get().filter(|advisor| advisor.shows_odds);
        lattice.each(&strip.clip(), &mut |spot, area| {
            strip.clip_to(&area);
            if COACH && let Some(lesson) = lesson {
                return lesson.drawn(spot).paint(area, style, strip);
            }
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
