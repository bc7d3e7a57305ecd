#!/usr/bin/env bash
# Each command of release 0.1 runs, and gives the exit statuses, members and columns that it gave.
#
# Usage: commands.sh PROGRAM MOUSE
set -euo pipefail
program=$1
mouse=$2
files=$(dirname "${BASH_SOURCE[0]}")/files
cd "$(mktemp -d -p .)"

# run STATUS ARGUMENT... leaves the standard output in `out`.
run() {
  local status=0
  "$program" "${@:2}" >out || status=$?
  ((status == $1)) || { echo "daedal ${*:2}: status $status, not $1" >&2 && exit 1; }
}

# expect_words WORD...: `out` has each, as a member or a column.
expect_words() {
  local word
  for word in "$@"; do
    grep --quiet -Fw -e "$word" out || { echo "'$word' is not in: $(<out)" >&2 && exit 1; }
  done
}

small=(--resolution 64x48 --stats -)
run 0 maze "$files/maze.txt" "${small[@]}" --frames 2 --output 'maze-{frame:2}.png' \
  --depth depth.npy --ids ids.npy --normals normals.npy --save saved.txt
expect_words backend device simd threads resolution frames frame_ms median p99 max draws \
  state_changes triangles objects_drawn objects_culled maze width height theme solved cell \
  shortest_path
ls maze-00.png maze-01.png depth.npy ids.npy normals.npy saved.txt

run 0 view "$files/model.glb" "${small[@]}" --animation Drift --output '{model}.png'
expect_words model file min max
run 1 view "$files/model.glb" --resolution 64x48 --reference maze-00.png

run 0 terrain --size 33x33 --no-scatter "${small[@]}"
expect_words terrain width height spacing height_range chunks scattered pixel_error

run 0 maze --size 4x4 --save maze.txt
run 0 path maze.txt
expect_words id alg map expanded generated nanos plen pcost scost verdict ok
run 0 path maze.txt --show "${small[@]}"
expect_words path algorithm query expanded finished cost

run 0 mouse maze.txt -- "$mouse"
expect_words maze solved score {best_run,current_run,total}_{distance,effective_distance,turns} \
  moves crashes end seconds true exited
run 0 mouse maze.txt "${small[@]}" -- "$mouse"
expect_words mouse moves cell seconds

run 0 pack list "$files/pack.zip"
expect_words size packed name maze.txt
run 0 pack extract "$files/pack.zip" --output unpacked
run 0 pack create unpacked --output again.zip
run 0 pack verify again.zip

run 0 --version
run 0 -h
run 0 info
run 0 manual
for shell in bash zsh fish; do run 0 completion "$shell"; done
run 1 maze missing.txt --output a.png
run 2 maze --size=0x0
