# shellcheck shell=bash
# Installs what a script lacks. Source it, then call `need` or one of its kin.

# Debian keeps games outside root's path.
PATH=$PATH:/usr/games

# need COMMAND DEBIAN_PACKAGE: returns once COMMAND exists, or fails and says how to get it.
need() {
    provide "$1" "$2" command -v "$1"
}

# Returns once a program can link with SDL2.
need_sdl() {
    provide "SDL2's development package" libsdl2-dev has_sdl
}

need_node() {
    need node nodejs
    need npm npm
}

need_chromium() {
    provide Chromium chromium-headless-shell find_chromium
}

# CHROMIUM names another build of that browser. The one with no window takes half the time.
find_chromium() {
    command -v "${CHROMIUM:-chromium-headless-shell}" || command -v google-chrome ||
        command -v chromium || command -v chromium-browser
}

need_firefox() {
    provide Firefox firefox-esr find_firefox
}

# FIREFOX names another build of that browser.
find_firefox() {
    command -v "${FIREFOX:-firefox-esr}" || command -v firefox
}

# Returns if Rust is there. Distributions' versions are often too old, so it installs none.
need_cargo() {
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    command -v cargo >/dev/null && return
    echo "Rust is missing. Install it from https://rustup.rs and run this again." >&2
    return 1
}

# need_targets TARGET...: returns once cargo can build for each bare-metal target.
need_targets() {
    local target flag
    for target; do
        flag=$("$(dirname "${BASH_SOURCE[0]}")/sysroot.sh" "$target") || return
        export "CARGO_TARGET_$(tr a-z- A-Z_ <<<"$target")_RUSTFLAGS=$flag"
    done
}

# Builds the simulator unless SIMULATOR names one. Call it from the repository's root.
need_simulator() {
    [ -n "${SIMULATOR-}" ] && return
    cargo build -q --locked -p pixel-puzzles-simulator
    use_built_simulator
}

# Points SIMULATOR at the last debug build. Call it from the repository's root.
use_built_simulator() {
    SIMULATOR=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/debug/pixel-puzzles
    export SIMULATOR
}

has_sdl() {
    command -v sdl2-config || pkg-config --exists sdl2
}

# provide WHAT DEBIAN_PACKAGE TEST...: installs the package unless the test passes.
provide() {
    local what=$1 debian=$2 manager steps step
    shift 2
    "$@" >/dev/null 2>&1 && return

    if ! manager=$(package_manager); then
        echo "$what is missing, and no known package manager is here. On Debian, run:" >&2
        echo "    sudo apt-get install $debian" >&2
        return 1
    fi
    steps=$(install_steps "$manager" "$(package_name "$manager" "$debian")")
    echo "$what is missing. Installing it with:" >&2
    echo "    ${steps//$'\n'/$'\n'    }" >&2
    while read -ra step; do
        # A failed update may still leave usable lists, so only the test decides.
        "${step[@]}" </dev/null >&2 || true
    done <<<"$steps"

    "$@" >/dev/null 2>&1 && return
    echo "$what could not be installed. Run that yourself, then try again." >&2
    return 1
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman brew; do
        command -v "$manager" >/dev/null && echo "$manager" && return
    done
    return 1
}

# package_name MANAGER DEBIAN_PACKAGE
package_name() {
    case $1:$2 in
        dnf:libsdl2-dev) echo SDL2-devel ;;
        pacman:libsdl2-dev | brew:libsdl2-dev) echo sdl2 ;;
        dnf:xvfb) echo xorg-x11-server-Xvfb ;;
        pacman:xvfb) echo xorg-server-xvfb ;;
        dnf:x11-xkb-utils) echo setxkbmap ;;
        pacman:x11-xkb-utils) echo xorg-setxkbmap ;;
        brew:qemu-system-arm) echo qemu ;;
        dnf:firefox-esr | pacman:firefox-esr | brew:firefox-esr) echo firefox ;;
        dnf:chromium-* | pacman:chromium-* | brew:chromium-*) echo chromium ;;
        dnf:shellcheck) echo ShellCheck ;;
        pacman:poppler-utils | brew:poppler-utils) echo poppler ;;
        dnf:sgt-puzzles | pacman:sgt-puzzles | brew:sgt-puzzles) echo puzzles ;;
        *) echo "$2" ;;
    esac
}

# install_steps MANAGER PACKAGE: prints a command a line.
install_steps() {
    local sudo=
    [ "$(id -u)" -eq 0 ] || sudo='sudo '
    case $1 in
        apt-get)
            echo "${sudo}apt-get update -q"
            echo "${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -qy $2"
            ;;
        dnf) echo "${sudo}dnf install -y $2" ;;
        pacman) echo "${sudo}pacman -S --needed --noconfirm $2" ;;
        brew) echo "brew install $2" ;;
    esac
}
