//! Where the d-pad's cursor goes among a scene's targets.

use embedded_graphics::geometry::Point;

use super::Scene;
use crate::edition::COACH;
use crate::paint::Rect;
use crate::screens::target::Target;

impl Scene<'_> {
    /// The targets that take the cursor, in view or not, with their widgets' numbers.
    pub fn stops(&self) -> impl Iterator<Item = (usize, Target)> {
        let targets = self.targets.iter().enumerate();
        targets.filter_map(|(index, target)| {
            // Of two widgets for one target, the first stands for both.
            let first = |target: &Target| !COACH || !self.targets[..index].contains(&Some(*target));
            Some((
                index,
                target.filter(|target| target.takes_focus()).filter(first)?,
            ))
        })
    }

    /// `wanted` if the scene has it, or else the scene's own choice.
    pub fn focus(&self, wanted: Option<Target>) -> Option<Target> {
        wanted
            .filter(|&wanted| self.stops().any(|(_, target)| target == wanted))
            .or(self.first_focus)
    }

    /// The stop after `from` in the list, or the one before, going round.
    pub fn next_in_list(&self, from: Target, forward: bool) -> Target {
        let mut round = Neighbours::of(from);
        self.stops().for_each(|(_, target)| round.pass(target));
        round.next(forward)
    }

    /// Which way to scroll the list to bring `wanted` into view: -1, 0 or 1.
    pub fn way_to(&self, wanted: Target) -> i32 {
        let found = self.stops().find(|&(_, target)| target == wanted);
        let hidden = found.filter(|&(index, _)| self.picture.area(index).is_empty());
        match hidden {
            Some((index, _)) if index < self.in_view.start.into() => -1,
            Some((index, _)) if index >= self.in_view.end.into() => 1,
            _ => 0,
        }
    }

    /// How many widgets lie between those in view and `wanted`. It is negative if that is above them.
    pub fn widgets_to(&self, wanted: Target) -> i32 {
        let found = self.stops().find(|&(_, target)| target == wanted);
        let index = found.map_or(0, |(index, _)| index as i32);
        match self.way_to(wanted) {
            // With no row in view yet, there is no telling.
            -1 if self.in_view.start < u8::MAX => index - i32::from(self.in_view.start),
            1 => index - i32::from(self.in_view.end),
            _ => 0,
        }
    }

    /// The stop after `from`, or the one before. Where the cursor starts on a board, that is the
    /// stop between the last and the first.
    pub fn next_by_tab(&self, from: Option<Target>, forward: bool) -> Option<Target> {
        let mut round = Neighbours::of(from);
        if self.first_focus.is_none() {
            round.pass(None);
        }
        // What a card hides cannot be scrolled to.
        let reachable = |&(index, _): &(usize, Target)| {
            self.extent.is_some() || !self.picture.area(index).is_empty()
        };
        self.stops()
            .filter(reachable)
            .for_each(|(_, target)| round.pass(Some(target)));
        round.next(forward)
    }

    /// Where the cursor is when it is on `wanted`. A card with a button for the same target counts
    /// as that button, so that the others on the card can be reached.
    fn place_of(&self, wanted: Target) -> Option<Rect> {
        let mut places = (0..self.picture.len()).filter_map(|index| self.target(index));
        let (_, first) = places.find(|&(target, _)| target == wanted)?;
        let inner = places.find(|(target, area)| COACH && *target == wanted && first.holds(area));
        Some(inner.map_or(first, |(_, area)| area))
    }

    /// The nearest stop in `direction`; past the last one, the first from the other side.
    pub fn next_toward(&self, from: Target, direction: Point) -> Target {
        let Some(start) = self.place_of(from) else {
            return from;
        };
        let display = self.metrics.display;
        let mut best = (i32::MAX, from);
        for index in 0..self.picture.len() {
            let Some((target, area)) = self.target(index) else {
                continue;
            };
            let area = COACH
                .then(|| self.place_of(target))
                .flatten()
                .unwrap_or(area);
            let shared = area.intersection(&start);
            // From the middle of one to that of the other, doubled to keep it whole.
            let step = Point::new(
                2 * (area.x - start.x) + area.w - start.w,
                2 * (area.y - start.y) + area.h - start.h,
            );
            let (ahead, aside, level, abreast, round) = if direction.x == 0 {
                (step.y * direction.y, step.x, shared.h, shared.w, display.h)
            } else {
                (step.x * direction.x, step.y, shared.w, shared.h, display.w)
            };
            let ahead = if ahead > 0 { ahead } else { ahead + 4 * round };
            let distance = ahead
                + aside.abs() / 4
                + if abreast > 0 {
                    0
                } else {
                    8 * round - 8 * abreast
                };
            if target.takes_focus() && target != from && level <= 0 && distance < best.0 {
                best = (distance, target);
            }
        }
        best.1
    }
}

/// Finds the items before and after one, going round, as all of them pass.
pub(crate) struct Neighbours<T> {
    of: T,
    before: T,
    after: T,
    /// The last item to pass.
    last: Option<T>,
    found: bool,
}

impl<T: Copy + PartialEq> Neighbours<T> {
    pub fn of(item: T) -> Self {
        Self {
            of: item,
            before: item,
            after: item,
            last: None,
            found: false,
        }
    }

    pub fn pass(&mut self, item: T) {
        if self.last.is_none_or(|last| last == self.of) {
            self.after = item;
        }
        // The first item has the last before it.
        if item == self.of {
            self.found = self.last.is_some();
        } else if !self.found {
            self.before = item;
        }
        self.last = Some(item);
    }

    pub fn next(&self, forward: bool) -> T {
        if forward { self.after } else { self.before }
    }
}
