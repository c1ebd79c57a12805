//! Plays an app on a panel that keeps count of what is drawn on it.
#![allow(dead_code, reason = "each edition and each test program uses a part")]

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use pixel_puzzles::*;

pub const SLOTS: usize = 40 * 40;

/// Fails the test if a pixel is written twice in a frame, or outside.
#[derive(Clone)]
pub struct Panel {
    size: Size,
    pub pixels: Vec<Rgb888>,
    frames: Vec<u32>,
    frame: u32,
    pub written: usize,
    /// The number of calls to take before one fails.
    pub fails_after: Option<u32>,
}

impl Panel {
    pub fn new(size: Size) -> Self {
        let count = (size.width * size.height) as usize;
        let (pixels, frames) = (vec![Rgb888::MAGENTA; count], vec![0; count]);
        Self {
            size,
            pixels,
            frames,
            frame: 0,
            written: 0,
            fails_after: None,
        }
    }

    pub fn begin_frame(&mut self) {
        (self.frame, self.written) = (self.frame + 1, 0);
    }

    pub fn crop(&self, area: Rectangle) -> Vec<Rgb888> {
        area.points()
            .map(|at| self.pixels[(at.y * self.size.width as i32 + at.x) as usize])
            .collect()
    }
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Panel {
    type Color = Rgb888;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, _: I) -> Result<(), ()> {
        panic!("rectangles go over the wire, not pixels");
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb888>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), ()> {
        assert_eq!(
            self.bounding_box().intersection(area),
            *area,
            "outside the display"
        );
        let failing = self.fails_after == Some(0);
        self.fails_after = self.fails_after.and_then(|calls| calls.checked_sub(1));
        let mut colors = colors.into_iter();
        for y in area.rows() {
            let start = (y * self.size.width as i32 + area.top_left.x) as usize;
            for index in start..start + area.size.width as usize {
                assert_ne!(self.frames[index], self.frame, "written twice, in {area:?}");
                let color = colors.next().expect("too few colours");
                // A failing display leaves rubbish behind.
                self.pixels[index] = if failing { Rgb888::MAGENTA } else { color };
                self.frames[index] = self.frame;
            }
        }
        self.written += (area.size.width * area.size.height) as usize;
        if failing { Err(()) } else { Ok(()) }
    }
}

pub struct Player<'a> {
    pub app: Box<App<'a>>,
    pub panel: Panel,
    pub palette: Palette<Rgb888>,
    pub now: u32,
    pub due: Option<u32>,
    /// `None` unless the player [keeps one](Self::keep_journal).
    journal: Option<Vec<u8>>,
}

pub const MONO: Palette<Rgb888> = Palette::two_tones(Rgb888::WHITE, Rgb888::BLACK);

pub fn desktop(size: Size) -> Host {
    Host::new(size)
        .with_mouse()
        .with_keyboard()
        .with_files()
        .with_full_screen()
        .with_quit()
        .with_pinned_seed()
}

impl Player<'static> {
    /// A mouse at 800 by 640.
    pub fn desktop() -> Self {
        Self::on(Size::new(800, 640), desktop)
    }

    pub fn on(size: Size, host: impl FnOnce(Size) -> Host) -> Self {
        Self::new(vec![Slot::EMPTY; SLOTS].leak(), size, host(size))
    }
}

impl<'a> Player<'a> {
    pub fn new(slots: &'a mut [Slot], size: Size, host: Host) -> Self {
        let app = Box::new(App::new(slots, host, 1));
        let mut player = Self {
            app,
            panel: Panel::new(size),
            palette: Palette::shades(),
            now: 0,
            due: None,
            journal: None,
        };
        player.tick();
        player
    }

    pub fn tick(&mut self) {
        self.due = self.app.tick(self.now);
        if self.serve_journal() {
            self.tick();
        }
    }

    /// Starts to do what a host does for the journal, which begins as `bytes`.
    #[cfg(feature = "full")]
    pub fn keep_journal(&mut self, bytes: &[u8]) {
        self.app.lend_journal(self.journal.insert(bytes.to_vec()));
        self.tick();
    }

    pub fn journal(&self) -> &[u8] {
        self.journal.as_deref().unwrap()
    }

    /// Tells whether the journal was lent.
    fn serve_journal(&mut self) -> bool {
        #[cfg(feature = "full")]
        if let Some(journal) = &mut self.journal {
            self.app
                .take_records(&mut |bytes| journal.extend_from_slice(bytes));
            if self.app.wants_journal() {
                self.app.lend_journal(journal);
                return true;
            }
        }
        false
    }

