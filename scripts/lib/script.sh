# shellcheck shell=bash
# Sourced by every script: moves to the project's root, and brings in the tools and the servers.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

# Prints the comment at the top of the calling script.
usage() { awk 'NR > 1 { if (!sub(/^# ?/, "")) exit; print }' "scripts/$(basename "$0")"; }

source scripts/lib/tools.sh
source scripts/lib/servers.sh
