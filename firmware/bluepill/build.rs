//! Tells the linker where things go.

fn main() {
    println!(
        "cargo::rustc-link-arg-bins=-L{}",
        env!("CARGO_MANIFEST_DIR")
    );
    if cfg!(all(feature = "sudoku", feature = "mines")) {
        println!("cargo::rustc-link-arg-bins=-Tupper.x");
        println!("cargo::rerun-if-changed=upper.x");
    }
    // link.x is cortex-m-rt's, and reads memory.x.
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");
}
