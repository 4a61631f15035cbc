# Helpers for the scripts in this directory.

module=github.com/heistgames/heistgames

step() { printf '\n== %(%T)T %s\n' -1 "$1"; }

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

# go_tool PACKAGE@VERSION ARGS... runs a Go program, which stays out of go.mod.
go_tool() {
  local dir="${XDG_CACHE_HOME:-$HOME/.cache}/heistgames/${1##*/}" name=${1%@*}
  [ -x "$dir/${name##*/}" ] || GOBIN=$dir go install "$1" >&2
  "$dir/${name##*/}" "${@:2}"
}

# need COMMAND PACKAGES... installs Debian's packages if the command is missing.
need() {
  command -v "$1" >/dev/null && return
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${@:2}" >/dev/null
}
