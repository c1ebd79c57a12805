//! What is drawn, and how little. The promises that hold under any input are in `monkey`.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use pixel_puzzles::*;

use crate::player::{Player, desktop};

#[test]
fn draw_reports_a_rectangle_around_what_changed() {
    let mut player = Player::desktop();
    let draw = |player: &mut Player| {
        player.panel.begin_frame();
        player.app.draw(&mut player.panel, &player.palette).unwrap()
    };
    assert_eq!(draw(&mut player), Some(player.panel.bounding_box()));
    assert_eq!(draw(&mut player), None);
    player.send(Event::MouseMove(player.middle("settings")));
    assert_eq!(draw(&mut player), player.find("settings"));
}

#[test]
fn a_resize_to_the_same_size_keeps_the_picture() {
    let mut player = Player::on(Host::MIN_SIZE, desktop);
    player.key(Button::Up);
    player.key(Button::Up);
    player.send(Event::Wheel(Point::new(0, 1)));
    player.draw();
    let before = player.panel.pixels.clone();
    player.resize(Host::MIN_SIZE);
    player.draw();
    assert!(player.panel.pixels == before);
}

#[test]
fn too_small_a_display_shows_a_message_and_takes_no_input() {
    let mut player = Player::on(Size::new(84, 48), desktop);
    player.key(Button::A);
    player.draw();
    assert!(player.targets().is_empty() && player.screen() == "menu");
    assert!(player.panel.pixels.contains(&Ink::TEXT.rgb(Theme::Light)));
}

#[test]
fn the_dark_theme_swaps_the_tones() {
    let mut player = Player::on(Size::new(128, 64), desktop);
    player.palette = crate::player::MONO;
    player.draw();
    let light = player.panel.pixels.clone();
    player.change(|settings| settings.theme = Theme::Dark);
    player.draw();
    assert_eq!(light[0], Rgb888::WHITE);
    assert!(
        light
            .iter()
            .zip(&player.panel.pixels)
            .all(|(light, dark)| light != dark)
    );
}

#[test]
fn the_menu_offers_the_games_that_are_compiled_in() {
    let player = Player::desktop();
    assert_eq!(player.find("sudoku").is_some(), cfg!(feature = "sudoku"));
    assert_eq!(player.find("mines").is_some(), cfg!(feature = "mines"));
}

#[cfg(feature = "mines")]
mod minefield {
    use std::collections::HashSet;

    use super::*;
    use crate::player::MONO;

    #[test]
    fn a_flag_or_a_tick_writes_about_its_own_area() {
        let mut player = Player::on(Size::new(320, 240), desktop);
        player.lay(&["*.*.*.*.*.*.*.*.", ".S.............."].repeat(6));
        player.draw();
        player.wait(1000);
        assert!((1..1200).contains(&player.draw()));
        player.right_click("cell:9,9");
        assert!((1..1600).contains(&player.draw()));
    }

    #[test]
    fn a_third_tone_marks_flags() {
        let mut player = Player::on(Size::new(296, 128), desktop);
        player.palette = Palette::tones(Rgb888::WHITE, Rgb888::BLACK, Rgb888::RED);
        player.lay(&["*..", "..."]);
        player.right_click("cell:1,1");
        assert!(player.picture("cell:1,1").contains(&Rgb888::RED));
    }

    #[test]
    fn every_style_tells_its_cells_apart_at_every_size_even_in_monochrome() {
        // The open cells of the middle row show 1 to 8, among others.
        let field = [
            "*.**.**.**.**.**.***.***.*",
            "....*...*..**.**.*.*.*.*..",
            "......*..*.*..**.**..***..",
        ];
        for style in [
            Style::Classic,
            Style::Smileys,
            Style::Geometric,
            Style::Roman,
            Style::Modern,
        ] {
            for (cell, palette) in [7, 9, 12, 20]
                .into_iter()
                .flat_map(|cell| [(cell, MONO), (cell, Palette::shades())])
            {
                let mut player = Player::on(Size::new(26 * cell + 6, 200), desktop);
                player.palette = palette;
                player.change(|settings| settings.style = style);
                player.lay(&field);
                for (row, column) in (0..3).flat_map(|row| (0..24).map(move |column| (row, column)))
                {
                    if field[row].as_bytes()[column] == b'.' {
                        player.click(&crate::player::cell(row as u8, column as u8));
                    }
                }
                player.right_click("cell:1,1");
                player.send(Event::MouseLeave);
                let shown = player.rows().concat();
                let pictures: HashSet<_> = "012345678F#"
                    .chars()
                    .map(|sign| {
                        shown
                            .find(sign)
                            .unwrap_or_else(|| panic!("no {sign} in {shown}"))
                            as u8
                    })
                    .map(|index| player.picture(&crate::player::cell(index / 26, index % 26)))
                    .collect();
                assert_eq!(pictures.len(), 11, "{style:?} at {cell} pixels");
            }
        }
    }

    #[test]
    fn a_slow_panel_has_no_animation_and_no_ticking_seconds() {
        let mut player = Player::on(Size::new(296, 128), |size| desktop(size).with_slow_panel());
        player
            .app
            .play_field(20, 12, &|cell| cell.row == 10, Some(mines::Cell::new(0, 0)))
            .unwrap();
        assert_eq!(player.mines().game.covered_safe(), 20);
        player.snapshot();
        player.tick();
        player.draw();
        assert_eq!(player.due, None);
        player.wait(5000);
        assert_eq!(player.draw(), 0);
        player.key(Button::Down);
        assert_eq!(player.mines().seconds, 5);
    }
}

#[cfg(feature = "sudoku")]
#[test]
fn givens_entries_wrong_digits_and_the_cursor_differ_in_monochrome() {
    for size in [Size::new(128, 64), Size::new(296, 128), Size::new(400, 300)] {
        let mut player = Player::on(size, desktop);
        player.palette = crate::player::MONO;
        player.app.start_sudoku(sudoku::Level::Easy);
        player.settle();
        let (at, right) = player.todo()[0];
        let digit = right % 9 + 1;
        // The inside of a cell, less the lines at its edges.
        let look = |player: &mut Player, at: sudoku::Cell| {
            player.send(Event::MouseLeave);
            player.draw();
            player.panel.crop(
                player
                    .find(&crate::player::cell(at.row(), at.column()))
                    .unwrap()
                    .offset(-1),
            )
        };
        player.enter((at, digit));
        let under_cursor = look(&mut player, at);
        player.choose("errors");
        assert_ne!(under_cursor, look(&mut player, at), "{size}");
        player.type_in(&format!("0{digit}"));
        player.key(Button::Up);
        let entered = look(&mut player, at);
        let givens = *player.sudoku().game.givens();
        let twin = sudoku::Cell::all()
            .find(|&cell| givens.get(cell).map(sudoku::Digit::get) == Some(digit));
        assert_ne!(entered, under_cursor, "{size}");
        assert_ne!(entered, look(&mut player, twin.unwrap()), "{size}");
        let plain = player.picture(&crate::player::cell(at.row(), at.column()));
        player.choose("errors");
        assert_ne!(
            plain,
            player.picture(&crate::player::cell(at.row(), at.column())),
            "{size}"
        );
    }
}
