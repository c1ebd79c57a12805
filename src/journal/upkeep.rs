//! What a host does to a whole journal: merging another into it, and keeping it small.

use super::GameId;
use super::record::{Kind, Record, Records};
use crate::GameKind;

/// How many bytes of logs a journal may hold before [`trim`] drops some: about 3,000 games on
/// 30×16 that were played to the end.
pub const LOG_LIMIT: usize = 4 << 20;

/// Hands `out` the records of both journals, each once, in the order of their times.
///
/// The core has no heap, so the caller remembers what has been seen: `is_new` is a set's `insert`.
///
/// ```
/// # let (ours, theirs) = (Vec::new(), Vec::new());
/// let (mut seen, mut merged) = (std::collections::HashSet::new(), Vec::new());
/// pixel_puzzles::journal::merge(
///     &ours,
///     &theirs,
///     &mut |record| seen.insert(record),
///     &mut |record| merged.extend_from_slice(record),
/// );
/// ```
pub fn merge<'a>(
    ours: &'a [u8],
    theirs: &'a [u8],
    is_new: &mut dyn FnMut(&'a [u8]) -> bool,
    out: &mut dyn FnMut(&'a [u8]),
) {
    Records::new(ours).for_each(|record| _ = is_new(record.bytes));
    let mut theirs = Records::new(theirs)
        .filter(|record| is_new(record.bytes))
        .peekable();
    for record in Records::new(ours) {
        while let Some(earlier) = theirs.next_if(|other| other.id.time() < record.id.time()) {
            out(earlier.bytes);
        }
        out(record.bytes);
    }
    theirs.for_each(|record| out(record.bytes));
}

/// If the logs have outgrown [`LOG_LIMIT`], hands `out` the records to keep in place of `journal`,
/// and says so. It is one pass if they have not, so a host can ask at every start.
///
/// The oldest logs go, until a quarter of the room is free. Outcomes, drills, winners' logs, those
/// of the unfinished games and the records of later releases all stay.
pub fn trim<'a>(journal: &'a [u8], out: &mut dyn FnMut(&'a [u8])) -> bool {
    let (mut logs, mut drafts) = (0, 0);
    let mut unfinished = [GameId::default(); GameKind::ALL.len()];
    for record in Records::new(journal) {
        match record.kind {
            Some(Kind::Log) => logs += record.bytes.len(),
            Some(Kind::Draft) => {
                drafts += record.bytes.len();
                if let Some(latest) = game_of(&record).and_then(|game| unfinished.get_mut(game)) {
                    *latest = record.id;
                }
            }
            _ => {}
        }
    }
    if logs + drafts <= LOG_LIMIT {
        return false;
    }
    for record in Records::new(journal) {
        match record.kind {
            Some(Kind::Log) if logs > LOG_LIMIT / 4 * 3 => logs -= record.bytes.len(),
            Some(Kind::Draft) if !unfinished.contains(&record.id) => {}
            _ => out(record.bytes),
        }
    }
    true
}

fn game_of(draft: &Record) -> Option<usize> {
    draft.body.first().map(|&game| game.into())
}
