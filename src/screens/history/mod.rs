//! The pages that look back over the journal: the list of games, and each level's statistics.
//!
//! Each reads the journal whenever that is lent while the page shows, and asks for it when the
//! player wants to see something else.

mod chips;
mod list;
mod say;
mod statistics;
mod winners;

pub(super) use list::History;
pub(super) use statistics::Statistics;
pub(super) use winners::WinnersGames;

use super::PageId;
use super::next::Next;
use super::target::Target;

const GAME: &str = "game";

/// The button that leads to the game with this number.
pub(super) const fn game_target(number: u32) -> Target {
    Target::Nth(GAME, number)
}

/// Opens the review, if `target` is a game's button.
pub(super) fn follow(target: Target) -> Next {
    match target {
        Target::Nth(GAME, number) => Next::OpenAt(PageId::Review, number),
        _ => Next::Pass,
    }
}

/// The item after `current` or the one before, going round.
fn turned<T: Copy + PartialEq>(items: impl Iterator<Item = T>, current: T, forward: bool) -> T {
    let mut round = super::layout::Neighbours::of(current);
    items.for_each(|item| round.pass(item));
    round.next(forward)
}
