//! Minesweeper: dealt, flooded, lost and won, at every level and in every style.

use microbit::{COACH, Device, tape::Call};
use pixel_puzzles::mines::{Cell, Game, Level, Status, Tile};
use pixel_puzzles::{App, Button, Event, GameKind, MouseButton, Shortcut, Style, inspect};

use super::{DEALS, restart, resume, sign};
use crate::player::Player;
use crate::recording::{Measure, Recording};
use crate::steering::cell_of;

/// A lean edition has the first alone.
fn styles(device: Device) -> &'static [Style] {
    use Style::{Classic, Geometric, Modern, Roman, Smileys};
    match device {
        Device::Tiny => &[Classic],
        _ => &[Classic, Smileys, Geometric, Roman, Modern],
    }
}

pub fn record(devices: &[Device], recordings: &mut Vec<Recording>) {
    let (usual, others) = (devices[0], &devices[1..]);
    recordings.push(deal(usual));
    for level in Level::ALL {
        recordings.push(lose(level, usual));
        win(level, usual, recordings);
    }
    if usual != Device::Tiny {
        recordings.push(flood(usual));
    }
    recordings.extend(others.iter().map(|&device| lose(Level::Expert, device)));
    recordings.push(win_ranked(usual));
}

fn game<'a>(app: &'a App) -> &'a Game<'a> {
    inspect::mines(app).expect("a minefield").game
}

fn status(player: &Player) -> Status {
    game(player.app()).status()
}

/// The name of a cell on show that passes the test. The search starts from the middle.
fn find(player: &Player, wanted: impl Fn(&Game, Cell) -> bool) -> Option<String> {
    let mut targets = player.targets("cell:");
    let middle = targets.len() * 8 / 15;
    targets.rotate_left(middle);
    targets.into_iter().map(|(name, _)| name).find(|name| {
        let (row, column) = cell_of(name).expect("a row and a column");
        wanted(game(player.app()), Cell::new(row, column))
    })
}

pub fn is_safe(game: &Game, cell: Cell) -> bool {
    game.tile(cell) == Tile::Covered && !game.is_mine(cell)
}

fn is_unflagged_mine(game: &Game, cell: Cell) -> bool {
    game.tile(cell) == Tile::Covered && game.is_mine(cell)
}

pub fn start(scene: &str, level: Level, device: Device) -> Player {
    let mut player = Player::new(&format!("{level:?} field {scene}"), device);
    player.choose("mines");
    player.choose(&format!("level:{level:?}").to_lowercase());
    player
}

/// Digs a first cell and waits for the mines, but not for the flood.
fn dig_first(player: &mut Player) {
    assert_eq!(status(player), Status::Ready);
    player.choose(&find(player, |_, _| true).expect("a cell"));
    player.wait_while(|app| game(app).status() == Status::Dealing);
}

pub fn open_field(player: &mut Player) {
    dig_first(player.doing("deal"));
    player.doing("flood").settle();
}

pub fn repaint_in_every_style(player: &mut Player, what: &str) {
    let style = player.app().settings().style;
    let styles = styles(player.device());
    let repaint = |&style| {
        player.call(Call::SetStyle(style));
        player.repaint(what)
    };
    let mut pictures: Vec<_> = styles.iter().map(repaint).collect();
    pictures.dedup();
    assert!(pictures.len() > 1, "the styles all look the same");
    set_style(player, style);
}

fn set_style(player: &mut Player, style: Style) {
    player.doing("change the style").call(Call::SetStyle(style));
    player.wait(0);
}

fn deal(device: Device) -> Recording {
    let mut player = start("deals", Level::Expert, device);
    for _ in 0..DEALS {
        player.doing("deal");
        player.measure(Measure::Deal(GameKind::Mines), dig_first);
        assert!(!game(player.app()).may_need_guess());
        player.doing("save in a flood").save();
        if player.has_pointer() {
            player.doing("start again").choose("face");
        } else {
            player.settle();
            dig_mine(&mut player);
            player.start_again();
        }
    }
    player.finish()
}

/// Opens nearly all of a 32×32 field with one dig: animated, and then at once.
fn flood(device: Device) -> Recording {
    let mut player = Player::new("32×32 floods", device);
    player.choose("mines");
    player.choose("level:custom");
    player.expect_screen("custom");
    for (field, value) in [("columns", "32"), ("rows", "32"), ("mines", "12")] {
        player.choose(&format!("field:{field}"));
        player.write(value);
    }
    player.repaint("filled in");
    player.choose("ok");
    for what in ["animated flood", "instant flood"] {
        dig_first(player.doing(what));
        player.settle();
        let game = game(player.app());
        assert_eq!(game.spec().map(|spec| spec.cells()), Some(32 * 32));
        assert!(game.covered_safe() < 100, "the flood is a small one");
        repaint_in_every_style(&mut player, "flooded");
        player.change_setting("flood");
        player.choose("face");
    }
    player.finish()
}

