//! Asks what level of puzzle to make of a solved grid.

use super::Order;
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Play;
use crate::screens::shell::Shell;
use crate::screens::sudoku::descriptor::SUDOKU;
use crate::screens::target::{Action, Target};
use crate::sudoku::Level;

#[derive(Default)]
pub(crate) struct AnswerKey;

impl Page for AnswerKey {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let screen: &dyn Play = &games.sudoku;
        let mut column = Column::new(scene, Column::MENU_EMS, shell.view.top);
        column.heading(column.scene.say(SUDOKU.name), true);
        screen.list_levels(shell, &mut column, Level::ALL.len() as u8);
        column.finish();
    }

    fn act(&mut self, _: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Level(tier), _) => {
                Next::SwapAt(PageId::Dealing, Order::FromKey(tier).item())
            }
            _ => Next::Pass,
        }
    }
}
