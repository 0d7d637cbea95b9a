# shellcheck shell=bash
# Each get_TOOL takes the tool from PATH, or else installs it, without root, into a cache that all
# clones share. If it cannot, it fails and leaves in LACKING how to get the tool.

# The cache may be a folder with other things in it, so ours all have this prefix.
TOOLS=${PALPITE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/palpite}/palpite-
WASM=wasm32-unknown-unknown
MIN_RUST=95 RUST=1.96.0 TRUNK=0.21.14 LEPTOSFMT=0.1.33
WASM_BINDGEN=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)

# need TOOL...: stops the script unless it has them all.
need() { for tool; do "get_$tool" || die "This needs $LACKING"; done; }
lacks() { LACKING=$1; return 1; }

# cached NAME COMMAND...: runs the command once, with its folder added, and puts its bin on PATH.
cached() {
  local folder=$TOOLS${1//[=@]/-}
  if [[ ! -e $folder/.complete ]]; then
    has "$2" && say "Installing $1 into $folder" && "${@:2}" "$folder" && touch "$folder/.complete" || return
  fi
  PATH=$folder/bin:$PATH
}
from_conda() { cached "$1" micromamba create --yes --quiet --override-channels -c conda-forge "$@" --prefix; }
from_cargo() { cached "$1" cargo install "$@" --root; }

has_wasm_target() { has rustc && [[ -d $(rustc --print target-libdir --target $WASM) ]]; }
is_rust_too_old() { [[ $(rustc --version 2>/dev/null) =~ ^rustc\ 1\.([0-9]+) ]] && ((BASH_REMATCH[1] < MIN_RUST)); }
get_rust() {
  if has_wasm_target && ! is_rust_too_old; then return; fi
  from_conda rust=$RUST rust-std-$WASM=$RUST && return
  if is_rust_too_old; then die "This needs Rust 1.$MIN_RUST or later, and found $(rustc --version). Run rustup update."; fi
  rustup target add $WASM ||
    lacks "Rust's wasm target: install rustup (https://rustup.rs), then run rustup target add $WASM"
}
get_clippy() { { cargo clippy -V && cargo fmt --version; } &>/dev/null || rustup component add clippy rustfmt || lacks "clippy and rustfmt"; }

get_leptosfmt() {
  [[ $(leptosfmt --version 2>/dev/null) == *" $LEPTOSFMT" ]] || from_cargo leptosfmt@$LEPTOSFMT ||
    lacks "leptosfmt: cargo install leptosfmt@$LEPTOSFMT"
}

get_wasm_bindgen() {
  [[ $(wasm-bindgen-test-runner --version 2>/dev/null) == *" $WASM_BINDGEN" ]] ||
    from_cargo "wasm-bindgen-cli@$WASM_BINDGEN" --no-default-features --config scripts/lib/wasm-bindgen.toml ||
    lacks "wasm-bindgen: cargo install wasm-bindgen-cli@$WASM_BINDGEN"
}

# Trunk downloads wasm-bindgen from GitHub unless it is offline. That is the default
# where micromamba exists, so that package registries are all that is needed there.
if has micromamba; then export TRUNK_OFFLINE=${TRUNK_OFFLINE:-true}; fi
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk's libdeflate names an AVX-512 option that GCC 16 dropped. These leave that code out.
NO_AVX512="-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ"
get_trunk() {
  get_rust || return
  has trunk || from_conda trunk=$TRUNK || CFLAGS="${CFLAGS:-} $NO_AVX512" from_cargo trunk@$TRUNK --locked ||
    lacks "Trunk: https://trunk-rs.github.io/trunk/" || return
  # An offline Trunk keeps cargo offline too.
  [[ ${TRUNK_OFFLINE:-} != true ]] || { cargo fetch --locked --quiet && get_wasm_bindgen; }
}

get_node() {
  node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null || from_conda nodejs ||
    lacks "Node.js 20 or later: https://nodejs.org" || return
  [[ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]] || npm --prefix tests ci --silent ||
    lacks "the npm packages: npm --prefix tests ci"
}

# get_python PACKAGE...: in the versions that requirements.txt pins.
get_python() {
  python3 -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || from_conda python ||
    lacks "Python 3.11 or later, with venv: https://www.python.org" || return
  { cached venv python3 -m venv && pip install -q --disable-pip-version-check -c scripts/lexicon/requirements.txt "$@"; } ||
    lacks "Python packages: pip install $*"
}
get_python_linters() { get_python ruff mypy; }
get_shellcheck() { has shellcheck || from_conda shellcheck || lacks "ShellCheck: https://www.shellcheck.net"; }
get_actionlint() { has actionlint || from_conda actionlint || lacks "actionlint: https://github.com/rhysd/actionlint"; }

# Browsers take root to install, so these only look. found SETTING CANDIDATE... exports the first.
found() { local path; path=$(command -v "${!1:-}" "${@:2}" | head -n 1); [[ $path ]] && export "$1=$path"; }
get_chromium() {
  found CHROMIUM chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" ||
    lacks "Chromium or Chrome (Debian: apt-get install chromium), on PATH or named by CHROMIUM"
}
get_chromedriver() {
  found CHROMEDRIVER chromedriver ||
    lacks "the ChromeDriver of your Chrome (Debian: apt-get install chromium-driver), on PATH or named by CHROMEDRIVER"
}
get_firefox() {
  found FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox ||
    lacks "Firefox (Debian: apt-get install firefox-esr), on PATH or named by FIREFOX" || return
  has geckodriver || from_conda geckodriver || from_cargo geckodriver || lacks "geckodriver: cargo install geckodriver"
}
get_webkit() {
  { has WebKitWebDriver && has xvfb-run && has xauth; } ||
    lacks "Linux, with WebKitGTK (Debian: apt-get install webkit2gtk-driver xvfb xauth)"
}
