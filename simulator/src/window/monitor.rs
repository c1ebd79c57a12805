//! The window's picture: the panel, as large as fits. Only what changes is sent to the screen.

use anyhow::{Context, Error, Result};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::BlendMode;
use sdl2::surface::{Surface, SurfaceRef};
use sdl2::video::{FullscreenType, Window};
use sdl2::{EventPump, VideoSubsystem};

use super::viewport::{self, Viewport};
use crate::commands::complain;
use crate::panel::{self, Panel};

/// The smallest window that follows its display, and in which a mouse is still handy.
const MIN_WINDOW: Size = Size::new(320, 240);

/// What the screen's size is taken to be if SDL cannot tell.
const USUAL_SCREEN: Size = Size::new(1280, 800);

/// Shows where a simulated panel ends, be it light or dark.
const BORDER: Color = Color::RGB(48, 48, 48);

pub(super) struct Monitor {
    window: Window,
    /// The size of the panel's picture, unless it follows the window's.
    fixed: Option<Size>,
    viewport: Viewport,
    /// The window has lost its picture, so all of it must be sent.
    is_exposed: bool,
}

impl Monitor {
    pub(super) fn open(
        video: &VideoSubsystem,
        pump: &EventPump,
        fixed: Option<Size>,
        full_screen: bool,
    ) -> Result<Self> {
        let screen = video.display_usable_bounds(0);
        let room = screen.map_or(USUAL_SCREEN, |screen| screen.size().into()) * 4 / 5;
        let (size, least) = first_and_least_size(room, fixed);
        let mut builder = video.window("Pixel Puzzles", size.width, size.height);
        builder.position_centered().resizable().allow_highdpi();
        // SDL may replace the window to give it a surface. If shown, it would flash and pause the game.
        builder.hidden();
        if full_screen {
            builder.fullscreen_desktop();
        }
        let mut window = builder.build().context("cannot open a window")?;
        window.set_minimum_size(least.width, least.height)?;
        let viewport = viewport_of(&window, pump, fixed)?;
        window.show();
        Ok(Self {
            window,
            fixed,
            viewport,
            is_exposed: true,
        })
    }

    pub(super) fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// The panel's pixels to a hundred of the window's units. A simulated panel has its own pixels.
    pub(super) fn pixel_ratio(&self) -> u16 {
        let Viewport { points, pixels, .. } = self.viewport;
        match self.fixed {
            Some(_) => 100,
            None => (100 * pixels.width / points.width.max(1)) as u16,
        }
    }

    /// Follows a change in the window's size or density.
    pub(super) fn measure(&mut self, pump: &EventPump) -> Result<()> {
        self.viewport = viewport_of(&self.window, pump, self.fixed)?;
        self.expose();
        Ok(())
    }

    pub(super) fn expose(&mut self) {
        self.is_exposed = true;
    }

    pub(super) fn toggle_full_screen(&mut self) {
        let other = match self.window.fullscreen_state() {
            FullscreenType::Off => FullscreenType::Desktop,
            FullscreenType::Desktop | FullscreenType::True => FullscreenType::Off,
        };
        if let Err(error) = self.window.set_fullscreen(other) {
            complain(format_args!("cannot switch full screen: {error}"));
        }
    }

    /// Shows `panel`, of which only the area `changed` differs from the last time.
    pub(super) fn show(
        &mut self,
        pump: &EventPump,
        panel: &Panel,
        changed: Option<Rectangle>,
    ) -> Result<(), String> {
        let whole = (panel.picture_area(), self.viewport.area());
        if self.is_exposed {
            let mut screen = self.window.surface(pump)?;
            screen.fill_rect(None, BORDER)?;
            copy(panel, whole, &mut screen)?;
            screen.update_window()?;
        } else if let Some(changed) = changed {
            let (from, to) = self
                .viewport
                .enlarge(changed)
                .map_or(whole, |to| (changed, to));
            let mut screen = self.window.surface(pump)?;
            copy(panel, (from, to), &mut screen)?;
            screen.update_window_rects(&[sdl_rect(to)])?;
        }
        self.is_exposed = false;
        Ok(())
    }
}

fn first_and_least_size(room: Size, fixed: Option<Size>) -> (Size, Size) {
    if let Some(panel) = fixed {
        let size = viewport::fit(panel, room);
        return (size, panel.component_min(size));
    }
    let shape = panel::DEFAULT_SIZE;
    let size = Size::new(room.height * shape.width / shape.height, room.height);
    (
        size.component_min(room).component_max(MIN_WINDOW),
        MIN_WINDOW,
    )
}

fn viewport_of(window: &Window, pump: &EventPump, fixed: Option<Size>) -> Result<Viewport> {
    let screen = window.surface(pump).map_err(Error::msg);
    let pixels = screen.context("cannot draw in the window")?.size().into();
    Ok(Viewport {
        points: window.size().into(),
        pixels,
        panel: fixed.unwrap_or(panel::nearest_size(pixels)),
    })
}

fn copy(
    panel: &Panel,
    (from, to): (Rectangle, Rectangle),
    screen: &mut SurfaceRef,
) -> Result<(), String> {
    let (mut pixels, Size { width, height }) = (panel.picture(from), from.size);
    let mut part = Surface::from_data(
        pixels.as_flattened_mut(),
        width,
        height,
        width * 4,
        PixelFormatEnum::BGRA32,
    )?;
    part.set_blend_mode(BlendMode::None)?;
    part.blit_scaled(None, screen, sdl_rect(to)).map(drop)
}

fn sdl_rect(Rectangle { top_left, size }: Rectangle) -> Rect {
    Rect::new(top_left.x, top_left.y, size.width, size.height)
}
