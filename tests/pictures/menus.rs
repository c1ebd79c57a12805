//! The pages that the games share, and the letters.

use embedded_graphics::geometry::Size;
use pixel_puzzles::sudoku::Level;
use pixel_puzzles::{Button, GameKind, Host, Language};

use crate::album::Album;
use crate::player::desktop;

#[test]
fn shared_pages() {
    for mut album in Album::main_devices() {
        album.shot("home");
        album.choose("settings");
        album.shot("settings");
        album.key(Button::B);
        album.choose("winners");
        album.shot("winners-none");
        album.choose("clear");
        album.shot("question");
    }
}

#[test]
fn a_winner_signs() {
    for mut album in Album::main_devices() {
        album.app.start_sudoku(Level::Easy);
        album.settle();
        album.wait(83_000);
        album.solve();
        album.settle();
        album.click("ok");
        album.type_in("Ñandú");
        album.shot("name");
        album.click("ok");
        album.shot("winners");
    }
}

#[test]
fn what_a_host_asks_for() {
    for mut album in Album::main_devices() {
        album.app.restore(b"rubbish").unwrap_err();
        album.shot("notice");
        album.app.offer(GameKind::Sudoku, 250);
        album.type_in("47");
        album.shot("collection");
        album.app.alert("week.txt: line 4 has 8 digits, not 9");
        album.shot("alert");
    }
    let mut album = Album::desktop();
    album.click("classroom");
    album.shot("classroom");
}

#[test]
fn too_small_a_display() {
    let mut album = Album::oled();
    album.resize(Size::new(84, 48));
    album.shot("too-small");
}

#[test]
fn other_panels() {
    Album::e_paper().shot("home");
    Album::square().shot("home");
    Album::phone().shot("home");
}

#[test]
fn every_latin_1_letter() {
    let albums = [
        Album::oled(),
        Album::e_paper(),
        Album::new("square", (240, 240), desktop),
        Album::desktop(),
    ];
    for mut album in albums {
        for (name, letters) in [
            ("letters-ascii", '!'..='~'),
            ("letters-signs", '¡'..='¿'),
            ("letters-accents", 'À'..='ÿ'),
        ] {
            let letters = Vec::from_iter(letters);
            let words = Vec::from_iter(letters.chunks(8).map(String::from_iter));
            album.app.alert(&words.join(" "));
            album.shot(name);
        }
    }
}

#[test]
fn narrow_panels() {
    for (device, size) in [
        ("64x128", (64, 128)),
        ("96x96", (96, 96)),
        ("122x250", (122, 250)),
    ] {
        let mut album = Album::new(device, size, |size| {
            Host::new(size).with_buttons().with_pinned_seed()
        });
        album.palette = crate::player::MONO;
        album.change(|settings| settings.language = Language::Spanish);
        album.shot("home");
        for (way, name) in [
            ("settings", "settings"),
            ("back winners", "winners"),
            ("back mines", "mines-levels"),
            ("level:custom", "mines-custom"),
        ] {
            way.split(' ').for_each(|button| album.choose(button));
            album.shot(name);
        }
        album.app.start_sudoku(pixel_puzzles::sudoku::Level::Easy);
        album.settle();
        album.shot("sudoku");
    }
}
