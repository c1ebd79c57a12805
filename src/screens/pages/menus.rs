//! The pages that are lists of buttons, and the help.

use super::game_name;
use crate::GameKind;
use crate::paint::{Align, Emphasis, Font, Ink, Text};
use crate::screens::layout::{Column, Scene, Tools};
use crate::screens::shell::Classroom;
use crate::screens::{Page, Play, Screens, Shell, Target};
use crate::text::{Arg, Phrase, words};

/// The width of a menu, in font heights.
const MENU_EMS: i32 = 17;

#[inline(never)]
pub(super) fn home(screens: &Screens, scene: &mut Scene) {
    let (shell, metrics) = (&screens.shell, scene.metrics);
    let mut column = Column::new(scene, MENU_EMS, shell.screen.top);
    let title = Text::Fixed("pixel puzzles");
    let tall = metrics.page.h > 10 * metrics.row;
    if tall {
        column.line(
            title,
            Font::up_to(2 * metrics.font.height()).bold(true),
            Ink::TEXT,
            Align::Center,
        );
        column.line(
            column.scene.say(words::TAGLINE),
            metrics.font,
            Ink::MUTED,
            Align::Center,
        );
        column.space();
        column.space();
    } else {
        column.heading(title, false);
    }
    for kind in GameKind::ALL {
        if screens.games.get(kind).is_some_and(Play::is_unfinished) {
            let text = column
                .scene
                .fill(words::CONTINUE_GAME, &[Arg::Phrase(game_name(kind))]);
            column.button(Target::Continue(kind), text, Emphasis::Main);
        }
    }
    for kind in GameKind::ALL {
        let Some(game) = screens.games.get(kind) else {
            continue;
        };
        let mut area = column.button(
            Target::Play(kind),
            column.scene.say(game_name(kind)),
            Emphasis::Plain,
        );
        if area.w > 9 * area.h && area.h > 16 {
            area = area.inset(area.h / 6);
            game.emblem(shell, column.scene, area.cut_left(3 * area.h, 0));
        }
    }
    if shell.host.files && screens.games.get(GameKind::Sudoku).is_some() {
        column.item(Target::Classroom, words::CLASSROOM);
    }
    column.space();
    column.item(Target::Winners, words::WINNERS);
    column.item(Target::Settings, words::SETTINGS);
    host_items(shell, &mut column);
    column.finish();
}

fn host_items(shell: &Shell, column: &mut Column) {
    if shell.host.full_screen {
        column.item(Target::FullScreen, words::FULL_SCREEN);
    }
    if shell.host.quit {
        column.item(Target::Quit, words::QUIT);
    }
}

#[inline(never)]
pub(super) fn levels(shell: &Shell, game: &dyn Play, scene: &mut Scene) {
    let mut column = Column::new(scene, MENU_EMS, shell.screen.top);
    let for_new_game = shell.screen.page == Page::Levels;
    column.heading(column.scene.say(game_name(shell.screen.game)), true);
    if for_new_game && game.is_unfinished() {
        column.main_item(Target::Resume, words::CONTINUE);
        column.space();
    }
    game.levels(&mut column);
    if for_new_game && shell.host.files {
        column.space();
        column.item(Target::File, words::OPEN_FILE);
    }
    column.finish();
}

#[inline(never)]
pub(super) fn game_menu(shell: &Shell, game: &dyn Play, scene: &mut Scene) {
    // Only the board's own layout knows what it has room for.
    game.lay_out(shell, scene);
    let (mut tools, mut listed) = (Tools::new(), 0_u16);
    game.tools(shell, &mut tools);
    for (index, tool) in tools.all().iter().enumerate() {
        // A d-pad on a minefield cannot leave it for the buttons, and hints are asked for often.
        let for_pad = tool.target == Target::Hint || shell.screen.game == GameKind::Mines;
        listed |= u16::from(
            shell.buttons_hidden
                || scene.find(tool.target).is_none()
                || for_pad && shell.host.buttons,
        ) << index;
    }
    scene.clear();

    let mut column = Column::new(scene, MENU_EMS, shell.screen.top);
    let title = match shell.classroom {
        Some(_) => words::CLASSROOM,
        None if game.is_unfinished() => words::PAUSED,
        None => game_name(shell.screen.game),
    };
    column.heading(column.scene.say(title), true);
    column.main_item(Target::Resume, words::CONTINUE);
    // The hint comes first: it takes two visits.
    for hints in [true, false] {
        for (index, tool) in tools.all().iter().enumerate() {
            if listed >> index & 1 != 0 && (tool.target == Target::Hint) == hints {
                column.tool(tool);
            }
        }
    }
    column.space();
    if shell.classroom.is_none() {
        column.item(Target::New, words::NEW_GAME);
        column.item(Target::Settings, words::SETTINGS);
    }
    column.item(Target::Help, words::HELP);
    if shell.classroom != Some(Classroom::ToQuit) {
        column.item(Target::Home, words::MAIN_MENU);
    }
    host_items(shell, &mut column);
    column.finish();
}

#[inline(never)]
pub(super) fn help(shell: &Shell, game: &dyn Play, scene: &mut Scene) {
    let mut column = Column::new(scene, 32, shell.screen.top);
    column.heading(column.scene.say(words::HELP), true);
    game.help(shell, &mut column);
    column.finish();
}

/// A game's help. Its `controls` are for mouse, keyboard, touch and buttons; the host's are shown.
pub(crate) fn explain(
    shell: &Shell,
    column: &mut Column,
    rules: Phrase,
    controls: [Phrase; 4],
    scoring: Phrase,
) {
    let host = &shell.host;
    column.paragraph(column.scene.say(rules), true);
    for (words, has) in
        controls
            .into_iter()
            .zip([host.mouse, host.keyboard, host.touch, host.buttons])
    {
        if has {
            column.paragraph(column.scene.say(words), true);
        }
    }
    column.paragraph(column.scene.say(scoring), true);
}

#[inline(never)]
pub(super) fn collection(shell: &Shell, scene: &mut Scene) {
    let (count, chosen) = shell.offer;
    let mut column = Column::new(scene, 20, shell.screen.top);
    column.heading(column.scene.say(words::WHICH_PUZZLE), true);
    let text = column
        .scene
        .fill(words::PUZZLE_OF, &[Arg::Number(chosen), Arg::Number(count)]);
    column.stepper(0, text, Some(count));
    column.space();
    column.main_item(Target::Ok, words::PLAY);
    column.finish();
}
