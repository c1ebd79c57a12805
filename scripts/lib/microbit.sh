# shellcheck shell=bash
# Builds the micro:bit's programs and runs their PC half. Source it from the project's root.

. scripts/lib/need.sh

# shellcheck disable=SC2034 # for the scripts that source this
EDITIONS=(lean-sudoku lean-mines lean standard coach)

# features_of EDITION
features_of() {
    case $1 in
        lean-sudoku) echo sudoku-lean ;;
        lean-mines) echo mines-lean ;;
        lean) echo sudoku-lean,mines-lean ;;
        standard) echo sudoku,mines ;;
        coach) echo sudoku,mines,coach ;;
        *) echo "There is no edition \"$1\". Choose from: ${EDITIONS[*]}" >&2 && return 2 ;;
    esac
}

# build_for_microbit PROFILE FEATURES [CARGO_ARGS]: sets `built` to the programs' folder.
build_for_microbit() {
    local profile=$1 features=$2
    shift 2
    need_cargo
    need_targets thumbv6m-none-eabi
    built=${CARGO_TARGET_DIR:-$PWD/firmware/target}/thumbv6m-none-eabi/$profile
    (cd firmware && cargo build -q -p microbit --profile "$profile" \
        --no-default-features --features "$features" "$@")
}

# on_pc FEATURES [ARGS]
on_pc() {
    local features=$1
    shift
    need_cargo
    (cd firmware && cargo run -q -p microbit-pc --target host-tuple \
        --no-default-features --features "$features" -- "$@")
}

# on_microbit COMMAND PROFILE FEATURES [ARGS]
on_microbit() {
    local command=$1 profile=$2 features=$3 only=() built
    shift 3
    need qemu-system-arm qemu-system-arm || return
    [ "$command" = footprint ] || only=(--bin replay)
    build_for_microbit "$profile" "$features" ${only[@]+"${only[@]}"} || return
    on_pc "$features" "$command" "$built" "$@"
}
