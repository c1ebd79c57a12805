//! Opens all that single numbers prove, so that only the thinking is left.

use super::Part;
use crate::Feedback;
use crate::mines::{Event, Status};
use crate::paint::{Emphasis, Icon};
use crate::screens::layout::{Tool, Tools};
use crate::screens::mines::MinesScreen;
use crate::screens::next::Next;
use crate::screens::play::Play;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const EASY: Part = Part { tools, act };

const BUTTON: Target = Target::Own("easy");

fn tools(screen: &MinesScreen, _: &Shell, tools: &mut Tools) {
    if !screen.is_over() {
        let tool = Tool::new(BUTTON, words::CLEAR_EASY_CELLS).with(Icon::Tick);
        let tool = tool.ending_ranking(screen.is_ranked(), words::EASY_CELLS_UNRANKED);
        let emphasis = Emphasis::Dim.when(!screen.is_under_way());
        tool.looking(emphasis).add_to(tools);
    }
}

fn act(screen: &mut MinesScreen, shell: &mut Shell, action: Action) -> Next {
    if !matches!(action, Action::Press(BUTTON, _) | Action::Text('e' | 'E')) {
        return Next::Pass;
    }
    screen.come_to_rest(shell);
    if screen.is_under_way() {
        clear(screen, shell);
    } else if screen.game.status() == Status::Ready {
        shell.announce(words::DIG_ANYWHERE);
    }
    Next::Stay
}

fn clear(screen: &mut MinesScreen, shell: &mut Shell) {
    // That there is no easy cell is worth knowing too.
    screen.forfeit(shell, words::FOR_EASY_CELLS);
    if screen.game.clear_easy() {
        screen.log(shell, Event::ClearEasy);
        screen.on_change(shell, Feedback::Move);
        screen.conclude(shell, screen.game.status());
    } else {
        shell.announce(words::NO_EASY_CELLS);
    }
}
