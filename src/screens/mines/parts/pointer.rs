//! The mouse and the finger on the field, and the switch that swaps a tap and a hold.

use super::Part;
use crate::input::Click;
use crate::mines::Move;
use crate::paint::{Emphasis, Icon, Spot};
use crate::screens::layout::{Tool, Tools};
use crate::screens::mines::cells::is_open;
use crate::screens::mines::{MinesScreen, MinesTarget};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const POINTER: Part = Part { tools, act };

const SWITCH: Target = Target::Mines(MinesTarget::FlagMode);

fn tools(screen: &MinesScreen, shell: &Shell, tools: &mut Tools) {
    if shell.host.has_touch() {
        let label = match screen.flag_mode {
            true => words::TAP_FLAGS,
            false => words::TAP_DIGS,
        };
        let switch = Tool::new(SWITCH, label).with(Icon::Flag);
        let switch = switch.looking(Emphasis::On.when(screen.flag_mode));
        switch.add_to(tools);
    }
}

fn act(screen: &mut MinesScreen, shell: &mut Shell, action: Action) -> Next {
    match action {
        // The right button went down on a number, and was not the start of a chord after all.
        Action::Press(Target::Cell(_), Click::Right) | Action::Slid(_, Click::Right) => {
            if core::mem::take(&mut screen.right_is_on_number)
                && is_open(&screen.game, screen.cursor)
            {
                screen.play(shell, Move::Dig(screen.cursor));
            }
        }
        // Other programs count that as a wasted click, as the rules do a dig of an open cell.
        #[cfg(feature = "full")]
        Action::SlidOff => {
            if let Some(open) = screen.game.first_dig().filter(|_| screen.is_under_way()) {
                crate::screens::Play::come_to_rest(screen, shell);
                screen.game.play(Move::Dig(open)).ok();
                screen.log(shell, crate::mines::Event::Move(Move::Dig(open)));
            }
        }
        Action::Down(Target::Cell(spot), click) => touch(screen, shell, spot, click, Moment::Down),
        Action::Press(Target::Cell(spot), click) => {
            touch(screen, shell, spot, click, Moment::Click)
        }
        Action::Slid(spot, click) => touch(screen, shell, spot, click, Moment::Click),
        Action::HoldLifted(Target::Cell(spot)) => {
            touch(screen, shell, spot, Click::Hold, Moment::Lift);
        }
        Action::HoldCancelled(Target::Cell(spot)) => {
            // Marks go round, so the way back is the rest of the way on.
            for _ in 0..=u8::from(shell.settings().question_marks) {
                touch(screen, shell, spot, Click::Hold, Moment::Click);
            }
        }
        Action::Scroll(scroll) => {
            let mut viewport = screen.viewport(shell);
            viewport.scroll(shell, scroll);
            screen.camera = viewport.camera(screen.cursor);
        }
        Action::Press(SWITCH, _) => screen.flag_mode = !screen.flag_mode,
        _ => return Next::Pass,
    }
    Next::Stay
}

/// How far a press has come.
#[derive(Clone, Copy)]
enum Moment {
    /// A button of the mouse has gone down.
    Down,
    /// It has come up, or a finger has tapped, or has stayed for a hold.
    Click,
    /// The finger has lifted after its hold.
    Lift,
}

/// Plays the move that this moment of a press on `spot` means, if it means one.
fn touch(screen: &mut MinesScreen, shell: &mut Shell, spot: Spot, click: Click, moment: Moment) {
    let cell = screen.turned(shell).cell_at(spot);
    let is_number = is_open(&screen.game, cell);
    screen.right_is_on_number = is_number && click == Click::Right;
    // A finger on a number chords in either mode.
    let finger_flags = !is_number && screen.flag_mode == (click == Click::Tap);
    let step = match (moment, click) {
        (Moment::Down, Click::Right) => screen.flagging(shell, cell),
        (Moment::Click, Click::Middle) => Move::Chord(cell),
        (Moment::Click, Click::Tap | Click::Hold) if finger_flags => screen.flagging(shell, cell),
        (Moment::Click, Click::Left | Click::Tap) => screen.digging(cell),
        // A second finger may yet make a pinch of a hold, and a dig could not be taken back.
        (Moment::Lift, _) if !finger_flags => screen.digging(cell),
        _ => return,
    };
    screen.put_cursor(&screen.viewport(shell), cell);
    (screen.cursor_is_unseen, shell.by_keys, shell.view.focus) = (true, false, None);
    screen.play(shell, step);
}
