//! MBF: columns, rows, the number of mines in two bytes, then each mine's column and row from 0.

use std::mem;

use crate::cause::Cause;
use crate::field::Field;

/// Whether `bytes` are as long as their header says, and hold no place outside the board.
pub(crate) fn is_mbf(bytes: &[u8]) -> bool {
    layout(bytes).is_some()
}

pub(crate) fn read(bytes: &[u8]) -> Result<Field, Cause> {
    layout(bytes).ok_or(Cause::DamagedMbf)?.playable()
}

fn layout(bytes: &[u8]) -> Option<Field> {
    binary(bytes).or_else(|| binary(&from_hex(bytes)?))
}

/// Forums and board editors pass MBF around as text: `08 08 00 0A …`.
fn from_hex(text: &[u8]) -> Option<Vec<u8>> {
    let byte = |pair: &str| {
        u8::from_str_radix(pair, 16)
            .ok()
            .filter(|_| pair.len() == 2)
    };
    let pairs = str::from_utf8(text).ok()?.split_whitespace();
    pairs.map(byte).collect()
}

fn binary(bytes: &[u8]) -> Option<Field> {
    let (&[columns, rows, high, low], places) = bytes.split_first_chunk()?;
    if places.len() != 2 * usize::from(u16::from_be_bytes([high, low])) {
        return None;
    }
    let width = usize::from(columns);
    let mut mines = vec![false; width * usize::from(rows)];
    for &[column, row] in places.as_chunks().0 {
        let mine = mines.get_mut(usize::from(row) * width + usize::from(column))?;
        if column >= columns || mem::replace(mine, true) {
            return None;
        }
    }
    Some(Field {
        columns,
        rows,
        start: None,
        mines,
    })
}
