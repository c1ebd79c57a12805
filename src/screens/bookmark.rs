//! Where the player is, as bytes.
//!
//! | Byte | Content |
//! |---|---|
//! | 0 | The game, from 1 |
//! | 1 | 1 if the way starts at its board, 0 if at the main menu |
//! | 2 to 4 | The pages on the way from there, as places in [`RETURNABLE`] from 1, or 0 |
//! | 5 | The rows scrolled out of view |
//! | 6 | The place of the cursor among the page's buttons from 1, or 0 |
//! | 7 to 11 | The game's own: see [`Placed`](super::play::Placed) |

use super::{Next, PageId, Role, Screens};
use crate::GameKind;
use crate::paint::Picture;

pub(crate) const BOOKMARK_LEN: usize = 12;

/// The pages that can be returned to.
const RETURNABLE: [PageId; 6] = [
    PageId::Levels,
    PageId::Pause,
    PageId::Settings,
    PageId::Help,
    PageId::Winners,
    PageId::Learn,
];

impl Screens<'_> {
    #[inline(never)] // Nor is `go_to`: a scene would stay in the frame of the port's loop.
    pub fn bookmark(&self) -> [u8; BOOKMARK_LEN] {
        let mut bytes = [0; BOOKMARK_LEN];
        if self.game().is_none() || !self.shell.policy.may_save() {
            return bytes;
        }
        let present = self.shell.view;
        let mut way = self.way_back.iter().chain([&present]).map(|view| view.page);
        let on_board = way.next() == Some(PageId::Board);
        (bytes[0], bytes[1]) = (present.game as u8 + 1, on_board.into());
        if let Some(game) = self.games.placed(present.game) {
            bytes[7..].copy_from_slice(&game.place());
        }
        for (byte, page) in bytes[2..5].iter_mut().zip(way) {
            match RETURNABLE.iter().position(|&returnable| returnable == page) {
                Some(place) => *byte = place as u8 + 1,
                None => return bytes,
            }
        }
        let picture = &mut Picture::new();
        let mut scene = self.blank_scene(picture);
        self.lay_out(&mut scene);
        let focus = scene
            .stops()
            .position(|(_, stop)| Some(stop) == present.focus);
        (bytes[5], bytes[6]) = (present.top, focus.map_or(0, |place| place as u8 + 1));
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
        if let Some(game) = self.games.placed_mut(kind) {
            game.set_place(place);
        }
        self.shell.view.game = kind;
        match on_board {
            0 => {}
            1 if unfinished => self.follow(kind, Next::Board),
            _ => return,
        }
        for page in [first, second, third] {
            match RETURNABLE.get(nth(page)) {
                Some(PageId::Pause) if self.role() != Role::Board => {}
                Some(&page) => self.follow(kind, Next::Open(page)),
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
