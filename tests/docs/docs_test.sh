#!/usr/bin/env bash
# Holds the manual to the tree and to the program. Each check prints its faults, one a line.
#
# Usage: docs_test.sh links|paths|programs
#        docs_test.sh flags PROGRAM
#        docs_test.sh snippets COMPILER [FLAG...]
#        docs_test.sh pictures PORTRAIT WADDLE      The tutorial's programs, by absolute paths.
# shellcheck disable=SC2016  # The backquotes are Markdown's.
set -euo pipefail
shopt -s inherit_errexit
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
pages=(README.md docs/*.md examples/README.md examples/*/README.md)

# prose PAGE leaves out its blocks of code.
prose() { awk '/^ *```/ { inside = !inside; next } !inside' "$1"; }

# anchors PAGE, as GitHub makes them of its headings.
anchors() { prose "$1" | sed -En '/^#+ /{ s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p; }'; }

# matches PATTERN prints each different one on standard input. There may be none.
matches() { { grep -oP -- "$1" || (($? == 1)); } | sort -u; }

check_links() {
  local page link file
  for page in "${pages[@]}"; do
    prose "$page" | matches '\]\(\K(?!https?:)[^)]+' | while IFS='#' read -r link anchor; do
      file=$page
      [[ -z $link ]] || file=$(dirname "$page")/$link
      if [[ ! -e $file ]]; then
        echo "$page: there is no $link"
      elif [[ -n $anchor ]] && ! grep -qFx -- "$anchor" <<<"$(anchors "$file")"; then
        echo "$page: there is no heading for $link#$anchor"
      fi
    done
  done
  for page in docs/*.md; do
    grep -qF "($page)" README.md || echo "README.md does not list $page"
  done
  for file in docs/images/*; do
    grep -qF "${file#docs/})" "${pages[@]}" || echo "no page shows $file"
  done
  for file in examples/*.cpp; do
    grep -qF "(${file#examples/})" examples/README.md || echo "examples/README.md does not list $file"
  done
}

check_paths() {
  local page path
  local pattern='`\K(app|bench|cmake|docs|examples|fuzz|include|scripts|src|tests)/[\w./*-]*(?=[` ])'
  for page in "${pages[@]}"; do
    matches "$pattern" <"$page" | while read -r path; do
      compgen -G "$path" >/dev/null || echo "$page: there is no $path"
    done
  done
}

# blocks LANGUAGE PAGE prints the page's blocks of code in that language.
blocks() { awk -v fence='```'"$1" '/^```/ { inside = $0 == fence; next } inside' "$2"; }

# differences NAME FILE compares standard input with the file, blank lines aside.
differences() { diff --ignore-blank-lines - "$2" || echo "the manual's code differs from $1"; }

check_programs() {
  local folder=examples/tutorial
  blocks cpp README.md | differences examples/fox.cpp <(sed -n '/^#include/,$p' examples/fox.cpp)
  blocks cmake docs/tutorial.md | differences "$folder" "$folder/CMakeLists.txt"
  blocks cpp docs/tutorial.md |
    differences "$folder" <(cat "$folder"/{penguin.hpp,portrait.cpp,woods.hpp,waddle.cpp})
}

# Each block of C++ becomes the body of a function. The tutorial's are built as they stand.
check_snippets() {
  awk 'FILENAME == "docs/tutorial.md" { next }
    /^```cpp$/ { inside = 1; printf "void block_%d() {\n#line %d \"%s\"\n", NR, FNR + 1, FILENAME; next }
    /^```/ && inside { inside = 0; print "}" }
    inside { sub(/^#include.*|^int main\(\)/, ""); print }' "${pages[@]}" |
    "$@" -std=c++20 -fsyntax-only -w -include tests/docs/context.hpp -x c++ - 2>&1 ||
    echo "the manual's C++ does not compile"
}

# expect_likeness DRAWN SHOWN: they differ by no more than JPEG's loss.
expect_likeness() {
  local decibels
  decibels=$(ffmpeg -nostdin -i "$1" -i "$2" -f null - \
    -lavfi '[0]format=gbrp[drawn]; [1]format=gbrp[shown]; [drawn][shown]psnr' 2>&1 |
    matches 'average:\K\d+')
  ((decibels >= 36)) || echo "$2 is $decibels dB from what the program draws"
}

check_pictures() (
  folder=$(mktemp -d)
  trap 'rm -r "$folder"' EXIT
  (cd "$folder" && "$1" && "$2" walk.png)
  expect_likeness "$folder/portrait.png" docs/images/tutorial-portrait.jpg
  expect_likeness "$folder/walk.png" docs/images/tutorial.jpg
)

check_flags() {
  local program=$1 command flag known=() flag_pattern='(?<![\w-])--[a-z][a-z-]*'
  local commands
  mapfile -t commands < <("$program" --help | sed '1,/^Subcommands:/d' | matches '^  \K[a-z]+')
  ((${#commands[@]} > 0)) || echo "the program's help lists no command"
  for command in "${commands[@]}"; do
    local flags
    mapfile -t flags < <("$program" "$command" --help | matches "^  (-h,)?\K$flag_pattern")
    known+=("${flags[@]}")
    # The command's lines in the manual, joined where they continue, up to any second command.
    sed -e ':more' -e '/\\$/ { N; s/\\\n//; b more; }' "${pages[@]}" |
      matches "(daedal|scripts/run) $command \K[^\`|#]*" | sed 's/ -- .*//' |
      matches "$flag_pattern" | while read -r flag; do
      [[ " ${flags[*]} " == *" $flag "* ]] || echo "daedal $command has no $flag"
    done
  done
  matches '^\| `--.*?` \|' < <(cat "${pages[@]}") | matches "$flag_pattern" | while read -r flag; do
    [[ " ${known[*]} " == *" $flag "* ]] || echo "a table has $flag, which no command takes"
  done
  printf '%s\n' "${known[@]}" | sort -u | while read -r flag; do
    grep -qP -- "\`[^\`]*$flag(?![a-z-])" docs/*.md || echo "the manual lacks $flag"
  done
}

faults=$("check_$1" "${@:2}")
[[ -z $faults ]] || { echo "$faults" >&2 && exit 1; }
