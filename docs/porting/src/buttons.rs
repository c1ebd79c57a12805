//! A board with two or three buttons.

use pixel_puzzles::{App, Button, Event};

/// Takes what `Debouncer::poll` yields. Wire "next" as `Right`, "previous" as `Left`, and "choose" as `A`.
pub fn handle(app: &mut App, event: Event, now: u32) {
    match event {
        Event::Press(Button::Right) => app.handle(Event::Turn(1), now),
        Event::Press(Button::Left) => app.handle(Event::Turn(-1), now),
        Event::Release(Button::Left | Button::Right) => {}
        _ => app.handle(event, now),
    }
}

#[cfg(test)]
mod tests {
    use pixel_puzzles::mines::{self, Status, Tile};
    use pixel_puzzles::{Host, Slot, inspect, sudoku};

    use super::*;

    fn new(slots: &mut [Slot]) -> App<'_> {
        App::new(slots, Host::new(Host::MIN_SIZE).with_encoder(), 0)
    }

    fn press(app: &mut App, button: Button) {
        handle(app, Event::Press(button), 0);
        handle(app, Event::Release(button), 0);
        while app.tick(0) == Some(0) {}
    }

    fn focus(app: &App) -> String {
        inspect::focus(app).unwrap().to_string()
    }

    /// With "next" and "choose" alone.
    fn choose(app: &mut App, name: &str) {
        for _ in 0..100 {
            if focus(app) == name {
                return press(app, Button::A);
            }
            press(app, Button::Right);
        }
        panic!("{name} is out of reach");
    }

    #[test]
    fn two_buttons_win_a_sudoku_from_its_last_cell_to_its_first() {
        let mut app = new(&mut []);
        choose(&mut app, "sudoku");
        choose(&mut app, "level:easy");
        let givens = *inspect::sudoku(&app).unwrap().game.givens();
        let sudoku::Verdict::Unique(answer) = sudoku::solve(&givens) else {
            panic!("no one solution");
        };
        let blanks = Vec::from_iter(sudoku::Cell::all().filter(|&at| givens.get(at).is_none()));
        for &at in blanks.iter().rev() {
            let digit = answer.get(at).unwrap().get();
            choose(
                &mut app,
                &format!("cell:{},{}", at.row() + 1, at.column() + 1),
            );
            choose(&mut app, &format!("digit:{digit}"));
        }
        assert!(inspect::sudoku(&app).unwrap().won);
    }

    #[test]
    fn two_buttons_dig_any_cell_of_a_fresh_minefield() {
        for (row, column) in [(0, 0), (7, 7)] {
            let mut slots = [Slot::EMPTY; 64];
            let mut app = new(&mut slots);
            choose(&mut app, "mines");
            choose(&mut app, "level:beginner");
            choose(&mut app, &format!("cell:{},{}", row + 1, column + 1));
            let game = inspect::mines(&app).unwrap().game;
            assert_ne!(game.status(), Status::Ready);
            assert!(matches!(
                game.tile(mines::Cell::new(row, column)),
                Tile::Open(_)
            ));
        }
    }

    #[test]
    fn the_third_button_goes_back() {
        let mut app = new(&mut []);
        let first = focus(&app);
        press(&mut app, Button::Right);
        assert_ne!(focus(&app), first);
        press(&mut app, Button::Left);
        assert_eq!(focus(&app), first);
    }
}
