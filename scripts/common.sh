# shellcheck shell=bash
# Sourced by the other scripts: installing packages and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
install_hint=""

build_packages=(g++ make cmake ninja-build ccache libtbb-dev libfmt-dev libcli11-dev
  nlohmann-json3-dev libyaml-cpp-dev zlib1g-dev libpng-dev libxxhash-dev libboost-dev libboost-context-dev)
test_packages=(libgtest-dev libbenchmark-dev)

# Installs the Debian packages that are missing. Where it may not, they may still come from conda or
# from a cluster's modules, so it only notes the line to print if the build then fails.
install_packages() {
  local missing=() package as_root=()
  if ! command -v apt-get >/dev/null; then
    install_hint="conda env create -f environment.yml && conda activate manystar"
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  install_hint="sudo apt-get install ${missing[*]}"
  [[ ! -d ${CONDA_PREFIX:-/nonexistent}/include/oneapi/tbb ]] || return 0
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || return 0
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null || true
}

fail_with_hint() {
  [[ -z $install_hint ]] || printf 'Something is missing. Run this, and try again:\n  %s\n' "$install_hint" >&2
  exit 3
}

# configure PRESET [CMAKE_ARGUMENT...]
configure() {
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  (cd "$root" && cmake --log-level=WARNING --preset "$@" >/dev/null) || fail_with_hint
}

# build PRESET [CMAKE_BUILD_ARGUMENT...]
build() {
  (cd "$root" && cmake --build --parallel "$(nproc)" --preset "$@" >&2)
}

# build_with_tests PRESET [CMAKE_ARGUMENT...]
build_with_tests() {
  install_packages "${build_packages[@]}" "${test_packages[@]}"
  configure "$@" -DMANYSTAR_TESTS=ON
  build "$1"
}

# Makes build/venv with the Python tools, and puts it first on the PATH.
use_python_tools() {
  install_packages python3-venv python3-dev
  [[ -x $root/build/venv/bin/pip ]] || python3 -m venv "$root/build/venv" || fail_with_hint
  export PATH=$root/build/venv/bin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1
  pip install --quiet -r "$root/tests/requirements.txt"
}
