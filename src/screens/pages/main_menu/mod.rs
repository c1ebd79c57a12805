//! The first page.

mod cards;
mod list;

use crate::paint::Text;
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::Phrase;

const TITLE: Text = Text::Fixed(b"pixel puzzles");

#[derive(Default)]
pub(crate) struct MainMenu;

/// The button that leads to `page`, if the menu has one.
fn button_for(shell: &Shell, page: PageId) -> Option<(Target, Phrase)> {
    let is_offered = match page {
        PageId::Classroom => shell.takes_files(),
        #[cfg(feature = "full")]
        PageId::History => shell.journal.is_kept(),
        _ => true,
    };
    Some((
        Target::Open(page),
        page.menu_label().filter(|_| is_offered)?,
    ))
}

impl Page for MainMenu {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        if !(scene.metrics.is_roomy() && cards::lay_out(shell, games, scene)) {
            list::lay_out(shell, games, scene);
        }
    }
}
