//! A read-only view of an [`App`], for simulators and tests.
//!
//! **Unstable:** anything here may change in any release. Rows and columns count from 0.

#[cfg(feature = "full")]
mod daily;
#[cfg(feature = "mines-lean")]
mod mines;
mod name;
#[cfg(feature = "full")]
mod review;
#[cfg(feature = "sudoku-lean")]
mod sudoku;

use embedded_graphics::geometry::Point;
use embedded_graphics::primitives::Rectangle;
use heapless::String;

#[cfg(feature = "full")]
pub use daily::*;
#[cfg(feature = "mines-lean")]
pub use mines::*;
pub use name::Name;
#[cfg(feature = "full")]
pub use review::*;
#[cfg(feature = "sudoku-lean")]
pub use sudoku::*;

use crate::paint::{Picture, Spot};
use crate::screens::layout::Scene;
use crate::screens::{PageId, Role, Target};
use crate::text::characters;
use crate::{App, GameKind};

#[inline(never)]
fn with_scene<T>(app: &App, look: impl FnOnce(&Scene) -> T) -> T {
    let picture = &mut Picture::new();
    let mut scene = app.screens.blank_scene(picture);
    app.screens.lay_out(&mut scene);
    look(&scene)
}

/// Whether something is being dealt, worked out or animated.
pub fn is_busy(app: &App) -> bool {
    #[cfg(feature = "full")]
    if app.screens.is_filing() {
        return true;
    }
    let mut games = app.screens.games.all();
    app.screens.pages.due(&app.screens.shell) == Some(0)
        || games.any(|game| {
            let due = game.due(&app.screens.shell);
            let cheers = due.is_some()
                && game
                    .round()
                    .is_some_and(|round| round.cheer_due().is_some());
            game.is_animating() || due == Some(0) || cheers
        })
}

/// Whether anything on this screen does not fit its place.
pub fn is_cramped(app: &App) -> bool {
    with_scene(app, |scene| scene.cramped)
}

/// The name of the screen on show, or of the one behind a dialog.
pub fn screen(app: &App) -> &'static str {
    let screens = &app.screens;
    let present = &screens.shell.view;
    let mut views = screens.way_back.iter().chain([present]);
    let view = views
        .rfind(|view| view.page.role() != Role::Dialog)
        .unwrap_or(present);
    match screens.games.get(view.game) {
        Some(game) if view.page == PageId::Board => game.descriptor().slug.0,
        _ => view.page.slug(),
    }
}

/// The text of the notice, hint, result or dialog on show.
pub fn notice(app: &App) -> Option<String<1280>> {
    with_scene(app, |scene| {
        Some(characters(scene.picture.read(scene.notice?)).collect())
    })
}

/// Where the d-pad's cursor is.
pub fn focus(app: &App) -> Option<Name> {
    match with_scene(app, |scene| scene.focus(app.screens.shell.view.focus)) {
        Some(target) => Some(Name::new(app, target)),
        None => cursor(app).map(Name::of_cell),
    }
}

/// The d-pad's cell, on a board.
fn cursor(app: &App) -> Option<Spot> {
    let (view, games) = (app.screens.shell.view, &app.screens.games);
    let [row, column, ..] = games.placed(view.game)?.place();
    (view.page == PageId::Board).then_some(Spot { row, column })
}

/// Visits all that can be pressed now.
pub fn targets(app: &App, visit: &mut dyn FnMut(Name, Rectangle)) {
    with_scene(app, |scene| {
        for index in 0..scene.picture.len() {
            match scene.target(index) {
                Some((Target::Cell(_), area)) => {
                    scene.picture.lattice.each(&area, &mut |spot, cell| {
                        let middle = Point::new(cell.x + cell.w / 2, cell.y + cell.h / 2);
                        if matches!(
                            scene.hit(middle),
                            Some((Target::Cell(_) | Target::Pick(..), _))
                        ) {
                            visit(Name::new(app, Target::Cell(spot)), cell.into());
                        }
                    })
                }
                // A sentence that stands in for the hint's button is listed only if it hides it.
                Some((target, area))
                    if target != Target::Notice && scene.find(target) == Some(index) =>
                {
                    visit(Name::new(app, target), area.into());
                }
                _ => {}
            }
        }
    });
}

/// A place in a table of winners.
pub struct WinnerView {
    /// As entered.
    pub name: String<16>,
    /// The time taken.
    pub ms: u32,
    /// Sudoku's score, or a field's 3BV.
    pub score: u16,
}

/// Visits each winner with its game and level, best first.
pub fn winners(app: &App, visit: &mut dyn FnMut(GameKind, &'static str, WinnerView)) {
    for game in app.screens.games.all().map(|game| game.descriptor()) {
        for (tier, ranking) in game
            .tiers
            .iter()
            .filter_map(|tier| Some((tier, tier.ranking?)))
        {
            for winner in app.screens.shell.profile.table(ranking).winners() {
                let name = winner
                    .name
                    .latin1()
                    .iter()
                    .map(|&code| char::from(code))
                    .collect();
                let (ms, score) = (winner.ms, winner.points);
                visit(game.kind, tier.slug.0, WinnerView { name, ms, score });
            }
        }
    }
}
