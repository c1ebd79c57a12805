//! Hands the core's description to the page's real elements, and takes their focus and presses back.

use embedded_graphics::primitives::Rectangle;
use pixel_puzzles::describe::{Board, Cell, Handle, Item, Page, Role};
use pixel_puzzles::{Event, Shortcut, Wishes};
use wasm_bindgen::prelude::*;

use crate::Session;
use crate::speech::{self, Announcer};

#[wasm_bindgen(typescript_custom_section)]
const SINK: &str = "
export interface Sink {
  item(key: number | undefined, role: string, name: string, value: string): void;
  state(on: boolean | undefined, enabled: boolean, row: boolean, stop: boolean): void;
  area(x: number, y: number, width: number, height: number): void;
  board(rows: number, columns: number, x: number, y: number, width: number, height: number): void;
  cell(index: number, text: string): void;
  focus(key: number | undefined, cell: number | undefined): void;
  page(is_new: boolean, is_dialog: boolean, depth: number, news: string): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Takes a description down. `state` and `area` are about the last `item`.
    #[wasm_bindgen(typescript_type = "Sink")]
    pub type Sink;

    #[wasm_bindgen(method)]
    fn item(this: &Sink, key: Option<usize>, role: &str, name: &str, value: &str);

    #[wasm_bindgen(method)]
    fn state(this: &Sink, on: Option<bool>, enabled: bool, row: bool, stop: bool);

    #[wasm_bindgen(method)]
    fn area(this: &Sink, x: i32, y: i32, width: u32, height: u32);

    /// With the area of its first cell.
    #[wasm_bindgen(method)]
    fn board(this: &Sink, rows: u8, columns: u8, x: i32, y: i32, width: u32, height: u32);

    /// Only those that have changed.
    #[wasm_bindgen(method)]
    fn cell(this: &Sink, index: usize, text: &str);

    #[wasm_bindgen(method)]
    fn focus(this: &Sink, key: Option<usize>, cell: Option<usize>);

    #[wasm_bindgen(method)]
    fn page(this: &Sink, is_new: bool, is_dialog: bool, depth: u8, news: &str);
}

/// What the page's elements hold.
#[derive(Default)]
pub(crate) struct Mirror {
    page: Option<Page>,
    /// Every button that there has been. Its place here is the key of its element.
    handles: Vec<Handle>,
    board: Option<Board>,
    cells: Vec<Cell>,
    announcer: Announcer,
}

impl Mirror {
    fn key(&mut self, handle: Handle) -> usize {
        let known = self.handles.iter().position(|&one| one == handle);
        known.unwrap_or_else(|| {
            self.handles.push(handle);
            self.handles.len() - 1
        })
    }

    fn send_item(&mut self, sink: &Sink, item: &Item) {
        let role = match item.role {
            Role::Heading => "heading",
            Role::Button => "button",
            Role::Board => "board",
            Role::NameField => "name",
            Role::DigitsField => "digits",
            Role::LinkField => "link",
            _ => "text",
        };
        let key = item.handle.map(|handle| self.key(handle));
        sink.item(key, role, item.name, item.value);
        let is_stop = item.handle.is_some_and(Handle::is_tab_stop);
        sink.state(item.is_on, item.is_enabled, item.is_row, is_stop);
        if let Some(Rectangle { top_left, size }) = item.area {
            sink.area(top_left.x, top_left.y, size.width, size.height);
        }
    }

    fn send_cells(&mut self, sink: &Sink, board: Option<Board>, cells: Vec<Cell>) {
        if let Some(board) = board {
            let Rectangle { top_left, size } = board.area_of(0, 0);
            let (x, y) = (top_left.x, top_left.y);
            sink.board(board.rows, board.columns, x, y, size.width, size.height);
        }
        // A board of another shape gets new elements.
        let shape = |board: Option<Board>| board.map(|board| (board.rows, board.columns));
        if shape(board) != shape(self.board) {
            self.cells.clear();
        }
        for (index, cell) in cells.iter().enumerate() {
            if self.cells.get(index) != Some(cell) {
                sink.cell(index, &speech::with_place(cell));
            }
        }
        (self.board, self.cells) = (board, cells);
    }

