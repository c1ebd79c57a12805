//! Tells the linker where SDL2 is, on systems whose package manager keeps it off the linker's path.
//! On Windows it also asks for a larger stack.

use std::env;
use std::path::Path;

/// As on Linux and macOS. An app is built on the stack, and Windows gives only 1 MiB.
const STACK_BYTES: u32 = 8 << 20;

fn main() {
    println!("cargo::rerun-if-env-changed=HOMEBREW_PREFIX");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let option = match env::var("CARGO_CFG_TARGET_ENV").as_deref() {
            Ok("msvc") => "/STACK:",
            _ => "-Wl,--stack,",
        };
        println!("cargo::rustc-link-arg-bins={option}{STACK_BYTES}");
    }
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
