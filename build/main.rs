//! Prepares the fonts and the words.

mod fonts;
mod words;

use std::{env, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=words");
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fonts::write(Path::new(&folder))?;
    words::write(Path::new(&folder))
}
