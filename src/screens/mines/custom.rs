//! The page that sets a custom field's size. It cannot reach an impossible one.

use super::MOST_CELLS;
use crate::mines::Spec;
use crate::screens::layout::{Column, Scene, adjusted};
use crate::screens::next::{GamePage, Next, Role};
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};

pub(super) const PAGE: GamePage = GamePage::new(1, Role::List, "custom");

/// Columns, rows and mines as asked for. Each gives way to those before it, but is not forgotten,
/// so typing "30" does not lose the mines to the "3".
#[derive(Clone, Copy)]
pub(super) struct Custom(pub [u16; 3]);

impl Custom {
    pub const fn new() -> Self {
        Self([30, 16, 99])
    }

    pub fn of(spec: Spec) -> Self {
        Self([spec.columns().into(), spec.rows().into(), spec.mines()])
    }

    /// The nearest possible value of each, and the most that it can be.
    fn limits(&self, capacity: usize) -> [(u32, u32); 3] {
        let (side, capacity) = (u32::from(Spec::MAX_SIDE), capacity.min(MOST_CELLS) as u32);
        let within =
            |wanted: u16, least: u32, most: u32| (u32::from(wanted).min(most).max(least), most);
        let columns = within(self.0[0], 1, side.min(capacity));
        let rows = within(
            self.0[1],
            1 + u32::from(columns.0 == 1),
            side.min(capacity / columns.0.max(1)),
        );
        [columns, rows, within(self.0[2], 1, columns.0 * rows.0 - 1)]
    }

    pub fn spec(&self, capacity: usize) -> Option<Spec> {
        let [columns, rows, mines] = self.limits(capacity);
        Spec::new(columns.0 as u8, rows.0 as u8, mines.0 as u16).ok()
    }

    pub fn lay_out(&self, shell: &Shell, scene: &mut Scene, capacity: usize) {
        let mut column = Column::new(scene, 20, shell.view.top);
        column.heading(column.scene.say(words::CUSTOM), true);
        let names = [words::COLUMN_COUNT, words::ROW_COUNT, words::MINE_COUNT];
        for ((field, name), (value, most)) in (0..).zip(names).zip(self.limits(capacity)) {
            let text = column
                .scene
                .compose(b"%1\t%2", &[Arg::Phrase(name), Arg::Number(value)]);
            column.stepper(field, text, Some(most));
        }
        column.space();
        column.main_item(Target::Ok, words::PLAY);
        column.finish();
    }

    pub fn act(&mut self, shell: &mut Shell, action: Action, capacity: usize) -> Next {
        let (field, value) = match action {
            Action::Set(field, value) => (field, value),
            Action::Press(Target::Adjust(field, steps), _) => {
                let (value, most) = self.limits(capacity)[usize::from(field) % 3];
                (field, adjusted(value, steps, most))
            }
            // Enter goes on to the next one.
            Action::Press(Target::Field(field), _) if shell.by_keys => {
                shell.view.focus = Some(if field < 2 {
                    Target::Field(field + 1)
                } else {
                    Target::Ok
                });
                return Next::Stay;
            }
            Action::Press(Target::Ok, _) => return Next::AskToReplace(Target::Ok),
            _ => return Next::Pass,
        };
        self.0[usize::from(field) % 3] = value.min(MOST_CELLS as u32) as u16;
        Next::Stay
    }
}
