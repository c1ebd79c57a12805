//! The game menu: the board's buttons that have no room beside it, and the ways out.

use crate::Request;
use crate::edition::{COMFORTS, SHARING};
use crate::input::Shortcut;
use crate::paint::{Align, Ink};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::{Column, InMenu, Scene, Tool, Tools};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Play;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

#[derive(Default)]
pub(crate) struct Pause;

impl Pause {
    #[inline(never)] // Or its lists would lie on the stack under the board's.
    fn list(shell: &Shell, game: &dyn Play, scene: &mut Scene) {
        let (tools, policy) = (tools_out_of_reach(shell, game, scene), shell.policy);
        let mut column = Column::new(scene, Column::MENU_EMS, shell.view.top);
        let title = match policy.may_pause() {
            false => words::CLASSROOM,
            true if game.is_unfinished() => words::PAUSED,
            true => game.descriptor().name,
        };
        column.heading(column.scene.say(title), true);
        if let Some(place) = shell.say_place_in_file(column.scene) {
            column.line(place, column.scene.metrics.font, Ink::MUTED, Align::Center);
            column.space();
        }
        column.main_item(Target::Resume, words::CONTINUE);
        #[cfg(feature = "full")]
        if let Some((target, label)) = shell.review_button().filter(|_| !game.is_unfinished()) {
            column.item(target, label);
        }
        // The hint comes first, as it is chosen twice: to show it, and to carry it out.
        let ends_game = |tool: &Tool| COMFORTS && tool.in_menu == InMenu::EndsGame;
        for hints in [true, false] {
            let wanted = |tool: &&Tool| (tool.target == Target::Hint) == hints && !ends_game(tool);
            tools
                .iter()
                .filter(wanted)
                .for_each(|tool| column.tool(tool));
        }
        column.space();
        if shell.next_board().is_some() && !game.is_unfinished() {
            column.item(Target::Next, words::NEXT_PUZZLE);
        }
        if policy.may_restart() {
            column.item(Target::New, words::NEW_GAME);
        }
        tools
            .iter()
            .filter(|tool| ends_game(tool))
            .for_each(|tool| column.tool(tool));
        column.space();
        if SHARING && shell.host.links && game.has_board() {
            let round = game.round().filter(|_| !game.may_copy());
            match round.is_some_and(|round| round.standing == Standing::Ranked) {
                true => column.item(Target::Share, words::SHARE_UNRANKED),
                false => column.item(Target::Share, words::SHARE),
            }
        }
        if policy.may_change_settings() {
            column.item(Target::Open(PageId::Settings), words::SETTINGS);
        }
        column.item(Target::Open(PageId::Help), words::HELP);
        if policy.has_main_menu() {
            column.item(Target::Home, words::MAIN_MENU);
        }
        column.host_items(&shell.host);
        column.finish();
    }
}

impl Page for Pause {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let Some(game) = games.present(shell) else {
            return;
        };
        // Only the board's own layout knows what it has room for, so it is tried out first.
        game.lay_out(shell, scene);
        Self::list(shell, game, scene);
    }

    fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        let mut tools = Tools::new();
        if let Some(game) = games.present(shell) {
            game.tools(shell, &mut tools);
        }
        match action {
            Action::Shortcut(Shortcut::Help) => Next::Open(PageId::Help),
            Action::Press(Target::New, _) | Action::Shortcut(Shortcut::NewGame)
                if shell.policy.may_restart() =>
            {
                Next::Open(PageId::Levels)
            }
            #[cfg(feature = "full")]
            Action::Press(Target::Share, _) if let Some(next) = shell.share_daily(games) => next,
            Action::Press(Target::Share, _) if SHARING => {
                // A link may give the board's secret away, so the game is told.
                tell_game(shell, games, action);
                shell.announce(words::LINK_COPIED);
                Next::Request(Request::Share(shell.view.game))
            }
            Action::Press(Target::Next, _) if SHARING => Next::PressOnBoard(Target::Next),
            Action::Press(Target::Open(_), _) => Next::Pass,
            Action::Press(target, _) => match tools.iter().find(|tool| tool.target == target) {
                #[cfg(feature = "coach")]
                Some(tool) if matches!(tool.in_menu, InMenu::Repeats(_)) => {
                    tell_game(shell, games, action);
                    Next::Stay
                }
                Some(_) => Next::PressOnBoard(target),
                None => Next::Pass,
            },
            _ => Next::Pass,
        }
    }
}

/// Passes `action` to the board, which stays hidden.
fn tell_game(shell: &mut Shell, games: &mut Games, action: Action) {
    if let Some(game) = games.get_mut(shell.view.game) {
        _ = game.act(shell, action);
    }
}

/// Those that the board in `scene` lacks. It clears the scene.
fn tools_out_of_reach(shell: &Shell, game: &dyn Play, scene: &mut Scene) -> Tools {
    let mut tools = Tools::new();
    game.tools(shell, &mut tools);
    let mut out_of_reach = Tools::new();
    for tool in &tools {
        // With a d-pad, a hint is quicker to reach here even where it is on show.
        let for_pad = tool.target == Target::Hint || !game.descriptor().pad_reaches_tools;
        if shell.buttons_hidden
            || scene.find(tool.target).is_none()
            || for_pad && shell.host.has_pad()
            // It has no key of its own.
            || shell.host.has_keyboard() && matches!(tool.target, Target::Open(_))
        {
            tool.add_to(&mut out_of_reach);
        }
    }
    scene.clear();
    out_of_reach
}
