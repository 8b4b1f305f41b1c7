# both_ways.sh TRIPLE COUNT STEM SEED [CLANG FLAGS]: generates a program, and builds and runs it.
set -e
inputs=$(dirname "$0")
triple=$1 count=$2 stem=$3 seed=$4
shift 4
python3 "$inputs/both_ways.py" "$triple" "$count" "$stem.c" "$stem.mlir" "$seed"
mlir-c-translate --to-llvmir "$stem.mlir" -o "$stem.ll"
set -- -w -Wno-psabi -Xclang -fexperimental-max-bitint-width=256 "$@"
run_target=$inputs/../../../support/run_target.py
case $triple in
x86_64*linux*)
  clang "$@" "$stem.c" "$stem.ll" -fuse-ld=lld -o "$stem.exe"
  exec "$stem.exe"
  ;;
x86_64*msvc) exec python3 "$run_target" windows "$@" "$stem.c" "$stem.ll" ;;
wasm*) exec python3 "$run_target" wasm "$@" "$stem.c" "$stem.ll" ;;
x86_64*) machine=x86_64 ;;
i686*)
  machine=i386
  set -- "$@" -msse2
  ;;
*) machine=aarch64 ;;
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
[ $machine = x86_64 ] || emulator=qemu-$machine
$emulator "$stem.exe"
