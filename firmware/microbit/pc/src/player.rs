//! Works an app as a player would, finding targets by name, and records every call.

use embedded_graphics::{geometry::Point, primitives::Rectangle};
use microbit::tape::{Call, Step};
use microbit::{Device, Port, SNAPSHOT, Storage};
use pixel_puzzles::{App, Button, Event, Modifiers, MouseButton, inspect};

use crate::likeness::Shot;
use crate::recording::{Measure, Recording, Span};

/// The time between two frames.
const FRAME_MS: u32 = 20;
/// Long enough for a finger to count as held.
const HOLD_MS: u32 = 600;
/// Long enough for a press not to count as the second of a double one.
const LOOK_MS: u32 = 401;

struct Memory(Vec<u8>);

impl Storage for Memory {
    fn load(&mut self, buffer: &mut [u8; SNAPSHOT]) -> usize {
        buffer[..self.0.len()].copy_from_slice(&self.0);
        self.0.len()
    }

    fn store(&mut self, bytes: &[u8]) {
        self.0 = bytes.to_vec();
    }
}

pub struct Player {
    port: Port<'static, Memory>,
    recording: Recording,
    now: u32,
    /// Where the pointer last pressed, and what.
    pressed: (Point, String),
    /// What the player is doing, to label the calls with.
    doing: String,
    /// What each frame is a sample of.
    sampling: Option<Measure>,
}

impl Player {
    pub fn new(scene: &str, device: Device) -> Self {
        Self::with_storage(scene, device, &[])
    }

    /// Starts another app, and restores it from `stored` if there is anything in that.
    pub fn with_storage(scene: &str, device: Device, stored: &[u8]) -> Self {
        let memory = Box::leak(Box::default());

        let mut player = Self {
            port: Port::new(device, memory, Memory(stored.to_vec())),
            recording: Recording {
                name: format!("{scene}, {device:?}"),
                device,
                stored: stored.to_vec(),
                steps: Vec::new(),
                spans: Vec::new(),
                shots: Vec::new(),
            },
            // The clock wraps around in the first minute.
            now: u32::MAX - 60_000,
            pressed: Default::default(),
            doing: "start".into(),
            sampling: None,
        };
        if !stored.is_empty() {
            assert_eq!(player.call(Call::Restore), 1, "the snapshot is refused");
        }
        player.wait(0);
        player
    }

    pub fn finish(self) -> Recording {
        self.recording
    }

