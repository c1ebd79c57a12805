use std::{fs, time::Instant};

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use embedded_graphics_simulator::sdl2::Keycode;
use embedded_graphics_simulator::{
    OutputSettingsBuilder, SimulatorDisplay, SimulatorEvent, Window,
};
use pixel_puzzles::{App, Button, Event, Host, Palette, Slot, snapshot_capacity};

const SLOTS: usize = 32 * 32; // the cells of the largest minefield

fn main() {
    let mut display = SimulatorDisplay::<Rgb565>::new(Size::new(240, 240));
    let mut window = Window::new("My port", &OutputSettingsBuilder::new().scale(3).build());
    let start = Instant::now();
    let now = || start.elapsed().as_millis() as u32;

    let mut slots = [Slot::EMPTY; SLOTS];
    let mut app = App::new(&mut slots, Host::new(display.size()).with_buttons(), 0);
    if let Ok(bytes) = fs::read("save.bin") {
        app.restore(&bytes).ok(); // on an error the player sees a notice
    }
    loop {
        app.tick(now());
        let Ok(_) = app.draw(&mut display, &Palette::shades());
        window.update(&display); // waits for the next of 60 frames a second
        if app.wants_saving() {
            let mut buffer = [0; snapshot_capacity(SLOTS)];
            let snapshot = app.snapshot(&mut buffer);
            app.saved(snapshot.is_ok_and(|bytes| fs::write("save.bin", bytes).is_ok()));
        }
        for event in window.events() {
            use SimulatorEvent::{KeyDown, KeyUp, Quit};
            let event = match event {
                KeyDown { repeat: true, .. } => None, // the core repeats held keys itself
                KeyDown { keycode, .. } => button(keycode).map(Event::Press),
                KeyUp { keycode, .. } => button(keycode).map(Event::Release),
                Quit => return,
                _ => None,
            };
            if let Some(event) = event {
                app.handle(event, now());
            }
        }
    }
}

fn button(key: Keycode) -> Option<Button> {
    match key {
        Keycode::Up => Some(Button::Up),
        Keycode::Down => Some(Button::Down),
        Keycode::Left => Some(Button::Left),
        Keycode::Right => Some(Button::Right),
        Keycode::Z => Some(Button::A),
        Keycode::X => Some(Button::B),
        Keycode::M => Some(Button::Menu),
        _ => None,
    }
}
