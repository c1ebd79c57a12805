//! Plays a session in an SDL window.

mod absence;
mod chooser;
mod keyboard;
mod monitor;
mod mouse;
mod speaker;
mod viewport;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Error, Result, bail};
use pixel_puzzles::{Event, GameKind};
use pixel_puzzles_hosting::words::Word;
use sdl2::clipboard::ClipboardUtil;
use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::{EventPump, EventSubsystem, Sdl, VideoSubsystem};

use crate::commands::complain;
use crate::options::{Input, Options};
use crate::session::Session;
use crate::{files, signals};
use absence::Absence;
use chooser::Choice;
use keyboard::{KeyPress, Keyboard, Stroke, TopRow};
use monitor::Monitor;
use mouse::Mouse;
use speaker::Speaker;

/// How long a board is dealt between two frames.
const DEALING_SLICE: Duration = Duration::from_millis(12);

/// The system wants the program to end, and takes no question for an answer.
struct Signal;

/// A connection to a display that a person can see.
pub(crate) struct Desktop {
    sdl: Sdl,
    video: VideoSubsystem,
}

impl Desktop {
    pub(crate) fn connect() -> Result<Self> {
        for (hint, value) in [
            ("SDL_NO_SIGNAL_HANDLERS", "1"),
            ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "0"),
            ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
            ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
            ("SDL_WINDOWS_DPI_SCALING", "1"),
        ] {
            sdl2::hint::set(hint, value);
        }
        let advice = "to play without a window, use --script";
        let sdl = sdl2::init().map_err(Error::msg)?;
        let video = match sdl.video() {
            Ok(video) => video,
            Err(error) => bail!("there is no display ({error}); {advice}"),
        };
        // With no display, SDL falls back on a driver that shows nothing.
        if matches!(
            video.current_video_driver(),
            "offscreen" | "dummy" | "evdev"
        ) {
            bail!("there is no display; {advice}");
        }
        // X11 can update part of a window by itself; through OpenGL every frame would be a whole one.
        if video.current_video_driver() == "x11" {
            sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        Ok(Self { sdl, video })
    }

    /// Plays until the window is closed or the session ends.
    pub(crate) fn play(&self, session: &mut Session, options: &Options) -> Result<()> {
        let events = self.sdl.event().map_err(Error::msg)?;
        events
            .register_custom_event::<Choice>()
            .and_then(|()| events.register_custom_event::<Signal>())
            .map_err(Error::msg)?;
        let pump = self.sdl.event_pump().map_err(Error::msg)?;
        let sender = events.event_sender();
        signals::on_close(move || {
            sender.push_custom_event(Signal).ok();
        })?;

        let fixed = options.display.map(|_| session.panel().picture_area().size);
        let mut window = Window {
            monitor: Monitor::open(&self.video, &pump, fixed, options.fullscreen)?,
            absence: Absence::new(self.video.current_video_driver()),
            pump,
            session,
            events,
            clipboard: self.video.clipboard(),
            keyboard: Keyboard::new(options.input),
            mouse: match options.input {
                Input::Touch => Mouse::Finger,
                Input::Encoder => Mouse::Knob,
                _ => Mouse::Itself,
            },
            speaker: Speaker::new(self.sdl.clone()),
            is_choosing: false,
            last_folder: None,
        };
        window.run()
    }
}

struct Window<'a> {
    monitor: Monitor,
    absence: Absence,
    pump: EventPump,
    session: &'a mut Session,
    events: EventSubsystem,
    clipboard: ClipboardUtil,
    keyboard: Keyboard,
    mouse: Mouse,
    speaker: Speaker,
    is_choosing: bool,
    /// Where the chooser opens.
    last_folder: Option<PathBuf>,
}

