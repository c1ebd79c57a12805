//! The device that the options describe, as the core is told of it.

use pixel_puzzles::{Host, Settings, Theme};

use crate::options::{Input, Options};
use crate::panel::{self, Colors, Panel};
use crate::words;

/// How long a move waits to be saved. A disk does not wear as flash does, and a window can be killed.
const SAVE_DELAY_MS: u16 = 1000;

pub(super) fn panel(options: &Options) -> Panel {
    let size = options.display.unwrap_or(panel::DEFAULT_SIZE);
    let panel = Panel::new(size, options.model());
    if options.script.is_some() {
        panel.metered()
    } else {
        panel
    }
}

pub(super) fn host(options: &Options, panel: &Panel) -> Host {
    let mut defaults = Settings::new();
    defaults.language = words::locale_language();
    if options.colors == Colors::Mono {
        defaults.theme = Theme::Dark;
    }
    let host = Host::new(panel.size())
        .with_settings(defaults)
        .with_files()
        .with_clipboard()
        .with_links()
        .with_replay_files()
        .with_sounds()
        .with_quit();
    let mut host = match options.input {
        Input::Mouse => host.with_mouse().with_keyboard(),
        Input::Touch => host.with_touch(),
        Input::Buttons => host.with_buttons(),
        Input::Encoder => host.with_encoder(),
        Input::FiveWay => host.with_five_way(),
    };
    if let Some(pixels) = options.finger {
        host = host.with_finger_size(pixels);
    }
    if options.script.is_none() {
        host = host.with_full_screen().with_save_delay(SAVE_DELAY_MS);
    }
    if options.slow_panel {
        host = host.with_slow_panel();
    }
    if options.seed.is_some() {
        host = host.with_pinned_seed();
    }
    host
}
