//! What the classroom forbids. Others ask here, and do not test for the classroom themselves.

use crate::edition::FILES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Policy {
    /// Ordinary play.
    Free,
    /// A classroom that was entered from the main menu, and leads back to it.
    Classroom,
    /// A program that is a classroom and nothing else.
    OnlyClassroom,
}

impl Policy {
    pub fn is_classroom(self) -> bool {
        FILES && self != Self::Free
    }

    /// Whether the clock stops while the board is out of view.
    pub fn may_pause(self) -> bool {
        !self.is_classroom()
    }

    pub fn may_save(self) -> bool {
        !self.is_classroom()
    }

    /// Hints, aids, the picker, and any word on whether the board is right before it is verified.
    pub fn may_help(self) -> bool {
        !self.is_classroom()
    }

    /// A new game, a restart or another file. They would let the clock prove nothing.
    pub fn may_restart(self) -> bool {
        !self.is_classroom()
    }

    pub fn may_change_settings(self) -> bool {
        !self.is_classroom()
    }

    /// Whether there are points and winners.
    pub fn keeps_score(self) -> bool {
        !self.is_classroom()
    }

    /// Whether chance plays a part. If not, one file gives every pupil the same board.
    pub fn may_shuffle(self) -> bool {
        !self.is_classroom()
    }

    /// Whether the host is told how a game ended, and the end of a game ends the sitting.
    pub fn reports(self) -> bool {
        self.is_classroom()
    }

    pub fn has_main_menu(self) -> bool {
        !FILES || self != Self::OnlyClassroom
    }
}
