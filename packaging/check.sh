#!/usr/bin/env bash
# Gets Auteur in each way that docs/install.md describes, outside the checkout, and runs that page's samples.
# The packages are those in build/packages. The clone and FetchContent get the last commit.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
"$root/run" install git pkg-config
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/moved here"
commit=$(git -C "$root" rev-parse HEAD)
export CMAKE_GENERATOR=Ninja

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# says PATTERN COMMAND...: it succeeds, and prints that.
says() {
  local said
  said=$("${@:2}" 2>&1) || fail "${*:2}: $said"
  grep -qE -- "$1" <<<"$said" || fail "${*:2} did not say '$1', but: $said"
}

# refuses PATTERN COMMAND...: it fails, and prints that, however the lines are wrapped.
refuses() {
  local said
  if said=$("${@:2}" 2>&1); then fail "${*:2} succeeded"; fi
  tr -s '\n ' ' ' <<<"$said" | grep -E -- "$1" >/dev/null || fail "${*:2} did not say '$1', but: $said"
}

# sample LANGUAGE PATTERN: the manual's code block that has it.
sample() {
  awk -v fence='```'"$1" -v wanted="$2" '
    inside && $0 == "```" { inside = 0; if (index(block, wanted)) { printf "%s", block; found++ } }
    inside { block = block $0 "\n" }
    $0 == fence { inside = 1; block = "" }
    END { exit found != 1 }' "$root/docs/install.md" || fail "docs/install.md needs one $1 sample with $2"
}

# Puts the manual's programs in the current folder.
add_programs() {
  cp "$root/examples/cpp/first.cpp" "$root/examples/c/first.c" .
  sample cpp MeshWorld >level.cpp
}

# consume PATTERN [CMAKE OPTIONS]: builds the manual's project that has it, in a new current folder.
consume() {
  cd "$(mktemp -d -p "$work")"
  ln -s "$(mktemp -d -p "$work")" build  # Some keep their builds on another disk.
  add_programs
  sample cmake "$1" >CMakeLists.txt
  cmake -B build "${@:2}"
  cmake --build build
}

