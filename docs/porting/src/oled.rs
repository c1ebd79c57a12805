//! A buffered monochrome display.

use display_interface::{DisplayError, WriteOnlyDataCommand};
use pixel_puzzles::{App, Host, Palette, Theme};
use ssd1306::{Ssd1306, mode::BufferedGraphicsMode, size::DisplaySize128x64};

type Oled<Bus> = Ssd1306<Bus, DisplaySize128x64, BufferedGraphicsMode<DisplaySize128x64>>;

pub fn host() -> Host {
    Host::new(Host::MIN_SIZE) // 128×64
        .with_buttons()
        .with_theme(Theme::Dark) // few lit pixels: less current, less burn-in
}

pub fn show(app: &mut App, oled: &mut Oled<impl WriteOnlyDataCommand>) -> Result<(), DisplayError> {
    if app.draw(oled, &Palette::MONO)?.is_some() {
        // The driver forgets what changed even if it could not be sent.
        oled.flush().inspect_err(|_| app.repaint())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use display_interface::DataFormat;
    use pixel_puzzles::{Button, Event};
    use ssd1306::rotation::DisplayRotation;

    use super::*;

    /// Counts the bytes of picture that are sent.
    struct Bus<'a>(&'a Cell<usize>);

    impl WriteOnlyDataCommand for Bus<'_> {
        fn send_commands(&mut self, _: DataFormat) -> Result<(), DisplayError> {
            Ok(())
        }

        fn send_data(&mut self, data: DataFormat) -> Result<(), DisplayError> {
            let DataFormat::U8(bytes) = data else {
                return Err(DisplayError::DataFormatNotImplemented);
            };
            self.0.update(|sent| sent + bytes.len());
            Ok(())
        }
    }

    #[test]
    fn the_bus_is_used_only_after_a_change() {
        let sent = Cell::new(0);
        let mut oled = Ssd1306::new(Bus(&sent), DisplaySize128x64, DisplayRotation::Rotate0)
            .into_buffered_graphics_mode();
        let mut app = App::new(&mut [], host(), 0);
        let mut bytes_sent = |app: &mut App| {
            show(app, &mut oled).unwrap();
            sent.take()
        };
        assert_eq!(bytes_sent(&mut app), 128 * 64 / 8);
        assert_eq!(bytes_sent(&mut app), 0);
        app.handle(Event::Press(Button::Down), 0);
        assert_ne!(bytes_sent(&mut app), 0);
    }
}
