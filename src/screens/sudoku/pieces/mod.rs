//! The pieces that the arrangements are made of.

pub(super) mod cards;
pub(super) mod ending;
pub(super) mod keys;
pub(super) mod picker;
mod proof_card;
pub(super) mod rulers;
pub(super) mod status;
pub(super) mod toolbox;
