//! Asks what level of puzzle to make of a solved grid.

use super::descriptor::{KIND, SUDOKU};
use super::{Coming, SudokuScreen, dealing};
use crate::screens::layout::{Column, Scene};
use crate::screens::next::{GamePage, Next, Role};
use crate::screens::play::Play;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::sudoku::{Dealer, Level};

pub(super) const PAGE: GamePage = GamePage::new(2, Role::FileQuestion, "levels");

pub(super) fn lay_out(screen: &dyn Play, shell: &Shell, scene: &mut Scene) {
    let mut column = Column::new(scene, Column::MENU_EMS, shell.view.top);
    column.heading(column.scene.say(SUDOKU.name), true);
    screen.list_levels(shell, &mut column, Level::ALL.len() as u8);
    column.finish();
}

pub(super) fn act(screen: &mut SudokuScreen, shell: &mut Shell, action: Action) -> Next {
    match action {
        Action::Press(Target::Level(level), _) => {
            deal(
                screen,
                shell,
                Level::ALL[usize::from(level) % Level::ALL.len()],
            );
            Next::SwapOwn(dealing::PAGE)
        }
        _ => Next::Pass,
    }
}

/// Begins to hide cells of the key that waits.
pub(super) fn deal(screen: &mut SudokuScreen, shell: &mut Shell, level: Level) {
    let seed = if shell.policy.may_shuffle() {
        shell.next_seed(KIND)
    } else {
        0
    };
    if let Coming::Key(key) = &screen.coming
        && let Some(dealer) = Dealer::from_key(key, level, seed)
    {
        screen.coming = Coming::Dealing(dealer, Standing::File);
    }
}
