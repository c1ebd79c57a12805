//! The ways out of a game or a deal: the result's buttons, the face, and Stop.

use super::Part;
use crate::mines::Status;
use crate::screens::layout::{Tool, Tools};
use crate::screens::mines::{MinesScreen, MinesTarget};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const ENDING: Part = Part { tools, act };

const FACE: Target = Target::Mines(MinesTarget::Face);
const RETRY: Target = Target::Mines(MinesTarget::Retry);

fn tools(screen: &MinesScreen, _: &Shell, tools: &mut Tools) {
    if screen.game.status() == Status::Lost {
        Tool::new(RETRY, words::RETRY).add_to(tools);
    }
}

fn act(screen: &mut MinesScreen, shell: &mut Shell, action: Action) -> Next {
    // A reaches the result's first button as a press, and F2 is no slip.
    let guarded = screen.guard.due().is_some() && shell.a_pressed;
    match (action, &mut screen.round) {
        (Action::A | Action::Press(Target::New, _), _) if guarded => {}
        (Action::Press(Target::Ok, _) | Action::B, Some(round)) if round.result => {
            return round.close_result(shell);
        }
        (Action::Press(FACE | Target::New, _), _) => screen.restart(shell),
        (Action::A, Some(round)) if round.over => screen.restart(shell),
        (Action::Press(RETRY, _), _) => screen.retry(shell),
        (Action::Press(Target::Stop, _), _) => screen.stop_dealing(shell),
        _ => return Next::Pass,
    }
    Next::Stay
}
