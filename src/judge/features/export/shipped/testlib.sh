#!/bin/sh
# Runs programs that speak testlib's protocol as a Kattis output validator.
# It exits with 42 to accept, with 43 to reject, and with 1 if a program has failed.

here=$(dirname "$0")
input=$1
answer=$2
message=$3/judgemessage.txt
output=$3/output.tmp
printed=$3/printed.tmp
trap 'rm -f "$output" "$printed"' EXIT

has_interactor='@@has_interactor@@'
has_checker='@@has_checker@@'
#@@programs@@

fail() {
  echo "$1" >> "$message"
  exit 1
}

# Python exits with 1 when it crashes, as a checker does when it rejects.
shows_crash() {
  grep -q -e 'Traceback (most recent call last)' -e '^Exception in thread ' "$message" ||
    grep -v -i warning "$message" | grep -q -F "$here/$1"
}

# Returns only if the program $1, which has exited with the status $2, has accepted.
exit_unless_accepted() {
  if [ "$2" -eq 7 ] || grep -q '^partially correct (' "$message"; then
    fail "the $1 gave a part of the points, which this package cannot count"
  fi
  if [ "$2" -eq 0 ]; then
    if grep -q '^Exception in thread ' "$message"; then fail "the $1 crashed"; fi
    return
  fi
  if shows_crash "$1"; then fail "the $1 crashed"; fi
  case $2 in
    1 | 2 | 4 | 8) exit 43 ;;
    *) fail "the $1 failed: exit status $2" ;;
  esac
}

if [ "$has_interactor" = yes ]; then
  # A solution that has stopped reading is judged by what it has already sent.
  trap '' PIPE
  : > "$output" || exit 1
  interactor "$input" "$output" "$answer" 2> "$message"
  exit_unless_accepted interactor $?
else
  cat > "$output" || exit 1
fi

if [ "$has_checker" = yes ]; then
  # shellcheck disable=SC2094 # The checker only reads the output.
  checker "$input" "$output" "$answer" < "$output" > "$printed" 2> "$message"
  exit_unless_accepted checker $?
  # A checker for CMS always exits with 0, and prints its verdict.
  if [ "$(wc -w < "$printed")" -eq 1 ] && grep -q -E '^ *(0|0?\.[0-9]+|0\.) *$' "$printed"; then
    fail "the checker exited with 0 and printed a share"
  fi
fi
exit 42
