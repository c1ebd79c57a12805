//! Makes of the list of pages their names, their state, and the calls that reach them.

macro_rules! pages {
    ($(
        $(#[$built:meta])?
        $id:ident, $field:ident: $page:ty, $role:ident, $slug:literal $(, menu $label:ident)?;
    )*) => {
        use crate::paint::{Lattice, Spot, Strip};
        use crate::screens::layout::Scene;
        use crate::screens::page::{Page, Role};
        use crate::screens::target::Action;
        use crate::screens::{Games, Next, Pointed, Shell};
        use crate::text::{Phrase, words};

        /// Names a page. Every edition has every name, and opens only the pages that it has.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum PageId {
            $($id,)*
        }

        #[allow(unreachable_patterns, reason = "the full edition has every page")]
        impl PageId {
            /// Those that this edition has.
            pub const BUILT: &[Self] = &[$($(#[$built])? Self::$id,)*];

            pub const fn is_built(self) -> bool {
                match self {
                    $($(#[$built])? Self::$id => true,)*
                    _ => false,
                }
            }

            pub fn role(self) -> Role {
                match self {
                    $(Self::$id => Role::$role,)*
                }
            }

            /// What its button on the main menu says, if it has one.
            pub fn menu_label(self) -> Option<Phrase> {
                match self {
                    $($(#[$built])? Self::$id => None$(.or(Some(words::$label)))?,)*
                    _ => None,
                }
            }

            pub fn slug(self) -> &'static str {
                match self {
                    $(Self::$id => $slug,)*
                }
            }

            pub fn fields(self) -> &'static [&'static str] {
                match self {
                    $($(#[$built])? Self::$id => <$page>::FIELDS,)*
                    _ => &[],
                }
            }
        }

        /// The state of every page. Each call goes to the one on show.
        #[derive(Default)]
        pub(crate) struct Pages {
            $($(#[$built])? pub $field: $page,)*
        }

        #[allow(unreachable_patterns, reason = "the full edition has every page")]
        impl Pages {
            pub fn open(&mut self, shell: &mut Shell, games: &mut Games, item: u32) {
                match shell.view.page {
                    $($(#[$built])? PageId::$id => self.$field.open(shell, games, item),)*
                    _ => {}
                }
            }

            pub fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
                // Apart, so that one page's locals are not on the stack under another's.
                #[inline(never)]
                fn apart(page: &impl Page, shell: &Shell, games: &Games, scene: &mut Scene) {
                    page.lay_out(shell, games, scene);
                }
                match shell.view.page {
                    $($(#[$built])? PageId::$id => apart(&self.$field, shell, games, scene),)*
                    _ => {}
                }
            }

            #[inline(never)] // Measured: it takes less flash.
            pub fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
                match shell.view.page {
                    $($(#[$built])? PageId::$id => self.$field.act(shell, games, action),)*
                    _ => Next::Pass,
                }
            }

            pub fn elapse(&mut self, shell: &Shell, ms: u32) {
                match shell.view.page {
                    $($(#[$built])? PageId::$id => self.$field.elapse(ms),)*
                    _ => {}
                }
            }

            #[inline(never)] // Measured: it takes less flash.
            pub fn work(&mut self, shell: &mut Shell, games: &mut Games) -> Next {
                match shell.view.page {
                    $($(#[$built])? PageId::$id => self.$field.work(shell, games),)*
                    _ => Next::Stay,
                }
            }

            pub fn due(&self, shell: &Shell) -> Option<u32> {
                match shell.view.page {
                    $($(#[$built])? PageId::$id => self.$field.due(),)*
                    _ => None,
                }
            }

            pub fn refresh(
                &mut self,
                shell: &Shell,
                games: &mut Games,
                pointed: &Pointed,
                spot: Spot,
            ) -> bool {
                match shell.view.page {
                    $($(#[$built])? PageId::$id => self.$field.refresh(shell, games, pointed, spot),)*
                    _ => false,
                }
            }

            #[cfg(feature = "full")]
            pub fn cell(
                &mut self,
                shell: &Shell,
                games: &Games,
                spot: Spot,
            ) -> Option<crate::describe::CellLook> {
                match shell.view.page {
                    $($(#[$built])? PageId::$id => self.$field.cell(shell, games, spot),)*
                    _ => None,
                }
            }

            pub fn paint(&self, shell: &Shell, games: &Games, lattice: &Lattice, strip: &mut Strip) {
                match shell.view.page {
                    $($(#[$built])? PageId::$id => self.$field.paint(shell, games, lattice, strip),)*
                    _ => {}
                }
            }
        }
    };
}

pub(super) use pages;
