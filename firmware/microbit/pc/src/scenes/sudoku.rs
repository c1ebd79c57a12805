//! Sudoku: dealt, edited in every way, and won.

use microbit::Device;
use pixel_puzzles::inspect::{self, SudokuView};
use pixel_puzzles::sudoku::{Cell, Level};
use pixel_puzzles::{Button, Event, GameKind, Shortcut};

use super::{DEALS, restart, sign};
use crate::player::Player;
use crate::recording::{Measure, Recording};

pub fn record(recordings: &mut Vec<Recording>) {
    recordings.push(deal());
    for device in Device::ALL {
        recordings.push(edit(device));
    }
    win(recordings);
}

fn view(player: &Player) -> SudokuView<'_> {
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

fn deal() -> Recording {
    let mut player = Player::new("Sudoku deals", Device::Buttons);
    player.choose("sudoku");
    for _ in 0..DEALS {
        player.doing("deal");
        player.measure(Measure::Deal(GameKind::Sudoku), choose_expert);
        player.save();
        player.doing("choose").choose_in_menu("new");
    }
    player.finish()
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
        player.play("select", |player| player.choose(&name(cell)));
        let full = device == Device::Buttons || index < 3;
        player.play("note", |player| {
            player.write(if full { "123456789" } else { "5" })
        });
        assert!(!view(&player).game.notes(cell).is_empty());
    }
    player.repaint("full of notes");
    player.doing("tool").use_tool("notes");

    let blanks = blanks(&player);
    for &cell in blanks.iter().step_by(11) {
        player.play("select", |player| player.choose(&name(cell)));
        player.play("enter", |player| player.write("5"));
        player.play("enter by pad", |player| player.press(Button::A));
        player.play("enter by pad", |player| player.press(Button::Right));
        player.play("enter by pad", |player| player.press(Button::A));
        for shortcut in [
            Shortcut::Erase,
            Shortcut::Undo,
            Shortcut::Redo,
            Shortcut::Undo,
        ] {
            let what = format!("{shortcut:?}").to_lowercase();
            player.play(&what, |player| player.send(Event::Shortcut(shortcut)));
        }
        assert!(view(&player).game.cells().get(cell).is_some());
    }

    for aid in ["errors", "verify", "hint", "missing"] {
        player.doing(aid).use_tool(aid);
        player.repaint(aid);
        let undo = Event::Shortcut(Shortcut::Undo);
        player.play(&format!("undo after {aid}"), |player| player.send(undo));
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

/// Follows the hints to the end of an expert board, with a restart on the way.
fn win(recordings: &mut Vec<Recording>) {
    let mut player = start("Sudoku won by hints", Device::Buttons);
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
    player.doing("hint").write("h");
    let step = view(player).hint.expect("a hint");
    if step.placement().is_none() {
        player.repaint("hint with candidates");
    }
    let last = blanks(player).len() == 1;
    player.play(if last { "win" } else { "follow a hint" }, |player| {
        player.write("h")
    });
}
