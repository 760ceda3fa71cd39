#!/usr/bin/env bash
# Makes the .deb and the .tar.gz in build/packages. With `check`, also tries every way of getting Auteur.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

if [[ $* != "" && $* != check ]]; then
  echo "Usage: ./run package [check]" >&2
  exit 2
fi

"$root/run" install dpkg-dev file
"$root/run" build
cmake --build "$root/build" --target auteur_c auteur_c_embree auteur_completions
rm -rf "$root/build/packages"
cpack --config "$root/build/CPackConfig.cmake" | grep -F ' package: '
[[ $* != check ]] || exec "$root/packaging/check.sh"
