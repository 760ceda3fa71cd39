#!/usr/bin/env bash
# Makes model.toml, which the adaptive camera uses, from 50 simulated players. No person played.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
auteur=${AUTEUR:-$here/../../../build/bin/auteur}
logs=$(mktemp -d)
trap 'rm -r "$logs"' EXIT

"$auteur" lab platform -o "$logs" --players 50
cd "$logs"
for player in player-*; do
  "$auteur" attention level.glb --take "$player/take.csv" --subject hero --camera "$player/camera.csv" \
    --areas "$player/areas.csv" --kinds kinds.csv --gaze "$player/gaze.csv" --screen 44x26 -o "$player/records.csv"
done
"$auteur" learn player-*/records.csv -o "$here/model.toml"
