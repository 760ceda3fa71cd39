#!/usr/bin/env bash
# Builds a wheel, installs it in a new environment outside the checkout, and checks it there. Options go to pytest.
# With `bench`, it measures the package instead.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
here=$root/bindings/python
tools=$root/build-python-tools

# Debian 12 has no scikit-build-core.
packages=(python=3.12 pip scikit-build-core pybind11 numpy scipy pytest mypy)
if [[ ! -x $tools/bin/python ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, or make a Python environment in $tools with: ${packages[*]}" >&2
    exit 1
  fi
  echo "Installing ${packages[*]}" >&2
  micromamba create --quiet --yes --no-pyc --prefix "$tools" --override-channels --channel conda-forge "${packages[@]}"
fi

work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT
cd "$work"
pip=("$tools/bin/python" -m pip --quiet --disable-pip-version-check)
export PIP_ROOT_USER_ACTION=ignore

# It sees the tools' packages, and nothing of the checkout.
"$tools/bin/python" -m venv --without-pip environment
python=$work/environment/bin/python
"$tools/bin/python" -c 'import site; print(*site.getsitepackages(), sep="\n")' \
  >"$("$python" -c 'import site; print(site.getsitepackages()[0])')/tools.pth"

mypy=("$python" -m mypy --config-file "$root/pyproject.toml" --no-error-summary)
# Python would ask for g++ by that name, and ccache would then miss what build/ compiled with c++.
CXX=${CXX:-c++} "${pip[@]}" wheel --no-build-isolation --no-deps --no-index --wheel-dir . "$root"
"${pip[@]}" --python "$python" install --no-deps --no-index ./auteur-*.whl

if [[ ${1:-} == bench ]]; then
  cp "$here/bench.py" .
  "$python" bench.py
  exit
fi

# The tests run the examples and the manual's samples, and compare with the command.
cp -r "$here/tests" "$root/examples/python" "$root/bindings/parity/walk.py" "$here/bench.py" "$root/docs/python.md" .
{
  # The package's generated modules are only in the wheel. mypy would not report on an installed package.
  mkdir source
  cp -r environment/lib/python*/site-packages/auteur source
  (cd source && "${mypy[@]}" auteur)
  "${mypy[@]}" python walk.py bench.py
  # pybind11's classes have a metaclass that a stub cannot name. Their members are still checked.
  echo 'auteur\._core\.(Occlusion|Stopper|Tracking)' >allowed.txt
  "$python" -m mypy.stubtest --concise --mypy-config-file "$root/pyproject.toml" --allowlist allowed.txt auteur._core
} &
typing=$!
AUTEUR_PROGRAM=$root/build/bin/auteur "$python" -m pytest --quiet tests "$@"
"$root/build/bin/walk-cpp" >walk.txt
"$python" walk.py | cmp - walk.txt
wait "$typing"
"$python" -B "$root/bindings/tests/new_setting.py"
echo "The wheel passed its tests and type checks, and walks as C++ does."
