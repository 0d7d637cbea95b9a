# shellcheck shell=bash
# Servers that run for as long as a script does.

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
  say "Starting the local rand API"
  start_server "$1" cargo run --quiet --package rand-server --example rand_server -- \
    --port "$1" --failure-rate "$2"
}
