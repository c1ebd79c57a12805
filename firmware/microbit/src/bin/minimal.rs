//! The least port that can reach every feature. It is never run: its size is the `flash` figure.
//!
//! `black_box` stands where a driver would, so the compiler knows nothing of the host, the input or
//! the saved bytes, and can drop nothing. It makes no call for files or for bookmarks.
#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_rt::entry;
use embedded_graphics::{prelude::*, primitives::Rectangle};
use microbit::{Color, PALETTE, SLOTS, SNAPSHOT};
use pixel_puzzles::{App, Event, Host, Slot};

#[entry]
fn main() -> ! {
    let mut slots = [Slot::EMPTY; SLOTS];
    let mut buffer = [0; SNAPSHOT];
    let host = black_box(Host::new(Display.size()));
    let mut app = App::new(&mut slots, host, black_box(0));
    app.restore(black_box(&buffer)).ok();
    loop {
        while let Some(event) = black_box(None::<Event>) {
            app.handle(event, black_box(0));
        }
        black_box(app.tick(black_box(0)));
        black_box(app.take_request());
        black_box(app.take_feedback());
        black_box(app.draw(&mut Display, &PALETTE)).ok();
        if app.wants_saving() {
            let stored = black_box(app.snapshot(&mut buffer)).is_ok();
            app.saved(stored);
        }
    }
}

struct Display;

impl OriginDimensions for Display {
    fn size(&self) -> Size {
        black_box(Size::zero())
    }
}

impl DrawTarget for Display {
    type Color = Color;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, pixels: I) -> Result<(), ()> {
        pixels.into_iter().try_for_each(send)
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), ()>
    where
        I: IntoIterator<Item = Color>,
    {
        send(area)?;
        colors.into_iter().try_for_each(send)
    }
}

fn send<T>(data: T) -> Result<(), ()> {
    black_box(data);
    black_box(Ok(()))
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    cortex_m::asm::udf()
}
