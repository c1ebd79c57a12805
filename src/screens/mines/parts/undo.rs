//! Takes back a restart, or with the coach a loss.

use super::Part;
use crate::edition::COACH;
use crate::mines::Status;
use crate::paint::Icon;
use crate::screens::layout::{Tool, Tools};
use crate::screens::mines::MinesScreen;
use crate::screens::next::Next;
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const UNDO: Part = Part { tools, act };

fn tools(screen: &MinesScreen, _: &Shell, tools: &mut Tools) {
    if screen.dropped().is_some() || screen.can_take_back() {
        let tool = Tool::new(Target::Undo, words::UNDO);
        tool.with(Icon::Undo).add_to(tools);
    }
}

fn act(screen: &mut MinesScreen, shell: &mut Shell, action: Action) -> Next {
    if !matches!(action, Action::Press(Target::Undo, _)) {
        return Next::Pass;
    }
    match (screen.dropped, screen.round) {
        (Some(dropped), _) if screen.game.undo_restart() => return_to(screen, shell, dropped),
        (_, Some(lost)) if COACH && screen.game.take_back() => take_back(screen, shell, lost),
        _ => {}
    }
    Next::Stay
}

fn return_to(screen: &mut MinesScreen, shell: &mut Shell, round: Round) {
    screen.resume(shell, round);
    if screen.game.status() == Status::Won {
        screen.survey();
    }
}

/// The odds stay on. After a restart they do not, as the game before it may still be ranked.
fn take_back(screen: &mut MinesScreen, shell: &mut Shell, mut lost: Round) {
    let had_odds = screen.shows_odds();
    lost.forfeit(shell, Standing::Retry);
    (lost.over, lost.result) = (false, false);
    screen.resume(shell, lost);
    #[cfg(feature = "full")]
    screen.log(shell, crate::mines::Event::TakeBack);
    if let Some(advisor) = screen.advisor.get_mut() {
        advisor.shows_odds = had_odds;
    }
}
