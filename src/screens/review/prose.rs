//! How both games put a review into words.

use crate::journal::Log;
use crate::paint::Text;
use crate::screens::layout::Scene;
use crate::text::{Arg, Phrase, compose, words};

/// Appends a phrase, with its blanks filled.
pub(crate) type Say<'a> = &'a mut dyn FnMut(Phrase, &[Arg]);

/// All that `tell` says, as one text.
pub(crate) fn narrate(scene: &mut Scene, tell: &dyn Fn(Say)) -> Text {
    scene.compose_with(&|language, out| {
        tell(&mut |phrase, args| _ = compose(out, language, phrase.in_language(language), args));
    })
}

/// Ends a verdict with what the review could not see.
pub(crate) fn caveats(log: Log, lists_all: bool, say: Say) {
    if log.start_ms() > 0 {
        say(words::PARTIAL_LOG, &[Arg::Time(log.start_ms() / 1000)]);
    }
    if !lists_all {
        say(words::SOME_MOMENTS, &[]);
    }
}
