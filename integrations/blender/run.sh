#!/usr/bin/env bash
# Packs the Blender add-on. `check [TEST...]` tests it, and `bench SCENE SUBTITLES` measures it.
# $BLENDER is the command for Blender. With AUTEUR_BLENDER_LIBRARY set to a finished library folder, nothing is built.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
source=$root/integrations/blender
work=$root/build-blender
zip=$root/build/packages/auteur-blender.zip
library=${AUTEUR_BLENDER_LIBRARY:-}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
read -ra blender <<<"${BLENDER:-blender}"

fail() {
  echo "$1" >&2
  exit "${2:-1}"
}

# The library folder is the Python binding without its compiled module, which would suit only one version of Python.
build_library() {
  ./run install g++ cmake ninja-build python3 clang patchelf
  [[ -f build/build.ninja ]] || ./run build
  cmake --build build --parallel "$jobs" --target auteur_c_embree settings_table
  library=$work/library
  rm -rf "$library"
  python3 -B bindings/generator/generate.py python "$library" build/settings.tsv
  cp bindings/python/auteur/_*.py "$library"
  rm "$library/_film.py"
  sed -i '/ import lab /d; /\._film /d' "$library/__init__.py"
  echo '"""The add-on has no compiled module, so Python cannot supply a world or a director."""' >"$library/_core.py"
  python3 -B "$source/bundle.py" "$library" build/src/libauteur_c.so build/src/libauteur_c_embree.so
  local package
  for package in libembree-dev libtbb12 libglm-dev libtomlplusplus-dev; do
    cp "/usr/share/doc/$package/copyright" "$library/LICENSE-${package%-dev}"
  done
  cp /usr/share/common-licenses/Apache-2.0 "$library/LICENSE-Apache-2.0"
}

pack() {
  [[ -n $library ]] || build_library
  rm -rf "$work/package" "$zip"
  cp -r "$source/auteur_blender" "$work/package"
  cp -r "$library" "$work/package/binding"
  cp LICENSE "$work/package"
  mkdir -p "${zip%/*}"
  (cd "$work/package" && cmake -E tar cf "$zip" --format=zip -- *)
  echo "Made $zip"
}

# Blender gets a user folder of its own, so that the user's add-ons and preferences are left alone.
in_blender() {
  timeout 1800 "${blender[@]:0:${#blender[@]}-1}" env BLENDER_USER_RESOURCES="$work/user" "${blender[-1]}" "$@"
}

install_zip() {
  command -v "${blender[0]}" >/dev/null ||
    fail "This needs Blender 4.2 or later. Put blender on the PATH, or set BLENDER to its command."
  pack
  rm -rf "$work/user"
  mkdir -p "$work/user"
  in_blender --command extension install-file --repo user_default --enable "$zip"
}

# run_script SCRIPT [ARGUMENT...]
run_script() {
  in_blender --background --python-exit-code 1 --python "$1" -- "${@:2}"
}

check() {
  local test
  for test in "$@"; do [[ -f $source/tests/${test%%:*}_test.py ]] || fail "There is no $source/tests/${test%%:*}_test.py." 2; done
  install_zip
  (($#)) || in_blender --command extension validate "$zip"
  run_script "$source/tests/runner.py" "$@" || fail "The Blender add-on failed its checks."
  echo "The Blender add-on passed its checks."
}

# bench SCENE SUBTITLES: $AUTEUR is the command to compare with, which is otherwise built.
bench() {
  [[ -f ${1:-} && -f ${2:-} ]] || fail "Name an animated .glb and its subtitles." 2
  [[ -n ${AUTEUR:-} ]] || ./run build
  install_zip
  cp --no-preserve=mode "$1" "$work/bench.glb"
  cp --no-preserve=mode "$2" "$work/bench.${2##*.}"
  local TIMEFORMAT='%R %U %S' inputs=("$work/bench.glb" "$work/bench.${2##*.}")
  rm -f "$work/bench.edit"
  { time "${AUTEUR:-build/bin/auteur}" film "${inputs[0]}" --events "${inputs[1]}" --fps 24 -o "$work/bench.edit" >&3 2>&3; } \
    3>&2 2>"$work/bench.time"
  run_script "$source/bench.py" "${inputs[@]}" "$work/bench.time"
}

mkdir -p "$work"
case "${1:-}" in
  "") pack ;;
  check) check "${@:2}" ;;
  bench) bench "${@:2}" ;;
  *) fail "Usage: ./run blender [check [TEST...] | bench SCENE SUBTITLES]" 2 ;;
esac
