# What the scripts share: the packages that each job needs, and how to install them and build.
# Sourcing this file changes to the top of the project.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(cmake ninja-build gcc g++ llvm-22-dev)
test_packages=(libcmocka-dev python3 llvm-22-tools mlir-22-tools clang-22 lld-22 wine64 nodejs
  qemu-user libc6-dev-arm64-cross libgcc-12-dev-arm64-cross graphviz)
real_input_packages=(python3 clang-22 mlir-22-tools libstb-dev nlohmann-json3-dev fonts-dejavu-core
  sound-theme-freedesktop)

say() { printf '== %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

is_debian_12() {
  [[ -r /etc/os-release ]] && (. /etc/os-release && [[ ${ID-} == debian && ${VERSION_ID-} == 12 ]])
}

# Installs those of the named packages that are missing. On another system, only names them.
require_packages() {
  if ! is_debian_12; then
    say "This is not Debian 12, so nothing is installed. These Debian packages, or their like, are needed: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  say "Installing ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "first run, as root: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  # One unreachable source need not stop the installation.
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" ||
    fail "cannot install them; Debian 12 has LLVM 22 in its bookworm-security suite, which apt must list"
}

# build FOLDER TARGET [CMAKE FLAGS]: makes a Release build, unless the flags say otherwise.
build() {
  local folder=$1 target=$2 generator=()
  shift 2
  if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
    generator=(-G Ninja)
  fi
  say "Building in $folder"
  cmake -S . -B "$folder" "${generator[@]}" -DCMAKE_BUILD_TYPE=Release "$@"
  cmake --build "$folder" --parallel "$(processors)" --target "$target"
}

processors() { getconf _NPROCESSORS_ONLN; }
