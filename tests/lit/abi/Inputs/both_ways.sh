# both_ways.sh TRIPLE[:ABI] COUNT STEM SEED [CLANG FLAGS]: generates a program, and builds and runs it.
set -e
inputs=$(dirname "$0")
target=$1 triple=${1%:*} count=$2 stem=$3 seed=$4
shift 4
flags=$(python3 "$inputs/both_ways.py" "$target" "$count" "$stem.c" "$stem.mlir" "$seed")
mlir-c-translate --to-llvmir "$stem.mlir" -o "$stem.ll"
set -- -w -Wno-psabi ${flags#--target=* } "$@"
run_target=$inputs/../../../support/run_target.py
case $triple in
x86_64*linux*)
  clang "$@" "$stem.c" "$stem.ll" -fuse-ld=lld -o "$stem.exe"
  exec "$stem.exe"
  ;;
x86_64*msvc) exec python3 "$run_target" windows "$@" "$stem.c" "$stem.ll" ;;
wasm*) exec python3 "$run_target" wasm "$@" "$stem.c" "$stem.ll" ;;
x86_64*gnu)
  clang --target="$triple" "$@" -c "$stem.c" -o "$stem.c.o"
  clang --target="$triple" "$@" -c "$stem.ll" -o "$stem.o"
  x86_64-w64-mingw32-gcc "$stem.c.o" "$stem.o" -o "$stem.exe"
  exec python3 "$run_target" wine "$stem.exe"
  ;;
i686*) machine=i386 ;;
aarch64* | arm64*) machine=aarch64 ;;
*)
  # These need no libc, and so no cross toolchain.
  machine=$(sed -E 's/-.*//; s/^(arm|thumb)(eb)?.*/arm\2/; s/powerpc/ppc/' <<<"$triple")
  case $machine in
  mips*) set -- "$@" -mno-abicalls -mno-gpopt ;;
  hexagon) set -- "$@" -mv67 -mllvm -hexagon-small-data-threshold=0 ;;
  esac
  clang --target="$triple" "$@" -ffreestanding -fno-pic -fno-stack-protector -c "$stem.c" -o "$stem.c.o"
  clang --target="$triple" "$@" -O1 -ffreestanding -fno-pic -c "$inputs/runtime.c" -o "$stem.runtime.o"
  clang --target="$triple" "$@" -fno-pic -c "$stem.ll" -o "$stem.o"
  ld.lld -e start "$stem.o" "$stem.c.o" "$stem.runtime.o" -o "$stem.exe"
  exec "qemu-$machine" "$stem.exe"
  ;;
esac

# Any other system's code keeps its convention in an ELF object, which runs on Linux with no libc.
set -- "$@" -fno-stack-protector -mno-stack-arg-probe -fno-asynchronous-unwind-tables
clang --target="$triple" "$@" -S -emit-llvm "$stem.c" -o "$stem.c.ll"
clang --target="$triple" "$@" -S -emit-llvm -ffreestanding "$inputs/runtime.c" -o "$stem.runtime.ll"
case $triple in *linux*) ;; *) triple=$triple-elf ;; esac
for part in "$stem" "$stem.c" "$stem.runtime"; do
  sed '/^target datalayout/s/-m:.-/-m:e-/' "$part.ll" |
    clang --target="$triple" "$@" -fno-pic -c -x ir - -o "$part.o"
done
ld.lld -e start "$stem.o" "$stem.c.o" "$stem.runtime.o" -o "$stem.exe"
qemu-$machine "$stem.exe"