/// In each style, makes every kind of move and then digs a mine.
fn lose(level: Level, device: Device) -> Recording {
    let mut player = start("lost", level, device);
    for &style in styles(device) {
        set_style(&mut player, style);
        player.repaint("covered");
        open_field(&mut player);
        player.ask_for_hint();
        player.repaint("hint");
        player.ask_for_hint();
        for button in [Button::Down, Button::Right] {
            player.play("step", |player| player.press(button));
        }
        make_moves(&mut player);
        player.repaint("in play");

        dig_mine(&mut player);
        player.repaint("lost");
        player.start_again();
    }
    if device == Device::Buttons {
        open_field(&mut player);
        for _ in 0..2 {
            player.change_setting("scaling");
            repaint_in_every_style(&mut player, "scaled");
        }
        let zooms = [Shortcut::ZoomIn, Shortcut::ZoomOut, Shortcut::ZoomOut];
        for zoom in zooms.into_iter().filter(|_| COACH) {
            player.doing("zoom").send(Event::Shortcut(zoom));
            repaint_in_every_style(&mut player, "zoomed");
        }
        player.doing("start again").choose("face");
        player.send(Event::Shortcut(Shortcut::Undo));
        assert_eq!(status(&player), Status::Playing);
    }
    player.finish()
}

/// Brings the cursor to a cell that passes the test: one on show, or else the first of the field.
pub fn reach(player: &mut Player, wanted: impl Fn(&Game, Cell) -> bool) -> Option<String> {
    let off_screen = || {
        let game = game(player.app());
        let spec = game.spec().filter(|_| !player.has_pointer())?;
        let rows = 0..spec.rows();
        let mut cells = rows.flat_map(|row| (0..spec.columns()).map(move |at| Cell::new(row, at)));
        let cell = cells.find(|&cell| wanted(game, cell))?;
        Some(format!("cell:{},{}", cell.row + 1, cell.column + 1))
    };
    let name = find(player, &wanted).or_else(off_screen)?;
    player.doing("go to a cell").reach(&name);
    Some(name)
}

pub fn dig_mine(player: &mut Player) {
    let mine = reach(player, is_unflagged_mine).expect("a mine");
    player.play("lose", |player| player.choose(&mine));
    assert_eq!(status(player), Status::Lost);
}

fn make_moves(player: &mut Player) {
    let mine = reach(player, is_unflagged_mine).expect("a mine");
    let left = game(player.app()).mines_left();
    for flags in [1, 0] {
        player.play("flag", |player| player.click(&mine, MouseButton::Right));
        assert_eq!(game(player.app()).mines_left(), left - flags);
    }
    if let Some(number) = reach(player, |game, cell| {
        matches!(game.tile(cell), Tile::Open(1..))
    }) {
        player.play("chord", |player| player.choose(&number));
    }
    if let Some(safe) = reach(player, is_safe).filter(|_| game(player.app()).covered_safe() > 1) {
        player.play("dig", |player| player.choose(&safe));
    }
}

/// Follows the hints to the end, with a restart on the way. The last move is made in every style.
fn win(level: Level, device: Device, recordings: &mut Vec<Recording>) {
    let mut player = start("won by hints", level, device);
    open_field(&mut player);
    let covered = game(player.app()).covered_safe();
    let scene = format!("{level:?} field won after a restart");
    let mut player = restart(player, &scene, "mines", recordings);
    assert_eq!(game(player.app()).covered_safe(), covered);

    let mut before_the_end = Vec::new();
    for turn in 0..covered {
        if status(&player) == Status::Playing {
            if turn % 32 == 0 {
                let styles = styles(device);
                set_style(&mut player, styles[turn / 32 % styles.len()]);
            }
            before_the_end = player.doing("save").save();
            follow_hint(&mut player);
        }
    }
    assert_eq!(status(&player), Status::Won);
    recordings.push(player.finish());

    for &style in styles(device) {
        let scene = format!("{level:?} field's last move in {style:?}");
        let mut player = resume(&scene, device, "mines", &before_the_end);
        set_style(&mut player, style);
        player.repaint("nearly won");
        follow_hint(&mut player);
        assert_eq!(status(&player), Status::Won);
        player.repaint("won");
        player.doing("close the result").press(Button::B);
        player.repaint("cleared");
        recordings.push(player.finish());
    }
}

fn follow_hint(player: &mut Player) {
    player.ask_for_hint();
    let last = game(player.app()).covered_safe() == 1;
    player.play(if last { "win" } else { "follow a hint" }, |player| {
        player.press(Button::A)
    });
}

/// Wins with no hint, which takes a place in the table.
fn win_ranked(device: Device) -> Recording {
    let mut player = start("won unaided", Level::Beginner, device);
    open_field(&mut player);
    while let Some(mine) = reach(&mut player, is_unflagged_mine) {
        player.play("flag", |player| player.click(&mine, MouseButton::Right));
    }
    for _ in 0..Level::Beginner.spec().cells() {
        let borders_safe_cell = |game: &Game, cell: Cell| {
            let around = |at: u8| at.saturating_sub(1)..(at + 2).min(Level::Beginner.spec().rows());
            let mut block = around(cell.row)
                .flat_map(|row| around(cell.column).map(move |column| Cell::new(row, column)));
            matches!(game.tile(cell), Tile::Open(_)) && block.any(|cell| is_safe(game, cell))
        };
        if let Some(number) = reach(&mut player, borders_safe_cell) {
            player.play("chord", |player| player.choose(&number));
        }
    }
    assert_eq!(status(&player), Status::Won);
    sign(&mut player);
    player.finish()
}
