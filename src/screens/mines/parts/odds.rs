//! The switch that shows each covered cell's chance of a mine.

use super::Part;
use crate::mines::Status;
use crate::paint::{Emphasis, Icon};
use crate::screens::layout::{Tool, Tools};
use crate::screens::mines::{MinesScreen, MinesTarget};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const ODDS: Part = Part { tools, act };

const SWITCH: Target = Target::Mines(MinesTarget::Odds);

fn tools(screen: &MinesScreen, _: &Shell, tools: &mut Tools) {
    let emphasis = match screen.is_under_way() {
        true => Emphasis::On.when(screen.shows_odds()),
        false => Emphasis::Dim,
    };
    let switch = Tool::new(SWITCH, words::ODDS).with(Icon::Percent);
    let switch = switch.ending_ranking(screen.is_ranked(), words::ODDS_UNRANKED);
    switch.looking(emphasis).add_to(tools);
}

fn act(screen: &mut MinesScreen, shell: &mut Shell, action: Action) -> Next {
    if !matches!(action, Action::Press(SWITCH, _) | Action::Text('o' | 'O')) {
        return Next::Pass;
    }
    if screen.is_under_way() {
        screen.forfeit(shell, words::FOR_HINT);
        #[cfg(feature = "full")]
        screen.log(shell, crate::mines::Event::Odds);
        if let Some(advisor) = screen.call_advisor() {
            advisor.shows_odds = !advisor.shows_odds;
        }
    } else if screen.game.status() == Status::Ready {
        shell.announce(words::DIG_ANYWHERE);
    }
    Next::Stay
}