    pub fn app(&self) -> &App<'_> {
        self.port.app
    }

    pub fn device(&self) -> Device {
        self.recording.device
    }

    /// A tiny display is played as in a lean edition. The others take a pointer and a keyboard too.
    pub fn has_pointer(&self) -> bool {
        self.device() != Device::Tiny
    }

    pub fn expect_screen(&self, screen: &str) {
        assert_eq!(inspect::screen(self.app()), screen, "in {}", self.case());
    }

    pub fn call(&mut self, call: Call) -> u32 {
        let (now, case) = (self.now, self.case());
        let checksum = self.port.perform(call, now);
        self.recording.steps.push((
            Step {
                call,
                now,
                checksum,
            },
            case,
        ));
        checksum
    }

    /// Labels the calls that follow.
    pub fn doing(&mut self, what: &str) -> &mut Self {
        self.doing = what.into();
        self
    }

    fn case(&self) -> String {
        let (screen, style) = (inspect::screen(self.app()), self.app().settings().style);
        format!(
            "{screen}, {}: {}, {style:?}",
            self.doing, self.recording.name
        )
    }

    /// Makes one sample of all that `act` does.
    pub fn measure(&mut self, measure: Measure, act: impl FnOnce(&mut Self)) {
        let start = self.recording.steps.len();
        act(self);
        let steps = start..self.recording.steps.len();
        self.recording.spans.push(Span { measure, steps });
    }

    /// Makes a sample of each frame of `act`, unless the board floods or scrolls.
    pub fn play(&mut self, what: &str, act: impl FnOnce(&mut Self)) {
        let (spans, view, covered) = (self.recording.spans.len(), self.view(), self.covered());
        self.doing(what).sampling = Some(Measure::Move);
        act(self);
        self.sampling = None;
        // What follows the move that ends a game is its animation.
        if self.find("ok").is_some() {
            self.sampling = Some(Measure::Ending);
        }
        self.settle();
        self.sampling = None;
        // A board that makes room for a result has moved, but not scrolled.
        let scrolled = self.find("ok").is_none()
            && view
                .iter()
                .any(|(name, area)| self.find(name).is_some_and(|now| now != *area));
        // A chord opens up to eight cells; any more is a flood.
        if scrolled || covered > self.covered() + 8 {
            self.recording.spans.truncate(spans);
        }
    }

    /// Asks for a hint, and makes a sample of each frame until it shows.
    pub fn ask_for_hint(&mut self) {
        self.doing("hint");
        if !self.has_pointer() {
            self.reach_tool("hint");
        }
        self.aid("hint", |player| {
            if player.has_pointer() {
                player.write("h");
            } else {
                player.press(Button::A);
                // An edition that takes more turns over it must not have another time on its clock.
                for _ in 0..3 {
                    player.wait(0);
                }
            }
        });
    }

    /// Makes a sample of each frame until all is at rest, of something that redraws a whole board.
    pub fn aid(&mut self, what: &str, act: impl FnOnce(&mut Self)) {
        self.doing(what).sampling = Some(Measure::Hint);
        act(self);
        self.settle();
        self.sampling = None;
    }

    /// Some cells on show, far enough apart that no notice hides them all.
    fn view(&self) -> Vec<(String, Rectangle)> {
        let cells = self.targets("cell:");
        let stride = cells.len() / 5 + 1;
        cells.into_iter().step_by(stride).collect()
    }

    fn covered(&self) -> usize {
        #[cfg(feature = "mines-lean")]
        if let Some(view) = inspect::mines(self.app()) {
            return view.game.covered_safe();
        }
        0
    }

    /// Draws the whole screen afresh, as a sample, and returns the picture's checksum.
    pub fn repaint(&mut self, what: &str) -> u32 {
        let mut picture = 0;
        self.doing(what);
        assert!(!inspect::is_cramped(self.app()), "cramped: {}", self.case());
        if self.device() == Device::Tiny {
            let shot = Shot::take(self.port.app);
            self.recording.shots.push((self.case(), shot));
        }
        self.call(Call::Repaint);
        self.measure(Measure::Repaint, |player| picture = player.call(Call::Draw));
        picture
    }

    pub fn save(&mut self) -> Vec<u8> {
        self.call(Call::Save);
        self.port.storage.0.clone()
    }

    /// Goes once round a port's loop.
    fn frame(&mut self, ms: u32, event: Option<Event>) {
        self.now = self.now.wrapping_add(ms);
        let calls = event
            .map(Call::Handle)
            .into_iter()
            .chain([Call::Tick, Call::Draw]);
        let run = |player: &mut Self| calls.for_each(|call| _ = player.call(call));
        if let Some(measure) = self.sampling {
            self.measure(measure, run);
            // Only a result has an `ok`.
            let ended = measure == Measure::Move && self.find("ok").is_some();
            if let (true, Some(span)) = (ended, self.recording.spans.last_mut()) {
                span.measure = Measure::Ending;
            }
        } else {
            run(self);
        }
        if self.app().wants_saving() {
            self.save();
        }
    }

    pub fn send(&mut self, event: Event) {
        self.frame(FRAME_MS, Some(event));
    }

    pub fn wait(&mut self, ms: u32) {
        self.frame(ms, None);
    }

    pub fn wait_while(&mut self, busy: impl Fn(&App) -> bool) {
        for _ in 0..100_000 {
            if !busy(self.app()) {
                return;
            }
            self.wait(FRAME_MS);
        }
        panic!("the wait never ends in {}", self.case());
    }

    /// Waits for dealing and animation to end.
    pub fn settle(&mut self) {
        self.wait_while(inspect::is_busy);
    }

    pub fn press(&mut self, button: Button) {
        self.send(Event::Press(button));
        self.send(Event::Release(button));
    }

    /// A press that takes no time, so that clocks agree between editions whose menus differ.
    pub fn nudge(&mut self, button: Button) {
        self.frame(0, Some(Event::Press(button)));
        self.frame(0, Some(Event::Release(button)));
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|key| self.send(Event::Text(key)));
    }

    /// The targets on show whose names start with `prefix`.
    pub fn targets(&self, prefix: &str) -> Vec<(String, Rectangle)> {
        let mut targets = Vec::new();
        inspect::targets(self.app(), &mut |name, area| {
            targets.push((name.to_string(), area))
        });
        targets.retain(|(name, _)| name.starts_with(prefix));
        targets
    }

    /// `None` unless the target is on show.
    pub fn find(&self, name: &str) -> Option<Rectangle> {
        let display = Rectangle::new(Point::zero(), self.device().size());
        let (_, area) = self
            .targets(name)
            .into_iter()
            .find(|(found, _)| found == name)?;
        display.contains(area.center()).then_some(area)
    }

    /// Brings a target under the cursor, where the edition has no pointer.
    pub fn reach(&mut self, name: &str) {
        let reached = self.has_pointer() || self.steer(name);
        assert!(reached, "there is no {name} in {}", self.case());
    }

    /// Clicks or taps a target, scrolling a list until it shows.
    pub fn choose(&mut self, name: &str) {
        self.click(name, MouseButton::Left);
    }

    /// On a touch panel, any button but the left is a held finger. With no pointer, it is B.
    pub fn click(&mut self, name: &str, button: MouseButton) {
        if !self.has_pointer() {
            self.reach(name);
            let is_left = button == MouseButton::Left;
            return self.press(if is_left { Button::A } else { Button::B });
        }
        let mut turns = [-100].into_iter().chain([1; 30]);
        let point = loop {
            match (self.find(name), turns.next()) {
                (Some(area), _) => break area.center(),
                (None, Some(rows)) => self.send(Event::Wheel(Point::new(0, rows))),
                (None, None) => panic!("there is no {name} in {}", self.case()),
            }
        };
        let (before, what) = std::mem::replace(&mut self.pressed, (point, name.into()));
        let is_near = (point.x - before.x).abs().max((point.y - before.y).abs()) < 30;
        if is_near && !(what.starts_with("cell") && name.starts_with("cell")) {
            self.wait(LOOK_MS);
        }
        if self.device() == Device::Touch {
            self.send(Event::Touch(point));
            if button != MouseButton::Left {
                self.wait(HOLD_MS);
            }
            self.send(Event::Lift);
        } else {
            self.send(Event::MouseDown(point, button, Modifiers::default()));
            self.send(Event::MouseUp(point, button));
        }
    }

    /// Chooses a target of the game menu.
    pub fn choose_in_menu(&mut self, name: &str) {
        self.press(Button::Menu);
        self.expect_screen("pause");
        self.choose(name);
    }

    /// Chooses a tool beside the board, or in the game menu if there is no room for it.
    #[cfg(feature = "sudoku-lean")]
    pub fn use_tool(&mut self, name: &str) {
        let reached = self.reach_tool(name);
        assert!(reached, "there is no {name} in {}", self.case());
        self.choose(name);
    }

    /// Opens the game menu if the tool is not beside the board. False if a lean edition lacks it.
    pub fn reach_tool(&mut self, name: &str) -> bool {
        if self.find(name).is_some() && (self.has_pointer() || self.steer(name)) {
            return true;
        }
        self.press(Button::Menu);
        self.expect_screen("pause");
        let reached = self.has_pointer() || self.steer(name);
        if !reached {
            self.choose("resume");
        }
        reached
    }

    /// Goes back a page.
    pub fn leave(&mut self) {
        self.press(Button::B);
    }

    /// Leaves a finished minefield for another of its size.
    #[cfg(feature = "mines-lean")]
    pub fn start_again(&mut self) {
        self.doing("start again");
        if self.has_pointer() {
            self.send(Event::Shortcut(pixel_puzzles::Shortcut::NewGame));
        } else {
            self.leave();
            // Just after a game, A does not start the next.
            self.wait(1000);
            self.press(Button::A);
        }
    }

    /// Goes from a board to the next choice of a setting, and back.
    pub fn change_setting(&mut self, name: &str) {
        let before = self.app().settings();
        self.doing("change a setting").choose_in_menu("settings");
        self.choose(&format!("field:{name}"));
        assert_ne!(self.app().settings(), before, "{name} stays as it was");
        self.leave();
        self.choose("resume");
    }
}
