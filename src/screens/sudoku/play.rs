//! Sudoku, as the shared pages and the app drive it.

use super::descriptor::{KIND, SUDOKU};
use super::{Coming, Sitting, SudokuScreen};
use crate::bytes::Writer;
use crate::edition::{COACH, ForCoach};
use crate::paint::{Lattice, Spot, Strip, Text};
use crate::profile::{Loaded, Sections};
use crate::screens::PageId;
use crate::screens::descriptor::Descriptor;
use crate::screens::layout::{Scene, Tools};
use crate::screens::next::Next;
use crate::screens::play::{Placed, Play, Pointed};
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::screens::target::Action;
use crate::sudoku::{Dealer, ExtremeDealer, Level};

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
        Next::Open(PageId::Dealing)
    }

    fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        if let Some(sitting) = &self.sitting {
            sitting.lay_out(shell, scene);
        }
    }

    fn act(&mut self, shell: &mut Shell, action: Action) -> Next {
        self.act_on_board(shell, action)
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

    fn work(&mut self, shell: &mut Shell) {
        if let Some(sitting) = self.sitting.as_mut().filter(|_| shell.is_playing(KIND)) {
            sitting.serve(shell, &mut self.coming);
        }
    }

    fn due(&self, shell: &Shell) -> Option<u32> {
        let sitting = self.sitting.as_ref().filter(|_| shell.is_playing(KIND))?;
        match (sitting.awaited, sitting.round) {
            (Some(_), _) => Some(0),
            (_, round) if round.over || !sitting.shows_clock(shell) => round.cheer_due(),
            (_, round) => round.until_next_second(shell),
        }
    }

    fn refresh(&mut self, shell: &Shell, _: &Pointed, spot: Spot) -> bool {
        let sitting = self.sitting.as_ref();
        sitting.is_some_and(|sitting| self.drawn.refresh(spot, |cell| sitting.look(shell, cell)))
    }

    fn paint(&self, _: &Shell, lattice: &Lattice, strip: &mut Strip) {
        self.drawn.paint(lattice, strip);
    }

    fn write(&self, writer: &mut Writer) {
        self.write_sections(writer);
    }

    fn read(&mut self, _: &mut Shell, sections: &Sections, keep: bool) -> Option<Loaded> {
        self.read_sections(sections, keep)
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
