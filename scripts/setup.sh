# shellcheck shell=bash
# What the scripts share: installing packages, and building. Messages go to standard error,
# so that the program's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each need is PACKAGE:PROBE. The package is Debian's; the probe is a command, a file or a C header.
build_needs=(
    gcc:cc libc6-dev:stdio.h meson:meson ninja-build:ninja pkg-config:pkg-config python3:python3
    libsqlite3-dev:sqlite3.h libncurses-dev:ncurses.h libcsv-dev:csv.h
    libutf8proc-dev:utf8proc.h libjansson-dev:jansson.h libxxhash-dev:xxhash.h
    libedit-dev:histedit.h
    libuv1-dev:uv.h libtelnet-dev:libtelnet.h libsodium-dev:sodium.h
)
test_needs=(
    libcmocka-dev:cmocka.h python3-pytest:pytest tmux:tmux zsh:zsh fish:fish mandoc:/usr/bin/mandoc
    bash-completion:/usr/share/bash-completion/bash_completion
)
deb_needs=(dpkg-dev:dpkg-shlibdeps)
fuzz_needs=(clang:clang libclang-rt-dev:clang)
bench_needs=(sqlite3:sqlite3 time:/usr/bin/time)
lint_needs=(
    git:git clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck shfmt:shfmt
    black:black flake8:flake8 mypy:mypy
)

is_present() {
    case $1 in
    *.h) echo "#include <$1>" | cc -E -x c - >/dev/null 2>&1 ;;
    /*) [ -e "$1" ] ;;
    *) "$1" --version >/dev/null 2>&1 || "$1" -V >/dev/null 2>&1 ;;
    esac
}

apt_install() {
    local as_root=()
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null || ! sudo true; then
            echo "Some packages are missing. Run this as root, and then try again:" >&2
            echo "apt-get update && apt-get install --no-install-recommends $*" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: $*" >&2
    "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists as they are." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >&2 </dev/null
}

# Takes the stages whose needs must be met: build, test, fuzz, bench, deb or lint.
install_needs() {
    local needs=("${build_needs[@]}") missing=() need
    [[ " $* " != *" test "* ]] || needs+=("${test_needs[@]}")
    [[ " $* " != *" fuzz "* ]] || needs+=("${fuzz_needs[@]}")
    [[ " $* " != *" bench "* ]] || needs+=("${bench_needs[@]}")
    [[ " $* " != *" deb "* ]] || needs+=("${deb_needs[@]}")
    [[ " $* " != *" lint "* ]] || needs+=("${lint_needs[@]}")
    for need in "${needs[@]}"; do
        is_present "${need#*:}" || missing+=("${need%%:*}")
    done
    if [ ${#missing[@]} -eq 0 ]; then
        return 0
    fi
    if ! command -v apt-get >/dev/null; then
        echo "Install what your system calls these Debian packages: ${missing[*]}" >&2
        return 1
    fi
    apt_install "${missing[@]}"
}

quietly() {
    local output
    if ! output=$("$@" 2>&1); then
        echo "$output" >&2
        return 1
    fi
}

# Takes a folder under the root, and options for Meson.
configure() {
    local folder=$root/$1
    shift
    [ -z "${GMKIT_WERROR-}" ] || set -- "$@" "-Dwerror=$GMKIT_WERROR"
    if [ ! -f "$folder/build.ninja" ]; then
        echo "Building in $folder. The first time takes a few minutes." >&2
        quietly meson setup "$folder" "$root" "$@"
    elif [ $# -gt 0 ]; then
        quietly meson configure "$folder" "$@"
    fi && quietly ninja -C "$folder" build.ninja
}

# Takes the same. A terminal is shown the progress, if there is anything to do.
build() {
    configure "$@" || return
    if [ -t 2 ] && [[ $(ninja -C "$root/$1" -n) != *"no work to do"* ]]; then
        ninja -C "$root/$1" >&2
    else
        quietly ninja -C "$root/$1"
    fi
}
