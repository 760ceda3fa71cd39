#!/usr/bin/env bash
# Builds and tests Auteur for Windows, for arm64 and on Embree 4, each in a build folder of its own.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

fail() {
  echo "$1" >&2
  exit "${2:-1}"
}

# cross_build SYSTEM [CMAKE OPTIONS]: its packages are under build-SYSTEM/packages.
cross_build() {
  cmake -S tools/cross -B "build-$1" -G Ninja --log-level=WARNING --toolchain "$root/cmake/$1.toolchain.cmake" \
    -DCMAKE_FIND_ROOT_PATH="$root/build-$1/packages" -DCMAKE_PREFIX_PATH=/usr -DAUTEUR_WERROR=ON "${@:2}"
  cmake --build "build-$1" --parallel "$jobs"
}

windows() {
  ./run install cmake ninja-build libglm-dev libtomlplusplus-dev g++-mingw-w64-x86-64-posix wine wine64
  mkdir -p build-windows/packages
  tar -c -C / usr/include/glm usr/include/toml++ usr/share/cmake/glm | tar -x -C build-windows/packages
  cross_build windows

  local tables declared exported needed
  tables=$(x86_64-w64-mingw32-objdump -p build-windows/bin/auteur_c.dll)
  declared=$(sed -n 's/^AUTEUR_API [^(]*\b\(auteur_[a-z_]*\)(.*/\1/p' include/auteur/auteur.h | sort)
  exported=$(sed -n '/^\[Ordinal\/Name Pointer\] Table/,/^$/s/^\s.* //p' <<<"$tables" | sort)
  diff <(echo "$declared") <(echo "$exported") || fail "auteur_c.dll does not export just what auteur.h declares."
  needed=$(sed -n 's/.*DLL Name: //p' <<<"$tables" | sort | xargs)
  [[ $needed == "KERNEL32.dll msvcrt.dll" ]] || fail "auteur_c.dll needs more than Windows has: $needed"
  echo "auteur_c.dll exports the $(wc -l <<<"$exported") functions of auteur.h, and needs only $needed."

  local -x WINEPREFIX=$root/build-windows/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=
  wine wineboot --init
  ctest --test-dir build-windows --output-on-failure --no-tests=error
  wineserver --wait
}

# Debian's arm64 libraries are unpacked, not installed, so the system's own packages stay as they are.
unpack_arm64() {
  local home=$root/build-arm64/packages archive
  [[ ! -d $home ]] || return 0
  rm -rf "$home.part"
  mkdir -p "$home.part/apt/lists/partial"
  local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::State::Lists=$home.part/apt/lists" -o "Dir::Cache=$home.part/apt" -o Dir::State::Status=/dev/null)
  (cd "$home.part/apt" && "${apt[@]}" update && "${apt[@]}" download "$@")
  for archive in "$home.part"/apt/*.deb; do dpkg-deb --extract "$archive" "$home.part"; done
  rm -r "$home.part/apt"
  mv "$home.part" "$home"
}

arm64() {
  ./run install cmake ninja-build g++-aarch64-linux-gnu qemu-user
  unpack_arm64 libglm-dev libtomlplusplus-dev libembree-dev libembree3-3 libtbb-dev libtbb12 libtbbmalloc2 \
    libtbbbind-2-5 libfmt-dev libfmt9 libgtest-dev libgmock-dev librapidcheck-dev
  local libraries=$root/build-arm64/packages/usr/lib/aarch64-linux-gnu
  cross_build arm64 -DAUTEUR_EMBREE=ON -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$libraries"
  QEMU_SET_ENV=LD_LIBRARY_PATH=$libraries ctest --test-dir build-arm64 --parallel "$jobs" --output-on-failure --no-tests=error
}

# Debian 12 has only Embree 3, so 4 comes from conda-forge.
embree4() {
  local home=${EMBREE4_PREFIX:-$root/build-embree4/packages}
  if [[ ! -d $home/include/embree4 ]]; then
    command -v micromamba >/dev/null ||
      fail "This needs Embree 4. Set EMBREE4_PREFIX to where it is, or install micromamba and this script will fetch it."
    micromamba create --quiet --yes --prefix "$home" --override-channels --channel conda-forge embree=4
  fi
  local package=("$home"/lib*/cmake/embree-4*)
  # conda-forge's build needs a newer libstdc++ than the linker sees. It has one beside it, which the loader finds.
  cmake --preset release -B build-embree4 --log-level=WARNING -DAUTEUR_WERROR=ON -Dembree_DIR="${package[0]}" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,--allow-shlib-undefined >/dev/null
  cmake --build build-embree4 --parallel "$jobs" --target embree_tests preview_tests bench-update
  ctest --test-dir build-embree4 --parallel "$jobs" --output-on-failure --no-tests=error -R '^(embree|preview)\.'
}

(($#)) || set -- windows arm64 embree4
for system in "$@"; do
  [[ $system =~ ^(windows|arm64|embree4)$ ]] || fail "There is no build called '$system': name windows, arm64 or embree4." 2
done
for system in "$@"; do
  case $system in
    windows) windows ;;
    arm64) arm64 ;;
    embree4) embree4 ;;
  esac
done
