#!/usr/bin/env bash
# Packs the Godot add-on. `check [TEST...]` tests it, and `bench MATCHES` measures it. $GODOT is the command for Godot.
# The check and the benchmark export a game, with Godot's own template unless $GODOT_TEMPLATE names another.
# With AUTEUR_GODOT_LIBRARY set to a Linux library, nothing is built, and the add-on is taken from the source tree.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
source=$root/integrations/godot
work=$root/build-godot
project=$work/project
zip=$root/build/packages/auteur-godot.zip
library=${AUTEUR_GODOT_LIBRARY:-}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
read -ra godot <<<"${GODOT:-godot}"

fail() {
  echo "$1" >&2
  exit "${2:-1}"
}

# generate BUILD: gives a build folder Godot's header and the generated code.
generate() {
  ./run install cmake python3 clang
  mkdir -p "$1/godot/dump"
  "${godot[@]}" --headless --quiet --path "$1/godot/dump" --dump-gdextension-interface >/dev/null
  cmake -E copy_if_different "$1/godot/dump/gdextension_interface.h" "$1/godot"
  python3 -B bindings/generator/generate.py godot "$1/godot"
}

build_linux() {
  ./run install g++ cmake ninja-build libglm-dev libtomlplusplus-dev
  [[ -f build/build.ninja ]] || ./run build
  generate build
  cmake --build build --parallel "$jobs" --target auteur_godot
  library=build/godot/libauteur_godot.so
  expect "$library exports" auteur_godot_start "$(nm --dynamic --defined-only --just-symbols "$library")"
  expect "$library needs" "libc.so.6 libm.so.6" "$(objdump -p "$library" | sed -n '/ld-linux/d; s/^ *NEEDED *//p')"
}

build_windows() {
  ./run install g++-mingw-w64-x86-64-posix
  local build=$work/windows tables
  mkdir -p "$build/packages"
  tar -c -C / usr/include/glm usr/include/toml++ usr/share/cmake/glm | tar -x -C "$build/packages"
  cmake -S . -B "$build" -G Ninja --log-level=WARNING --toolchain "$root/cmake/windows.toolchain.cmake" \
    -DCMAKE_FIND_ROOT_PATH="$build/packages" -DCMAKE_PREFIX_PATH=/usr -DAUTEUR_EMBREE=OFF -DAUTEUR_INSTALL=OFF \
    -DAUTEUR_C_STATIC=ON -DAUTEUR_WERROR="${AUTEUR_WERROR:-OFF}" >/dev/null
  generate "$build"
  cmake --build "$build" --parallel "$jobs" --target auteur_godot
  tables=$(x86_64-w64-mingw32-objdump -p "$build/godot/libauteur_godot.dll")
  expect "The DLL exports" auteur_godot_start "$(sed -n '/^\[Ordinal\/Name Pointer\] Table/,/^$/s/^\s.* //p' <<<"$tables")"
  expect "The DLL needs" "KERNEL32.dll msvcrt.dll" "$(sed -n 's/.*DLL Name: //p' <<<"$tables")"
}

# expect WHAT WORDS LINES
expect() {
  local found
  found=$(sort <<<"$3" | xargs)
  [[ $found == "$2" ]] || fail "$1 $found, and not just $2."
}

# stage_addon FOLDER LIBRARY...
stage_addon() {
  rm -rf "$1/addons"
  mkdir -p "$1/addons/auteur/bin"
  cp -r "$source/addons" "$1"
  cp LICENSE "$1/addons/auteur"
  cp "${@:2}" "$1/addons/auteur/bin"
}

pack() {
  build_linux
  build_windows
  stage_addon "$work/package" "$library" "$work/windows/godot/libauteur_godot.dll"
  # The libraries hold the code of these two.
  cp /usr/share/doc/libglm-dev/copyright "$work/package/addons/auteur/bin/LICENSE-glm"
  cp /usr/share/doc/libtomlplusplus-dev/copyright "$work/package/addons/auteur/bin/LICENSE-tomlplusplus"
  mkdir -p "${zip%/*}"
  cmake -E chdir "$work/package" cmake -E tar cf "$zip" --format=zip addons
  echo "Made $zip"
}

# cleanly COMMAND...: fails if Godot reports an error or a warning.
cleanly() {
  local status=0
  timeout 1800 "$@" >"$work/log" 2>&1 || status=$?
  # Whatever the project, the editor complains if the system has no certificates, and Jolt if the processor is busy.
  if ((status != 0)) || grep -v 'X509Certificate\|Jolt Physics job system' "$work/log" | grep -E '(ERROR|WARNING):' >/dev/null; then
    grep -v '^\[ *[0-9]*% \]' "$work/log" >&2
    echo "This did not run cleanly, and its status was $status: $*" >&2
    return 1
  fi
}

# Godot 4.6 aborts as it quits, if it has only just found any extension: godotengine/godot#111048. That run's log must
# still be clean, and the next run must succeed.
import() {
  if [[ ! -f $project/.godot/extension_list.cfg ]]; then
    cleanly bash -c '"$@" || (($? == 134))' - "${in_project[@]}" --import || return
  fi
  cleanly "${in_project[@]}" --import
}

unpack_into_empty_project() {
  rm -rf "$project"
  mkdir -p "$project"
  cmake -E chdir "$project" cmake -E tar xf "$zip"
  echo "config_version=5" >"$project/project.godot"
  import
}

# add_to_project FOLDER
add_to_project() {
  rm -rf "$project"/{tests,bench,parts,scenes,example.cfg,override.cfg}
  cp -r "$source/$1" "$project"
  rm -f "$project/$1"/{project.godot,export_presets.cfg}
  cp "$source"/tests/{project.godot,export_presets.cfg} "$project"
}

