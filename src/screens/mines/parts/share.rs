//! A link to a field holds its mines, so sharing one that is being played ends the ranking.

use super::Part;
use crate::screens::next::Next;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const SHARE: Part = Part {
    // The game menu has the button.
    tools: |_, _, _| {},
    act: |screen, shell, action| match action {
        Action::Press(Target::Share, _) if !screen.is_over() => {
            screen.forfeit(shell, words::FOR_SHARING);
            Next::Stay
        }
        _ => Next::Pass,
    },
};
