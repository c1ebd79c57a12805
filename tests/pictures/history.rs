//! The history and the statistics.

use crate::album::Album;
use crate::veteran;

#[test]
fn a_month_of_games() {
    for mut album in Album::main_devices() {
        album.app.set_local_time(veteran::now());
        album.keep_journal(&veteran::journal(184));
        album.choose("history");
        album.shot("history");
        album.choose("statistics");
        album.shot("statistics");
    }
}
