//! Minesweeper's field and its pages.

use pixel_puzzles::{Button, Host, Style};

use crate::album::Album;
use crate::player::cell;

/// Its safe cells show every number.
#[rustfmt::skip]
const NUMBERS: [&str; 6] = [
    "***.***.***..",
    "*.*.*.*.*.*..",
    "***.**..*.*..",
    ".............",
    "**.*..*...S..",
    "*.**.......*.",
];

#[rustfmt::skip]
const SMALL: [&str; 8] = [
    "*.*..*..",
    "........",
    "......*.",
    "*.......",
    "...S....",
    "........",
    ".*....**",
    "..*...*.",
];

#[test]
fn every_style() {
    let styles = [
        ("classic", Style::Classic),
        ("smileys", Style::Smileys),
        ("geometric", Style::Geometric),
        ("roman", Style::Roman),
        ("modern", Style::Modern),
    ];
    for (name, style) in styles {
        for mut album in Album::main_devices() {
            album.change(|settings| {
                settings.style = style;
                settings.question_marks = true;
            });
            album.lay(&NUMBERS);
            for (row, text) in (0..5).zip(NUMBERS) {
                for (column, _) in (0..).zip(text.chars()).filter(|at| at.1 == '.') {
                    album.click(&cell(row, column));
                }
            }
            for marked in [cell(0, 0), cell(0, 1), cell(0, 1), cell(5, 1)] {
                album.right_click(&marked);
            }
            album.wait(14_000);
            album.shot(&format!("mines-{name}"));
            album.click(&cell(0, 2));
            album.shot(&format!("mines-{name}-lost"));
        }
    }
}

#[test]
fn a_hint_and_a_win() {
    for mut album in Album::main_devices().into_iter().chain([Album::e_paper()]) {
        album.lay(&SMALL);
        album.right_click(&cell(3, 0));
        album.type_in("h");
        album.settle();
        album.shot("mines-hint");
        album.key(Button::Down);
        album.wait(21_500);
        album.clear();
        album.shot("mines-won");
    }
}

#[test]
fn odds_and_a_lesson() {
    for mut album in Album::main_devices().into_iter().chain([Album::phone()]) {
        album.choose("learn");
        album.choose("lesson:mines-5");
        album.shot("mines-lesson");
        album.lay(&SMALL);
        album.choose("odds");
        album.shot("mines-odds");
    }
}

#[test]
fn its_pages() {
    for mut album in Album::main_devices() {
        album.choose("mines");
        album.shot("mines-levels");
        album.choose("level:custom");
        album.shot("mines-custom");
        album.lay(&SMALL);
        album.key(Button::Menu);
        album.shot("mines-pause");
        album.choose("help");
        album.shot("mines-help");
    }
}

#[test]
fn a_field_that_scrolls() {
    let touch = Album::new("square", (240, 240), |size| Host::new(size).with_touch());
    for mut album in [Album::oled(), touch] {
        let rows = SMALL.map(|row| row.repeat(5));
        album.lay(&rows.each_ref().map(String::as_str).repeat(4));
        album.shot("mines-scrolling");
    }
}

#[test]
fn narrow_panels() {
    for (device, size) in [
        ("64x128", (64, 128)),
        ("96x96", (96, 96)),
        ("122x250", (122, 250)),
    ] {
        let mut album = Album::new(device, size, |size| Host::new(size).with_buttons());
        album.palette = crate::player::MONO;
        album.lay(&SMALL);
        album.choose("hint");
        album.shot("mines-hint");
    }
}

#[test]
fn a_proof_by_groups() {
    for mut album in [Album::desktop(), Album::phone(), Album::oled()] {
        album.lay(&["*..", "..*", "S.."]);
        album.type_in("h");
        album.settle();
        for _ in 0..3 {
            album.type_in("w");
            album.settle();
        }
        album.shot("mines-why");
    }
}

#[test]
fn an_exercise_after_a_miss() {
    for mut album in [Album::desktop(), Album::oled()] {
        album.choose("learn");
        album.choose("lesson:mines-8");
        album.shot("mines-counting");
        album.choose("try");
        for (row, column) in (0..6).flat_map(|row| (0..7).map(move |column| (row, column))) {
            if album.notice().starts_with("Dig what") {
                album.click(&cell(row, column));
            }
        }
        album.shot("mines-exercise");
    }
}
