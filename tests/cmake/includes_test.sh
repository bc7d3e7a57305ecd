#!/usr/bin/env bash
# Tests that scripts/check-includes.awk refuses each wrong direction, and allows the right ones.
set -euo pipefail
checker=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../scripts/check-includes.awk")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# expect FILE HEADER [REASON]: with no reason, the file may include the header.
expect() {
  local wanted="status 0" found status=0
  [[ -z ${3:-} ]] || wanted="$1:2: ${2:1:-1}: $3"$'\n'"status 1"
  mkdir -p "$(dirname "$1")"
  printf '#include <vector>\n#include %s\n' "$2" >"$1"
  found=$(awk -f "$checker" "$1" || status=$?; echo "status $status")
  [[ $found == "$wanted" ]] || { echo "Wanted: $wanted"$'\n'"Found: $found" && exit 1; }
}

expect src/scene/a.cpp '"core/b.hpp"'
expect src/core/a.cpp '"scene/b.hpp"' "core may not include scene"
expect src/core/a.cpp '<scene/b.hpp>' "core may not include scene"
expect src/engine/a.cpp '<maze/b.hpp>' "engine may not include maze"
expect src/core/a.cpp '"../scene/b.hpp"' "name a header by its path from src/ or include/"

expect src/maze/a.cpp '"text/b.hpp"'
expect src/maze/a.cpp '"toolkit/b.hpp"'
expect src/scene/a.cpp '"toolkit/b.hpp"' "scene may not include toolkit"
expect src/toolkit/a.cpp '"core/b.hpp"' "toolkit may use public headers only"
expect src/maze/a.cpp '<daedal/scene.hpp>'
expect src/maze/a.cpp '"core/b.hpp"' "maze may use public headers only"
expect src/new_folder/a.cpp '"core/b.hpp"' "new_folder may use public headers only"
expect examples/game/a.cpp '"b.hpp"'
expect examples/a.cpp '"core/b.hpp"' "examples may use public headers only"
expect examples/a.cpp '<text/b.hpp>' "examples may use public headers only"
expect include/daedal/a.hpp '"core/b.hpp"' "include may use public headers only"

expect include/daedal/terrain.hpp '<daedal/heightmap.hpp>'
for file in src/engine/a.cpp src/text/a.cpp include/daedal/scene.hpp; do
  expect "$file" '<daedal/maze.hpp>' "the engine may not include what is built on it"
done

expect src/render/hybrid/a.cpp '"render/cpu/b.hpp"'
expect src/render/cpu/a.cpp '"render/renderer.hpp"'
for file in src/render/gpu/a.cpp src/render/renderer.hpp; do
  expect "$file" '"render/cpu/b.hpp"' "in render, only hybrid may include another renderer"
done
