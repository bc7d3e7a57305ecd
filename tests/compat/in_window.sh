#!/usr/bin/env bash
# Runs a program on a display of its own, presses Escape in its window, and ends with its status.
#
# Usage: tests/compat/in_window.sh PROGRAM
set -euo pipefail
unset WAYLAND_DISPLAY SDL_VIDEODRIVER

trap 'jobs -rp | xargs -r kill' EXIT
coproc server { exec Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset; }
read -r number <&"${server[0]}"
export DISPLAY=:$number

timeout 120 "$1" &
program=$!
while kill -0 "$program" 2>/dev/null; do
  sleep 0.2
  # This fails until the window is there.
  xdotool search --onlyvisible --name . windowfocus key Escape 2>/dev/null || true
done
wait "$program"
