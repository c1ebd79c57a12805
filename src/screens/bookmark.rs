//! Where the player is, as bytes.
//!
//! | Byte | Content |
//! |---|---|
//! | 0 | The game, from 1 |
//! | 1 | 1 if the way starts at its board, 0 if at the main menu |
//! | 2 to 4 | The pages on the way from there, as places in [`pages_of`] from 1, or 0 |
//! | 5 | The rows scrolled out of view |
//! | 6 | The place of the cursor among the page's buttons from 1, or 0 |
//! | 7 to 11 | The game's own: see [`Placed`](super::play::Placed) |

use core::mem::discriminant;

use super::{Next, Page, Role, Screens, Target};
use crate::GameKind;
use crate::paint::Picture;

pub(crate) const BOOKMARK_LEN: usize = 12;

/// The buttons that open the pages that can be returned to.
fn pages_of(game: GameKind) -> [Target; 6] {
    use Target::{Help, Learn, Menu, Play, Settings, Winners};
    [Play(game), Menu, Settings, Help, Winners, Learn]
}

impl Screens<'_> {
    #[inline(never)] // Nor is `go_to`: a scene would stay in the frame of the port's loop.
    pub fn bookmark(&self) -> [u8; BOOKMARK_LEN] {
        let mut bytes = [0; BOOKMARK_LEN];
        let Some(game) = self.game().filter(|_| self.shell.policy.may_save()) else {
            return bytes;
        };
        let present = (self.page, self.shell.view);
        let mut way = self.way_back.iter().chain([&present]);
        let on_board = way.next().map(|(page, view)| page.role(view)) == Some(Role::Board);
        (bytes[0], bytes[1]) = (present.1.game as u8 + 1, on_board.into());
        bytes[7..].copy_from_slice(&self.games.place(present.1.game));
        for (byte, (page, _)) in bytes[2..5].iter_mut().zip(way) {
            let leads_here = |button| {
                Page::behind(button, game).is_some_and(|to| discriminant(&to) == discriminant(page))
            };
            match pages_of(present.1.game).into_iter().position(leads_here) {
                Some(place) => *byte = place as u8 + 1,
                None => return bytes,
            }
        }
        let picture = &mut Picture::new();
        let mut scene = self.blank_scene(picture);
        self.lay_out(&mut scene);
        let focus = scene
            .stops()
            .position(|(_, stop)| Some(stop) == present.1.focus);
        (bytes[5], bytes[6]) = (present.1.top, focus.map_or(0, |place| place as u8 + 1));
        bytes
    }

    #[inline(never)]
    pub fn go_to(&mut self, bytes: [u8; BOOKMARK_LEN]) {
        let [kind, on_board, first, second, third, top, focus, place @ ..] = bytes;
        self.show_main_menu();
        let nth = |byte: u8| usize::from(byte).wrapping_sub(1);
        let kind = GameKind::ALL.get(nth(kind));
        let Some(game) = kind.and_then(|&kind| self.games.get_mut(kind)) else {
            return;
        };
        let (kind, unfinished) = (game.descriptor().kind, game.is_unfinished());
        if let Some(game) = self.games.placed(kind) {
            game.set_place(place);
        }
        self.shell.view.game = kind;
        match on_board {
            0 => {}
            1 if unfinished => self.follow(kind, Next::Board),
            _ => return,
        }
        for page in [first, second, third] {
            match pages_of(kind).get(nth(page)) {
                Some(Target::Menu) if self.role() != Role::Board => {}
                Some(&button) => self.follow(kind, Next::Open(button)),
                None => {}
            }
        }
        let picture = &mut Picture::new();
        let mut scene = self.blank_scene(picture);
        self.lay_out(&mut scene);
        let hidden = scene.extent.map_or(0, |extent| extent.total - 1);
        self.shell.view.top = i32::from(top).min(hidden).max(0) as u8;
        self.shell.view.focus = scene.stops().nth(nth(focus)).map(|(_, stop)| stop);
    }
}