    fn handle(&self, key: Option<usize>, cell: Option<usize>) -> Option<Handle> {
        match cell {
            Some(index) => {
                (self.cells.get(index)).map(|cell| Handle::of_cell(cell.row, cell.column))
            }
            None => self.handles.get(key?).copied(),
        }
    }
}

#[wasm_bindgen]
impl Session {
    /// Tells `sink` what is on show, and what is worth announcing.
    pub fn describe(&mut self, sink: &Sink) {
        let (notice, language) = (self.notice(), self.hosted.language());
        let (mirror, mut cells, mut values) = (&mut self.mirror, Vec::new(), Vec::new());
        let description = self.hosted.app_mut().describe(
            &mut |item| {
                mirror.send_item(sink, item);
                values.extend(item.handle.map(|handle| (handle, item.value.to_owned())));
            },
            &mut |cell| cells.push(cell),
        );
        let is_new = mirror.page.replace(description.page) != Some(description.page);
        let focus = description.focus;
        let value = values.into_iter().find(|one| Some(one.0) == focus);
        let news = (mirror.announcer).news(&description, &cells, notice, value, language);
        let cursor = focus.and_then(Handle::cell).zip(description.board);
        let cursor = cursor.map(|((row, column), board)| {
            usize::from(row) * usize::from(board.columns) + usize::from(column)
        });
        let button = focus.filter(|_| cursor.is_none());
        sink.focus(button.map(|handle| mirror.key(handle)), cursor);
        mirror.send_cells(sink, description.board, cells);
        sink.page(is_new, description.is_dialog, description.depth, &news);
    }

    /// The button with this key has the page's focus, or else the cell with this index.
    pub fn focus(&mut self, key: Option<usize>, cell: Option<usize>) {
        if let Some(handle) = self.mirror.handle(key, cell) {
            self.hosted.app_mut().focus(handle);
        }
    }

    /// Likewise, it was pressed.
    pub fn press(&mut self, key: Option<usize>, cell: Option<usize>) {
        if let Some(handle) = self.mirror.handle(key, cell) {
            self.hosted.act(|app, now| app.press(handle, now));
        }
    }

    /// The browser's Back.
    pub fn go_back(&mut self) {
        self.hosted.act(|app, now| app.go_back(now));
    }

    /// What a key reads out at the cell with this index, or nothing if it is no such key.
    pub fn read_out(&self, key: char, cell: usize) -> Option<String> {
        let Mirror { board, cells, .. } = &self.mirror;
        speech::read_out(key, board.as_ref()?, cells, cell, self.hosted.language())
    }

    /// The keys of the board on show.
    pub fn board_keys(&self) -> Option<String> {
        Some(speech::keys(
            self.mirror.board?.game,
            self.hosted.language(),
        ))
    }

    /// A text field has lost so many characters at its end, and then gained these.
    pub fn type_in(&mut self, erased: usize, text: &str) {
        let erasures = (0..erased).map(|_| Event::Shortcut(Shortcut::Erase));
        for event in erasures.chain(text.chars().map(Event::Text)) {
            self.hosted.handle(event);
        }
    }

    /// What the player has asked of the browser. `least_text` is in the canvas's own pixels.
    pub fn wish(
        &mut self,
        less_motion: bool,
        more_contrast: bool,
        text_percent: u16,
        least_text: u16,
    ) {
        let mut wishes = Wishes::NONE;
        (wishes.less_motion, wishes.text_percent) = (less_motion, text_percent);
        wishes.least_text = least_text;
        let app = self.hosted.app_mut();
        app.set_wishes(wishes);
        if std::mem::replace(&mut self.picture.more_contrast, more_contrast) != more_contrast {
            app.repaint();
        }
    }
}
