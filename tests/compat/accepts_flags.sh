#!/usr/bin/env bash
# Fails unless the program takes each flag and value of a release's list.
#
# Usage: tests/compat/accepts_flags.sh PROGRAM flags.txt
set -euo pipefail
program=$1

declare -A words_of flags_of
while read -ra line; do
  case ${line[0]:-#} in
    \#*) ;;
    \[*) read -ra commands < <(tr -d "[]" <<<"${line[*]}") ;;
    *)
      for command in "${commands[@]}"; do
        flags_of[$command]+=" ${line[0]}"
        ((${#line[@]} > 1)) || words_of[$command]+=" ${line[0]}"
        for value in "${line[@]:1}"; do words_of[$command]+=" ${line[0]} $value"; done
      done
      ;;
  esac
done <"$2"
((${#flags_of[@]} > 0))

# With --help the program checks each value and runs nothing, but lets unknown flags pass.
if "$program" maze --theme unknown --help &>/dev/null; then
  echo "--help no longer checks values, so this script proves nothing" >&2 && exit 1
fi
for command in "${!flags_of[@]}"; do
  read -ra words <<<"${words_of[$command]}"
  help=$("$program" "$command" "${words[@]}" --help)
  for flag in ${flags_of[$command]}; do
    [[ $help == *$'\n'"  $flag "* ]] || { echo "daedal $command has lost $flag" >&2 && exit 1; }
  done
done
