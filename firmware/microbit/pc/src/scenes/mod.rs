//! What is played on the PC, for the chip to repeat. Each scene asserts that it got where it meant
//! to, so no test passes, and no figure is low, for want of having played.

#[cfg(feature = "coach")]
mod coach;
mod menus;
#[cfg(feature = "mines-lean")]
mod mines;
#[cfg(feature = "sudoku-lean")]
mod sudoku;

use microbit::{Device, STANDARD};
use pixel_puzzles::inspect;

use crate::player::Player;
use crate::recording::Recording;

/// The expert boards whose median is the time of a deal.
const DEALS: usize = 31;

/// Every scene of the edition that is built.
pub fn record() -> Vec<Recording> {
    let mut recordings = rehearsed(Device::SERVED);
    recordings.extend(Device::SERVED.iter().copied().map(menus::fumble));
    recordings.extend(STANDARD.then(menus::turn_knob));
    #[cfg(feature = "coach")]
    coach::record(Device::USUAL, &mut recordings);
    recordings
}

/// The scenes that every edition plays alike. The first device plays every scene, and the others a few.
pub fn rehearsed(devices: &[Device]) -> Vec<Recording> {
    let mut recordings = Vec::new();
    #[cfg(feature = "sudoku-lean")]
    sudoku::record(devices, &mut recordings);
    #[cfg(feature = "mines-lean")]
    mines::record(devices, &mut recordings);
    recordings.extend(devices.iter().copied().map(menus::tour));
    recordings
}

/// Saves, switches off, and takes the game up again in a new app.
fn restart(mut player: Player, scene: &str, game: &str, recordings: &mut Vec<Recording>) -> Player {
    let (device, stored) = (player.device(), player.doing("save").save());
    recordings.push(player.finish());
    resume(scene, device, game, &stored)
}

fn resume(scene: &str, device: Device, game: &str, stored: &[u8]) -> Player {
    let mut player = Player::with_storage(scene, device, stored);
    assert_eq!(player.save(), stored, "the restored app saves other bytes");
    player.repaint("restored");
    player.choose(&format!("resume:{game}"));
    player.expect_screen(game);
    player
}

/// Goes from the result of a ranked win to its table, entering a name.
fn sign(player: &mut Player) {
    player.doing("sign").choose("ok");
    player.expect_screen("name");
    player.choose("key:1");
    let name = if player.has_pointer() {
        player.write("ñil");
        "Añil"
    } else {
        player.choose("key:14");
        "AN"
    };
    player.repaint("signed");
    player.choose("ok");
    player.expect_screen("winners");
    player.repaint("with a winner");
    let mut signed = false;
    inspect::winners(player.app(), &mut |_, _, winner| {
        signed |= winner.name == name
    });
    assert!(signed, "the name is in no table");
}
