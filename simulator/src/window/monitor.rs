//! The window's picture: the panel, copied to a texture and shown as large as fits.

use anyhow::{Context, Error, Result};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use sdl2::VideoSubsystem;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::{BlendMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::{FullscreenType, WindowContext};

use super::viewport::{self, Viewport};
use crate::commands::complain;
use crate::panel::{self, Panel};

/// The smallest window that follows its display, and in which a mouse is still handy.
const MIN_WINDOW: Size = Size::new(320, 240);

/// What the screen's size is taken to be if SDL cannot tell.
const USUAL_SCREEN: Size = Size::new(1280, 800);

/// Shows where a simulated panel ends, be it light or dark.
const BORDER: Color = Color::RGB(48, 48, 48);

/// Opens the window, for a panel of a `fixed` size or one that follows it.
pub(super) fn open_window(
    video: &VideoSubsystem,
    fixed: Option<Size>,
    full_screen: bool,
) -> Result<WindowCanvas> {
    let screen = video.display_usable_bounds(0);
    let room = screen.map_or(USUAL_SCREEN, |screen| screen.size().into()) * 4 / 5;
    let (size, least) = match fixed {
        Some(panel) => {
            let size = viewport::fit(panel, room);
            (size, panel.component_min(size))
        }
        None => {
            let shape = panel::DEFAULT_SIZE;
            let width = room.height * shape.width / shape.height;
            let size = Size::new(width.min(room.width), room.height);
            (size.component_max(MIN_WINDOW), MIN_WINDOW)
        }
    };
    let mut builder = video.window("Pixel Puzzles", size.width, size.height);
    builder.position_centered().resizable().allow_highdpi();
    // SDL may replace the window to give it a renderer. If shown, it would flash and pause the game.
    builder.hidden();
    if full_screen {
        builder.fullscreen_desktop();
    }
    let mut window = builder.build().context("cannot open a window")?;
    window.set_minimum_size(least.width, least.height)?;
    let canvas = window.into_canvas().build();
    let mut canvas = canvas.context("cannot draw in the window")?;
    canvas.window_mut().show();
    Ok(canvas)
}

pub(super) struct Monitor<'a> {
    canvas: WindowCanvas,
    textures: &'a TextureCreator<WindowContext>,
    /// A copy of the panel, made when one of this size is first shown.
    texture: Option<Texture<'a>>,
    fixed: Option<Size>,
    viewport: Viewport,
    /// The window must be shown again even if the panel is unchanged.
    is_exposed: bool,
}

impl<'a> Monitor<'a> {
    pub(super) fn new(
        canvas: WindowCanvas,
        textures: &'a TextureCreator<WindowContext>,
        fixed: Option<Size>,
    ) -> Result<Self> {
        Ok(Self {
            viewport: viewport_of(&canvas, fixed)?,
            canvas,
            textures,
            texture: None,
            fixed,
            is_exposed: true,
        })
    }

    pub(super) fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Follows a change in the window's size or density.
    pub(super) fn measure(&mut self) -> Result<()> {
        self.viewport = viewport_of(&self.canvas, self.fixed)?;
        self.forget_picture();
        Ok(())
    }

    /// The next `show` copies the whole panel.
    pub(super) fn forget_picture(&mut self) {
        self.texture = None;
    }

    pub(super) fn expose(&mut self) {
        self.is_exposed = true;
    }

    pub(super) fn toggle_full_screen(&mut self) {
        let window = self.canvas.window_mut();
        let other = match window.fullscreen_state() {
            FullscreenType::Off => FullscreenType::Desktop,
            FullscreenType::Desktop | FullscreenType::True => FullscreenType::Off,
        };
        if let Err(error) = window.set_fullscreen(other) {
            complain(format_args!("cannot switch full screen: {error}"));
        }
    }

    /// Shows `panel`, of which only the area `changed` differs from the last time.
    pub(super) fn show(&mut self, panel: &Panel, mut changed: Option<Rectangle>) -> Result<()> {
        let whole = Rectangle::new(Point::zero(), panel.size());
        let texture = match &mut self.texture {
            Some(texture) => texture,
            none => {
                changed = Some(whole);
                none.insert(new_texture(self.textures, panel.size())?)
            }
        };
        if let Some(area) = changed {
            let (pixels, pitch) = panel.bgra_from(area.top_left);
            texture.update(sdl_rect(area), pixels, pitch)?;
        } else if !self.is_exposed {
            return Ok(());
        }
        let area = self.viewport.area();
        if area.size != self.viewport.pixels {
            self.canvas.set_draw_color(BORDER);
            self.canvas.clear();
        }
        let copied = self.canvas.copy(texture, None, sdl_rect(area));
        copied.map_err(Error::msg)?;
        self.canvas.present();
        self.is_exposed = false;
        Ok(())
    }
}

fn viewport_of(canvas: &WindowCanvas, fixed: Option<Size>) -> Result<Viewport> {
    let pixels = canvas.output_size().map_err(Error::msg)?.into();
    Ok(Viewport {
        points: canvas.window().size().into(),
        pixels,
        panel: fixed.unwrap_or(panel::nearest_size(pixels)),
    })
}

fn new_texture(textures: &TextureCreator<WindowContext>, size: Size) -> Result<Texture<'_>> {
    let mut texture = textures
        .create_texture_streaming(PixelFormatEnum::BGRA32, size.width, size.height)
        .with_context(|| format!("cannot show a display of {size} pixels"))?;
    texture.set_blend_mode(BlendMode::None);
    Ok(texture)
}

fn sdl_rect(Rectangle { top_left, size }: Rectangle) -> Rect {
    Rect::new(top_left.x, top_left.y, size.width, size.height)
}
