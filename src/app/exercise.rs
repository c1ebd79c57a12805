//! A classroom exercise is in no snapshot, so a browser carries it over a reload by itself.

use super::App;
use crate::bytes::{Reader, Writer};
use crate::screens::Next;
use crate::{GameKind, snapshot_capacity};

impl App<'_> {
    /// Writes the exercise as it stands, but for its [clock](super::Situation::ms). The bytes are
    /// for this release only.
    ///
    /// `None` if none is on, or `buffer` is shorter than [`EXERCISE_LEN`](Self::EXERCISE_LEN).
    pub fn write_exercise<'b>(&self, buffer: &'b mut [u8]) -> Option<&'b [u8]> {
        self.is_in_classroom().then_some(())?;
        let mut writer = Writer::new(buffer);
        self.screens.games.sudoku.write_exercise(&mut writer)?;
        let len = writer.written()?.len();
        buffer.get(..len)
    }

    /// The most bytes that [`write_exercise`](Self::write_exercise) needs.
    pub const EXERCISE_LEN: usize = snapshot_capacity(0);

    /// Visits the classroom, and goes on with an exercise whose clock shows `ms`. One that was
    /// solved keeps that time. False, and back at the main menu, if the bytes are no exercise.
    pub fn resume_exercise(&mut self, bytes: &[u8], ms: u32) -> bool {
        self.leave_classroom();
        self.visit_classroom();
        let screens = self.interrupt();
        screens.follow(GameKind::Sudoku, Next::Board);
        let sudoku = &mut screens.games.sudoku;
        let read = sudoku.read_exercise(&mut screens.shell, &mut Reader::new(bytes), ms);
        if read.is_none() {
            self.leave_classroom();
        }
        read.is_some()
    }
}
