//! The rules of Sudoku.
