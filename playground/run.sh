#!/usr/bin/env bash
# Builds the playground, then serves it on this machine alone, or with `check`, lints it and runs the browser tests.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=${here%/*}
job=${1:-serve}
if (($# > 1)) || [[ $job != serve && $job != check ]]; then
  echo "Usage: ./run playground [check]" >&2
  exit 2
fi

"$root/bindings/web/build.sh"
cd "$here"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --loglevel=error >&2

make_sample() {
  "$root/run" build >&2 || return
  [[ -f sample/island.json && -z $(find tools src/level src/play ../build/bin/auteur -newer sample/island.json) ]] ||
    node --import tsx tools/sample.ts
}

if [[ $job == check ]]; then
  [[ -n ${CHROMIUM:-} ]] || "$root/run" install chromium
  make_sample
  npm run --silent lint &
  linting=$!
  status=0
  npm run --silent build && npm run --silent test || status=1
  wait "$linting" || status=1
  exit "$status"
fi

make_sample || echo "Going on without a sample film for Watch." >&2
npm run --silent build
exec npx vite preview
