//! MBF: columns, rows, the number of mines in two bytes, then each mine's column and row from 0.

use std::mem;

use crate::field::Field;

/// Forums and board editors pass MBF around as text: `08 08 00 0A …`.
pub(crate) fn from_hex(text: &str) -> Option<Field> {
    let byte = |pair: &str| {
        u8::from_str_radix(pair, 16)
            .ok()
            .filter(|_| pair.len() == 2)
    };
    let pairs = text.trim_start_matches('\u{feff}').split_whitespace();
    from_bytes(&pairs.map(byte).collect::<Option<Vec<_>>>()?)
}

/// The board, if `bytes` are as long as their header says, and hold no place outside it.
pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Field> {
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