impl Window<'_> {
    fn run(&mut self) -> Result<()> {
        self.fit()?;
        loop {
            let delay = self.frame()?;
            if self.session.has_ended() {
                return Ok(());
            }
            let mut next = match delay {
                Some(ms) => self.pump.wait_event_timeout(ms),
                None => Some(self.pump.wait_event()),
            };
            while let Some(event) = next {
                self.handle(event)?;
                next = self.pump.poll_event().filter(|_| !self.session.has_ended());
            }
        }
    }

    /// Brings the screen up to date, and returns the milliseconds until that is due again.
    fn frame(&mut self) -> Result<Option<u32>> {
        let start = Instant::now();
        if self.absence.has_run_out(start) {
            self.session.handle([Event::Hidden]);
        }
        let mut delay = self.session.tick();
        while delay == Some(0) && start.elapsed() < DEALING_SLICE {
            delay = self.session.tick();
        }
        let asked = self.session.take_asked();
        // Only a script prints it.
        self.session.take_feedback();
        if let Some(samples) = asked.sound {
            self.speaker.play(&samples);
        }
        if asked.choose_file {
            self.choose_file();
        }
        if asked.toggle_full_screen {
            self.monitor.toggle_full_screen();
        }
        if let Some(text) = self.session.take_copied()
            && let Err(error) = self.clipboard.set_clipboard_text(&text)
        {
            complain(format_args!("cannot copy: {error}"));
            self.session.notify(&Word::NotCopied);
        }
        let changed = self.session.draw();
        let shown = self.monitor.show(&self.pump, self.session.panel(), changed);
        shown.map_err(Error::msg)?;
        // Saving waits for the disk, so it comes after the picture. A failure is then to be shown.
        if self.session.save_if_due() {
            return Ok(Some(0));
        }
        let spent = u32::try_from(start.elapsed().as_millis()).unwrap_or(u32::MAX);
        let delay = delay.into_iter().chain(self.absence.due(start)).min();
        Ok(delay.map(|ms| ms.saturating_sub(spent)))
    }

    fn handle(&mut self, event: SdlEvent) -> Result<()> {
        match event {
            SdlEvent::Quit { .. } => self.session.ask_to_end(),
            SdlEvent::Window { win_event, .. } => self.handle_window(win_event)?,
            SdlEvent::DropFile { filename, .. } => match files::recover_path(&filename) {
                Some(path) => self.open(&path),
                None => self.session.notify(&Word::AmbiguousName),
            },
            SdlEvent::User { .. } if event.as_user_event_type::<Signal>().is_some() => {
                self.session.end();
            }
            SdlEvent::User { .. } => self.finish_choosing(event.as_user_event_type()),
            SdlEvent::KeyDown {
                scancode: Some(place),
                keycode: code,
                keymod: mods,
                repeat: is_repeat,
                ..
            } => self.press(KeyPress {
                place,
                code,
                mods,
                is_repeat,
            }),
            SdlEvent::TextInput { text, .. } => self
                .session
                .handle(self.keyboard.text(&text, self.wanted())),
            _ => {
                let event = self.translate(&event);
                self.session.handle(event);
            }
        }
        Ok(())
    }

    fn press(&mut self, key: KeyPress) {
        match self.keyboard.press(key, self.wanted()) {
            Some(Stroke::Core(event)) => self.session.handle([event]),
            Some(Stroke::Paste) => self
                .session
                .paste(self.clipboard.clipboard_text().unwrap_or_default()),
            Some(Stroke::FullScreen) => self.monitor.toggle_full_screen(),
            None => {}
        }
    }

    fn wanted(&self) -> TopRow {
        let situation = self.session.app().situation();
        match situation.board {
            _ if situation.takes_text => TopRow::Text,
            Some(GameKind::Mines) => TopRow::Zoom,
            _ => TopRow::Digits,
        }
    }

    fn translate(&mut self, event: &SdlEvent) -> Option<Event> {
        let (viewport, held) = (self.monitor.viewport(), self.keyboard.modifiers());
        let locate = |x, y| self.session.panel().pixel_at(viewport.locate(x, y));
        match *event {
            SdlEvent::KeyUp {
                scancode, keymod, ..
            } => self.keyboard.release(scancode?, keymod),
            SdlEvent::MouseMotion {
                x, y, mousestate, ..
            } => self.mouse.moved(locate(x, y), mousestate.left()),
            SdlEvent::MouseButtonDown {
                x, y, mouse_btn, ..
            } => self.mouse.pressed(locate(x, y), mouse_btn, held),
            SdlEvent::MouseButtonUp {
                x, y, mouse_btn, ..
            } => self.mouse.released(locate(x, y), mouse_btn),
            SdlEvent::MouseWheel { x, y, .. } => {
                // The event itself has the mouse's place only from SDL 2.26 on.
                let mouse = self.pump.mouse_state();
                self.mouse.wheel(locate(mouse.x(), mouse.y()), x, y, held)
            }
            _ => None,
        }
    }

    fn handle_window(&mut self, event: WindowEvent) -> Result<()> {
        match event {
            WindowEvent::SizeChanged(..) | WindowEvent::DisplayChanged(_) => self.fit()?,
            WindowEvent::Exposed => self.monitor.expose(),
            WindowEvent::Minimized | WindowEvent::Hidden => self.session.handle([Event::Hidden]),
            WindowEvent::FocusLost => {
                self.session.handle(self.keyboard.release_all());
                self.absence.begin(Instant::now());
            }
            WindowEvent::FocusGained => self.absence.end(),
            WindowEvent::Leave => self.session.handle(self.mouse.left_window()),
            _ => {}
        }
        Ok(())
    }

    fn fit(&mut self) -> Result<()> {
        self.monitor.measure(&self.pump)?;
        self.session.set_pixel_ratio(self.monitor.pixel_ratio());
        let size = self.monitor.viewport().panel;
        if size != self.session.panel().picture_area().size {
            self.session.resize(size);
        }
        Ok(())
    }

    fn choose_file(&mut self) {
        if self.is_choosing {
            return;
        }
        self.is_choosing = true;
        let title = Word::ChooseFile.text(self.session.language());
        let sender = self.events.event_sender();
        chooser::show(&title, self.last_folder.as_deref(), move |choice| {
            sender.push_custom_event(choice).ok();
        });
    }

    fn finish_choosing(&mut self, choice: Option<Choice>) {
        self.is_choosing = false;
        match choice {
            Some(Choice::File(path)) => self.open(&path),
            Some(Choice::NoChooser) => self.session.notify(&Word::NoChooser),
            Some(Choice::Cancelled) | None => {}
        }
    }

    fn open(&mut self, path: &Path) {
        self.last_folder = path.parent().map(Path::to_owned);
        self.session.open(path);
    }
}
