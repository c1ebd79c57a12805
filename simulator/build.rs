//! Tells the linker where SDL2 is, on systems whose package manager keeps it off the linker's path.

use std::env;
use std::path::Path;

fn main() {
    println!("cargo::rerun-if-env-changed=HOMEBREW_PREFIX");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("macos") {
        return;
    }
    // Homebrew on Apple silicon, then MacPorts. On an Intel Mac, Homebrew's is on the path.
    let named = env::var("HOMEBREW_PREFIX").ok();
    let prefixes = named.as_deref().into_iter();
    let has_sdl = |prefix: &&str| Path::new(prefix).join("lib/libSDL2.dylib").exists();
    if let Some(prefix) = prefixes
        .chain(["/opt/homebrew", "/opt/local"])
        .find(has_sdl)
    {
        println!("cargo::rustc-link-search=native={prefix}/lib");
    }
}
