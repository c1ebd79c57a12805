//! Tests the Blue Pill's loop, its display's driver and its storage. It exits with 0 only if all pass.
#![no_std]
#![no_main]

mod flash;
mod panel;
mod player;

use bluepill::{SLOTS, storage};
use cortex_m_rt::{ExceptionFrame, entry, exception};
use heapless::Vec;
use pixel_puzzles::mines::{self, Status, Tile};
use pixel_puzzles::{App, Button, inspect, snapshot_capacity, sudoku};
use semihosting::{eprintln, println, process::exit};
use stm32f1xx_hal as _;

use flash::{Banks, Cut};
use panel::Panel;
use player::{Player, boot};

const ERASED: Banks = Banks::filled_with(0xff);

#[entry]
fn main() -> ! {
    macro_rules! run {
        ($($test:ident),*) => {$(
            $test();
            println!("{} ... ok", stringify!($test));
        )*};
    }
    run!(
        at_the_menu_it_only_naps,
        a_sudoku_is_won_across_a_reset,
        a_minefield_is_flagged_lost_and_won,
        a_display_that_comes_back_gets_its_picture,
        a_power_cut_leaves_the_old_save_or_the_new,
        the_count_of_saves_may_wrap_around,
        what_other_firmware_left_is_no_save
    );
    exit(0)
}

fn at_the_menu_it_only_naps() {
    boot(&ERASED, |player| {
        player.wait(100);
        player.check_picture();
        assert_eq!(inspect::notice(player.console.app), None);
        let (traffic, naps) = (player.panel.borrow().traffic, player.console.board.naps);
        player.wait(60_000);
        assert_eq!(player.panel.borrow().traffic, traffic);
        assert_eq!(player.console.board.naps - naps, 60_000 / 5);
        assert_eq!(player.console.flash.operations, 0);
    });
}

/// Enters the right digit in the first empty cell. False if there is none.
fn enter_a_digit(player: &mut Player) -> bool {
    let cells = *inspect::sudoku(player.console.app)
        .expect("a Sudoku")
        .game
        .cells();
    let Some(cell) = sudoku::Cell::all().find(|&cell| cells.get(cell).is_none()) else {
        return false;
    };
    let sudoku::Verdict::Unique(solution) = sudoku::solve(&cells) else {
        panic!("a digit is wrong");
    };
    let digit = solution.get(cell).expect("a digit").get();
    player.go_to(cell.row(), cell.column());
    player.press(Button::A);
    player.choose(&heapless::format!(16; "digit:{digit}").expect("a short name"));
    assert!(
        !player.console.board.heard.is_empty(),
        "a move makes no sound"
    );
    true
}

/// Flash that holds a Sudoku with one move made.
fn begun_sudoku() -> Banks {
    boot(&ERASED, |player| {
        player.choose("sudoku");
        player.choose("level:easy");
        enter_a_digit(player);
        // No more than this much play may be lost.
        player.wait(30_000);
        player.console.flash.clone()
    })
}

fn a_sudoku_is_won_across_a_reset() {
    let flash = boot(&begun_sudoku(), |player| {
        player.choose("resume:sudoku");
        while enter_a_digit(player) {}
        assert!(inspect::sudoku(player.console.app).expect("a Sudoku").won);
        assert!(
            player
                .console
                .board
                .heard
                .ends_with(&[1047, 1319, 1568, 2093])
        );
        player.console.flash.clone()
    });
    let mut winners = 0;
    boot(&flash, |player| {
        inspect::winners(player.console.app, &mut |_, _, _| winners += 1)
    });
    assert_eq!(winners, 1);
}

fn field<'a>(player: &'a Player) -> &'a mines::Game<'a> {
    inspect::mines(player.console.app)
        .expect("a minefield")
        .game
}

/// Presses a button on the first covered cell that is a mine, or that is not.
fn press_on(player: &mut Player, mine: bool, button: Button) {
    let mut cells = (0..64).map(|index| mines::Cell::new(index / 8, index % 8));
    let game = field(player);
    let cell = cells.find(|&cell| game.tile(cell) == Tile::Covered && game.is_mine(cell) == mine);
    let cell = cell.expect("a covered cell");
    player.go_to(cell.row, cell.column);
    player.press(button);
}

