# shellcheck shell=bash
# Builds the micro:bit's programs and runs their PC half. Source it from the project's root.

. scripts/lib/need.sh

# on_microbit COMMAND PROFILE FEATURES [ARGS]
on_microbit() {
    local command=$1 profile=$2 games=(--no-default-features --features "$3") built
    shift 3
    need_cargo
    need qemu-system-arm qemu-system-arm
    need_targets thumbv6m-none-eabi
    built=${CARGO_TARGET_DIR:-target}/thumbv6m-none-eabi/$profile
    cd firmware || return
    cargo build -q -p microbit --profile "$profile" "${games[@]}"
    cargo run -q -p microbit-pc --target host-tuple "${games[@]}" -- "$command" "$built" "$@"
}
