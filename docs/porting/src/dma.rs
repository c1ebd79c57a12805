//! A display that is sent to with `await`.

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use pixel_puzzles::{App, Palette, StripPixel};

/// `send` sets the panel's window to the rectangle, and writes the bytes to it.
pub async fn show<E>(
    app: &mut App<'_>,
    mut send: impl AsyncFnMut(Rectangle, &[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let (mut strip, mut wire) = ([StripPixel::EMPTY; 512], [[0; 2]; 512]);
    let mut strips = app.strips(&Palette::<Rgb565>::shades(), &mut strip);
    while let Some((area, colors)) = strips.next_strip() {
        let count = colors.len();
        for (bytes, color) in wire.iter_mut().zip(colors) {
            *bytes = color.into_storage().to_be_bytes();
        }
        send(area, wire[..count].as_flattened()).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use core::pin::pin;
    use core::task::{Context, Poll, Waker};

    use pixel_puzzles::{Button, Event, Host};

    use super::*;

    fn bytes_sent(app: &mut App) -> usize {
        let mut sent = 0;
        let send = async |area: Rectangle, bytes: &[u8]| {
            assert_eq!(bytes.len(), 2 * area.points().count());
            sent += bytes.len();
            Ok::<_, ()>(())
        };
        let outcome = pin!(show(app, send)).poll(&mut Context::from_waker(Waker::noop()));
        assert_eq!(outcome, Poll::Ready(Ok(())));
        sent
    }

    #[test]
    fn the_first_frame_is_whole_and_the_next_are_its_changes() {
        let mut app = App::new(&mut [], Host::new(Size::new(240, 240)).with_buttons(), 0);
        assert_eq!(bytes_sent(&mut app), 2 * 240 * 240);
        assert_eq!(bytes_sent(&mut app), 0);
        app.handle(Event::Press(Button::Down), 0);
        assert!((1..240 * 240).contains(&bytes_sent(&mut app)));
    }
}
