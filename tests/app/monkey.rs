//! Seeded random input, under which the games' invariants and the drawing promises must hold.
//!
//! `MONKEY_EVENTS` sets the number of events, and `MONKEY_SEED` the first seed.

use embedded_graphics::prelude::*;
use pixel_puzzles::*;
use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

use crate::player::{MONO, Panel, Player, SLOTS};

const EVENTS_A_RUN: u64 = 1000;

pub struct Monkey {
    chance: XorShiftRng,
    saved: Vec<u8>,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self {
            chance: XorShiftRng::seed_from_u64(seed),
            saved: Vec::new(),
        }
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.chance.next_u32() % bound
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    fn size(&mut self) -> Size {
        match self.below(100) {
            0..3 => Size::new(self.below(140), self.below(80)),
            3..5 => Size::new(128 + self.below(800), 64 + self.below(700)),
            5..12 => Size::new(64 + self.below(64), 64 + self.below(200)),
            12..40 => Size::new(128, 64),
            _ => Size::new(128 + self.below(200), 64 + self.below(180)),
        }
    }

    pub fn player<'a>(&mut self, slots: &'a mut [Slot]) -> Player<'a> {
        let size = self.size();
        let mut host = Host::new(size).with_finger_size(self.pick(&[20, 20, 20, 0, 44, 255]));
        for with in [
            Host::with_mouse,
            Host::with_touch,
            Host::with_buttons,
            Host::with_keyboard,
            Host::with_files,
            Host::with_quit,
            Host::with_feedback,
            Host::with_clipboard,
            Host::with_links,
            Host::with_save_files,
            #[cfg(feature = "full")]
            Host::with_sounds,
            #[cfg(feature = "full")]
            Host::with_replay_files,
        ] {
            if self.below(2) == 0 {
                host = with(host);
            }
        }
        match self.below(12) {
            0 => host = host.with_encoder(),
            1 => host = host.with_five_way(),
            _ => {}
        }
        if self.below(8) == 0 {
            host = host.with_slow_panel();
        }
        let capacity = self.pick(&[SLOTS, SLOTS, SLOTS, 1024, 1024, 64, 3, 0]);
        let mut player = Player::new(&mut slots[..capacity], size, host);
        player.palette = self.pick(&[Palette::shades(), Palette::shades(), MONO]);
        player.now = self.pick(&[0, u32::MAX - 20_000]);
        player
    }

    /// Most hosts of the full edition keep a journal, which brings pages of its own.
    #[cfg(feature = "full")]
    fn start_journal(&mut self, player: &mut Player) {
        player.app.set_local_time(crate::veteran::now());
        match self.below(4) {
            0 => {}
            1 => player.keep_journal(&[]),
            2 => player.keep_journal(&crate::veteran::journal(self.below(300))),
            _ => player.keep_journal(include_bytes!("../fixtures/journal-1.bin")),
        }
    }

    /// Mostly on a target, as blind input would seldom get far.
    fn point(&mut self, player: &Player) -> Point {
        let mut areas = Vec::new();
        inspect::targets(&player.app, &mut |_, area| areas.push(area));
        let extremes = [i32::MIN, -40_000, -1, 0, 63, 127, 40_000, i32::MAX];
        match self.below(20) {
            0 => Point::new(self.pick(&extremes), self.pick(&extremes)),
            // Cells come first and are many; this gives the buttons their turn.
            2..7 if !areas.is_empty() => {
                self.pick(&areas[areas.len().saturating_sub(12)..]).center()
            }
            7.. if !areas.is_empty() => self.pick(&areas).center(),
            _ => Point::new(self.below(340) as i32 - 10, self.below(260) as i32 - 10),
        }
    }

    /// Does one thing, and returns the number of events that it took.
    pub fn act(&mut self, player: &mut Player) -> u64 {
        use {Button::*, MouseButton as Mouse, Shortcut::*};
        let button = self.pick(&[Up, Down, Down, Left, Right, A, A, B, Menu]);
        let mouse = self.pick(&[
            Mouse::Left,
            Mouse::Left,
            Mouse::Left,
            Mouse::Left,
            Mouse::Right,
            Mouse::Middle,
        ]);
        let keys = Modifiers::new(self.below(12) == 0, self.below(12) == 0);
        let events = match self.below(100) {
            0..2 => {
                self.press_twice_or_resize_in_mid_press(player);
                vec![]
            }
            2 => {
                let (at, steps) = (self.point(player), self.pick(&[1, -1, 3, i8::MIN, i8::MAX]));
                vec![self.pick(&[
                    Event::Zoom { at, steps },
                    Event::Pan(at),
                    Event::Pan(at / -8),
                ])]
            }
            3..24 => {
                let at = self.point(player);
                vec![Event::MouseDown(at, mouse, keys), Event::MouseUp(at, mouse)]
            }
            24..30 => vec![Event::Touch(self.point(player)), Event::Lift],
            30..33 => vec![Event::Turn(self.pick(&[1, 1, -1, 3, 0, i8::MIN]))],
            33 => vec![Event::Note(self.pick(&[0, 1, 5, 9, 10]))],
            34..48 => vec![Event::Press(button), Event::Release(button)],
            48..53 => vec![Event::MouseMove(self.point(player))],
            53..55 => vec![Event::MouseDown(self.point(player), mouse, keys)],
            55..57 => vec![Event::MouseUp(self.point(player), mouse)],
            57..61 => vec![Event::Touch(self.point(player))],
            61..63 => {
                vec![self.pick(&[
                    Event::Lift,
                    Event::Lift,
                    Event::MouseLeave,
                    Event::Hidden,
                    Event::TouchCancel,
                ])]
            }
            63..67 => vec![self.pick(&[
                Event::Press(button),
                Event::Release(button),
                Event::Release(button),
            ])],
            67..70 => {
                let turns = [0, 1, -1, 3, -3, i32::MAX, i32::MIN];
                vec![Event::Wheel(Point::new(
                    self.pick(&turns),
                    self.pick(&turns),
                ))]
            }
            70..78 => vec![Event::Text(self.pick(&[
                '0', '1', '5', '9', 'h', 'n', 'v', 'f', 'o', 'w', '.', ' ', 'Ñ', '%', '\0', '\t',
                '雷',
            ]))],
            78..81 => vec![Event::Shortcut(self.pick(&[
                Erase, Undo, Undo, Redo, NewGame, OpenFile, Help, Copy, ZoomIn, ZoomOut, Next,
                Next, Previous,
            ]))],
            // Hints lead on to wins, and so to names and winners.
            81..83 => [
                Event::Text('h'),
                Event::Text(if player.screen() == "mines" { ' ' } else { 'h' }),
            ]
            .repeat(self.below(25) as usize),
            83..95 => {
                let jumps = [
                    1,
                    20,
                    100,
                    450,
                    600,
                    1100,
                    30_000,
                    100_000_000,
                    i32::MAX as u32,
                    u32::MAX - 5,
                ];
                player.now = player.now.wrapping_add(self.pick(&jumps));
                vec![]
            }
            _ => {
                self.host_call(player);
                vec![]
            }
        };
        events.iter().for_each(|&event| player.send(event));
        player.tick();
        events.len().max(1) as u64
    }

    /// Neither the second of two presses on a new page, nor one that a resize cuts, may do anything.
    fn press_twice_or_resize_in_mid_press(&mut self, player: &mut Player) {
        let at = self.point(player);
        let (down, up) = self.pick(&[
            (
                Event::MouseDown(at, MouseButton::Left, Modifiers::default()),
                Event::MouseUp(at, MouseButton::Left),
            ),
            (Event::Touch(at), Event::Lift),
        ]);
        // Whatever is still held would act by itself, and so may a page at work.
        let buttons = [
            Button::Up,
            Button::Down,
            Button::Left,
            Button::Right,
            Button::A,
            Button::B,
        ];
        let mice = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
        let releases = buttons
            .map(Event::Release)
            .into_iter()
            .chain(mice.map(|button| Event::MouseUp(at, button)));
        releases
            .chain([Event::TouchCancel])
            .for_each(|event| player.send(event));
        player.now = player.now.wrapping_add(500);
        player.tick();
        let first = player.screen();
        player.app.handle(down, player.now);
        let size = self.size();
        let is_harmless = if self.below(3) == 0 && size != player.panel.size() {
            player.resize(size);
            true
        } else {
            player.app.handle(up, player.now);
            let is_new = player.screen() != first;
            player.now = player.now.wrapping_add(1 + self.below(400));
            player.send(down);
            is_new
        };
        let seen = |player: &Player| (player.screen(), player.focus());
        let before = seen(player);
        player.app.handle(up, player.now);
        assert!(
            !is_harmless || seen(player) == before,
            "{before:?} took a slip at {at}"
        );
    }

    fn host_call(&mut self, player: &mut Player) {
        match self.below(22) {
            0 => player.resize(self.size()),
            1 => self.saved = player.snapshot(),
            2 => assert_eq!(
                player.app.restore(&self.saved).is_ok(),
                !self.saved.is_empty()
            ),
            3 => player.app.saved(self.below(2) == 0),
            4 => player
                .app
                .notify(&"a long notice, ñ ".repeat(self.below(30) as usize)),
            5 => player.app.alert(&"é".repeat(self.below(300) as usize)),
            6 => player.app.offer(
                self.pick(&[GameKind::Sudoku, GameKind::Mines]),
                self.pick(&[0, 1, 30, u32::MAX]),
            ),
            7 => {
                _ = player
                    .app
                    .resume(self.pick(&[GameKind::Sudoku, GameKind::Mines]))
            }
            8 => player.change(|settings| {
                settings.style = self.pick(&[
                    Style::Classic,
                    Style::Smileys,
                    Style::Geometric,
                    Style::Roman,
                    Style::Modern,
                ]);
                settings.scaling =
                    self.pick(&[Scaling::Proportional, Scaling::Original, Scaling::Stretched]);
                (settings.digit_first, settings.turn_fields) =
                    (self.below(3) == 0, self.below(2) == 0);
                (settings.mark_repeats, settings.show_clock) =
                    (self.below(2) == 0, self.below(4) > 0);
                settings.language = self.pick(&[Language::English, Language::Spanish]);
            }),
            #[cfg(feature = "sudoku-lean")]
            9 => player.app.start_sudoku(self.pick(&sudoku::Level::ALL)),
            #[cfg(feature = "sudoku-lean")]
            10 => {
                let mut grid = *sudoku::deal(sudoku::Level::Easy, self.below(100).into()).givens();
                match (self.below(3), sudoku::solve(&grid)) {
                    (0, sudoku::Verdict::Unique(key)) => grid = key,
                    (1, _) => sudoku::Cell::all()
                        .take(30)
                        .for_each(|cell| grid.set(cell, None)),
                    _ => {}
                }
                player
                    .app
                    .play_grid(&grid, self.pick(&[None, Some(sudoku::Level::Medium)]))
                    .unwrap();
            }
            #[cfg(feature = "mines-lean")]
            11..14 => {
                let (columns, rows) = (
                    self.pick(&[1, 3, 8, 8, 40, 100]),
                    self.pick(&[1, 3, 8, 8, 16]),
                );
                let most = u32::from(columns) * u32::from(rows) / self.pick(&[1, 6, 6]);
                let count = 1 + self.below(most + 1);
                if let Ok(spec) = mines::Spec::new(columns, rows, count as u16) {
                    player.app.start_mines(spec).ok();
                }
            }
            #[cfg(feature = "mines-lean")]
            14 => {
                let first = Some(mines::Cell::new(self.pick(&[0, 1, 4, 255]), 2));
                player
                    .app
                    .play_field(6, 5, &|cell| (cell.row + cell.column) % 7 == 3, first)
                    .ok();
            }
            15 => player.app.go_to(player.app.bookmark()),
            16 => player.app.set_collection(self.below(3), 2),
            17 => player
                .app
                .show_progress(self.pick(&[None, None, Some(40), Some(255)])),
            #[cfg(feature = "sudoku-lean")]
            18 => {
                let givens = *sudoku::deal(sudoku::Level::Hard, self.below(100).into()).givens();
                player.app.begin_grid(&givens, None);
            }
            #[cfg(feature = "full")]
            19 => {
                let days = self.pick(&[0, 1, 1, -1, 40, -30_000, 3_000_000]);
                let seconds = crate::veteran::now().seconds() + days * 86_400;
                player
                    .app
                    .set_local_time(journal::LocalTime::from_seconds(seconds));
            }
            20 => player.app.go_to(Bookmark::from_bytes([0; _])),
            _ => _ = player.app.take_request(),
        }
    }
}

