# shellcheck shell=bash
# What the scripts share: arguments, packages and building. They set `root` before sourcing it.
: "${root:?}"

cores=$(getconf _NPROCESSORS_ONLN)
if command -v nproc >/dev/null; then cores=$(nproc); fi

# Compilers run sooner on huge pages. ccache is spared a second pass of the preprocessor, and takes
# what was compiled with precompiled headers.
compiler_settings=(GLIBC_TUNABLES=glibc.malloc.hugetlb=1
  CCACHE_DEPEND=1 "CCACHE_SLOPPINESS=pch_defines,time_macros")

say() { printf '%s\n' "$*" >&2; }

fail() { say "Failed: $*" && exit 1; }

# Prints the comment at the top of the running script, and ends it.
show_usage() { exec sed -n '1d; /^#/!q; s/^# \{0,1\}//p' "$0"; }

# expect_one_of KIND WORD CHOICE... ends the script if the word is none of the choices.
expect_one_of() {
  local choice
  for choice in "${@:3}"; do [[ $choice != "$2" ]] || return 0; done
  say "There is no $1 '$2'. These are: ${*:3}" && exit 2
}

# Tests run in folders of their own, where a relative path would mislead them.
resolve_test_data() {
  if [[ -d ${DAEDAL_TEST_DATA:-} ]]; then DAEDAL_TEST_DATA=$(realpath "$DAEDAL_TEST_DATA"); fi
}

has_program() { command -v "$1" >/dev/null; }

has_apt() { has_program apt-get && has_program dpkg-query; }

# passes_probe PROBE, as in packages.txt.
passes_probe() {
  local subject=${1#*:}
  case $1 in
    program:*) has_program "$subject" ;;
    module:*) pkg-config --exists "$subject" 2>/dev/null ;;
    header:*) c++ -std=c++20 -E -x c++ -include "$subject" /dev/null >/dev/null 2>&1 ;;
  esac
}

# missing_packages PURPOSE... prints one a line.
missing_packages() {
  local installed="" purpose package probe
  if has_apt; then
    installed=$(dpkg-query --show --showformat '${db:Status-Status}:${Package} ')
  fi
  while read -r purpose package probe; do
    [[ -n $purpose && " $* " == *" $purpose "* ]] || continue
    if [[ -n $installed ]]; then
      [[ " $installed" == *" installed:$package "* ]] || echo "$package"
    else
      passes_probe "$probe" || echo "$package"
    fi
  done <"$root/scripts/packages.txt"
}

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@")
  if ((EUID != 0)); then command=(sudo "${command[@]}"); fi
  "${command[@]}" </dev/null >&2
}

# install_packages PURPOSE... names what it cannot install and goes on, since the user may have it
# from elsewhere or not need it.
install_packages() {
  local missing
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  if has_apt && { ((EUID == 0)) || has_program sudo; }; then
    say "Installing ${missing[*]}"
    apt_get update || true # One unreachable source need not stop the rest.
    apt_get install -y --no-install-recommends "${missing[@]}" && return 0
  fi
  say "Missing, by their Debian names: ${missing[*]}"
  say "Please install them. Trying without."
}

# build_folder PRESET
build_folder() {
  if [[ $1 == release ]]; then echo "$root/build"; else echo "$root/build-$1"; fi
}

# is_configured PRESET: not if that failed, used another generator, or the project has moved.
is_configured() {
  local folder source
  folder=$(build_folder "$1")
  [[ -f $folder/build.ninja && -f $folder/CMakeCache.txt ]] || return 1
  source=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$folder/CMakeCache.txt")
  [[ $source -ef $root ]]
}

# configure PRESET [CMAKE OPTION...]: a new folder gets what builds soonest from nothing; an old one
# stays as it is.
configure() {
  local options=(--preset "$@" --log-level=WARNING) folder
  folder=$(build_folder "$1")
  # The others name their compiler, and CMake drops all other settings when that changes.
  if [[ $1 != @(release|debug) && $root/CMakePresets.json -nt $folder/CMakeCache.txt ]]; then
    rm -rf "$folder"
  fi
  is_configured "$1" || options=(--fresh -DDAEDAL_UNITY=ON -DDAEDAL_PRECOMPILE=ON "${options[@]}")
  if has_program ccache; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  (cd "$root" && cmake "${options[@]}") </dev/null >&2
}

# build PRESET TARGET... says nothing if there is nothing to do.
build() {
  local folder
  folder=$(build_folder "$1")
  [[ $(ninja -C "$folder" -n "${@:2}" 2>&1) != *"no work to do"* ]] || return 0
  env "${compiler_settings[@]}" \
    ninja -C "$folder" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" "${@:2}" </dev/null >&2
}

# exclusively COMMAND...: two scripts that start together must not install or build at once.
exclusively() {
  {
    if has_program flock; then flock 9; fi
    "$@" 9<&-
  } 9<"$root/scripts"
}
