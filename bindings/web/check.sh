#!/usr/bin/env bash
# Packs the npm package into build-web/, then lints and tests it, or with `bench`, measures it.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
job=${1:-pack}
if (($# > 1)) || [[ ! $job =~ ^(pack|check|bench)$ ]]; then
  echo "Usage: ./run web [check | bench]" >&2
  exit 2
fi

"$here/build.sh"
cd "$here"
tarball=$root/build-web/$(npm pack --silent --pack-destination "$root/build-web")
if [[ $job == pack ]]; then
  echo "In your project, run: npm install $tarball three three-mesh-bvh"
  exit
fi

# The native walks are configured with the tests.
grep -qs '^AUTEUR_TESTS:BOOL=ON' "$root/build/CMakeCache.txt" || "$root/run" test --tests-regex '^parity'
if [[ $job == bench ]]; then
  cmake --build "$root/build" --target taped-walk >&2
  exec node bench.js "$root/build/bin/taped-walk"
fi

cmake --build "$root/build" --target auteur_program walk-cpp >&2
ninja -C "$root/build-web" --quiet walk_wasm >&2
npm run --silent lint
AUTEUR_TARBALL=$tarball npm test --silent