fn check_games(player: &Player) {
    #[cfg(feature = "sudoku-lean")]
    if let Some(view) = inspect::sudoku(&player.app) {
        let (game, cells) = (view.game, view.game.cells());
        assert!(
            sudoku::Cell::all()
                .all(|cell| !game.is_given(cell) || cells.get(cell) == game.givens().get(cell))
        );
        assert!(!view.won || game.is_solved() && game.faults().is_empty());
        assert!(view.won || view.shown || !game.is_solved() || player.app.is_in_classroom());
        assert!(view.score <= 5000);
    }
    #[cfg(feature = "mines-lean")]
    if let Some(view) = inspect::mines(&player.app) {
        let (shown, status) = (player.rows().concat(), view.game.status());
        let mines = i32::from(view.game.spec().unwrap().mines());
        assert_eq!(shown.contains('*'), status == mines::Status::Lost);
        assert!(
            status == mines::Status::Lost
                || view.game.mines_left() == mines - shown.matches('F').count() as i32
        );
        assert!(status != mines::Status::Won || !shown.contains(['#', '?']));
        assert!(view.hint.is_none_or(|hint| !view.game.is_mine(hint.safe)));
    }
}

fn check_drawing(monkey: &mut Monkey, player: &mut Player) {
    if monkey.below(16) == 0 {
        player.panel.fails_after = Some(monkey.below(6));
        player.panel.begin_frame();
        let result = player.app.draw(&mut player.panel, &player.palette);
        assert_eq!(result.is_err(), player.panel.fails_after.take().is_none());
    }
    player.draw();
    if monkey.below(8) == 0 {
        assert_eq!(player.draw(), 0, "drew though nothing changed");
        let mut fresh = Panel::new(player.panel.size());
        fresh.begin_frame();
        player.app.repaint();
        let strip = &mut [StripPixel::EMPTY; 4000][..monkey.pick(&[4000, 4000, 700, 37])];
        player
            .app
            .draw_with(&mut fresh, &player.palette, strip)
            .unwrap();
        let mut pixels = fresh
            .bounding_box()
            .points()
            .zip(fresh.pixels.iter().zip(&player.panel.pixels));
        if fresh.pixels != player.panel.pixels {
            let at = pixels.find(|(_, (new, old))| new != old).map(|(at, _)| at);
            panic!(
                "stale pixels on {} from {at:?}: {}",
                player.screen(),
                player.notice()
            );
        }
    }
}

#[test]
fn random_input_breaks_no_rule_and_never_flickers() {
    let setting =
        |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let (first, events) = (setting("MONKEY_SEED", 0), setting("MONKEY_EVENTS", 30_000));
    for seed in first..first + events / EVENTS_A_RUN {
        println!("seed {seed}");
        let (mut monkey, mut slots) = (Monkey::new(seed), [Slot::EMPTY; SLOTS]);
        let mut player = monkey.player(&mut slots);
        #[cfg(feature = "full")]
        monkey.start_journal(&mut player);
        let mut sent = 0;
        while sent < EVENTS_A_RUN {
            sent += monkey.act(&mut player);
            check_games(&player);
            #[cfg(feature = "full")]
            if monkey.below(2) == 0 {
                crate::described::check_and_use(&mut monkey, &mut player);
            }
            let (size, screen) = (player.panel.size(), player.screen());
            assert!(
                !Host::fits(size) || !inspect::is_cramped(&player.app),
                "{screen} is cramped at {size}: {:?}",
                player.notice()
            );
            // A host may handle several events between two frames.
            if monkey.below(3) > 0 {
                check_drawing(&mut monkey, &mut player);
            }
        }
    }
}
