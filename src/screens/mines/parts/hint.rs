//! The button and the keys that ask for a [hint](crate::screens::mines::hint), and then why.

use super::Part;
use crate::edition::KEYBOARD;
use crate::paint::{Emphasis, Icon};
use crate::screens::layout::{Tool, Tools};
use crate::screens::mines::MinesScreen;
use crate::screens::mines::hint::Search;
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const HINT: Part = Part { tools, act };

fn tools(screen: &MinesScreen, _: &Shell, tools: &mut Tools) {
    let hint = screen.hint.as_ref();
    let tool = match hint.and_then(|hint| hint.next_label(&screen.game)) {
        Some(label) => Tool::new(Target::Hint, label).with(Icon::Next),
        None => Tool::new(Target::Hint, words::HINT).with(Icon::Bulb),
    };
    #[cfg(feature = "coach")]
    let tool = tool.ending_ranking(screen.is_ranked(), words::HINT_UNRANKED);
    let emphasis = Emphasis::Dim.when(screen.is_over());
    tool.looking(emphasis).add_to(tools);
}

fn act(screen: &mut MinesScreen, shell: &mut Shell, action: Action) -> Next {
    match action {
        Action::Press(Target::Hint | Target::Why, _) => screen.ask_for_hint(shell),
        Action::Text('h' | 'H') if KEYBOARD => screen.ask_for_hint(shell),
        Action::Text('w' | 'W') if KEYBOARD && screen.hint.is_some() => screen.ask_for_hint(shell),
        Action::Press(Target::Stop, _) if screen.search != Search::Idle => {
            screen.drop_hint();
        }
        _ => return Next::Pass,
    }
    Next::Stay
}
