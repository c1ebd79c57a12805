//! Deep sleep, which loses the RAM.

use pixel_puzzles::{App, Bookmark, BufferTooSmall};

/// `page` needs `Bookmark::LEN + snapshot_capacity(SLOTS)` bytes.
pub fn fall_asleep(app: &mut App, page: &mut [u8]) -> Result<(), BufferTooSmall> {
    let (bookmark, rest) = page.split_first_chunk_mut().ok_or(BufferTooSmall)?;
    *bookmark = app.bookmark().to_bytes();
    app.snapshot(rest).map(drop)
}

pub fn wake(app: &mut App, page: &[u8]) {
    if let Some((&bookmark, snapshot)) = page.split_first_chunk()
        && app.restore(snapshot).is_ok()
    {
        app.go_to(Bookmark::from_bytes(bookmark));
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::pixelcolor::BinaryColor;
    use embedded_graphics_simulator::SimulatorDisplay;
    use pixel_puzzles::{Button, Event, Host, Palette, snapshot_capacity};

    use super::*;

    fn picture(app: &mut App) -> SimulatorDisplay<BinaryColor> {
        let mut display = SimulatorDisplay::new(Host::MIN_SIZE);
        app.repaint();
        let Ok(_) = app.draw(&mut display, &Palette::MONO);
        display
    }

    #[test]
    fn it_wakes_to_the_picture_that_it_left() {
        let new = || App::new(&mut [], Host::new(Host::MIN_SIZE).with_buttons(), 0);
        let (mut app, mut woken) = (new(), new());
        for button in [Button::A, Button::A, Button::Down, Button::Right] {
            app.handle(Event::Press(button), 0);
            app.handle(Event::Release(button), 0);
            while app.tick(0) == Some(0) {}
        }
        let mut page = [0xff; Bookmark::LEN + snapshot_capacity(0)];
        wake(&mut woken, &page);
        assert!(picture(&mut woken) == picture(&mut new()));

        fall_asleep(&mut app, &mut page).unwrap();
        assert!(picture(&mut woken) != picture(&mut app));
        wake(&mut woken, &page);
        assert!(picture(&mut woken) == picture(&mut app));
    }
}
