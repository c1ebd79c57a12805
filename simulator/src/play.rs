//! Playing, from the command line's options to the exit status.

use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;

use crate::options::Options;
use crate::script::Script;
use crate::session::{Opening, Session};
use crate::window::Desktop;

/// What plays the session.
enum Player {
    Script(Script),
    Person(Desktop),
}

pub(crate) fn play(options: &Options) -> Result<ExitCode> {
    let level = options
        .check()
        .unwrap_or_else(|why| clap::Error::raw(ErrorKind::ValueValidation, why + "\n").exit());
    // Whatever can stop the program from starting comes before the save is touched.
    let opening = Opening::new(options, level)?;
    let player = match &options.script {
        Some(path) => Player::Script(Script::open(path)?),
        None => Player::Person(Desktop::connect()?),
    };

    let mut session = Session::start(options, level, opening);
    let played = match player {
        Player::Script(script) => script.play(&mut session),
        Player::Person(desktop) => desktop.play(&mut session, options),
    };
    let status = session.close();
    played.map(|()| status)
}
