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
  [[ -f sample/island.glb && -z $(find tools src/level src/play ../build/bin/auteur -newer sample/island.glb) ]] ||
    node --import tsx tools/sample.ts
}

if [[ $job == check ]]; then
  [[ -n ${CHROMIUM:-} ]] || "$root/run" install chromium
  [[ -n ${FIREFOX:-} ]] || "$root/run" install firefox-esr
  "$root/run" install xvfb xauth libegl1 libgl1 libgl1-mesa-dri # Firefox draws with Mesa, on a display of its own.
  make_sample
  npm run --silent build
  # Most of a test runs on one core, so Firefox and the linters work beside Chromium. Their output is shown last.
  log=$(mktemp)
  trap 'rm -f "$log"' EXIT
  (
    status=0
    for script in lint test:firefox; do npm run --silent "$script" || status=1; done
    exit "$status"
  ) &>"$log" &
  beside=$!
  status=0
  echo "== Chromium"
  npm run --silent test || status=1
  wait "$beside" || status=1
  echo "== Lint, and Firefox"
  cat "$log"
  exit "$status"
fi

make_sample || echo "Going on without a sample film for Watch." >&2
npm run --silent build
exec npx vite preview
