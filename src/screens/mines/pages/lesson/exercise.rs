//! One position on show: what the player has found in it, and how each cell looks.

use super::drawing::{Drawing, SIDE, Sign, at, at_mut};
use crate::Feedback;
use crate::paint::Spot;
use crate::paint::minefield::{Face, Light};
use crate::screens::lesson::{MOST_MISSES, Stage};

pub(super) struct Exercise {
    pub drawing: Drawing,
    pub stage: Stage,
    pub misses: u8,
    /// The last answer was true, but not one of those asked for.
    pub was_aside: bool,
    pub ms: u32,
    found: [[bool; SIDE]; SIDE],
}

impl Default for Exercise {
    fn default() -> Self {
        Self::new(Drawing::default(), Stage::Example)
    }
}

impl Exercise {
    pub fn new(drawing: Drawing, stage: Stage) -> Self {
        Self {
            drawing,
            stage,
            misses: 0,
            was_aside: false,
            ms: 0,
            found: Default::default(),
        }
    }

    /// How many cells are still to be found.
    pub fn to_find(&self) -> u32 {
        let is_asked = |&spot: &Spot| matches!(self.drawing.sign(spot), Sign::Asked { .. });
        let asked = self.drawing.spots().filter(is_asked);
        asked.filter(|&spot| !at(&self.found, spot)).count() as u32
    }

    /// What the mine counter says now, where that matters.
    pub fn mines_left(&self) -> Option<u32> {
        let is_new_flag = |&spot: &Spot| at(&self.found, spot) && self.look(spot).0 == Face::FLAG;
        let new = self.drawing.spots().filter(is_new_flag).count() as u32;
        Some(u32::from(self.drawing.mines_left?).saturating_sub(new))
    }

    /// The player says by a flag that `spot` is a mine, or by a dig that it is safe. `None` if there
    /// is nothing to say of it.
    pub fn answer(&mut self, spot: Spot, flags: bool) -> Option<Feedback> {
        let sign = self.drawing.sign(spot);
        let is_right = match sign {
            _ if at(&self.found, spot) => return None,
            Sign::Open(_) | Sign::Clue(_) | Sign::Flag => return None,
            Sign::Asked { is_mine } | Sign::Implied { is_mine } => is_mine == flags,
            Sign::Unknown => false,
        };
        *at_mut(&mut self.found, spot) = is_right;
        self.misses += u8::from(!is_right);
        self.was_aside = is_right && matches!(sign, Sign::Implied { .. });
        self.stage = match is_right {
            true if self.to_find() == 0 => Stage::Solved,
            true => Stage::Asked,
            false if self.misses >= MOST_MISSES => Stage::Shown,
            false => Stage::Missed,
        };
        Some(match (is_right, flags) {
            (false, _) => Feedback::Refused,
            (true, true) => Feedback::Flag,
            (true, false) => Feedback::Move,
        })
    }

    pub fn look(&self, spot: Spot) -> (Face, Light) {
        let (is_found, is_told) = (at(&self.found, spot), !self.stage.is_open());
        match self.drawing.sign(spot) {
            Sign::Clue(number) if is_told => (Face(number), Light::Lit),
            Sign::Open(number) | Sign::Clue(number) => (Face(number), Light::None),
            Sign::Flag => (Face::FLAG, Light::None),
            Sign::Asked { is_mine: true } if is_told => (Face::COVERED, Light::Mined),
            Sign::Asked { is_mine: false } if is_told => (Face::COVERED, Light::Safe),
            Sign::Asked { is_mine } | Sign::Implied { is_mine } if is_found => match is_mine {
                true => (Face::FLAG, Light::None),
                false => (Face::COVERED, Light::Safe),
            },
            _ => (Face::COVERED, Light::None),
        }
    }
}
