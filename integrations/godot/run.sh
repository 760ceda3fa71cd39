#!/usr/bin/env bash
# Packs the Godot add-on. `check [TEST...]` tests it, and `bench MATCHES` measures it. $GODOT is the command for Godot.
# With AUTEUR_GODOT_LIBRARY set to a Linux library, nothing is built, and the add-on is taken from the source tree.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
source=$root/integrations/godot
work=$root/build-godot
project=$work/project
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
read -ra godot <<<"${GODOT:-godot}"

fail() {
  echo "$1" >&2
  exit "${2:-1}"
}

# generate BUILD: gives a build folder Godot's header and the generated code.
generate() {
  mkdir -p "$1/godot"
  "${godot[@]}" --headless --quiet --path "$work" --dump-gdextension-interface >/dev/null
  cmake -E copy_if_different "$work/gdextension_interface.h" "$1/godot"
  python3 -B bindings/generator/generate.py godot "$1/godot"
}

build_linux() {
  ./run install g++ cmake ninja-build libglm-dev libtomlplusplus-dev python3 clang
  [[ -f build/build.ninja ]] || ./run build
  generate build
  cmake --build build --parallel "$jobs" --target auteur_godot
}

# stage_addon FOLDER LIBRARY...
stage_addon() {
  rm -rf "$1/addons"
  mkdir -p "$1/addons/auteur/bin"
  cp -r "$source/addons" "$1"
  cp LICENSE "$1/addons/auteur"
  cp "${@:2}" "$1/addons/auteur/bin"
}

# Runs Godot on the scratch project, and fails if it reports an error or a warning.
cleanly() {
  local log status=0
  log=$(timeout 600 "${godot[@]}" --headless --path "$project" "$@" 2>&1) || status=$?
  # The editor complains on a system that has no certificates, whatever the project.
  if ((status != 0)) || grep -E '(ERROR|WARNING):' <<<"$log" | grep -qv X509Certificate; then
    echo "$log" >&2
    echo "Godot did not run cleanly with $*: its status was $status." >&2
    return 1
  fi
}

make_project() {
  rm -rf "$project"/{tests,bench,override.cfg}
  stage_addon "$project" "${AUTEUR_GODOT_LIBRARY:-build/godot/libauteur_godot.so}"
  cp -r "$source/tests" "$project"
  mv "$project/tests/project.godot" "$project"
}

# run_tests ENGINE INTERPOLATION THREADED [TEST...]
run_tests() {
  (($# > 3)) || return 0
  echo "== $1, interpolation $2, threaded $3: ${*:4}"
  printf '[physics]\n3d/physics_engine="%s"\ncommon/physics_interpolation=%s\n3d/run_on_separate_thread=%s\n' \
    "${@:1:3}" >"$project/override.cfg"
  local status=0
  timeout 900 "${godot[@]}" --headless --no-header --fixed-fps 60 --path "$project" -- "${@:4}" >"$work/log" 2>&1 || status=1
  ! grep -q 'leaked\|still in use' "$work/log" || status=1
  if ((status == 0)); then grep -v '^\s\|^ERROR\|^WARNING' "$work/log"; else cat "$work/log"; fi
  rm "$project/override.cfg"
  return "$status"
}

check() {
  local status=0 tests=("$@") matrix=() test
  [[ -n ${AUTEUR_GODOT_LIBRARY:-} ]] || build_linux
  make_project
  # Godot 4.6 crashes if it quits as soon as it has first found an extension: godotengine/godot#111048.
  cleanly --import --frame-delay 800 || status=1
  if (($# == 0)); then
    cleanly || status=1
    mapfile -t tests < <(basename -s _test.gd "$source"/tests/*_test.gd)
  fi
  if [[ " ${tests[*]} " == *" viewfinder "* ]]; then
    echo "== The editor"
    cleanly --editor res://tests/editor_check.tscn -- editor || status=1
    rm -f "$project/.godot/editor/editor_layout.cfg"  # The next run must not open this one's scenes.
  fi
  for test in "${tests[@]}"; do
    [[ -f $source/tests/${test%%:*}_test.gd ]] || fail "There is no $source/tests/${test%%:*}_test.gd." 2
    if grep -q '^const MATRIX\b.*= true' "$source/tests/${test%%:*}_test.gd"; then matrix+=("$test"); fi
  done
  run_tests "Jolt Physics" false false "${tests[@]}" || status=1
  run_tests "Jolt Physics" true false "${matrix[@]}" || status=1
  run_tests "Jolt Physics" true true "${matrix[@]}" || status=1
  run_tests GodotPhysics3D false false "${matrix[@]}" || status=1
  run_tests GodotPhysics3D true false "${matrix[@]}" || status=1
  run_tests GodotPhysics3D false true "${matrix[@]}" || status=1
  ((status == 0)) || fail "The Godot add-on failed its checks."
  echo "The Godot add-on passed its checks."
}

command -v "${godot[0]}" >/dev/null || fail "This needs Godot 4.6. Put godot on the PATH, or set GODOT to its command."
mkdir -p "$work"
case "${1:-}" in
  check) check "${@:2}" ;;
  *) fail "Usage: ./run godot [check [TEST...]]" 2 ;;
esac
