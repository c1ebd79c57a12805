//! A small position, with what can be known of each covered cell.

use crate::paint::Spot;

/// The most columns, and the most rows.
pub(super) const SIDE: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Sign {
    Open(u8),
    /// An open number that the pattern is made of.
    Clue(u8),
    Flag,
    /// The pattern proves it a mine, or safe.
    Asked {
        is_mine: bool,
    },
    /// The same follows, but not from the pattern alone.
    #[cfg_attr(not(feature = "full"), expect(dead_code))]
    Implied {
        is_mine: bool,
    },
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Drawing {
    pub columns: u8,
    pub rows: u8,
    /// What the mine counter says, where that matters.
    pub mines_left: Option<u8>,
    pub signs: [[Sign; SIDE]; SIDE],
}

impl Drawing {
    /// Reads rows that are parted by `/`, and perhaps `=` and the mines left. A digit is open, and
    /// so is a letter from `a`, a clue from 1. The rest is covered: `+` is safe, `*` a mine, `F` a
    /// flagged mine, and `#` unknown.
    pub fn read(text: &str) -> Self {
        let mut drawing = Self::default();
        let mut parts = text.as_bytes().split(|&code| code == b'=');
        let lines = parts.next().unwrap_or_default().split(|&code| code == b'/');
        for (line, row) in lines.zip(&mut drawing.signs) {
            (drawing.columns, drawing.rows) = (line.len() as u8, drawing.rows + 1);
            for (&code, sign) in line.iter().zip(row) {
                *sign = match code {
                    b'0'..=b'8' => Sign::Open(code - b'0'),
                    b'a'..=b'h' => Sign::Clue(code - b'a' + 1),
                    b'F' => Sign::Flag,
                    b'+' => Sign::Asked { is_mine: false },
                    b'*' => Sign::Asked { is_mine: true },
                    _ => Sign::Unknown,
                };
            }
        }
        drawing.mines_left = parts.next().and_then(|count| Some(count.first()? - b'0'));
        drawing
    }

    /// In one of its eight positions: the bits of `way` turn it, and mirror it each way.
    pub fn turned(&self, way: u8) -> Self {
        let [turns, flips_rows, flips_columns] = [1, 2, 4].map(|bit| way & bit != 0);
        let mut turned = self.clone();
        if turns {
            (turned.columns, turned.rows) = (self.rows, self.columns);
        }
        let flipped = |flips: bool, at: u8, count: u8| if flips { count - 1 - at } else { at };
        for spot in self.spots() {
            let row = flipped(flips_rows, spot.row, self.rows);
            let column = flipped(flips_columns, spot.column, self.columns);
            let place = Spot { row, column };
            *at_mut(
                &mut turned.signs,
                if turns { place.turned() } else { place },
            ) = self.sign(spot);
        }
        turned
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Spot { row, column }))
    }

    pub fn sign(&self, spot: Spot) -> Sign {
        at(&self.signs, spot)
    }
}

/// What a table of a drawing's size has for `spot`.
pub(super) fn at<T: Copy>(table: &[[T; SIDE]; SIDE], spot: Spot) -> T {
    table[usize::from(spot.row) % SIDE][usize::from(spot.column) % SIDE]
}

pub(super) fn at_mut<T>(table: &mut [[T; SIDE]; SIDE], spot: Spot) -> &mut T {
    &mut table[usize::from(spot.row) % SIDE][usize::from(spot.column) % SIDE]
}