# check_demo COMMAND...
check_demo() {
  "$@" demo
  local video
  for video in auteur-demo/*.mp4; do says '^[1-9]' ffprobe -v error -show_entries format=duration -of csv=p=0 "$video"; done
  says PNG file auteur-demo/*.png
}

follows='^camera [1-3]\.[0-9] m up, [2-5]\.[0-9] m behind$'
hits='^the floor is 2\.0 m below$'
no_embree=-DCMAKE_DISABLE_FIND_PACKAGE_embree=ON

check_deb() {
  local deb=("$root"/build/packages/*.deb) path library
  dpkg-deb --raw-extract "${deb[0]}" deb
  for path in bin/auteur libexec/auteur/auteur-assimp include/auteur/{auteur{,_embree}.h,auteur.hpp,mesh_world.hpp} \
    share/{auteur/styles/default.toml,bash-completion/completions/auteur,zsh/vendor-completions/_auteur} \
    share/{fish/vendor_completions.d/auteur.fish,doc/auteur/{copyright,docs/install.md,styles/live.toml}}; do
    [[ -s deb/usr/$path ]] || fail "the .deb lacks /usr/$path"
  done
  for path in libauteur.a libauteur_embree.a libauteur_c{,_embree}.so auteur-config.cmake auteur{,_c,_embree,_c_embree}.pc; do
    says . find deb/usr/lib -name "$path"
  done
  says 'SONAME.*\[libauteur_c\.so\.1\]' readelf -d "$(find deb/usr/lib -name libauteur_c.so)"
  says '^auteur [0-9]' deb/usr/bin/auteur --version
  for library in libc6 'libstdc\+\+6' libembree libassimp libfmt; do says "^Depends:.* $library" cat deb/DEBIAN/control; done
  says '^Recommends: ffmpeg, fonts-' cat deb/DEBIAN/control
  ! grep -E '^Depends:.*(pagmo|ffmpeg|-dev)' deb/DEBIAN/control || fail "the .deb depends on too much"
  ! dpkg-deb --contents "${deb[0]}" | grep -v ' root/root ' || fail "the .deb has files that are not root's"
  ! grep -rlF "$root/" deb/usr --include='*.cmake' --include='*.pc' || fail "the .deb refers to the checkout"
}

check_installed_program() {
  printf 'v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n' >floor.obj
  says '"triangles": ?1\b' "$prefix/bin/auteur" inspect floor.obj --json
  check_demo "$prefix/bin/auteur"
}

check_find_package() {
  export CMAKE_PREFIX_PATH=$prefix
  consume 'project(game C)' "$no_embree"
  says "$follows" build/game
  consume 'project(game CXX)' "$no_embree"
  says "$follows" build/game
  sed -i 's/auteur 1/auteur 2/' CMakeLists.txt
  refuses 'compatible with requested version "2"' cmake -B build
  consume 'COMPONENTS embree'
  says "$hits" build/level
  refuses 'The component embree needs Embree' cmake -B build "$no_embree"
}

check_pkg_config() {
  # A shell would split what pkg-config prints at the prefix's space.
  cp -a "$prefix" copy
  LD_LIBRARY_PATH=$(find "$PWD/copy" -name libauteur.a -printf %h)
  export LD_LIBRARY_PATH PKG_CONFIG_PATH=$LD_LIBRARY_PATH/pkgconfig
  add_programs
  sample sh pkg-config >build.sh
  sh -e build.sh
  says "$follows" ./first-cpp
  says "$follows" ./first-c
  says "$hits" ./level
}

check_clone() {
  git clone --quiet "file://$root" clone
  git -C clone checkout --quiet "$commit"
  # With the flags of build/, the compiler cache has every object.
  AUTEUR_WERROR=$(sed -n 's/^AUTEUR_WERROR:BOOL=//p' "$root/build/CMakeCache.txt") check_demo clone/run
}

check_fetch_content() {
  local source=(-DAUTEUR_URL="file://$root" -DAUTEUR_COMMIT="$commit")
  consume FetchContent "${source[@]}" "$no_embree" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DCMAKE_PROJECT_fetching_game_INCLUDE="$root/packaging/quiet_guest.cmake"
  says "$follows" build/game
  says 'quiet guest' cmake -B build
  ! grep '"command".*first\.cpp' build/compile_commands.json | grep -E ' -[WfOD]' || fail "Auteur gave the host flags"
  ! find build/ -name 'libauteur_*' | grep . || fail "Auteur built more than the host links"
  cmake --install build --prefix installed
  [[ ! -e installed ]] || fail "Auteur installed itself with the host"

  # With the system's headers hidden, it says what is missing, and takes the host's own.
  local hidden=(cmake -B bare "${source[@]}" -DFETCHCONTENT_SOURCE_DIR_AUTEUR="$PWD/build/_deps/auteur-src"
    -DCMAKE_FIND_ROOT_PATH="$PWD/nowhere" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,PACKAGE}"=ONLY"
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
  refuses 'needs the headers of glm.*libglm-dev.*AUTEUR_GLM_INCLUDE_DIR' "${hidden[@]}"
  local target
  for target in glm tomlplusplus; do
    mkdir "own-$target"
    printf 'add_library(%s INTERFACE IMPORTED)\ntarget_include_directories(%s INTERFACE "%s")\n' \
      "$target::$target" "$target::$target" "$PWD/own-$target" >>own.cmake
    hidden+=(-DCMAKE_PROJECT_fetching_game_INCLUDE="$PWD/own.cmake")
    [[ $target != glm ]] || refuses 'needs the headers of toml\+\+.*libtomlplusplus-dev' "${hidden[@]}"
  done
  "${hidden[@]}"
  says 'own-tomlplusplus.*own-glm|own-glm.*own-tomlplusplus' cat bare/compile_commands.json
}

mkdir "$prefix"
tar -xf "$root"/build/packages/*.tar.gz -C "$prefix" --strip-components=1

# All at once, since most of them leave a core idle for part of the time.
checks=(deb installed_program find_package pkg_config clone fetch_content)
jobs=()
TIMEFORMAT='%0U s of CPU time, and %0S s in the system'
for name in "${checks[@]}"; do
  mkdir "$work/$name"
  (
    cd "$work/$name"
    time "check_$name"
  ) >"$work/$name.log" 2>&1 &
  jobs+=($!)
done
status=0
for index in "${!checks[@]}"; do
  if wait "${jobs[index]}"; then
    echo "passed: ${checks[index]} ($(tail -n 1 "$work/${checks[index]}.log"))"
  else
    status=1
    echo "FAILED: ${checks[index]}"
    tail -n 40 "$work/${checks[index]}.log"
  fi
done
((status == 0))
