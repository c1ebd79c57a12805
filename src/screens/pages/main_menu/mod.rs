//! The first page.

mod cards;
mod list;

use crate::edition::ANY_SIZE;
use crate::paint::Text;
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Phrase, words};

const TITLE: Text = Text::Fixed(b"pixel puzzles");

#[derive(Default)]
pub(crate) struct MainMenu;

/// The buttons that are no game.
fn others(shell: &Shell) -> impl Iterator<Item = (Target, Phrase)> {
    let pages = PageId::BUILT
        .iter()
        .filter(|&&page| match page {
            PageId::Classroom => shell.takes_files(),
            #[cfg(feature = "full")]
            PageId::History => shell.journal.is_kept(),
            _ => true,
        })
        .filter_map(|&page| Some((Target::Open(page), page.menu_label()?)));
    let for_host = [
        (ANY_SIZE && shell.host.full_screen).then_some((Target::FullScreen, words::FULL_SCREEN)),
        shell.host.quit.then_some((Target::Quit, words::QUIT)),
    ];
    pages.chain(for_host.into_iter().flatten())
}

impl Page for MainMenu {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        if !(scene.metrics.is_roomy() && cards::lay_out(shell, games, scene)) {
            list::lay_out(shell, games, scene);
        }
    }
}
