//! Displays other than a whole colour panel that is drawn on at once.

use embedded_graphics::pixelcolor::{BinaryColor, Gray2, Rgb888, raw::RawU2};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use pixel_puzzles::*;

use crate::player::{Panel, Player};

const SIZE: Size = Size::new(240, 240);

fn player() -> Player<'static> {
    Player::on(SIZE, |size| {
        Host::new(size).with_buttons().with_pinned_seed()
    })
}

/// Sends up to `limit` strips of `N` pixels.
fn send_strips<const N: usize>(player: &mut Player, limit: usize) -> usize {
    let mut strip = [StripPixel::EMPTY; N];
    player.panel.begin_frame();
    let mut strips = player.app.strips(&player.palette, &mut strip);
    for _ in 0..limit {
        let Some((area, colors)) = strips.next_strip() else {
            break;
        };
        assert!(colors.len() <= N);
        assert_eq!(colors.len() as u32, area.size.width * area.size.height);
        player.panel.fill_contiguous(&area, colors).unwrap();
    }
    player.panel.written
}

#[test]
fn strips_send_the_same_pixels_as_draw() {
    use Button::{A, B, Down, Menu, Right};

    let (mut drawn, mut stripped) = (player(), player());
    let keys = [A, A, Right, A, Down, A, B, Right, Menu, Down, B, A];
    for (turn, button) in keys.into_iter().enumerate() {
        for player in [&mut drawn, &mut stripped] {
            player.key(button);
            player.settle();
        }
        let sent = match turn % 3 {
            0 => send_strips::<4096>(&mut stripped, usize::MAX),
            1 => send_strips::<240>(&mut stripped, usize::MAX),
            _ => send_strips::<7>(&mut stripped, usize::MAX),
        };
        assert_eq!(sent, drawn.draw(), "after key {turn}");
        assert!(stripped.panel.pixels == drawn.panel.pixels);
    }
    assert_eq!(send_strips::<64>(&mut stripped, usize::MAX), 0);
}

#[test]
fn a_frame_that_is_given_up_is_sent_again_whole() {
    let mut player = player();
    player.draw();
    player.key(Button::Down);
    assert_ne!(send_strips::<64>(&mut player, 1), 0);
    assert_eq!(send_strips::<64>(&mut player, usize::MAX), 240 * 240);
}

#[test]
fn a_clipped_display_gets_the_whole_picture_in_its_window() {
    let (mut player, mut panel) = (player(), Panel::new(Size::new(320, 300)));
    let window = Rectangle::new(Point::new(50, 30), SIZE);
    panel.begin_frame();
    let sent = player
        .app
        .draw(&mut panel.clipped(&window), &player.palette);
    assert_eq!(sent, Ok(Some(window)));
    player.app.repaint();
    player.draw();
    assert!(panel.crop(window) == player.panel.pixels);
}

#[test]
fn a_display_clipped_to_a_band_gets_that_band() {
    let (mut player, mut panel) = (player(), Panel::new(SIZE));
    let band = Rectangle::new(Point::new(0, 96), Size::new(240, 24));
    let mut canvas = Canvas::new(Rgb888::MAGENTA);
    let Ok(_) = player.app.draw(&mut canvas.clipped(&band), &player.palette);
    panel.pixels = canvas.0;
    player.app.repaint();
    player.draw();
    assert!(panel.crop(band) == player.panel.crop(band));
}

/// A framebuffer of any colour type.
struct Canvas<C>(Vec<C>);

impl<C: PixelColor> Canvas<C> {
    fn new(blank: C) -> Self {
        Self(vec![blank; 240 * 240])
    }
}

impl<C> OriginDimensions for Canvas<C> {
    fn size(&self) -> Size {
        SIZE
    }
}

impl<C: PixelColor> DrawTarget for Canvas<C> {
    type Color = C;
    type Error = core::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Self::Error> {
        for Pixel(point, color) in pixels {
            self.0[(point.y * 240 + point.x) as usize] = color;
        }
        Ok(())
    }
}

/// As e-paper drivers have it: whatever is not pure white or black is the third colour.
#[derive(Clone, Copy, PartialEq)]
enum TriColor {
    White,
    Black,
    Red,
}

impl PixelColor for TriColor {
    type Raw = RawU2;
}

impl From<Rgb888> for TriColor {
    fn from(color: Rgb888) -> Self {
        match color {
            Rgb888::WHITE => Self::White,
            Rgb888::BLACK => Self::Black,
            _ => Self::Red,
        }
    }
}

fn menu<C: PixelColor + From<Rgb888>>(palette: Palette<C>) -> Vec<C> {
    let mut canvas = Canvas::new(Rgb888::MAGENTA.into());
    let Ok(_) = player().app.draw(&mut canvas, &palette);
    canvas.0
}

#[test]
fn shades_become_tones_where_there_are_no_greys() {
    use TriColor::{Black, Red, White};

    assert!(menu::<TriColor>(Palette::shades()) == menu(Palette::tones(White, Black, Red)));
    assert!(menu::<BinaryColor>(Palette::shades()) == menu(Palette::MONO));
    let has_greys = menu::<Gray2>(Palette::shades()).contains(&Gray2::new(2));
    assert_eq!(has_greys, cfg!(feature = "shades"));
}
