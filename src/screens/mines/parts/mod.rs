//! What the player can do on the Minesweeper screen. Each part is a file, with its buttons and the
//! actions that it answers, and an edition lists the parts that it has.

mod cursor;
#[cfg(feature = "full")]
mod easy;
mod ending;
mod hint;
#[cfg(feature = "coach")]
mod odds;
#[cfg(feature = "pointer")]
mod pointer;
#[cfg(feature = "sharing")]
mod share;
#[cfg(feature = "comforts")]
mod undo;
mod winners;
#[cfg(feature = "coach")]
mod zoom;

use super::MinesScreen;
use crate::screens::layout::Tools;
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::Action;

pub(super) struct Part {
    /// Adds its buttons. Those with no icon, or no room, are in the game menu.
    pub tools: fn(&MinesScreen, &Shell, &mut Tools),
    /// [`Next::Pass`] leaves the action to the parts that follow.
    pub act: fn(&mut MinesScreen, &mut Shell, Action) -> Next,
}

/// In the order of their buttons.
pub(super) const PARTS: &[Part] = &[
    #[cfg(feature = "pointer")]
    pointer::POINTER,
    hint::HINT,
    winners::WINNERS,
    #[cfg(feature = "coach")]
    odds::ODDS,
    #[cfg(feature = "full")]
    easy::EASY,
    #[cfg(feature = "comforts")]
    undo::UNDO,
    ending::ENDING,
    #[cfg(feature = "coach")]
    zoom::ZOOM,
    #[cfg(feature = "sharing")]
    share::SHARE,
    cursor::CURSOR,
];