export_game() {
  rm -rf "$work/game"
  mkdir -p "$work/game"
  echo "custom_template/release=\"${GODOT_TEMPLATE:-}\"" >>"$project/export_presets.cfg"
  cleanly "${in_project[@]}" --export-release Linux "$work/game/game"
}

# set_physics FOLDER ENGINE INTERPOLATION THREADED
set_physics() {
  printf '[physics]\n3d/physics_engine="%s"\ncommon/physics_interpolation=%s\n3d/run_on_separate_thread=%s\n' \
    "${@:2}" >"$1/override.cfg"
}

# run_tests COMMAND...
run_tests() {
  local status=0
  timeout 900 "$@" >"$work/log" 2>&1 || status=1
  ! grep -q 'leaked\|still in use' "$work/log" || status=1
  if ((status == 0)); then grep -v '^\s\|^ERROR\|^WARNING' "$work/log"; else cat "$work/log"; fi
  return "$status"
}

# run_tests_on ENGINE INTERPOLATION THREADED [TEST...]
run_tests_on() {
  (($# > 3)) || return 0
  echo "== $1, interpolation $2, threaded $3: ${*:4}"
  set_physics "$project" "${@:1:3}"
  local status=0
  run_tests "${in_project[@]}" --fixed-fps 60 -- "${@:4}" || status=1
  rm "$project/override.cfg"
  return "$status"
}

check() {
  local status=0 tests=("$@") matrix=() test
  (($#)) || mapfile -t tests < <(basename -s _test.gd "$source"/tests/*_test.gd)
  for test in "${tests[@]}"; do
    [[ -f $source/tests/${test%%:*}_test.gd ]] || fail "There is no $source/tests/${test%%:*}_test.gd." 2
    if grep -q '^const MATRIX\b.*= true' "$source/tests/${test%%:*}_test.gd"; then matrix+=("$test"); fi
  done
  local whole=false
  [[ $# -gt 0 || -n $library ]] || whole=true
  if $whole; then
    pack
    unpack_into_empty_project || status=1
  else
    [[ -n $library ]] || build_linux
    stage_addon "$project" "$library"
  fi
  add_to_project tests
  cp -r "$source"/example/{parts,scenes} "$project"
  cp "$source/example/project.godot" "$project/example.cfg"
  local -x AUTEUR_SESSION=$work/session
  rm -rf "$AUTEUR_SESSION"
  import || status=1
  if (($# == 0)); then
    echo "== Godot's own checks of every script"
    run_tests "${in_project[@]}" || status=1
  fi
  if [[ " ${tests[*]} " == *" viewfinder "* ]]; then
    echo "== The editor"
    cleanly "${in_project[@]}" --editor res://tests/editor_check.tscn -- editor || status=1
    rm -f "$project/.godot/editor/editor_layout.cfg"  # The next run must not open this one's scenes.
  fi
  run_tests_on "Jolt Physics" false false "${tests[@]}" || status=1
  run_tests_on "Jolt Physics" true false "${matrix[@]}" || status=1
  run_tests_on "Jolt Physics" true true "${matrix[@]}" || status=1
  run_tests_on GodotPhysics3D false false "${matrix[@]}" || status=1
  run_tests_on GodotPhysics3D true false "${matrix[@]}" || status=1
  run_tests_on GodotPhysics3D false true "${matrix[@]}" || status=1
  if $whole; then
    echo "== In an exported game: ${matrix[*]}"
    export_game && run_tests "${game[@]}" -- "${matrix[@]}" || status=1
    echo "== Filming the session that the example saved"
    cmake --build build --parallel "$jobs" --target auteur_program
    (cd "$AUTEUR_SESSION" && "$root/build/bin/auteur" film level.glb --take take.csv --events events.csv -o film.png) ||
      status=1
  fi
  ((status == 0)) || fail "The Godot add-on failed its checks."
  echo "The Godot add-on passed its checks."
}

# bench MATCHES [RUNS]
bench() {
  [[ -d ${1:-} ]] || fail "Name a folder of matches, with a level.glb and a take.csv in each subfolder." 2
  [[ -n $library ]] || build_linux
  rm -rf "$work"/{matches,tracks}
  cp -rL --no-preserve=mode "$1" "$work/matches"
  stage_addon "$project" "$library"
  add_to_project bench
  sed -i 's|tests/runner.tscn|bench/bench.tscn|' "$project/project.godot"
  import
  export_game
  echo "| physics | camera | mean queries | µs, mean / p99 | ÷ the arm's mean |"
  echo "| --- | --- | --: | --: | --: |"
  local engine
  for engine in "Jolt Physics" GodotPhysics3D; do
    mkdir -p "$work/tracks/$engine"
    set_physics "$work/game" "$engine" false false
    cleanly "${game[@]}" -- "$work/matches" "$work/tracks/$engine" "${2:-3}"
    grep '^|' "$work/log"
  done
}

command -v "${godot[0]}" >/dev/null || fail "This needs Godot 4.6. Put godot on the PATH, or set GODOT to its command."
in_project=("${godot[@]}" --headless --no-header --path "$project")
# An exported game runs inside whatever Godot itself runs inside, such as a container.
game=("${godot[@]:0:${#godot[@]}-1}" "$work/game/game" --headless --no-header --fixed-fps 60)
mkdir -p "$work"
case "${1:-}" in
  "") pack ;;
  check) check "${@:2}" ;;
  bench) bench "${@:2}" ;;
  generate) generate "$2" ;;
  *) fail "Usage: ./run godot [check [TEST...] | bench MATCHES [RUNS]]" 2 ;;
esac
