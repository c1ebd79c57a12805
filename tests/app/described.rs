//! The app as a screen reader gets it.

use embedded_graphics::prelude::*;
use pixel_puzzles::describe::{Cell, Description, Handle, Role};
use pixel_puzzles::*;

use crate::monkey::Monkey;
use crate::player::{Player, desktop};

type Device = fn(Size) -> Host;

struct Thing {
    role: Role,
    /// Its name, and after a colon its value.
    words: String,
    handle: Option<Handle>,
    is_in_view: bool,
}

struct Heard {
    page: Description,
    things: Vec<Thing>,
    cells: Vec<Cell>,
}

fn hear(player: &mut Player) -> Heard {
    let (mut things, mut cells, screen) = (Vec::new(), Vec::new(), player.screen());
    let page = player.app.describe(
        &mut |item| {
            assert!(!item.name.is_empty(), "no name on {screen}: {item:?}");
            things.push(Thing {
                role: item.role,
                words: match item.value {
                    "" => item.name.into(),
                    value => format!("{}: {value}", item.name),
                },
                handle: item.handle,
                is_in_view: item.area.is_some(),
            });
        },
        &mut |cell| cells.push(cell),
    );
    Heard {
        page,
        things,
        cells,
    }
}

impl Heard {
    fn words(&self) -> Vec<&str> {
        self.things.iter().map(|thing| &*thing.words).collect()
    }

    fn find(&self, start: &str) -> &Thing {
        let mut buttons = self.things.iter().filter(|thing| thing.handle.is_some());
        let found = buttons.find(|thing| thing.words.starts_with(start));
        found.unwrap_or_else(|| panic!("no {start} in {:?}", self.words()))
    }
}

/// Presses the buttons whose names start so.
fn press(player: &mut Player, names: &[&str]) {
    for name in names {
        let handle = hear(player).find(name).handle.unwrap();
        player.app.press(handle, player.now);
        player.settle();
    }
}

/// For the monkey: all that can be pressed has a name, and now and then it is used by that.
pub fn check_and_use(monkey: &mut Monkey, player: &mut Player) {
    let (heard, screen) = (hear(player), player.screen());
    let unspoken = ["cell:", "pick:", "bar:"];
    let mut shown = player.targets();
    let has_cells = shown.iter().any(|(name, _)| name.starts_with("cell:"));
    shown.retain(|(name, _)| !unspoken.iter().any(|kind| name.starts_with(kind)));
    let named = |thing: &&Thing| thing.handle.is_some() && thing.is_in_view;
    assert_eq!(
        heard.things.iter().filter(named).count(),
        shown.len(),
        "{screen} shows {shown:?} and tells {:?}",
        heard.words()
    );
    assert!(
        !has_cells || !heard.cells.is_empty(),
        "{screen} does not describe its cells"
    );

    let row = monkey.below(12) as u8;
    let thing = heard.things.get(monkey.below(30) as usize);
    let handle = thing.and_then(|thing| thing.handle);
    let handle = handle.unwrap_or(Handle::of_cell(row, monkey.below(12) as u8));
    match monkey.below(40) {
        0 | 1 => player.app.press(handle, player.now),
        2 | 3 => player.app.focus(handle),
        4 => player.app.go_back(player.now),
        _ => {}
    }
}

#[test]
fn a_list_is_told_whole_however_little_is_in_view() {
    let told = |size, names: &[&str]| {
        let mut player = Player::on(size, desktop);
        press(&mut player, names);
        let heard = hear(&mut player);
        let is_scrolled = heard.things.iter().any(|thing| !thing.is_in_view);
        let words: Vec<_> = heard.things.into_iter().map(|thing| thing.words).collect();
        (words, is_scrolled)
    };
    for names in [&["Settings"][..], &["Sudoku", "Easy", "Menu", "Help"]] {
        let (small, is_scrolled) = told(Size::new(400, 150), names);
        assert!(is_scrolled);
        assert_eq!(small, told(Size::new(1600, 1500), names).0);
    }
}

#[test]
fn focus_scrolls_to_a_row_and_a_press_changes_its_value() {
    let mut player = Player::on(Size::new(320, 120), desktop);
    press(&mut player, &["Settings"]);
    let heard = hear(&mut player);
    let row = heard.find("Question marks: No");
    assert!(!row.is_in_view && row.role == Role::Button);
    player.app.focus(row.handle.unwrap());
    assert_eq!(hear(&mut player).page.focus, row.handle);
    assert!(hear(&mut player).find("Question marks").is_in_view);
    press(&mut player, &["Question marks", "Language"]);
    hear(&mut player).find("Marcas de duda: Sí");
}

#[test]
fn the_whole_field_is_told_and_the_cursor_goes_to_any_cell() {
    let mut player = Player::on(Size::new(160, 80), desktop);
    let is_mine = |cell: mines::Cell| cell.row % 2 == 1;
    let first = Some(mines::Cell::new(0, 0));
    player.app.play_field(40, 30, &is_mine, first).unwrap();
    player.settle();
    let (before, far) = (hear(&mut player), Handle::of_cell(29, 38));
    assert_eq!(before.cells.len(), 1200);
    assert_eq!(format!("{:?}", before.cells[0]), "row 1, column 1: 2");

    player.app.focus(far);
    player.type_in("f");
    let after = hear(&mut player);
    assert_eq!(after.page.focus, Some(far));
    let cells = after.cells.iter().zip(&before.cells);
    let changed: Vec<_> = cells.filter(|(a, b)| a != b).map(|pair| pair.0).collect();
    assert_eq!(format!("{changed:?}"), "[row 30, column 39: flag]");
    assert!(after.words().contains(&"Mines left: 599"));
}

