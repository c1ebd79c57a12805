//! Plays the built program from outside: by script, and in a real window.

mod classroom;
mod journal;
mod loading;
mod options;
mod player;
mod saves;
mod scripts;
#[cfg(target_os = "linux")]
mod window;
