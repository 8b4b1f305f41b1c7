# both_ways.sh TRIPLE COUNT STEM SEED [CLANG FLAGS]: generates a program, and builds and runs it.
set -e
inputs=$(dirname "$0")
triple=$1 count=$2 stem=$3 seed=$4
shift 4
python3 "$inputs/both_ways.py" "$triple" "$count" "$stem.c" "$stem.mlir" "$seed"
mlir-c-translate --to-llvmir "$stem.mlir" -o "$stem.ll"
set -- -w -Wno-psabi -Xclang -fexperimental-max-bitint-width=256 "$@" "$stem.c" "$stem.ll"
case $triple in
*windows*) exec python3 "$inputs/../../../support/run_target.py" windows "$@" ;;
wasm*) exec python3 "$inputs/../../../support/run_target.py" wasm "$@" ;;
aarch64*) emulator=qemu-aarch64 ;;
i686*)
  emulator=qemu-i386
  set -- "$@" -msse2 -nostdlib "$inputs/i386_runtime.c"
  ;;
esac
clang --target="$triple" -static -fuse-ld=lld "$@" -o "$stem.exe"
$emulator "$stem.exe"
