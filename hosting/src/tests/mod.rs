//! Sessions on a made-up platform, played by the names that scripts give their buttons.

mod collections;
mod daily;
mod exercises;
mod journal;
mod links;
mod saves;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use embedded_graphics::geometry::Size;
use pixel_puzzles::sudoku::Grid;
use pixel_puzzles::{Event, Feedback, Host, Modifiers, MouseButton, inspect};

use crate::{Fault, Item, Platform, Session, Storage};

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
/// Mined at 1,1 and 1,3 and 5,5, and dug at 2,2, which opens nothing more.
const FIELD: &str = "#mines=5x5-r2c2-k0001";

/// The solution with so many blanks at the start of its top row.
fn nearly(blanks: usize) -> String {
    "0".repeat(blanks) + &SOLUTION[blanks..]
}

#[derive(Default)]
struct Fake {
    steady_ms: u32,
    wall_ms: i64,
    copied: String,
    downloaded: Vec<u8>,
    has_link: bool,
}

impl Platform for Fake {
    fn steady_ms(&self) -> u32 {
        self.steady_ms
    }

    fn wall_ms(&self) -> i64 {
        self.wall_ms
    }

    fn zone_seconds(&self) -> i32 {
        -5 * 3600
    }

    fn choose_file(&mut self) {}

    fn toggle_full_screen(&mut self) {}

    fn copy(&mut self, text: String) {
        self.copied = text;
    }

    fn site(&self) -> String {
        "https://example.org/".into()
    }

    fn feel(&mut self, _: Feedback) {}

    fn download(&mut self, _: &str, bytes: Vec<u8>) {
        self.downloaded = bytes;
    }

    fn forget_link(&mut self) {
        self.has_link = false;
    }
}

#[derive(Default)]
struct Files {
    items: HashMap<Item, Vec<u8>>,
    journal: Vec<u8>,
    is_journal_full: bool,
}

/// What outlives a tab.
#[derive(Clone, Default)]
struct Disk(Rc<RefCell<Files>>);

/// One tab's hold on a [`Disk`].
struct Handle {
    disk: Disk,
    journal_len: usize,
    is_busy: Rc<RefCell<bool>>,
}

impl Storage for Handle {
    fn claim(&mut self) -> Result<(), Fault> {
        (!*self.is_busy.borrow()).then_some(()).ok_or(Fault::Busy)
    }

    fn read(&mut self, item: Item) -> Result<Option<Vec<u8>>, Fault> {
        Ok(self.disk.get(item))
    }

    fn write(&mut self, item: Item, bytes: &[u8]) -> Result<(), Fault> {
        self.disk.put(item, bytes);
        Ok(())
    }

    fn remove(&mut self, item: Item) {
        self.disk.0.borrow_mut().items.remove(&item);
    }

    fn set_aside(&mut self) -> Result<Option<String>, Fault> {
        self.remove(Item::Save);
        Ok(Some("aside".into()))
    }

    fn read_journal(&mut self) -> Result<Vec<u8>, Fault> {
        let news = self.disk.0.borrow().journal[self.journal_len..].to_vec();
        self.journal_len += news.len();
        Ok(news)
    }

    fn append_journal(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let mut files = self.disk.0.borrow_mut();
        if files.is_journal_full {
            return Err(Fault::Full);
        }
        files.journal.extend(bytes);
        self.journal_len = files.journal.len();
        Ok(())
    }

    fn replace_journal(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        self.disk.0.borrow_mut().journal.clear();
        self.append_journal(bytes)
    }
}

impl Disk {
    fn get(&self, item: Item) -> Option<Vec<u8>> {
        self.0.borrow().items.get(&item).cloned()
    }

    fn put(&self, item: Item, bytes: &[u8]) {
        self.0.borrow_mut().items.insert(item, bytes.into());
    }

    fn open(&self) -> Tab {
        self.open_unless(&Rc::default())
    }

