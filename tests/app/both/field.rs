//! The view of a minefield, and the aids that go with it, as a hand uses them.

use std::collections::BTreeSet;

use embedded_graphics::{prelude::*, primitives::Rectangle};
use pixel_puzzles::mines::{Level, Spec, Status};
use pixel_puzzles::*;

use super::mines::small;
use crate::player::{Player, cell, desktop};

fn touch(size: (u32, u32), finger: u8) -> Player<'static> {
    Player::on(size.into(), |size| {
        let host = Host::new(size).with_touch().with_finger_size(finger);
        host.with_pinned_seed()
    })
}

fn playing(mut player: Player<'static>, spec: Spec) -> Player<'static> {
    player.app.start_mines(spec).unwrap();
    player
}

fn cells(player: &Player) -> Vec<(String, Rectangle)> {
    let mut targets = player.targets();
    targets.retain(|target| target.0.starts_with("cell:"));
    targets
}

fn cell_side(player: &Player) -> u32 {
    cells(player)[0].1.size.width
}

fn cell_at(player: &Player, point: Point) -> String {
    let mut cells = cells(player).into_iter();
    cells.find(|cell| cell.1.contains(point)).unwrap().0
}

fn click_at(player: &mut Player, at: Point) {
    player.wait(1000);
    player.send(Event::MouseDown(
        at,
        MouseButton::Left,
        Modifiers::default(),
    ));
    player.send(Event::MouseUp(at, MouseButton::Left));
    player.settle();
}

#[test]
fn any_finger_on_any_display_leaves_four_by_four_cells_and_most_of_the_display() {
    let widths = [128, 160, 240, 272, 320, 390, 480, 568, 640, 844, 1024];
    let heights = [64, 128, 170, 240, 270, 320, 390, 480, 844];
    let narrow = [(64, 128), (80, 160), (96, 96), (120, 120), (122, 250)];
    let sizes = widths.iter().flat_map(|&w| heights.map(|h| (w, h)));
    let (sizes, mut faults) = (Vec::from_iter(sizes.chain(narrow)), Vec::new());
    for finger in [20, 28, 34, 39, 46, 56, 72] {
        let mut player = playing(touch((800, 640), finger), Spec::new(40, 40, 99).unwrap());
        for &(width, height) in &sizes {
            player.app.resize(Size::new(width, height));
            let cells = cells(&player);
            let columns = BTreeSet::from_iter(cells.iter().map(|cell| cell.1.top_left.x)).len();
            let (rows, side) = (cells.len() / columns, cell_side(&player));
            let percent = 100 * cells.len() as u32 * side * side / (width * height);
            if rows.min(columns) < 4 || percent < 50 || inspect::is_cramped(&player.app) {
                faults.push(format!(
                    "{width}x{height}/{finger}: {columns}x{rows}, {percent}%"
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn zoom_in_is_pressed_again_and_again_in_one_place() {
    let mut player = playing(Player::desktop(), Level::Intermediate.spec());
    let before = cell_side(&player);
    player.click("menu");
    let at = player.middle("zoom-in");
    (0..3).for_each(|_| click_at(&mut player, at));
    player.click("resume");
    assert_eq!(player.mines().game.status(), Status::Ready);
    assert!(cell_side(&player) > before * 7 / 4);
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_no_further_out_than_the_whole_field() {
    let mut player = playing(touch((390, 844), 44), Level::Expert.spec());
    player.send(Event::Pan(Point::new(-450, -450)));
    let at = Point::new(300, 500);
    let (name, side) = (cell_at(&player, at), cell_side(&player));
    assert!(player.find("cell:10,10").is_none() && player.find("cell:11,11").is_some());
    for steps in [2, -3] {
        player.send(Event::Zoom { at, steps });
        let moved = player.middle(&name) - at;
        assert!(moved.x.abs().max(moved.y.abs()) <= cell_side(&player) as i32 * 3 / 2);
    }
    player.send(Event::Zoom { at, steps: -20 });
    assert!(cells(&player).len() == 32 * 32 && cell_side(&player) * 32 > 330);
    player.send(Event::Zoom { at, steps: 1 });
    assert!((13..side).contains(&cell_side(&player)));
}

#[test]
fn turning_the_phone_keeps_the_last_cell_in_view() {
    for turns in [false, true] {
        let mut player = playing(touch((390, 844), 44), Spec::new(40, 38, 99).unwrap());
        player.change(|settings| settings.turn_fields = turns);
        player.send(Event::Pan(Point::new(-500, -500)));
        let last = cells(&player).pop().unwrap().0;
        player.right_click(&last);
        let upright = cells(&player);
        player.app.resize(Size::new(844, 390));
        assert!(player.find(&last).is_some());
        player.app.resize(Size::new(390, 844));
        assert_eq!(cells(&player), upright);
    }
}

#[test]
fn the_first_opening_comes_into_view() {
    let mut player = touch((390, 844), 44);
    let mut rows = vec!["*".repeat(30); 30];
    (10..17).for_each(|row| rows[row].replace_range(6..12, "......"));
    rows[29].replace_range(29.., ".");
    player.lay(&Vec::from_iter(rows.iter().map(String::as_str)));
    player.click(&cell(11, 7));
    assert!(player.find(&cell(10, 6)).is_some() && player.find(&cell(16, 11)).is_some());
}

#[test]
fn a_scroll_bar_is_dragged_and_a_near_miss_digs_nothing() {
    let mut player = playing(Player::desktop(), Level::Intermediate.spec());
    (0..4).for_each(|_| player.shortcut(Shortcut::ZoomIn));
    let (name, last) = cells(&player).pop().unwrap();
    let edge = last.bottom_right().unwrap();
    // Between the cells and the bar, and then astray over the field.
    let from = Point::new(edge.x + 4, cells(&player)[0].1.center().y);
    player.send(Event::MouseDown(
        from,
        MouseButton::Left,
        Modifiers::default(),
    ));
    player.send(Event::MouseMove(last.center()));
    player.send(Event::MouseUp(last.center(), MouseButton::Left));
    assert_eq!(player.mines().game.status(), Status::Ready);
    assert!(!name.starts_with("cell:16,") && player.find("cell:16,1").is_some());
}

#[test]
fn space_digs_only_a_cell_that_is_marked() {
    let mut player = small();
    player.right_click("cell:1,1");
    player.right_click("cell:1,1");
    player.send(Event::MouseMove(player.middle("cell:2,4")));
    player.type_in(" ");
    assert_eq!(player.rows()[..2], ["#####", "#2#2#"]);

    player.right_click("cell:1,1");
    player.right_click("cell:1,1");
    player.send(Event::MouseMove(Point::zero()));
    player.type_in(" ");
    assert_eq!(player.mines().game.status(), Status::Playing);
    // That has shown the cursor.
    player.type_in(" ");
    assert_eq!(player.mines().game.status(), Status::Lost);
}

#[test]
fn a_hold_that_a_second_finger_ends_leaves_no_flag_and_digs_nothing() {
    for (flag_mode, marks) in [(false, false), (false, true), (true, false)] {
        let mut player = touch((390, 844), 44);
        player.change(|settings| settings.question_marks = marks);
        player.lay(&["*...*", ".S...", "..*.."]);
        if flag_mode {
            player.click("flags");
        }
        for (end, first) in [(Event::TouchCancel, '#'), (Event::Lift, 'F')] {
            player.wait(1000);
            player.send(Event::Touch(player.middle("cell:1,1")));
            player.wait(900);
            player.send(end);
            let first = if flag_mode && first == 'F' {
                '*'
            } else {
                first
            };
            assert!(player.rows()[0].starts_with(first), "{:?}", player.rows());
        }
    }
}

#[test]
fn a_lone_right_click_on_a_number_counts_but_not_the_first_half_of_a_chord() {
    let mut player = small();
    player.right_click("cell:2,2");
    assert_eq!(player.mines().game.clicks(), Some(2));
    player.mouse("right-down cell:2,2; left-down cell:2,2; left-up cell:2,2; right-up cell:2,2");
    assert_eq!(player.mines().game.clicks(), Some(3));
    // Where it goes down decides.
    player.mouse("right-down cell:2,2; right-up cell:1,1; right-down cell:1,1; right-up cell:2,2");
    assert_eq!(player.mines().game.clicks(), Some(5));
    player.mouse("left-down cell:2,2; left-up off");
    let clicks = 5 + u16::from(cfg!(feature = "full"));
    assert_eq!(player.mines().game.clicks(), Some(clicks));
}

#[test]
fn one_click_is_singular() {
    let mut player = Player::on(Size::new(800, 1000), desktop);
    player.lay(&["*.......", "........", ".......S"]);
    assert!(player.notice().contains(" 1 click,"), "{}", player.notice());
}

#[test]
fn odds_cost_nothing_before_the_first_dig_and_sharing_costs_the_ranking_after_it() {
    for shares in [false, true] {
        let player = Player::on(Size::new(800, 640), |size| desktop(size).with_links());
        let mut player = playing(player, Level::Intermediate.spec());
        player.click("odds cell:8,8");
        assert!(!player.mines().shows_odds);
        if shares {
            player.choose("share");
            player.choose("resume");
        }
        player.clear();
        assert_eq!(player.winners().is_empty(), shares);
        assert_eq!(player.notice().contains("Not ranked: shared"), shares);
    }
}

#[test]
fn the_winners_are_reached_by_arrows_during_play() {
    let mut player = small();
    player.key(Button::Menu);
    player.key(Button::Down);
    player.key(Button::A);
    assert_eq!(player.screen(), "winners");
}

#[test]
fn original_cells_follow_the_density() {
    let mut player = playing(Player::desktop(), Level::Beginner.spec());
    player.change(|settings| settings.scaling = Scaling::Original);
    for (percent, side) in [(100, 16), (150, 24), (200, 32), (300, 48)] {
        player.app.set_pixel_ratio(percent);
        player.app.resize(Size::new(8, 6) * u32::from(percent));
        assert_eq!(cell_side(&player), side);
    }
}

#[test]
fn a_save_during_the_deal_leaves_the_first_flood_animated() {
    let mut player = playing(Player::desktop(), Spec::new(40, 40, 150).unwrap());
    let at = player.middle("cell:20,20");
    let down = Event::MouseDown(at, MouseButton::Left, Modifiers::default());
    for event in [down, Event::MouseUp(at, MouseButton::Left)] {
        player.app.handle(event, player.now);
    }
    player.snapshot();
    assert_eq!(player.mines().game.status(), Status::Dealing);
    while player.mines().game.status() == Status::Dealing {
        player.tick();
    }
    assert!(player.mines().game.is_flooding());
}

fn hard(player: Player<'static>) -> Player<'static> {
    let mut player = playing(player, Level::Intermediate.spec());
    player.change(|settings| settings.hard_fields = true);
    player.click("cell:4,4");
    player
}

#[test]
fn a_hard_field_is_won_by_clearing_the_easy_cells_and_following_proofs() {
    let (mut player, mut deep) = (hard(Player::desktop()), 0);
    while player.mines().game.status() == Status::Playing {
        player.click("easy");
        if player.find("easy").is_none() {
            break;
        }
        player.click("hint");
        let summary = player.notice();
        let steps = player.mines().proof.map_or(0, |proof| proof.steps().len());
        deep += usize::from(steps > 0);
        player.click("why");
        for step in 1..=steps {
            let page = player.notice();
            assert!(
                steps == 1 || page.starts_with(&format!("{step}/{steps}: ")),
                "{page}"
            );
            player.click("hint");
        }
        assert!(steps > 0 || player.notice() != summary);
        player.key(Button::A);
        player.settle();
    }
    assert_eq!(player.mines().game.status(), Status::Won);
    assert!(deep > 0 && player.winners().is_empty());
}

#[test]
fn no_page_of_a_proof_covers_a_tool_or_is_cut_short() {
    let sizes = [(390, 844), (844, 390), (820, 1180), (320, 240), (480, 320)];
    let mut player = hard(touch((820, 1180), 44));
    while player.mines().proof.is_none() {
        player.type_in("e");
        player.type_in("h");
        player.settle();
        if player.mines().proof.is_none() {
            player.key(Button::A);
        }
    }
    let buttons = |player: &Player| {
        let names = player.targets().into_iter().map(|target| target.0);
        BTreeSet::from_iter(names.filter(|name| ["flags", "hint", "menu"].contains(&&**name)))
    };
    for language in [Language::Spanish, Language::English].repeat(4) {
        player.change(|settings| settings.language = language);
        for size in sizes.into_iter().chain([(128, 64), (64, 128), (96, 96)]) {
            player.app.resize(size.into());
            assert!(!inspect::is_cramped(&player.app), "{size:?}");
            assert!(player.notice().ends_with('.'), "{size:?}");
            let shown = buttons(&player);
            assert!(size.0 < 390 || shown.len() == 3, "{size:?}: {shown:?}");
        }
        player.type_in("w");
        player.settle();
    }
}

#[test]
fn hard_is_the_third_kind_of_field_and_a_size_without_one_says_so() {
    let mut player = Player::desktop();
    player.click("settings");
    player.choose("field:boards");
    let mut later = Player::desktop();
    later.app.restore(&player.snapshot()).unwrap();
    assert!(later.app.settings().no_guess && later.app.settings().hard_fields);
    let mut later = playing(later, Spec::new(9, 9, 2).unwrap());
    later.click("cell:5,5");
    assert!(
        later.notice().starts_with("No hard field"),
        "{}",
        later.notice()
    );
}

#[test]
fn small_panels_give_a_wide_field_and_the_odds_cells_that_can_be_read() {
    let buttons = |size| Host::new(size).with_buttons();
    let player = playing(
        Player::on(Size::new(240, 240), buttons),
        Spec::WINDOWS_EXPERT,
    );
    assert!(cell_side(&player) >= 12 && player.find("cell:16,1").is_some());

    let mut player = playing(
        Player::on(Size::new(128, 64), buttons),
        Level::Beginner.spec(),
    );
    player.click("cell:4,4");
    player.choose("odds");
    assert!(cell_side(&player) >= 11);
}

#[test]
fn a_won_field_of_a_file_leads_to_the_next() {
    let mut player = small();
    player.app.set_collection(2, 12);
    player.clear();
    player.click("next");
    assert_eq!(player.app.take_request(), Some(Request::Board(3)));
}

#[test]
fn the_dotted_cells_of_a_hint_have_a_dot_on_the_smallest_panel() {
    let mut player = Player::on(Size::new(128, 64), desktop);
    player.palette = crate::player::MONO;
    player.lay(&[
        "..S.....", "........", "*..*..*.", "........", "*.......", "........",
    ]);
    player.type_in("h");
    player.settle();
    assert!(player.notice().contains("dotted"), "{}", player.notice());
    let side = cell_side(&player) as usize;
    let picture = player.picture("cell:3,1");
    let middle = picture.chunks(side).skip(2).take(side - 3);
    let middle: Vec<_> = middle.flat_map(|row| &row[2..side - 1]).collect();
    assert!(middle.iter().any(|&pixel| pixel != middle[0]));
}
