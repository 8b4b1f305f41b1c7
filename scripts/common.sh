# What the scripts share: the packages that each job needs, and how to install them and build.
# Sourcing this file changes to the top of the project.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build_packages=(cmake ninja-build gcc g++ llvm-22-dev libmimalloc-dev libjansson-dev)
test_packages=(libcmocka-dev libmpfr-dev python3 llvm-22-tools mlir-22-tools clang-22 lld-22 wine64 nodejs
  qemu-user libc6-dev-arm64-cross libgcc-12-dev-arm64-cross graphviz locales gdb neovim
  gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32 libstdc++-12-dev-arm64-cross
  libstdc++-12-dev-armhf-cross libstdc++-12-dev-riscv64-cross)
packaging_packages=(git pkg-config dpkg-dev file clang-22 lld-22 wine64 nodejs python3 llvm-19-dev
  gdb gcc-mingw-w64-x86-64-win32)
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
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 ||
    fail "cannot install them; Debian 12 has LLVM 22 in its bookworm-security suite, which apt must list"
}

# build FOLDER "TARGET..." [CMAKE FLAGS]: makes a Release build, unless the flags say otherwise.
build() {
  local folder=$1 targets generator=()
  read -ra targets <<<"$2"
  shift 2
  if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
    generator=(-G Ninja)
  fi
  say "Building in $folder"
  cmake -S . -B "$folder" "${generator[@]}" -DCMAKE_BUILD_TYPE=Release "$@"
  cmake --build "$folder" --parallel "$(processors)" --target "${targets[@]}"
}

processors() { getconf _NPROCESSORS_ONLN; }

# The project's files that match these pathspecs, committed or not.
files() { git ls-files --cached --others --exclude-standard -- "$@"; }

# Sets $scratch to a folder outside the checkout. All that runs under Wine shares a prefix there.
# The script that made the folder stops that prefix's server and removes it on leaving.
use_scratch() {
  if [[ ! ${MLIRC_SCRATCH-} ]]; then
    MLIRC_SCRATCH=$(mktemp -d -t mlirc.XXXXXX)
    trap drop_scratch EXIT
  fi
  scratch=$MLIRC_SCRATCH
  export MLIRC_SCRATCH MLIRC_WINE_HOME=$scratch/wine WINEPREFIX=$scratch/wine/prefix
  mkdir -p "$MLIRC_WINE_HOME"
}

drop_scratch() {
  if [[ -d $WINEPREFIX ]]; then
    PATH=$PATH:/usr/lib/wine timeout 20 sh -c 'wineserver64 -k; wineserver64 -w' || true
  fi
  rm -rf "$scratch"
}

# Calls the function step_NAME for each name, and goes on after a failure. Fails if any did.
run_steps() {
  local step status failed=() TIMEFORMAT
  for step; do
    declare -F "step_$step" >/dev/null || fail "there is no step '$step'"
  done
  for step; do
    say "$step"
    TIMEFORMAT="== $step took %0R s, and %0U + %0S s of CPU"
    # `set -e` has no force in a command whose status is tested, so the status is read afterwards.
    set +e
    time (set -e; "step_$step") </dev/null
    status=$?
    set -e
    ((status == 0)) || failed+=("$step")
  done
  ((${#failed[@]} == 0)) || say "These steps failed: ${failed[*]}"
  echo "steps: $(($# - ${#failed[@]})) passed, ${#failed[@]} failed"
  ((${#failed[@]} == 0))
}