#[test]
fn a_sudoku_cell_tells_its_digit_or_its_notes() {
    let mut player = Player::desktop();
    press(&mut player, &["Sudoku", "Easy"]);
    let (cell, digit) = player.todo()[0];
    let said = |player: &mut Player| hear(player).cells[cell.index()].to_string();
    assert_eq!(said(&mut player), "empty");
    let (row, column) = (cell.index() as u8 / 9, cell.index() as u8 % 9);
    player.app.focus(Handle::of_cell(row, column));
    player.send(Event::Note(7));
    player.send(Event::Note(2));
    assert_eq!(said(&mut player), "notes 2 and 7");
    press(&mut player, &[&digit.to_string()]);
    assert_eq!(said(&mut player), digit.to_string());
    let heard = hear(&mut player);
    assert!(
        heard
            .cells
            .iter()
            .any(|cell| cell.to_string() == "5, given")
    );
    heard.find("Show errors: costs");
}

#[test]
fn back_leads_page_by_page_to_the_main_menu() {
    let mut player = Player::desktop();
    press(&mut player, &["Sudoku", "Easy", "Menu", "Help"]);
    for (screen, depth) in [
        ("help", 3),
        ("pause", 2),
        ("sudoku", 1),
        ("menu", 0),
        ("menu", 0),
    ] {
        assert_eq!(
            (player.screen(), hear(&mut player).page.depth),
            (screen, depth)
        );
        player.app.go_back(player.now);
    }
}

#[test]
fn with_less_motion_a_flood_is_done_at_once() {
    for less_motion in [false, true] {
        let (mut player, mut wishes) = (Player::desktop(), Wishes::NONE);
        wishes.less_motion = less_motion;
        player.app.set_wishes(wishes);
        let is_mine = |cell: mines::Cell| cell.column == 18 && cell.row < 3;
        player.app.play_field(20, 20, &is_mine, None).unwrap();
        player.app.press(Handle::of_cell(19, 0), player.now);
        assert_eq!(hear(&mut player).page.is_busy, !less_motion);
    }
}

#[test]
fn larger_text_is_larger_and_cramps_no_page() {
    let phone = |size| {
        Host::new(size)
            .with_touch()
            .with_finger_size(36)
            .with_files()
            .with_text_fields()
    };
    let (phone, desktop): (Device, Device) = (phone, desktop);
    let hosts = [(390, 844, phone), (844, 390, phone), (1024, 700, desktop)];
    for (seed, (width, height, host)) in (0..).zip(hosts) {
        let mut player = Player::on(Size::new(width, height), host);
        let (usual, mut wishes) = (player.picture("settings"), Wishes::NONE);
        wishes.text_percent = 200;
        player.app.set_wishes(wishes);
        assert!(player.picture("settings") != usual);
        let mut monkey = Monkey::new(seed);
        for _ in 0..600 {
            let heard = hear(&mut player);
            assert!(
                !inspect::is_cramped(&player.app),
                "{:?} at {width}",
                heard.words()
            );
            let handles: Vec<_> = heard
                .things
                .iter()
                .filter_map(|thing| thing.handle)
                .collect();
            match handles.get(monkey.below(handles.len() as u32 + 1) as usize) {
                Some(&handle) => player.app.press(handle, player.now),
                None => player.app.go_back(player.now),
            }
            player.tick();
        }
    }
}

#[test]
fn the_pages_of_a_journal_have_names_too() {
    let mut seen = std::collections::BTreeSet::new();
    let ways: [&[&str]; 3] = [&["History"], &["Daily"], &["Learn", "Practise"]];
    for (seed, way) in (0..9).zip(ways.into_iter().cycle()) {
        let (width, height) = [(1024, 700), (390, 844), (320, 240)][seed as usize / 3];
        let mut player = Player::on(Size::new(width, height), desktop);
        player.keep_journal(include_bytes!("../fixtures/journal-1.bin"));
        player.settle();
        press(&mut player, way);
        if way == ["History"] {
            press(&mut player, &["Statistics"]);
            seen.insert(player.screen());
            press(&mut player, &["Back"]);
        }
        let mut monkey = Monkey::new(seed);
        for _ in 0..400 {
            seen.insert(player.screen());
            check_and_use(&mut monkey, &mut player);
            player.tick();
        }
    }
    for page in ["history", "statistics", "review", "daily", "practise"] {
        assert!(seen.contains(page), "never on {page}: {seen:?}");
    }
}

#[test]
fn a_board_says_that_it_is_a_days_and_that_a_hint_ends_its_ranking() {
    let mut player = Player::desktop();
    player.keep_journal(&[]);
    player.click("daily daily:mines");
    let heard = hear(&mut player);
    assert!(heard.words().contains(&"Daily"), "{:?}", heard.words());
    heard.find("Hint: unranked");
    // The face deals another field, and the day's is then a second try.
    player.click("face");
    assert!(!hear(&mut player).words().contains(&"Daily"));
    player.click("menu home daily");
    hear(&mut player).find("Minesweeper: Try again");
}
