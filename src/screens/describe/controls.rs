//! What a screen reader, or a phone's Back, asks for by name and not by pointing.

use embedded_graphics::geometry::Point;

use crate::input::Click;
use crate::paint::Picture;
use crate::screens::target::Action;
use crate::screens::{PageId, Role, Screens, Target};

impl Screens<'_> {
    /// Moves the cursor to `target`, and brings that into view. False if the page has no such thing.
    pub fn focus(&mut self, target: Target) -> bool {
        let picture = &mut Picture::new();
        let scene = &mut self.blank_scene(picture);
        self.lay_out(scene);
        let stop = match target {
            Target::Adjust(field, _) => Target::Field(field),
            other => other,
        };
        if let Target::Cell(spot) = target {
            let (board, cursor) = self.describe_cells(scene, &mut |_| {});
            if !board.is_some_and(|board| spot.row < board.rows && spot.column < board.columns) {
                return false;
            }
            if let Some(cursor) = cursor.filter(|_| scene.first_focus.is_none()) {
                let way = |to: u8, from: u8| i32::from(to) - i32::from(from);
                let step = Point::new(way(spot.column, cursor.column), way(spot.row, cursor.row));
                self.shell.view.focus = None;
                self.act(Action::Step(step));
            }
        } else if scene.stops().any(|(_, one)| one == stop) {
            self.shell.view.focus = Some(stop);
            self.reveal(scene, stop);
        } else {
            return false;
        }
        (self.shell.by_keys, self.shell.mouse_moved_last) = (true, false);
        true
    }

    pub fn press(&mut self, target: Target) {
        if self.focus(target) {
            (self.shell.notice, self.typed) = (None, 0);
            self.act(Action::Press(target, Click::Tap));
        }
    }

    pub fn go_back(&mut self) {
        self.shell.notice = None;
        match self.role() {
            _ if self.shell.view.page == PageId::MainMenu => {}
            Role::Board => self.act(Action::press(Target::Home)),
            _ if self.way_back.is_empty() => self.act(Action::press(Target::Home)),
            _ => self.act(Action::Menu),
        }
    }
}
