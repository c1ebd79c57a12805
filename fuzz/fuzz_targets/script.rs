//! Any bytes as a script. It is parsed and not run, as `shot` writes files.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pixel_puzzles_simulator::script::check_line;

fuzz_target!(|bytes: &[u8]| {
    for line in bytes.split(|&byte| byte == b'\n') {
        if let Err(error) = check_line(line) {
            assert!(!error.contains(char::is_control), "{error:?}");
        }
    }
});
