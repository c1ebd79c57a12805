//! The day, and the streak.

use crate::App;
use crate::journal::Date;

/// Today's date and the days in a row, if the host keeps a journal.
pub fn daily(app: &App) -> Option<(Date, u16)> {
    let shell = &app.screens.shell;
    let today = shell.journal.now().date();
    shell
        .journal
        .is_kept()
        .then_some((today, shell.days.record.streak))
}
