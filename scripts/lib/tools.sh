# shellcheck shell=bash
# Sourced by every script: moves to the project's root and finds or installs tools.
# What is on PATH already wins; anything else goes to a per-user cache that clones share.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TOOLS=${PALPITE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/palpite}
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
PATH=$PATH:$TOOLS/cargo/bin

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# conda_tool NAME PACKAGE...: puts that environment first on PATH, creating it if need be.
conda_tool() {
  local prefix=$TOOLS/$1
  shift
  if [[ ! -e $prefix/.complete ]]; then
    has micromamba || return 1
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@" ||
      return 1
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

cargo_tool() {
  say "Compiling $1 into $TOOLS; this takes a few minutes, once"
  cargo install --root "$TOOLS/${2:-cargo}" "$1"
}

apt_tool() {
  has apt-get && [[ $EUID == 0 ]] || return 1
  say "Installing $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() { has rustc && [[ -d $(rustc --print target-libdir --target $WASM) ]]; }

# Older releases of wasm-opt build a page that dies when it starts.
has_wasm_opt() { has wasm-opt && (($(wasm-opt --version | awk '{print $3}') >= 116)); }

need_node() {
  has node && (($(node -p 'parseInt(process.versions.node)') >= 20)) && return
  conda_tool node nodejs || die "Node.js 20 or later is needed: https://nodejs.org"
}

need_rust() {
  has_wasm_target && return
  conda_tool "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" && return
  has rustup || die "Rust with the $WASM target is needed: install rustup (https://rustup.rs) or micromamba."
  say "Adding the $WASM target with rustup"
  rustup target add $WASM
}

# The command-line tool must be of the very version that Cargo.lock has for the crate.
need_wasm_bindgen() {
  local version
  version=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  PATH=$TOOLS/wasm-bindgen-$version/bin:$PATH
  has wasm-bindgen-test-runner && [[ $(wasm-bindgen --version) == *" $version" ]] && return
  cargo_tool "wasm-bindgen-cli@$version" "wasm-bindgen-$version"
}

need_build_tools() {
  need_rust
  need_node
  has trunk || conda_tool trunk trunk || cargo_tool trunk
  has_wasm_opt || conda_tool binaryen binaryen || { cargo_tool wasm-opt && PATH=$TOOLS/cargo/bin:$PATH; }
  need_wasm_bindgen
  # Trunk runs with --offline so that it uses these tools, which keeps cargo offline too.
  cargo fetch --locked --quiet
}

need_npm_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "Installing the npm packages for tests and linters"
  npm ci --silent
}

# need_python_packages NAME...: installs the versions that requirements.txt pins.
need_python_packages() {
  local venv=$TOOLS/python
  has python3 || conda_tool conda-python python || die "Python 3.11 or later is needed."
  [[ -x $venv/bin/pip ]] || python3 -m venv "$venv" ||
    { apt_tool python3-venv && python3 -m venv "$venv"; } || die "Python's venv module is needed."
  say "Making sure of $* in $venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --constraint scripts/lexicon/requirements.txt "$@"
  PATH=$venv/bin:$PATH
}

find_chromium() {
  command -v "${CHROMIUM:-chromium}" || command -v chromium-browser || command -v google-chrome
}

need_chromium() {
  { find_chromium >/dev/null && has "${CHROMEDRIVER:-chromedriver}"; } ||
    apt_tool chromium chromium-driver ||
    die "Chromium and ChromeDriver are needed (Debian: sudo apt-get install chromium chromium-driver). Set CHROMIUM and CHROMEDRIVER if they are not on PATH."
  CHROMIUM=$(find_chromium)
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROMIUM CHROMEDRIVER
}

is_listening() { (: <"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }

# need_free_port PORT SETTING: the setting is how the user would choose another.
need_free_port() {
  [[ $1 =~ ^[1-9][0-9]{0,4}$ && $1 -le 65535 ]] || die "'$1' is not a port number."
  if is_listening "$1"; then
    die "Port $1 is busy. Stop what is using it, or choose another with $2."
  fi
}

# start_server PORT COMMAND...: runs it until the script ends, and waits until it listens.
start_server() {
  "${@:2}" &
  SERVERS+=($!)
  trap 'kill "${SERVERS[@]}" 2>/dev/null || true; wait' EXIT
  until is_listening "$1"; do
    kill -0 $! 2>/dev/null || die "$2 did not start."
    sleep 0.3
  done
}

# Prints the comment at the top of the calling script.
usage() { awk 'NR > 1 { if (!sub(/^# ?/, "")) exit; print }' "scripts/$(basename "$0")"; }
