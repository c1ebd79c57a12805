//! Sudoku: dealt, edited in every way, and won.

use microbit::{COACH, Device};
use pixel_puzzles::inspect::{self, SudokuView};
use pixel_puzzles::sudoku::{Cell, Level};
use pixel_puzzles::{Button, Event, GameKind, Modifiers, MouseButton, Shortcut};

use super::{DEALS, restart, sign};
use crate::player::Player;
use crate::recording::{Measure, Recording};

pub fn record(devices: &[Device], recordings: &mut Vec<Recording>) {
    recordings.push(deal(devices[0]));
    for &device in devices {
        recordings.push(edit(device));
    }
    win(devices[0], recordings);
    if devices.contains(&Device::Mouse) {
        recordings.push(use_comforts());
    }
}

pub fn view(player: &Player) -> SudokuView<'_> {
    inspect::sudoku(player.app()).expect("a Sudoku")
}

fn blanks(player: &Player) -> Vec<Cell> {
    let cells = view(player).game.cells();
    Cell::all()
        .filter(|&cell| cells.get(cell).is_none())
        .collect()
}

fn name(cell: Cell) -> String {
    format!("cell:{},{}", cell.row() + 1, cell.column() + 1)
}

fn choose_expert(player: &mut Player) {
    player.choose("level:expert");
    player.settle();
    player.expect_screen("sudoku");
    assert_eq!(view(player).game.level(), Some(Level::Expert));
}

fn start(scene: &str, device: Device) -> Player {
    let mut player = Player::new(scene, device);
    player.doing("deal").choose("sudoku");
    choose_expert(&mut player);
    player
}

fn deal(device: Device) -> Recording {
    let mut player = Player::new("Sudoku deals", device);
    player.choose("sudoku");
    for _ in 0..DEALS {
        player.doing("deal");
        player.measure(Measure::Deal(GameKind::Sudoku), choose_expert);
        player.save();
        player.doing("choose").choose_in_menu("new");
    }
    player.finish()
}

fn select(player: &mut Player, cell: Cell) {
    player.play("select", |player| {
        if player.has_pointer() {
            player.choose(&name(cell));
        } else {
            player.reach(&name(cell));
        }
    });
}

fn enter(player: &mut Player, digits: &str) {
    if player.has_pointer() {
        return player.write(digits);
    }
    for digit in digits.chars() {
        player.choose(&format!("digit:{digit}"));
    }
}

/// Uses the shortcut or, where there is no keyboard, the tool of its name.
fn edit_by(player: &mut Player, shortcut: Shortcut) {
    let tool = format!("{shortcut:?}").to_lowercase();
    if player.has_pointer() {
        player.play(&tool, |player| player.send(Event::Shortcut(shortcut)));
    } else if player.doing(&tool).reach_tool(&tool) {
        play_tool(player, &tool);
    }
}

/// Presses the tool under the cursor. That is a move, unless the game menu has to close for it.
fn play_tool(player: &mut Player, what: &str) {
    if inspect::screen(player.app()) == "sudoku" {
        player.play(what, |player| player.press(Button::A));
    } else {
        player.press(Button::A);
        player.settle();
    }
}

/// Makes every kind of move, and uses every aid.
fn edit(device: Device) -> Recording {
    let mut player = start("Sudoku edits", device);
    player.repaint("new");
    for button in [
        Button::Down,
        Button::Right,
        Button::Up,
        Button::Up,
        Button::Left,
    ] {
        player.play("step", |player| player.press(button));
    }
    if device == Device::Mouse {
        let cell = blanks(&player)[0];
        let point = player.find(&name(cell)).expect("a cell").center();
        player.play("hover", |player| player.send(Event::MouseMove(point)));
        player.repaint("hovered");
        player.change_setting("entry");
    }

    // The more a cell holds, the longer it takes to draw.
    player.doing("tool").use_tool("notes");
    for (index, cell) in blanks(&player).into_iter().enumerate() {
        select(&mut player, cell);
        let full = matches!(device, Device::Buttons | Device::Tiny) || index < 3;
        player.play("note", |player| {
            enter(player, if full { "123456789" } else { "5" })
        });
        assert!(!view(&player).game.notes(cell).is_empty());
    }
    player.repaint("full of notes");
    player.doing("tool").use_tool("notes");

    let blanks = blanks(&player);
    for &cell in blanks.iter().step_by(11) {
        select(&mut player, cell);
        player.play("enter", |player| enter(player, "5"));
        player.play("enter by pad", |player| player.press(Button::A));
        player.play("enter by pad", |player| player.press(Button::Right));
        player.play("enter by pad", |player| player.press(Button::A));
        for shortcut in [
            Shortcut::Erase,
            Shortcut::Undo,
            Shortcut::Redo,
            Shortcut::Undo,
        ] {
            edit_by(&mut player, shortcut);
        }
        assert!(view(&player).game.cells().get(cell).is_some());
    }

    for aid in ["errors", "verify", "hint", "missing"] {
        if player.doing(aid).reach_tool(aid) {
            player.aid(aid, |player| player.choose(aid));
            player.repaint(aid);
            edit_by(&mut player, Shortcut::Undo);
        }
    }
    player.doing("replace").choose_in_menu("new");
    player.choose("level:easy");
    assert!(
        inspect::notice(player.app()).is_some(),
        "no question is asked"
    );
    player.repaint("question");
    player.finish()
}

