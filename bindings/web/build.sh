#!/usr/bin/env bash
# Builds the npm package in place, into dist/. Only what has changed is built again.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
build=$root/build-web

if ! command -v emcc >/dev/null; then
  cat >&2 <<'END'
The web package needs Emscripten 4, and emcc is not on the PATH. Get it in one of these ways, then try again:
  micromamba create -n emscripten -c conda-forge emscripten=4 && micromamba activate emscripten
  https://emscripten.org/docs/getting_started/downloads.html
END
  exit 1
fi
if ! command -v npm >/dev/null; then
  echo "The web package needs Node.js 20.19 or later, and npm is not on the PATH. See https://nodejs.org" >&2
  exit 1
fi
"$root/run" install cmake ninja-build libglm-dev libtomlplusplus-dev python3

cd "$here"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --loglevel=error >&2

if [[ ! -f $build/build.ninja ]]; then
  launcher=()
  if command -v ccache >/dev/null; then
    launcher=("-DCMAKE_CXX_COMPILER_LAUNCHER=env;CCACHE_BASEDIR=$root;CCACHE_NOHASHDIR=1;CCACHE_DEPEND=1;CCACHE_COMPILERTYPE=clang;CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime;ccache"
      "-DCMAKE_CXX_FLAGS=-Xclang -fno-pch-timestamp")
  fi
  emcmake cmake -S . -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DAUTEUR_WERROR="${AUTEUR_WERROR:-OFF}" "${launcher[@]}" >/dev/null
fi
ninja -C "$build" --quiet -j "$(getconf _NPROCESSORS_ONLN)" settings_table >&2
python3 -B ../generator/generate.py typescript src/generated "$build/settings.tsv" --clang emcc
ninja -C "$build" --quiet auteur_wasm >&2

if [[ ! -f dist/index.js || -n $(find src tsconfig.json -newer dist/index.js) ]]; then
  rm -rf dist
  npx tsc >&2
fi
# The link is at -O1, so Binaryen makes the module smaller in a step of its own.
[[ $build/small.wasm -nt $build/auteur.wasm ]] ||
  "$(em-config BINARYEN_ROOT)/bin/wasm-opt" -Oz -Oz --enable-bulk-memory --enable-sign-ext --enable-mutable-globals \
    --enable-nontrapping-float-to-int "$build/auteur.wasm" -o "$build/small.wasm"
cmp -s "$build/small.wasm" dist/auteur.wasm || install -m 644 "$build/small.wasm" dist/auteur.wasm
cmp -s "$root/LICENSE" LICENSE || cp "$root/LICENSE" .