fn a_minefield_is_flagged_lost_and_won() {
    for lose in [true, false] {
        boot(&ERASED, |player| {
            player.choose("mines");
            player.choose("level:beginner");
            player.press(Button::A);
            press_on(player, true, Button::B);
            assert_eq!(player.console.board.heard, [1568, 2093]);
            while field(player).status() == Status::Playing {
                press_on(player, lose, Button::A);
            }
            let (status, last) = if lose {
                (Status::Lost, 196)
            } else {
                (Status::Won, 2093)
            };
            assert_eq!(field(player).status(), status);
            let heard = &player.console.board.heard;
            assert!(heard.len() >= 3 && heard.last() == Some(&last));
        });
    }
}

fn a_display_that_comes_back_gets_its_picture() {
    boot(&ERASED, |player| {
        player.wait(100);
        player.panel.borrow_mut().plugged_in = false;
        player.choose("settings");
        player.panel.replace(Panel::new());
        player.wait(200);
        player.check_picture();
    });
}

#[inline(never)]
fn snapshot(app: &mut App) -> Vec<u8, { snapshot_capacity(SLOTS) }> {
    let mut buffer = [0; snapshot_capacity(SLOTS)];
    Vec::from_slice(app.snapshot(&mut buffer).expect("room")).expect("room")
}

fn a_power_cut_leaves_the_old_save_or_the_new() {
    // The first save of all, and then one into each bank over an older one.
    boot(&ERASED, |player| {
        player.choose("sudoku");
        player.choose("level:easy");
        for _ in 0..4 {
            let before = player.console.flash.clone();
            enter_a_digit(player);
            cut_everywhere(&before, player.console.app);
            player.open_menu();
            player.choose("resume");
            assert!(
                player.console.flash.bytes != before.bytes,
                "a pause is not saved"
            );
        }
    });
}

#[inline(never)]
fn cut_everywhere(before: &Banks, app: &mut App) {
    let booted = |flash: &Banks| {
        boot(flash, |player| {
            assert_eq!(inspect::notice(player.console.app), None);
            snapshot(player.console.app)
        })
    };
    let (old, new) = (booted(before), snapshot(app));
    assert!(old != new);
    for how in [Cut::Nothing, Cut::Bits(0x55), Cut::Bits(0x82), Cut::Tail] {
        for at in 0.. {
            let mut flash = Banks {
                operations: 0,
                cut: Some((at, how)),
                ..*before
            };
            storage::save(&mut flash, app);
            let (found, finished) = (booted(&flash), flash.operations <= at);
            assert!(
                found == new || found == old && !finished,
                "cut at {at}, {how:?}"
            );
            flash.cut = None;
            storage::save(&mut flash, app);
            assert!(
                booted(&flash) == new,
                "no save after a cut at {at}, {how:?}"
            );
            if finished {
                break;
            }
        }
    }
}

fn the_count_of_saves_may_wrap_around() {
    let mut flash = begun_sudoku();
    flash.bytes[0][..4].copy_from_slice(&[0xff, 0xff, 0, 0]);
    flash.bytes[1].fill(0xff);
    let (flash, new) = boot(&flash, |player| {
        player.choose("resume:sudoku");
        enter_a_digit(player);
        player.open_menu();
        (player.console.flash.clone(), snapshot(player.console.app))
    });
    assert!(boot(&flash, |player| snapshot(player.console.app)) == new);
}

fn what_other_firmware_left_is_no_save() {
    let flash = boot(&Banks::filled_with(0x47), |player| {
        assert_eq!(inspect::notice(player.console.app), None);
        player.choose("sudoku");
        player.choose("level:easy");
        enter_a_digit(player);
        player.open_menu();
        player.console.flash.clone()
    });
    boot(&flash, |player| player.choose("resume:sudoku"));
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    eprintln!("{info}");
    exit(1)
}

#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    panic!("hard fault at {:#010x}", frame.pc())
}