    /// A copy that may not write while `is_busy`.
    fn open_unless(&self, is_busy: &Rc<RefCell<bool>>) -> Tab {
        let host = Host::new(Size::new(1024, 700)).with_mouse().with_keyboard();
        let host = host.with_links().with_clipboard().with_save_delay(0);
        let storage = Box::new(Handle {
            disk: self.clone(),
            journal_len: 0,
            is_busy: is_busy.clone(),
        });
        let platform = Fake {
            // 02:00 UTC on 2 March 2027.
            wall_ms: 1_803_952_800_000,
            ..Fake::default()
        };
        let mut tab = Session::start(host.with_pinned_seed(), 1, platform, Some(storage));
        tab.greet();
        tab.wait(0);
        tab
    }
}

type Tab = Session<Fake>;

impl Tab {
    fn wait(&mut self, ms: u32) {
        for ms in [0, ms] {
            self.platform.steady_ms += ms;
            self.platform.wall_ms += i64::from(ms);
            while self.tick() == Some(0) || self.save_if_due() {}
        }
    }

    fn find(&self, name: &str) -> Option<embedded_graphics::geometry::Point> {
        let mut found = None;
        inspect::targets(self.app, &mut |target, area| {
            found = found.or((target.to_string() == name).then(|| area.center()));
        });
        found
    }

    fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    fn press(&mut self, name: &str, button: MouseButton) {
        let at = self.find(name);
        let at = at.unwrap_or_else(|| panic!("no {name} on {}", self.screen()));
        self.handle(Event::MouseDown(at, button, Modifiers::default()));
        self.handle(Event::MouseUp(at, button));
        self.wait(0);
    }

    fn click(&mut self, name: &str) {
        self.press(name, MouseButton::Left);
    }

    fn key(&mut self, column: usize, event: Event) {
        let at = self.find(&format!("cell:1,{column}")).unwrap();
        self.handle(Event::MouseMove(at));
        if self.app.is_in_classroom() {
            self.click(&format!("cell:1,{column}"));
        }
        self.handle(event);
        self.wait(0);
    }

    /// Enters the right digit in this column of the top row.
    fn fill(&mut self, column: usize) {
        self.key(column, Event::Text(SOLUTION.as_bytes()[column - 1].into()));
    }

    /// Solves a [`nearly`] solved grid, and waits for the result.
    fn solve(&mut self, blanks: usize) {
        (1..=blanks).for_each(|column| self.fill(column));
        self.wait(3000);
    }

    /// Wins a ranked game of Minesweeper in so many milliseconds.
    fn win(&mut self, ms: u32) {
        use pixel_puzzles::mines::{Cell, Spec};
        self.app.start_mines(Spec::new(9, 9, 10).unwrap()).unwrap();
        self.click("cell:5,5");
        self.wait(ms);
        for (row, column) in (0..81).map(|index| (index / 9, index % 9)) {
            let is_safe = !self.app.minefield().unwrap().is_mine(Cell { row, column });
            if is_safe && !self.app.situation().is_over {
                self.click(&format!("cell:{},{}", row + 1, column + 1));
                self.save();
            }
        }
        self.wait(3000);
    }

    fn winners(&self) -> Vec<(String, u32)> {
        let mut all = Vec::new();
        inspect::winners(self.app, &mut |_, _, winner| {
            all.push((winner.name.to_string(), winner.ms / 1000));
        });
        all
    }

    fn follow(&mut self, fragment: &str) {
        self.platform.has_link = true;
        self.follow_link(fragment);
        self.wait(0);
    }

    fn screen(&self) -> &'static str {
        inspect::screen(self.app)
    }

    fn notice(&self) -> String {
        let mut text = String::new();
        self.app.write_notice(&mut text).unwrap();
        text
    }

    fn givens(&self) -> String {
        digits(&self.app.sudoku_givens().unwrap())
    }

    fn cells(&self) -> String {
        digits(inspect::sudoku(self.app).unwrap().game.cells())
    }
}

fn digits(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}
