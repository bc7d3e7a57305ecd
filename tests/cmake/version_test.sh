#!/usr/bin/env bash
# Takes `daedal_add_version` through a repository's life.
#
# Usage: version_test.sh builds GENERATOR    What a build does, with that CMake generator.
#        version_test.sh copies              Clones, worktrees and archives.
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
root=$(realpath "$here/../..")
work=$(mktemp -d --tmpdir 'daedal version.XXXXXX')
trap 'rm -rf "$work"' EXIT
cd "$work"

# Neither the user's settings nor a hook's variables may reach these repositories.
unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
export GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.invalid

changes=0
commit() { git -C "$1" commit --quiet --allow-empty --message "Change $((++changes))"; }
head_of() { git -C "$1" rev-parse HEAD; }

# expect WHAT ACTUAL EXPECTED
expect() {
  [[ $2 == "$3" ]] || { echo "$1: '$2', not '$3'" >&2 && exit 1; }
}

# expect_build WHAT COMPILED NAME BUILD: a build compiles so many files and gives this version.
expect_build() {
  cmake --build build >log
  expect "$1, files compiled" "$(grep -c 'Building CXX' log)" "$2"
  (($2 > 0)) || expect "$1, links" "$(grep -c Linking log)" 0
  expect "$1" "$(build/game)" "$3 $4 $(head_of game)"
  expect "$1, in the file" "$(<build/game.version)" "$3+$4"
}

check_builds() {
  cmake -S "$here/versioned" -B build -G "$1" --log-level=WARNING \
    -DDAEDAL_FOLDER="$root" -DREPOSITORY="$work/game" >log
  expect_build "With no tag" 2 3.4.5 1
  expect_build "With no change" 0 3.4.5 1
  expect "With no change, versions read" "$(grep -c 'Reading the version' log)" 0
  commit game
  expect_build "After a commit" 1 3.4.5 2
  git -C game tag v1.2.0
  expect_build "After a tag" 1 1.2.0 2
  git -C game switch --quiet --create topic/one
  git -C game pack-refs --all
  expect_build "On a packed branch" 0 1.2.0 2
  commit game
  expect_build "After a commit on it" 1 1.2.0 3
  git -C game switch --quiet --detach HEAD~2
  expect_build "Back in time" 1 3.4.5 1
}

# expect_copy FOLDER NAME BUILD COMMIT
expect_copy() {
  cmake -Dgit=git -Drepository="$work/$1" -Dproject_version=3.4.5 -Dfunction=version \
    -Dstem="$work/version" -Dversion_file="$work/version.txt" -P "$root/cmake/write_version.cmake"
  expect "$1" "$(sed -n 's/.*return {\(.*\)};.*/\1/p' version.cc)" "\"$2\", $3, \"$4\""
}

check_copies() {
  git -C game archive --prefix=untagged/ HEAD | tar x
  expect_copy untagged 3.4.5 0 "$(head_of game)"

  git -C game tag --annotate --message Release 1.2.0-rc1
  git clone --quiet --depth 1 "file://$work/game" shallow
  expect_copy shallow 1.2.0-rc1 0 "$(head_of game)"

  commit game
  git -C game tag nightly
  git -C game archive --prefix=archive/ HEAD | tar x
  expect_copy archive 1.2.0-rc1 0 "$(head_of game)"
  git -C game tag 'v2"quoted"'
  expect_copy game 1.2.0-rc1 2 "$(head_of game)"

  git -C game worktree add --quiet ../worktree
  commit worktree
  expect_copy worktree 1.2.0-rc1 3 "$(head_of worktree)"
  grep --quiet --fixed-strings refs/heads/worktree version.d

  git init --quiet --initial-branch=main other
  expect_copy other 3.4.5 0 ""
  mkdir other/bare other/unfilled
  cp game/.git_archival.txt other/unfilled
  mv archive other
  git -C other add .
  commit other
  git -C other tag v9.9.9
  expect_copy other/archive 1.2.0-rc1 0 "$(head_of game)"
  expect_copy other/unfilled 3.4.5 0 ""
  expect_copy other/bare 3.4.5 0 ""
  expect "The file" "$(<version.txt)" 3.4.5
}

git init --quiet --initial-branch=main game
cp "$root/.gitattributes" game
# The engine's own file is filled in where this runs from an archive.
# shellcheck disable=SC2016
printf '%s\n' 'node: $Format:%H$' \
  'describe-name: $Format:%(describe:tags=true,match=v[0-9]*,match=[0-9]*.[0-9]*)$' \
  >game/.git_archival.txt
git -C game add .
commit game
"check_$1" "${@:2}"
