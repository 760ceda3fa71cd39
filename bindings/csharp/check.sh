#!/usr/bin/env bash
# Builds and tests the C# binding, in build/csharp/.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$root"
here=bindings/csharp
out=build/csharp
dotnet_home=$root/build-dotnet
runtimes=(mono)
references=()
with_dotnet=false
bench=false
for word in "$@"; do
  case $word in
    dotnet) with_dotnet=true ;;
    bench) bench=true ;;
    *)
      echo "Usage: ./run csharp [dotnet] [bench]" >&2
      exit 2
      ;;
  esac
done

compile() { mcs -optimize -warn:4 -warnaserror -langversion:7.2 "$@"; }

# program NAME SOURCES AND OPTIONS. .NET runs what Mono's compiler builds, once it is told which framework to use.
program() {
  compile "-r:$out/Auteur.dll" "${references[@]}" "-out:$out/$1.exe" "${@:2}"
  echo '{"runtimeOptions": {"rollForward": "Major", "framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}' \
    >"$out/$1.runtimeconfig.json"
}

# Debian has no .NET SDK, so it comes from conda-forge.
find_dotnet() {
  if command -v dotnet >/dev/null; then return; fi
  export DOTNET_ROOT=$dotnet_home/lib/dotnet
  PATH=$PATH:$DOTNET_ROOT
  if command -v dotnet >/dev/null; then return; fi
  if ! command -v micromamba >/dev/null; then
    echo "This needs the .NET 8 SDK. Put dotnet on the PATH, or install micromamba and this script will fetch it." >&2
    exit 1
  fi
  echo "Installing the .NET SDK" >&2
  micromamba create --quiet --yes --prefix "$dotnet_home" --override-channels --channel conda-forge dotnet-sdk=8
}

# Prints the manual's Nth C# sample.
sample() { awk -v wanted="$1" '/^```/ { inside = /csharp/ && ++seen == wanted; next } inside' docs/csharp.md; }

./run install mono-mcs mono-devel clang python3
# The reference walk is configured with the tests.
grep -qs '^AUTEUR_TESTS:BOOL=ON' build/CMakeCache.txt || ./run test --tests-regex '^parity'
cmake --build build --target auteur_c auteur_c_embree settings_table walk-cpp --parallel "$(getconf _NPROCESSORS_ONLN)"
python3 -B bindings/generator/generate.py csharp "$out" build/settings.tsv
export LD_LIBRARY_PATH=$root/build/src:$root/build/bindings/parity${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}

if $with_dotnet; then
  find_dotnet
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
  dotnet build "$here/Auteur.csproj" --configuration Release --artifacts-path "$out/sdk" --source "$root/$out" \
    --disable-build-servers --verbosity quiet -warnaserror
  cp "$out"/sdk/bin/Auteur/release/Auteur.{dll,xml} "$out"
  runtimes+=(dotnet)
  references=(-r:Facades/netstandard.dll -define:NET_STANDARD)
else
  compile -target:library -unsafe "-doc:$out/Auteur.xml" "-out:$out/Auteur.dll" "$here"/src/*.cs "$out/Generated.cs"
fi

if $bench; then
  cmake --build build --target timed_walk
  program Bench -main:Bench "$here/bench/Bench.cs" bindings/parity/Walk.cs
  for runtime in "${runtimes[@]}"; do echo "$runtime: $("$runtime" "$out/Bench.exe")"; done
  exit
fi

program Tests -main:Runner "$here"/tests/*.cs bindings/parity/Walk.cs
program Walk bindings/parity/Walk.cs
program First examples/csharp/First.cs
sample 1 | diff - examples/csharp/First.cs
sample 2 >"$out/Unity.cs"
sample 3 >"$out/Godot.cs"
sample 4 >"$out/Custom.cs"
sample 5 >"$out/KillCam.cs"
program Engines -target:library "$out"/{Unity,Godot,Custom,KillCam}.cs "$here"/tests/stand-ins/*.cs

build/bin/walk-cpp >"$out/walk.txt"
for runtime in "${runtimes[@]}"; do
  echo "Under $runtime:"
  "$runtime" "$out/Tests.exe"
  "$runtime" "$out/Walk.exe" | cmp - "$out/walk.txt"
  echo "The walk has the bits of the C++ one."
  "$runtime" "$out/First.exe" | tail -n 1 | grep -E '^camera [1-9]\.[0-9] m up, [1-9]\.[0-9] m behind$'
done
