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
has_version() { has "$1" && [[ $("$1" --version) == *" $2" ]]; }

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

# cargo_tool NAME ARGUMENT...: runs `cargo install` into that folder of the cache.
cargo_tool() {
  say "Compiling ${*: -1} into $TOOLS/$1; this takes a while, once"
  cargo install --root "$TOOLS/$1" "${@:2}"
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

need_trunk() {
  local version
  version=$(sed -n 's/^trunk-version = "=\(.*\)"/\1/p' Trunk.toml)
  export TRUNK_SKIP_VERSION_CHECK=true
  PATH=$TOOLS/cargo-trunk-$version/bin:$PATH
  has_version trunk "$version" || conda_tool "trunk-$version" "trunk=$version" ||
    cargo_tool "cargo-trunk-$version" --locked "trunk@$version"
}

# The command must be of the very version that Cargo.lock has for the crate.
wasm_bindgen_version() { awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock; }

need_wasm_bindgen() {
  local version
  version=$(wasm_bindgen_version)
  PATH=$TOOLS/wasm-bindgen-$version/bin:$TOOLS/wasm-bindgen-for-trunk-$version/bin:$PATH
  has_version wasm-bindgen "$version" ||
    cargo_tool "wasm-bindgen-for-trunk-$version" --locked --profile tool --path scripts/wasm-bindgen
}

need_wasm_test_runner() {
  local version
  version=$(wasm_bindgen_version)
  PATH=$TOOLS/wasm-bindgen-$version/bin:$PATH
  # Its default features are TLS, which a local ChromeDriver does not use.
  has_version wasm-bindgen-test-runner "$version" ||
    cargo_tool "wasm-bindgen-$version" --no-default-features "wasm-bindgen-cli@$version"
}

# Trunk downloads wasm-bindgen and wasm-opt from GitHub, unless TRUNK_OFFLINE is true. That is the
# default where micromamba exists, so that package registries are all that is needed there.
need_dev_tools() {
  need_rust
  need_trunk
  if has micromamba; then export TRUNK_OFFLINE=${TRUNK_OFFLINE:-true}; fi
  if is_trunk_offline; then
    # An offline Trunk keeps cargo offline too.
    cargo fetch --locked --quiet
    need_wasm_bindgen
  else
    say "Trunk downloads the tools that it lacks. If GitHub is out of reach, set TRUNK_OFFLINE=true"
  fi
}

is_trunk_offline() { [[ ${TRUNK_OFFLINE:-} == true ]]; }

need_release_tools() {
  need_dev_tools
  if has_wasm_opt; then
    return
  elif is_trunk_offline; then
    conda_tool binaryen binaryen || { cargo_tool cargo wasm-opt && PATH=$TOOLS/cargo/bin:$PATH; }
  else
    # Unless it is asked for a version, Trunk takes any wasm-opt on PATH, however old.
    export TRUNK_TOOLS_WASM_OPT=version_121
  fi
}

need_npm_packages() {
  need_node
  [[ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]] && return
  say "Installing the npm packages for tests and linters"
  npm --prefix tests ci --silent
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

need_webkit() {
  { has WebKitWebDriver && has xvfb-run && has xauth; } || apt_tool webkit2gtk-driver xvfb xauth ||
    die "WebKitWebDriver and Xvfb are needed (Debian: sudo apt-get install webkit2gtk-driver xvfb xauth)."
}

find_firefox() { command -v "${FIREFOX:-firefox-esr}" || command -v firefox; }

need_firefox() {
  find_firefox >/dev/null || apt_tool firefox-esr ||
    die "Firefox is needed (Debian: sudo apt-get install firefox-esr). Set FIREFOX if it is not on PATH."
  has geckodriver || conda_tool geckodriver geckodriver || cargo_tool cargo geckodriver
  FIREFOX=$(find_firefox)
  export FIREFOX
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

# start_rand_server PORT FAILURE_RATE
start_rand_server() {
  local example=(--package rand-server --example rand_server)
  say "Building the local rand API"
  cargo build "${example[@]}"
  start_server "$1" cargo run --quiet "${example[@]}" -- --port "$1" --failure-rate "$2"
}

# Prints the comment at the top of the calling script.
usage() { awk 'NR > 1 { if (!sub(/^# ?/, "")) exit; print }' "scripts/$(basename "$0")"; }
