//! Takes pictures of a display, and compares them with the stored ones.
#![allow(dead_code, reason = "each edition uses a part")]

use std::fs;
use std::io::Cursor;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use pixel_puzzles::{Event, Host, Language, Palette, Theme};

use crate::player::{MONO, Player, desktop};

/// Where this edition's pictures are, within `stored`.
const EDITION: &str = if cfg!(feature = "full") {
    ""
} else if cfg!(feature = "coach") {
    "coach"
} else if cfg!(feature = "all-capabilities") {
    "standard"
} else {
    "lean"
};

/// A player on one device, whose pictures are stored under that device's name.
pub struct Album {
    device: &'static str,
    player: Box<Player<'static>>,
    changed: Vec<String>,
}

impl Album {
    pub fn new(device: &'static str, (width, height): (u32, u32), host: fn(Size) -> Host) -> Self {
        Self {
            device,
            player: Box::new(Player::on(Size::new(width, height), host)),
            changed: Vec::new(),
        }
    }

    /// 128×64 in two tones, with buttons. Its pictures are stored as text.
    pub fn oled() -> Self {
        let mut album = Self::new("oled", (128, 64), |size| {
            let host = Host::new(size).with_buttons().with_pinned_seed();
            host.with_theme(Theme::Dark)
        });
        album.palette = MONO;
        album
    }

    /// 320×240 with a touch panel, dark and in Spanish.
    pub fn touch() -> Self {
        let mut album = Self::new("touch", (320, 240), |size| {
            let host = Host::new(size).with_touch().with_pinned_seed();
            host.with_theme(Theme::Dark)
        });
        album.change(|settings| settings.language = Language::Spanish);
        album
    }

    /// 296×128 in black, white and red, with buttons.
    pub fn e_paper() -> Self {
        let mut album = Self::new("e-paper", (296, 128), |size| {
            let host = Host::new(size).with_buttons().with_pinned_seed();
            host.with_slow_panel()
        });
        album.palette = Palette::tones(Rgb888::WHITE, Rgb888::BLACK, Rgb888::RED);
        album
    }

    /// 240×240 with buttons, as on the Pico.
    pub fn square() -> Self {
        Self::new("square", (240, 240), |size| {
            Host::new(size).with_buttons().with_pinned_seed()
        })
    }

    /// 390×844, held in one hand.
    pub fn phone() -> Self {
        Self::new("phone", (390, 844), |size| {
            Host::new(size)
                .with_touch()
                .with_finger_size(44)
                .with_pinned_seed()
        })
    }

    /// The simulator's window as it opens.
    pub fn desktop() -> Self {
        Self::new("desktop", (800, 640), desktop)
    }

    /// The devices that every screen is pictured on.
    pub fn main_devices() -> [Self; 3] {
        [Self::oled(), Self::touch(), Self::desktop()]
    }

    /// Whether the device is worked with a pad, having no mouse or touch panel.
    pub fn has_only_buttons(&self) -> bool {
        ["oled", "e-paper", "square"].contains(&self.device)
    }

    /// Pictures the display with the mouse out of the way.
    pub fn shot(&mut self, name: &str) {
        self.send(Event::MouseLeave);
        self.shot_as_is(name);
    }

    pub fn shot_as_is(&mut self, name: &str) {
        self.draw();
        let new = Picture {
            width: self.panel.size().width as usize,
            pixels: self.panel.pixels.clone(),
        };
        let format = if self.device == "oled" { "txt" } else { "png" };
        let stored = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/pictures/stored")
            .join(EDITION)
            .join(self.device)
            .join(format!("{name}.{format}"));
        let old = Picture::read(&stored);
        if old.as_ref() == Some(&new) {
            return;
        }
        let review = review_folder().join(format!("{}-{name}.png", self.device));
        new.beside(old.as_ref()).write(&review);
        if std::env::var_os("RENEW_PICTURES").is_some() {
            new.write(&stored);
        } else {
            self.changed.push(review.display().to_string());
        }
    }
}

/// A test fails only once its albums are done with, so that it shows all that has changed.
impl Drop for Album {
    fn drop(&mut self) {
        for review in &self.changed {
            println!("changed: {review}");
        }
        assert!(
            self.changed.is_empty() || std::thread::panicking(),
            "Pictures have changed. If they are meant to, run scripts/pictures."
        );
    }
}

impl Deref for Album {
    type Target = Player<'static>;

    fn deref(&self) -> &Self::Target {
        &self.player
    }
}

impl DerefMut for Album {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.player
    }
}

fn review_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("pictures")
        .join(EDITION)
}

#[derive(Clone, PartialEq)]
struct Picture {
    width: usize,
    pixels: Vec<Rgb888>,
}

impl Picture {
    /// For review: the stored picture, this one, and the pixels that differ in red.
    fn beside(&self, old: Option<&Self>) -> Self {
        let Some(old) = old.filter(|old| old.pixels.len() == self.pixels.len()) else {
            return self.clone();
        };
        let gap = [Rgb888::MAGENTA; 4];
        let mut pixels = Vec::new();
        for (old, new) in (old.pixels.chunks(self.width)).zip(self.pixels.chunks(self.width)) {
            pixels.extend([old, &gap, new, &gap].concat());
            pixels.extend(old.iter().zip(new).map(|(old, new)| {
                let pale = 192 + new.g() / 4;
                match old == new {
                    true => Rgb888::new(pale, pale, pale),
                    false => Rgb888::RED,
                }
            }));
        }
        let width = 3 * self.width + 2 * gap.len();
        Self { width, pixels }
    }

    fn read(path: &Path) -> Option<Self> {
        let bytes = fs::read(path).ok()?;
        match path.extension()? == "txt" {
            true => Self::from_art(str::from_utf8(&bytes).ok()?),
            false => Self::from_png(&bytes),
        }
    }

    fn write(&self, path: &Path) {
        let bytes = match path.extension().unwrap() == "txt" {
            true => self.art().into_bytes(),
            false => self.png(),
        };
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// `#` for a lit pixel, and `.` for a dark one.
    fn art(&self) -> String {
        let sign = |pixel: &Rgb888| if *pixel == Rgb888::WHITE { '#' } else { '.' };
        let rows = self.pixels.chunks(self.width);
        rows.flat_map(|row| row.iter().map(sign).chain(['\n']))
            .collect()
    }

    fn from_art(art: &str) -> Option<Self> {
        let pixel = |sign| match sign {
            '#' => Rgb888::WHITE,
            _ => Rgb888::BLACK,
        };
        Some(Self {
            width: art.lines().next()?.len(),
            pixels: art.lines().flat_map(str::chars).map(pixel).collect(),
        })
    }

    fn png(&self) -> Vec<u8> {
        let height = self.pixels.len() / self.width;
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let samples = self.pixels.iter().flat_map(|at| [at.r(), at.g(), at.b()]);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(&Vec::from_iter(samples)).unwrap();
        writer.finish().unwrap();
        bytes
    }

    fn from_png(bytes: &[u8]) -> Option<Self> {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
        let mut samples = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut samples).ok()?;
        let pixels = samples.as_chunks().0.iter();
        Some(Self {
            width: frame.width as usize,
            pixels: pixels.map(|&[r, g, b]| Rgb888::new(r, g, b)).collect(),
        })
    }
}
