#!/bin/sh
# Runs a validator as a Kattis input validator, which exits with 42 if the input is legal.
# If the validator has several sets of arguments, the input must be legal under one of them.

# shellcheck disable=SC2119,SC2120 # A validator may have no arguments.
# shellcheck disable=SC2034 # The validator's command uses it.
here=$(cd "$(dirname "$0")" && pwd)
input=$(mktemp) || exit 1
trap 'rm -f "$input"' EXIT
cat > "$input" || exit 1

#@@programs@@

# shellcheck disable=SC2317 # The lines below it call it.
try() {
  validator "$@" < "$input"
  case $? in
    @@statuses@@) exit 42 ;;
  esac
}

#@@tries@@
exit 43