    pub fn send(&mut self, event: Event) {
        self.app.handle(event, self.now);
        self.tick();
    }

    /// Lets time pass, with the ticks that the app asks for.
    pub fn wait(&mut self, mut ms: u32) {
        while ms > 0 {
            let step = self.due.unwrap_or(ms).min(ms);
            (self.now, ms) = (self.now.wrapping_add(step), ms - step);
            self.tick();
        }
    }

    pub fn settle(&mut self) {
        self.tick();
        while inspect::is_busy(&self.app) {
            self.now = self.now.wrapping_add(self.due.unwrap());
            self.tick();
        }
    }

    /// Returns the number of pixels written.
    pub fn draw(&mut self) -> usize {
        self.panel.begin_frame();
        self.app.draw(&mut self.panel, &self.palette).unwrap();
        self.panel.written
    }

    pub fn resize(&mut self, size: Size) {
        self.panel = Panel::new(size);
        self.app.resize(size);
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.app.settings();
        change(&mut settings);
        self.app.set_settings(settings);
    }

    pub fn targets(&self) -> Vec<(String, Rectangle)> {
        let mut targets = Vec::new();
        inspect::targets(&self.app, &mut |name, area| {
            targets.push((name.to_string(), area))
        });
        targets
    }

    pub fn find(&self, name: &str) -> Option<Rectangle> {
        self.targets()
            .into_iter()
            .find(|target| target.0 == name)
            .map(|target| target.1)
    }

    pub fn middle(&self, name: &str) -> Point {
        self.find(name)
            .unwrap_or_else(|| panic!("no {name} on {}", self.screen()))
            .center()
    }

    pub fn click_with(&mut self, name: &str, button: MouseButton, keys: Modifiers) {
        let at = self.middle(name);
        self.send(Event::MouseMove(at));
        self.send(Event::MouseDown(at, button, keys));
        self.send(Event::MouseUp(at, button));
    }

    pub fn right_click(&mut self, name: &str) {
        self.click_with(name, MouseButton::Right, Modifiers::default());
    }

    /// Clicks each of the names in turn, and lets dealing and animation end.
    pub fn click(&mut self, names: &str) {
        for name in names.split(' ') {
            self.click_with(name, MouseButton::Left, Modifiers::default());
            self.settle();
        }
    }

    /// Clicks a button, through the game menu and down its list if need be.
    pub fn choose(&mut self, name: &str) {
        if self.find(name).is_none() && ["sudoku", "mines"].contains(&self.screen()) {
            self.key(Button::Menu);
        }
        for _ in 0..60 {
            if self.find(name).is_none() {
                self.key(Button::Down);
            }
        }
        self.click(name);
    }

    pub fn hold(&mut self, button: Button, ms: u32) {
        self.send(Event::Press(button));
        self.wait(ms);
        self.send(Event::Release(button));
    }

    pub fn key(&mut self, button: Button) {
        self.hold(button, 0);
    }

    pub fn keys(&mut self, buttons: &[Button]) {
        buttons.iter().for_each(|&button| self.key(button));
    }

    pub fn shortcut(&mut self, shortcut: Shortcut) {
        self.send(Event::Shortcut(shortcut));
        self.settle();
    }

    /// Mouse events as "left-down cell:1,1; left-up cell:1,2". Off the field is "off".
    pub fn mouse(&mut self, script: &str) {
        for (deed, name) in script.split("; ").map(|step| step.split_once(' ').unwrap()) {
            let at = if name == "off" {
                Point::zero()
            } else {
                self.middle(name)
            };
            let button = match deed.split('-').next() {
                Some("right") => MouseButton::Right,
                Some("middle") => MouseButton::Middle,
                _ => MouseButton::Left,
            };
            self.send(Event::MouseMove(at));
            if deed.ends_with("-down") {
                self.send(Event::MouseDown(at, button, Modifiers::default()));
            } else if deed.ends_with("-up") {
                self.send(Event::MouseUp(at, button));
            }
        }
    }

    pub fn feedback(&mut self) -> Vec<Feedback> {
        std::iter::from_fn(|| self.app.take_feedback()).collect()
    }

    pub fn type_in(&mut self, text: &str) {
        text.chars()
            .for_each(|character| self.send(Event::Text(character)));
    }

