//! Sudoku, as the shared pages and the app drive it.

use super::SudokuScreen;
use super::board::{Board, Stamp};
use super::descriptor::{KIND, SUDOKU};
use super::pages::Order;
use crate::bytes::Writer;
#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::edition::COACH;
use crate::paint::{Lattice, Spot, Strip, Text};
use crate::profile::{Loaded, Sections};
use crate::screens::PageId;
use crate::screens::descriptor::Descriptor;
use crate::screens::layout::{Scene, Tools};
use crate::screens::next::Next;
use crate::screens::play::{Placed, Play, Pointed};
use crate::screens::round::Round;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::sudoku::Digit;

impl Play for SudokuScreen {
    fn descriptor(&self) -> &'static Descriptor {
        &SUDOKU
    }

    fn round(&self) -> Option<&Round> {
        self.board.as_ref().map(|board| &board.round)
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        self.board.as_mut().map(|board| &mut board.round)
    }

    fn level(&self) -> u8 {
        self.board.as_ref().map_or(0, Board::tier)
    }

    fn level_label(&self, _: &Shell, level: u8, scene: &mut Scene) -> Option<Text> {
        Some(scene.say(SUDOKU.tier(level).filter(|tier| tier.built)?.name))
    }

    fn start(&mut self, shell: &mut Shell, level: u8) -> Next {
        shell.place_in_file.clear();
        Next::OpenAt(PageId::Dealing, Order::Tier(level).item())
    }

    fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        if let Some(board) = &self.board {
            board.lay_out(shell, scene);
        }
    }

    fn act(&mut self, shell: &mut Shell, action: Action) -> Next {
        let Some(board) = &mut self.board else {
            return Next::Pass;
        };
        let Action::Press(Target::New, _) = action else {
            let idle = !board.advice.is_awaited();
            let next = board.act(shell, action);
            // Most aids take just this one slice.
            if idle {
                board.work(shell);
            }
            return next;
        };
        let can_be_dealt = board.game.is_unique() && (COACH || board.game.level().is_some());
        match board.tier() {
            _ if !shell.policy.may_restart() => Next::Stay,
            tier if board.round.over && can_be_dealt => self.start(shell, tier),
            _ => Next::Open(PageId::Levels),
        }
    }

    fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if let Some(board) = &self.board {
            board.tools(shell, tools);
        }
    }

    fn elapse(&mut self, shell: &mut Shell, ms: u32) {
        match &mut self.board {
            Some(board) if board.clock_runs(shell) => board.round.elapse(shell, ms),
            Some(board) => board.round.cheer_on(ms),
            None => {}
        }
    }

    fn work(&mut self, shell: &mut Shell) {
        if let Some(board) = self.board.as_mut().filter(|_| shell.is_playing(KIND)) {
            board.work(shell);
            #[cfg(feature = "full")]
            board.appraise();
        }
    }

    fn due(&self, shell: &Shell) -> Option<u32> {
        let board = self.board.as_ref().filter(|_| shell.is_playing(KIND))?;
        match (board.is_busy(), board.round) {
            (true, _) => Some(0),
            (_, round) if round.over || !board.shows_clock(shell) => round.cheer_due(),
            (_, round) => round.until_next_second(shell),
        }
    }

    fn refresh(&mut self, shell: &Shell, _: &Pointed, spot: Spot) -> bool {
        let board = self.board.as_ref();
        board.is_some_and(|board| self.drawn.refresh(spot, |cell| board.look(shell, cell)))
    }

    #[cfg(feature = "full")]
    fn cell(&self, shell: &Shell, spot: Spot) -> Option<CellLook> {
        let (board, cell) = (self.board.as_ref()?, super::cell_at(spot)?);
        Some(CellLook::Square(board.look(shell, cell)))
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
        self.board.as_ref().map_or([0; _], |board| {
            let number = |stamp: Stamp| stamp.digit().map_or(0, Digit::get);
            let in_hand = board.picked_up.map_or(0, |stamp| number(stamp) + 1);
            [
                board.selection.cursor.row,
                board.selection.cursor.column,
                board.notes_mode.into(),
                in_hand,
                0,
            ]
        })
    }

    fn set_place(&mut self, [row, column, notes, in_hand, _]: [u8; 5]) {
        if let Some(board) = self.board.as_mut().filter(|_| row < 9 && column < 9) {
            (board.selection.cursor, board.notes_mode) = (Spot { row, column }, notes == 1);
            board.picked_up = in_hand
                .checked_sub(1)
                .filter(|&digit| digit <= 9)
                .map(Stamp::of);
        }
    }
}
