//! What a mouse or a finger does to the target under it.

use embedded_graphics::geometry::Point;

use crate::edition::COACH;
use crate::input::{Click, Gesture};
use crate::screens::layout::Scene;
use crate::screens::target::{Action, Scroll};
use crate::screens::{PageId, Screens, Target};

/// Sooner than this, nobody has seen what a press put under the pointer.
const DOUBLE_PRESS_MS: u32 = 400;

/// The last press that counted.
#[derive(Clone, Copy)]
pub(crate) struct LastPress {
    at: Point,
    page: PageId,
    target: Option<Target>,
    age_ms: u32,
}

impl LastPress {
    pub fn long_ago() -> Self {
        Self {
            at: Point::zero(),
            page: PageId::MainMenu,
            target: None,
            age_ms: u32::MAX,
        }
    }

    pub fn elapse(&mut self, ms: u32) {
        self.age_ms = self.age_ms.saturating_add(ms);
    }
}

impl Screens<'_> {
    pub(super) fn interpret_pointer(
        &mut self,
        gesture: Gesture,
        scene: &mut Scene,
    ) -> Option<Action> {
        let scroll = match gesture {
            Gesture::Hover(to) => {
                self.shell.mouse_moved_last = true;
                let press = self.shell.pointer.press();
                match press.and_then(|(from, _)| along_bar(scene, from, to)) {
                    Some(scroll) => scroll,
                    None => return Some(Action::Hover(scene.target_at(to)?)),
                }
            }
            Gesture::Down(at, kind) if self.is_slip(scene, at, kind, 0) => return None,
            Gesture::Down(at, kind) => return Some(Action::Down(scene.target_at(at)?, kind)),
            Gesture::Click {
                from,
                to,
                kind,
                lasted_ms,
            } => {
                if self.is_slip(scene, from, kind, lasted_ms) {
                    return None;
                }
                let (page, target) = (self.shell.view.page, scene.target_at(to));
                self.last_press.set(|| LastPress {
                    at: to,
                    page,
                    target,
                    age_ms: 0,
                });
                (self.shell.notice, self.shell.by_keys, self.typed) = (None, false, 0);
                match along_bar(scene, from, to) {
                    Some(scroll) => scroll,
                    None => return self.click(scene, from, to, kind),
                }
            }
            Gesture::HoldEnded { at, lifted } => return self.end_hold(scene, at, lifted),
            Gesture::Drag { from, last, to } => {
                along_bar(scene, from, to).unwrap_or(Scroll::Drag(to - last))
            }
            Gesture::Pan(by) => Scroll::Drag(by),
            Gesture::Wheel(by) => Scroll::By(by),
            Gesture::Zoom(at, steps) if COACH => return Some(Action::Zoom(at, steps)),
            _ => return None,
        };
        self.scroll(scene, scroll)
    }

    /// Whether a press that began `lasted_ms` ago is the second of a double one, whose first has put
    /// something else there. Presses with no time between them are a script's, and all count.
    fn is_slip(&self, scene: &Scene, at: Point, kind: Click, lasted_ms: u32) -> bool {
        let finger = i32::from(self.shell.host.finger);
        let reach = match kind {
            Click::Tap | Click::Hold => finger * 3 / 4,
            _ => finger * 3 / 8,
        };
        self.last_press.get().is_some_and(|last| {
            (1..=DOUBLE_PRESS_MS).contains(&last.age_ms.saturating_sub(lasted_ms))
                && (at.x - last.at.x).abs().max((at.y - last.at.y).abs()) <= reach.max(3)
                && !self.still_shows(scene, last)
        })
    }

    fn still_shows(&self, scene: &Scene, press: &LastPress) -> bool {
        press.page == self.shell.view.page && press.target == scene.target_at(press.at)
    }

    fn click(&mut self, scene: &Scene, from: Point, to: Point, kind: Click) -> Option<Action> {
        #[cfg(feature = "full")]
        if kind == Click::Left
            && [from, to].map(|at| {
                matches!(
                    scene.target_at(at),
                    Some(Target::Cell(_) | Target::Pick(..))
                )
            }) == [true, false]
        {
            return Some(Action::SlidOff);
        }
        let target = scene.target_at(to)?;
        let target = match (scene.target_at(from), target) {
            (Some(began), _) if began == target => target,
            // A slide within the picker's cell is still a click, on the nearest digit known.
            (Some(Target::Pick(a, _) | Target::Cell(a)), Target::Pick(b, _)) if a == b => target,
            (Some(began @ Target::Pick(a, _)), Target::Cell(b)) if a == b => began,
            (None | Some(Target::Cell(_)), Target::Cell(spot)) => {
                return Some(Action::Slid(spot, kind));
            }
            _ => return None,
        };
        // A button that makes nothing of a hold waits for the finger to lift.
        if kind == Click::Hold && !target.takes_any_click() {
            return None;
        }
        if target.takes_focus() && scene.extent.is_some() {
            self.shell.view.focus = Some(target);
        }
        Some(Action::Press(target, kind))
    }

    fn end_hold(&mut self, scene: &Scene, at: Point, lifted: bool) -> Option<Action> {
        let hold = *self.last_press.get()?;
        let target = hold
            .target
            .filter(|_| hold.at == at && self.still_shows(scene, &hold))?;
        self.last_press.set(|| LastPress { age_ms: 0, ..hold });
        match (target.takes_any_click(), lifted) {
            (true, true) => Some(Action::HoldLifted(target)),
            (true, false) => Some(Action::HoldCancelled(target)),
            (false, true) => self.click(scene, at, at, Click::Tap),
            (false, false) => None,
        }
    }
}

/// If a press began on a scroll bar: how far along that the pointer now is, wherever it has strayed.
fn along_bar(scene: &Scene, from: Point, to: Point) -> Option<Scroll> {
    let (Target::Bar(upright), area) = scene.hit(from)? else {
        return None;
    };
    let (offset, length) = match upright {
        true => (to.y - area.y, area.h),
        false => (to.x - area.x, area.w),
    };
    let share = (offset * 256).checked_div(length)?.clamp(0, 255);
    Some(Scroll::To(upright, share as u8))
}
