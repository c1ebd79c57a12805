//! How far a game has come, with what each stage has to keep.

use super::Cell;
use super::dealer::Dealer;
use super::flood::Spread;
use crate::chance::Seed;

#[derive(Debug)]
#[repr(u8)] // A plain tag takes less code to test than one hidden in the dealer's fields.
pub(super) enum Phase {
    /// Ready, with the mines still to be dealt.
    Undealt,
    /// The same, but the slots still hold the game before, which can be taken back.
    Veiled(Dropped),
    Dealing(Dealer),
    /// Ready, with the mines in place.
    Laid,
    Playing(Option<Spread>),
    Won,
    Lost(Cell),
}

/// What the slots do not hold of a dropped game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dropped {
    pub seed: Seed,
    pub first: Option<Cell>,
    pub may_need_guess: bool,
    pub clicks: u16,
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    Won,
    Lost(Cell),
}