    pub fn screen(&self) -> &'static str {
        inspect::screen(&self.app)
    }

    pub fn focus(&self) -> String {
        inspect::focus(&self.app)
            .map(|name| name.to_string())
            .unwrap_or_default()
    }

    pub fn notice(&self) -> String {
        inspect::notice(&self.app)
            .map(|text| text.to_string())
            .unwrap_or_default()
    }

    pub fn picture(&mut self, name: &str) -> Vec<Rgb888> {
        self.draw();
        self.panel.crop(self.find(name).unwrap())
    }

    pub fn snapshot(&mut self) -> Vec<u8> {
        let mut buffer = [0; snapshot_capacity(SLOTS)];
        let bytes = self.app.snapshot(&mut buffer).unwrap().to_vec();
        self.serve_journal();
        bytes
    }

    /// Each winner as "level name ms score".
    pub fn winners(&self) -> Vec<String> {
        let mut all = Vec::new();
        inspect::winners(&self.app, &mut |_, level, winner| {
            all.push(format!(
                "{level} {} {} {}",
                winner.name, winner.ms, winner.score
            ));
        });
        all
    }
}

pub fn cell(row: u8, column: u8) -> String {
    format!("cell:{},{}", row + 1, column + 1)
}

#[cfg(feature = "sudoku-lean")]
impl Player<'_> {
    pub fn sudoku(&self) -> inspect::SudokuView<'_> {
        inspect::sudoku(&self.app).unwrap()
    }

    /// The cells that are not yet right, and their digits.
    pub fn todo(&self) -> Vec<(sudoku::Cell, u8)> {
        let game = self.sudoku().game;
        let (sudoku::Verdict::Unique(answer) | sudoku::Verdict::Multiple(answer)) =
            sudoku::solve(game.givens())
        else {
            panic!("no solution");
        };
        let open = sudoku::Cell::all().filter(|&cell| game.cells().get(cell) != answer.get(cell));
        open.map(|cell| (cell, answer.get(cell).unwrap().get()))
            .collect()
    }

    /// Selects a cell and types a digit.
    pub fn enter(&mut self, (at, digit): (sudoku::Cell, u8)) {
        self.select(at);
        self.type_in(&digit.to_string());
    }

    /// With the mouse, which clicks only where entering the cell has not selected it.
    pub fn select(&mut self, at: sudoku::Cell) {
        let name = cell(at.row(), at.column());
        self.send(Event::MouseMove(self.middle(&name)));
        if self.sudoku().selected != Some(at) {
            self.click(&name);
        }
    }

    /// The notes of a cell, as "257".
    pub fn notes(&self, at: sudoku::Cell) -> String {
        let notes = self.sudoku().game.notes(at);
        notes.iter().map(|digit| digit.get().to_string()).collect()
    }

    pub fn solve(&mut self) {
        self.todo().into_iter().for_each(|step| self.enter(step));
    }
}

#[cfg(feature = "mines-lean")]
impl Player<'_> {
    pub fn mines(&self) -> inspect::MinesView<'_> {
        inspect::mines(&self.app).unwrap()
    }

    /// The field as the player sees it.
    pub fn rows(&self) -> Vec<String> {
        let game = self.mines().game;
        let spec = game.spec().unwrap();
        let shown = |row, column| match game.tile(mines::Cell::new(row, column)) {
            mines::Tile::Open(number) => char::from(b'0' + number),
            mines::Tile::Covered => '#',
            mines::Tile::Flag => 'F',
            mines::Tile::Question => '?',
            mines::Tile::WrongFlag => 'X',
            _ => '*',
        };
        (0..spec.rows())
            .map(|row| {
                (0..spec.columns())
                    .map(|column| shown(row, column))
                    .collect()
            })
            .collect()
    }

    /// Plays a field drawn with `*` for a mine, and digs its `S`.
    pub fn lay(&mut self, rows: &[&str]) {
        let at =
            |cell: mines::Cell| rows[usize::from(cell.row)].as_bytes()[usize::from(cell.column)];
        let first = (0..)
            .zip(rows)
            .find_map(|(row, text)| Some(mines::Cell::new(row, text.find('S')? as u8)));
        self.app
            .play_field(
                rows[0].len() as u8,
                rows.len() as u8,
                &|cell| at(cell) == b'*',
                first,
            )
            .unwrap();
        self.settle();
    }

    /// Digs every safe cell, peeking at the mines. The whole field must be in view.
    pub fn clear(&mut self) {
        let spec = self.mines().game.spec().unwrap();
        for (row, column) in
            (0..spec.rows()).flat_map(|row| (0..spec.columns()).map(move |column| (row, column)))
        {
            let (game, at) = (self.mines().game, mines::Cell::new(row, column));
            if game.tile(at) == mines::Tile::Covered && !game.is_mine(at) {
                self.click(&cell(row, column));
            }
        }
    }
}
