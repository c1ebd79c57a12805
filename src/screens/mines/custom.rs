//! A custom field's size, which cannot become an impossible one.

use super::MOST_CELLS;
use crate::mines::Spec;

/// Columns, rows and mines as asked for. Each gives way to those before it, but is not forgotten,
/// so typing "30" does not lose the mines to the "3".
#[derive(Clone, Copy, Default)]
pub(super) struct Custom(pub [u16; 3]);

impl Custom {
    pub const fn new() -> Self {
        Self([30, 16, 99])
    }

    pub fn of(spec: Spec) -> Self {
        Self([spec.columns().into(), spec.rows().into(), spec.mines()])
    }

    /// The nearest possible value of each, and the most that it can be.
    pub fn limits(&self, capacity: usize) -> [(u32, u32); 3] {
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
}
