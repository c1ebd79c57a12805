//! The pages that all games share, a file each, and the one list of them.

mod alert;
mod collection;
mod confirm;
mod help;
mod learn;
mod levels;
mod main_menu;
mod name;
mod own;
mod pause;
mod primer;
mod progress;
mod settings;
mod winners;

pub(super) use alert::Alert;
pub(super) use collection::Collection;
pub(super) use confirm::Confirm;
pub(super) use main_menu::MainMenu;
pub(super) use name::NameEntry;
pub(super) use own::Own;
pub(super) use progress::Progress;
pub(super) use winners::Winners;

use super::games::Games;
use super::layout::Scene;
use super::next::{Next, Role};
use super::play::Play;
use super::shell::{Shell, View};
use super::slug::Slug;
use super::target::{Action, Target};
use crate::edition::{COACH, FILES, SHARING};

/// Each row is a page: its name and type, its [`Role`], what scripts call it, and which builds
/// have it, if not all.
/// The type has `lay_out` and `act`, with the arguments below.
macro_rules! pages {
    ($($name:ident($page:ty), $role:ident, $slug:literal $(, if $built:expr)?;)*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Page {
            $($name($page),)*
        }

        impl Page {
            pub fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
                match self {
                    $(Self::$name(page) $(if $built)? => {
                        // Apart, so that one page's locals are not on the stack under another's.
                        #[inline(never)]
                        fn apart(page: &$page, shell: &Shell, games: &Games, scene: &mut Scene) {
                            page.lay_out(shell, games, scene);
                        }
                        apart(page, shell, games, scene);
                    })*
                    _ => {}
                }
            }

            pub fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
                match self {
                    $(Self::$name(page) $(if $built)? => page.act(shell, games, action),)*
                    _ => Next::Back,
                }
            }

            pub fn role(&self, view: &View) -> Role {
                match (self, view.own) {
                    (_, Some(own)) => own.role,
                    $((Self::$name(_), None) => Role::$role,)*
                }
            }

            #[cfg_attr(not(feature = "inspect"), expect(dead_code))]
            pub fn slug(&self, view: &View) -> Slug {
                match (self, view.own) {
                    (_, Some(own)) => own.slug,
                    $((Self::$name(_), None) => Slug::new($slug),)*
                }
            }
        }
    };
}

pages! {
    MainMenu(MainMenu), List, "menu";
    Levels(levels::Levels), List, "levels";
    Learn(learn::Learn), List, "learn", if COACH;
    Primer(primer::Primer), Reading, "primer", if COACH;
    Pause(pause::Pause), List, "pause";
    Settings(settings::SettingsPage), List, "settings";
    Help(help::HelpPage), Reading, "help";
    Winners(Winners), List, "winners";
    NameEntry(NameEntry), Typing, "name";
    Collection(Collection), FileQuestion, "collection", if FILES;
    Progress(Progress), FileQuestion, "progress", if SHARING;
    Confirm(Confirm), Dialog, "dialog";
    Alert(Alert), Dialog, "dialog", if FILES;
    Own(Own), List, "";
}

impl Page {
    /// The page that a button leads to, wherever that button is.
    pub fn behind(button: Target, game: &dyn Play) -> Option<Self> {
        Some(match button {
            Target::Play(_) => Self::Levels(levels::Levels),
            Target::Learn if COACH => Self::Learn(learn::Learn),
            Target::Primer if COACH => Self::Primer(primer::Primer),
            Target::Menu => Self::Pause(pause::Pause),
            Target::Settings => Self::Settings(settings::SettingsPage),
            Target::Help => Self::Help(help::HelpPage),
            Target::Winners => Self::Winners(Winners::of(game)?),
            _ => return None,
        })
    }
}
