//! Gives the module a stack with room for an app, which is built there before it is moved.

fn main() {
    println!("cargo::rustc-link-arg-cdylib=-zstack-size={}", 4 << 20);
}
