//! Turns a script's commands into the events that a window would send.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Error, Result};
use embedded_graphics::geometry::Point;
use pixel_puzzles::{Event, MouseButton, inspect};

use super::command::{Click, Instruction, Key, Place, Quoted};
use super::state;
use crate::session::Session;

/// A dragging finger is reported this many times on its way.
const DRAG_STEPS: i64 = 8;

pub(super) struct Runner<'a> {
    session: &'a mut Session,
    is_closing: &'a AtomicBool,
    pointer: Point,
    held: Vec<MouseButton>,
    /// What was last copied.
    clipboard: Option<String>,
    /// Milliseconds until the core wants its next tick.
    due: Option<u32>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(session: &'a mut Session, is_closing: &'a AtomicBool) -> Self {
        let mut runner = Self {
            session,
            is_closing,
            pointer: Point::zero(),
            held: Vec::new(),
            clipboard: None,
            due: None,
        };
        runner.finish_reading();
        runner.frame();
        // A game named on the command line is there for the first command.
        while runner.due == Some(0) {
            runner.frame();
        }
        runner
    }

    pub(super) fn has_ended(&self) -> bool {
        self.session.has_ended() || self.is_closing.load(Ordering::Relaxed)
    }

    pub(super) fn run(&mut self, command: Instruction) -> Result<()> {
        match command {
            Instruction::Move(place) => self.point_at(&place)?,
            Instruction::Click(click) => {
                self.press(&click)?;
                self.release(Some(click.button));
            }
            Instruction::Press(click) => self.press(&click)?,
            Instruction::Release(place, button) => {
                place.iter().try_for_each(|place| self.point_at(place))?;
                self.release(button);
            }
            Instruction::Tap(place, ms) => {
                self.hold(Event::Touch(self.locate(&place)?), ms, Some(Event::Lift));
            }
            Instruction::Drag(from, to) => self.drag(self.locate(&from)?, self.locate(&to)?),
            Instruction::Wheel(cells) => self.session.handle([Event::Wheel(cells)]),
            Instruction::Key(Key::Pad(button), ms) => {
                self.hold(Event::Press(button), ms, Some(Event::Release(button)));
            }
            Instruction::Key(Key::Stroke(event), ms) => self.hold(event, ms, None),
            Instruction::Type(text) => self.session.handle(text.chars().map(Event::Text)),
            Instruction::Paste(text) => {
                let text = text.or_else(|| self.clipboard.clone());
                self.session.paste(text.unwrap_or_default());
            }
            Instruction::Wait(ms) => self.wait(ms),
            Instruction::Settle => self.settle(),
            Instruction::Open(path) => self.session.open(&path),
            Instruction::Resize(size) => {
                let fits = self.session.panel().model().check(size);
                fits.map_err(Error::msg)?;
                self.session.resize(size);
            }
            Instruction::Repaint => self.session.resize(self.session.panel().size()),
            Instruction::Shot(path) => {
                let written = self.session.panel().write_png(&path);
                written
                    .with_context(|| format!("cannot write {}", Quoted(&path.to_string_lossy())))?;
            }
            Instruction::State => {
                let state = state::describe(self.session, self.clipboard.as_deref());
                let line = state.to_string() + "\n";
                io::stdout().write_all(line.as_bytes())?;
            }
        }
        self.finish_reading();
        self.frame();
        Ok(())
    }

    fn finish_reading(&mut self) {
        while !self.has_ended() && self.session.await_reading() {}
    }

    /// Ticks, draws, and saves if the core asks to.
    fn frame(&mut self) {
        self.due = self.session.tick();
        if self.session.save_if_due() {
            self.due = self.session.tick();
        }
        self.session.draw();
        if let Some(text) = self.session.take_copied() {
            self.clipboard = Some(text);
        }
    }

    fn wait(&mut self, mut ms: u32) {
        // Dealing takes no time, so it is over before any passes.
        while (ms > 0 || self.is_dealing()) && !self.has_ended() {
            ms -= self.skip(ms);
        }
    }

    fn settle(&mut self) {
        while inspect::is_busy(self.session.app()) && !self.has_ended() {
            self.skip(self.due.unwrap_or(1).max(1));
        }
    }

    /// Goes on to the next tick, and returns the milliseconds that this took, `limit` at most.
    fn skip(&mut self, limit: u32) -> u32 {
        let ms = match self.due {
            _ if self.is_dealing() => 0,
            Some(due) => due.max(1).min(limit),
            None => limit,
        };
        self.session.pass(ms);
        self.frame();
        ms
    }

    fn is_dealing(&self) -> bool {
        self.due == Some(0) && inspect::is_busy(self.session.app())
    }

    fn hold(&mut self, down: Event, ms: u32, up: Option<Event>) {
        self.session.handle([down]);
        if ms > 0 {
            self.frame();
            self.wait(ms);
        }
        self.session.handle(up);
    }

    fn drag(&mut self, from: Point, to: Point) {
        let between = |from: i32, to: i32, step| {
            ((i64::from(from) * (DRAG_STEPS - step) + i64::from(to) * step) / DRAG_STEPS) as i32
        };
        let point = |step| Point::new(between(from.x, to.x, step), between(from.y, to.y, step));
        let touches = (0..=DRAG_STEPS).map(point).map(Event::Touch);
        self.session.handle(touches.chain([Event::Lift]));
    }

    fn point_at(&mut self, place: &Place) -> Result<()> {
        self.pointer = self.locate(place)?;
        self.session.handle([Event::MouseMove(self.pointer)]);
        Ok(())
    }

    fn press(&mut self, click: &Click) -> Result<()> {
        self.point_at(&click.place)?;
        self.held.retain(|&button| button != click.button);
        self.held.push(click.button);
        let down = Event::MouseDown(self.pointer, click.button, click.modifiers);
        self.session.handle([down]);
        Ok(())
    }

    fn release(&mut self, only: Option<MouseButton>) {
        let buttons = self
            .held
            .extract_if(.., |held| only.is_none_or(|only| only == *held));
        let up = |button| Event::MouseUp(self.pointer, button);
        self.session.handle(buttons.map(up));
    }

    fn locate(&self, place: &Place) -> Result<Point> {
        let wanted = match place {
            Place::Point(point) => return Ok(*point),
            Place::Target(name) => name,
        };
        let app = self.session.app();
        let mut centre = None;
        inspect::targets(app, &mut |name, area| {
            if name.to_string() == *wanted {
                centre = Some(area.top_left + area.size / 2);
            }
        });
        centre.with_context(|| {
            let screen = inspect::screen(app);
            // It tells why, if a file could not be opened.
            let notice = inspect::notice(app).map(|text| format!(", which says {}", Quoted(&text)));
            let notice = notice.unwrap_or_default();
            format!(
                "there is no target {} on the {screen} screen{notice}",
                Quoted(wanted)
            )
        })
    }
}
