//! The classic mouse. The right button flags as it goes down, and the left digs as it comes up. A
//! chord takes both, or the middle one: a plain click on a number does nothing.

use pixel_puzzles::mines::{Cell, Game, Move, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Input {
    Down(Button),
    Up(Button),
    /// Down if it was up, and the other way round.
    Toggle(Button),
    /// Whichever of the left and the right was up goes down.
    Both,
    /// A flag that stood before the recording began.
    Flag,
}

impl Input {
    /// The inputs from 2 to 7, which RMV and EVF number alike. A 1 is a mere movement.
    pub const NUMBERED: [(u8, Self); 6] = [
        (2, Self::Down(Button::Left)),
        (3, Self::Up(Button::Left)),
        (4, Self::Down(Button::Right)),
        (5, Self::Up(Button::Right)),
        (6, Self::Down(Button::Middle)),
        (7, Self::Up(Button::Middle)),
    ];

    pub fn numbered(code: u8) -> Option<Self> {
        Self::NUMBERED
            .into_iter()
            .find_map(|(known, input)| (known == code).then_some(input))
    }
}

pub(super) struct Mouse {
    has_marks: bool,
    /// By [`Button`].
    is_down: [bool; 3],
    /// The buttons that are down have made a chord, so coming up alone they do nothing.
    is_spent: bool,
    /// The right button went down where there was nothing to flag. Unless a chord comes of it,
    /// that is a wasted click.
    is_idle_right: bool,
    /// A recording may begin with the left button already down.
    is_fresh: bool,
}

impl Mouse {
    pub fn new(has_marks: bool) -> Self {
        Self {
            has_marks,
            is_down: [false; 3],
            is_spent: false,
            is_idle_right: false,
            is_fresh: true,
        }
    }

    /// The move that `input` makes at `cell`, or off the field.
    pub fn step(&mut self, input: Input, cell: Option<Cell>, game: &Game) -> Option<Move> {
        match input {
            Input::Flag => cell.map(Move::Flag),
            Input::Both => {
                self.is_down = [true, true, self.is_down[Button::Middle as usize]];
                None
            }
            Input::Toggle(button) if self.is_down[button as usize] => {
                self.release(button, cell, game)
            }
            Input::Toggle(button) | Input::Down(button) => self.press(button, cell, game),
            Input::Up(button) => self.release(button, cell, game),
        }
    }

    fn press(&mut self, button: Button, cell: Option<Cell>, game: &Game) -> Option<Move> {
        let [left, right, _] = self.is_down;
        self.is_down[button as usize] = true;
        self.is_fresh = false;
        if left || right || button == Button::Middle {
            return None;
        }
        self.is_spent = false;
        let covered = cell.filter(|&cell| !matches!(game.tile(cell), Tile::Open(_)));
        self.is_idle_right = button == Button::Right && covered.is_none();
        let mark = if self.has_marks {
            Move::Mark
        } else {
            Move::Flag
        };
        covered.filter(|_| button == Button::Right).map(mark)
    }

    fn release(&mut self, button: Button, cell: Option<Cell>, game: &Game) -> Option<Move> {
        let [left, right, _] = self.is_down;
        let left = left || std::mem::take(&mut self.is_fresh);
        self.is_down[button as usize] = false;
        // The rules count a dig of an open cell as a click, and refuse it.
        let wasted = || game.first_dig().map(Move::Dig);
        match button {
            Button::Middle => cell.map(Move::Chord),
            _ if left && right => {
                self.is_spent = true;
                cell.map(Move::Chord)
            }
            _ if self.is_spent => None,
            Button::Left if left => cell.map(Move::Dig).or_else(wasted),
            Button::Right if right && self.is_idle_right => {
                let open = cell.filter(|&cell| matches!(game.tile(cell), Tile::Open(_)));
                open.map(Move::Dig).or_else(wasted)
            }
            Button::Left | Button::Right => None,
        }
    }
}
