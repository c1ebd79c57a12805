//! Describes the page on show, from the scene that is drawn, and acts on what was described.

mod controls;
mod labels;
mod reader;

use reader::Reader;

use super::layout::{Scene, Tools};
use super::{PageId, Role, Screens};
use crate::describe::{Board, Cell, CellLook, Description, Handle, Item, Page};
use crate::paint::{Picture, Spot};
use crate::screens::Target;

impl Screens<'_> {
    pub fn describe(
        &mut self,
        items: &mut dyn FnMut(&Item),
        cells: &mut dyn FnMut(Cell),
    ) -> Description {
        let picture = &mut Picture::new();
        let scene = &mut self.blank_scene(picture);
        self.lay_out(scene);
        let (board, cursor) = self.describe_cells(scene, cells);
        self.describe_items(scene, board, items);
        let view = self.shell.view;
        let root = self.way_back.first().unwrap_or(&view);
        let focus = scene.focus(view.focus).or(cursor.map(Target::Cell));
        Description {
            page: Page(view.page, view.game),
            is_dialog: self.role() == Role::Dialog,
            is_busy: self.due() == Some(0) || self.games.all().any(|game| game.is_animating()),
            depth: self.way_back.len() as u8 + u8::from(root.page != PageId::MainMenu),
            focus: focus.map(Handle),
            board,
        }
    }

    fn describe_items(&mut self, shown: &Scene, board: Option<Board>, tell: &mut dyn FnMut(&Item)) {
        let mut tools = Tools::new();
        let game = self.game();
        if let Some(game) =
            game.filter(|_| matches!(self.shell.view.page, PageId::Board | PageId::Pause))
        {
            game.tools(&self.shell, &mut tools);
        }
        let mut reader = Reader::new(shown, &tools, board.map(|board| board.game), tell);
        if shown.extent.is_none() {
            reader.read(shown, 0..shown.picture.len(), true);
            return reader.finish();
        }

        // A list lays out only the rows in view, so it is leafed through, without the notice over it.
        let (shown_top, notice) = (self.shell.view.top, self.shell.notice.take());
        let picture = &mut Picture::new();
        let scene = &mut self.blank_scene(picture);
        let mut next = Some(0);
        while let Some(top) = next {
            self.shell.view.top = top;
            self.lay_out(scene);
            let (extent, rows) = (scene.extent.unwrap_or_default(), scene.rows());
            let below = i32::from(top) + extent.shown;
            next = u8::try_from(below).ok();
            next = next.filter(|_| extent.shown > 0 && below < extent.total);
            let start = if top == 0 { 0 } else { rows.start };
            let end = next.map_or(scene.picture.len(), |_| rows.end);
            reader.read(scene, start..end, top == shown_top);
        }
        (self.shell.view.top, self.shell.notice) = (shown_top, notice);
        if let Some(text) = self.shell.notice_text(scene) {
            reader.read_notice(scene.picture.read(text));
        }
        reader.finish();
    }

    /// Visits every cell in reading order. Returns the board and its cursor, as far as there are any.
    fn describe_cells(
        &mut self,
        scene: &Scene,
        tell: &mut dyn FnMut(Cell),
    ) -> (Option<Board>, Option<Spot>) {
        let lattice = scene.picture.lattice;
        let Some(corner) = self.cell(0, 0).filter(|_| !lattice.area.is_empty()) else {
            return (None, None);
        };
        let rows = (1..u8::MAX).find(|&row| self.cell(row, 0).is_none());
        let columns = (1..u8::MAX).find(|&column| self.cell(0, column).is_none());
        let (rows, columns) = (rows.unwrap_or(1), columns.unwrap_or(1));
        // A minefield shows its cursor only while keys are in use.
        let by_keys = core::mem::replace(&mut self.shell.by_keys, true);
        let (language, mut cursor) = (self.shell.settings().language, None);
        for row in 0..rows {
            for column in 0..columns {
                let (spot, look) = (
                    Spot { row, column },
                    self.cell(row, column).unwrap_or(corner),
                );
                cursor = cursor.or(look.has_cursor().then_some(spot));
                tell(Cell::new(spot, look, language));
            }
        }
        self.shell.by_keys = by_keys;
        let board = Board {
            game: corner.game(),
            rows,
            columns,
            lattice,
        };
        (Some(board), cursor)
    }

    fn cell(&mut self, row: u8, column: u8) -> Option<CellLook> {
        let spot = Spot { row, column };
        self.pages.cell(&self.shell, &self.games, spot)
    }
}