/// The aids that a lean edition lacks.
fn use_comforts() -> Recording {
    let mut player = start("Sudoku's comforts", Device::Mouse);
    let blanks = blanks(&player);
    player.doing("fill").reach_tool("fill");
    player.aid("fill", |player| player.choose("fill"));
    assert!(!view(&player).game.notes(blanks[0]).is_empty());
    player.repaint("filled");

    for setting in ["entry", "repeats"] {
        player.change_setting(setting);
    }
    if COACH {
        drag_and_stamp(&mut player, &blanks);
    } else {
        select(&mut player, blanks[0]);
        player.play("enter", |player| enter(player, "5"));
    }
    player.repaint("with repeats");

    for tool in ["restart", "solution"] {
        player.doing(tool).use_tool(tool);
        player.aid(tool, |player| player.choose("ok"));
    }
    assert!(view(&player).shown);
    player.repaint("solution");
    player.finish()
}

/// The coach's ways of entry: several cells at once, and the digit first.
fn drag_and_stamp(player: &mut Player, blanks: &[Cell]) {
    let middle = |&cell| player.find(&name(cell)).expect("a cell").center();
    let path: Vec<_> = blanks[..8].iter().map(middle).collect();
    let (left, plain) = (MouseButton::Left, Modifiers::default());
    player.send(Event::MouseDown(path[0], left, plain));
    for &point in &path[1..] {
        player.play("drag", |player| player.send(Event::MouseMove(point)));
    }
    player.send(Event::MouseUp(path[7], left));
    player.play("note in several", |player| player.send(Event::Note(5)));

    player.choose(&name(blanks[0]));
    player.change_setting("first");
    player.play("arm", |player| player.choose("digit:5"));
    for &cell in &blanks[..3] {
        player.play("stamp", |player| player.choose(&name(cell)));
        assert!(view(player).game.cells().get(cell).is_some());
    }
}

/// Follows the hints to the end of an expert board, with a restart on the way.
fn win(device: Device, recordings: &mut Vec<Recording>) {
    let mut player = start("Sudoku won by hints", device);
    (0..20).for_each(|_| follow_hint(&mut player));
    let cells = *view(&player).game.cells();
    let mut player = restart(player, "Sudoku won after a restart", "sudoku", recordings);
    assert_eq!(*view(&player).game.cells(), cells);

    for _ in 0..300 {
        if !view(&player).won {
            follow_hint(&mut player);
        }
    }
    assert!(view(&player).won && blanks(&player).is_empty());
    player.repaint("won");
    sign(&mut player);
    recordings.push(player.finish());
}

fn follow_hint(player: &mut Player) {
    player.ask_for_hint();
    let places = view(player).hint.expect("a hint").places;
    if places.is_none() {
        player.repaint("hint with candidates");
    }
    let last = blanks(player).len() == 1;
    let what = if last { "win" } else { "follow a hint" };
    if player.has_pointer() {
        player.play(what, |player| player.write("h"));
    } else if let Some((cell, digit)) = places.filter(|_| last) {
        select(player, cell);
        player.play(what, |player| enter(player, &digit.get().to_string()));
    } else {
        player.reach_tool("hint");
        play_tool(player, what);
    }
}
