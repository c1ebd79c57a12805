//! What the full edition adds for hard puzzles: colours and centre notes, the nudge, the way back
//! from a mistake, and the rating. This file has the calls by which the screen reaches them.

mod appraisal;
mod mistakes;
mod nudge;
mod paintbox;
mod strip;

pub(super) use appraisal::Appraisal;
pub(crate) use nudge::Nudge;
pub(super) use paintbox::Paintbox;

use super::board::Board;
use super::pieces::cards::Room;
use crate::paint::square::{Square, Wash};
use crate::screens::layout::{Scene, Tools};
use crate::screens::shell::Shell;
use crate::screens::target::Action;
use crate::sudoku::{Cell, Digit};

impl Board {
    /// False if the action means what it does in every edition.
    pub(super) fn act_as_expert(&mut self, shell: &mut Shell, action: Action) -> bool {
        shell.policy.may_help()
            && (self.act_on_paintbox(shell, action)
                || self.act_on_nudge(shell, action)
                || self.act_on_rewind(shell, action))
    }

    /// Those with an icon come first, as they go on from the aids.
    pub(super) fn add_expert_tools(&self, shell: &Shell, tools: &mut Tools) {
        let all = [
            self.nudge_tool(),
            self.rewind_tool(),
            self.paintbox_tool(shell),
        ];
        all.into_iter()
            .flatten()
            .for_each(|tool| tool.add_to(tools));
    }

    pub(super) fn lay_out_expert_card(&self, shell: &Shell, scene: &mut Scene, room: &Room) {
        self.lay_out_nudge(shell, scene, room);
        self.lay_out_mistakes(shell, scene, room);
    }

    /// Adds to the look of a cell that no hint has taken over. The `wanted` digit stands out.
    pub(super) fn adorn(&self, square: &mut Square, cell: Cell, wanted: Option<Digit>) {
        super::cells::add_markup(square, &self.game, cell, wanted);
        square.mark(Square::WRONG, self.lost_notes().contains(cell));
        if self
            .nudge()
            .is_some_and(|nudge| nudge.cells().contains(cell))
        {
            square.rewash(Wash::Lit);
        }
    }
}
