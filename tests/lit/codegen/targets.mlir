// Each triple gets the processor and the ABI that C has there.
//
// DEFINE: %{compile} = mlir-c-compile %s -S -O2
// RUN: %{compile} --target=arm-linux-gnueabihf | FileCheck %s --check-prefix=VFP
// RUN: %{compile} --target=armv6-linux-gnueabihf | FileCheck %s --check-prefix=VFP
// RUN: %{compile} --target=thumbv7em-none-eabihf | FileCheck %s --check-prefix=VFP
// VFP: vadd.f32 s0, s0, s1
// RUN: %{compile} --target=thumbv7em-none-eabi | FileCheck %s --check-prefix=SOFT
// SOFT: __aeabi_fadd
// RUN: %{compile} --target=riscv64-linux-gnu | FileCheck %s --check-prefix=RISCV
// RUN: %{compile} --target=riscv32-linux-gnu | FileCheck %s --check-prefix=RISCV
// RISCV: fadd.s fa0, fa0, fa1
// RUN: %{compile} --target=riscv32-none-elf | FileCheck %s --check-prefix=BARE
// BARE: __addsf3
// RUN: sed 's|^// FLAG:||' %s | mlir-c-compile -S -O2 --target=riscv64-linux-gnu \
// RUN:   | FileCheck %s --check-prefix=LP64
// LP64: fmv.x.w a0
// FLAG: llvm.module_flags [#llvm.mlir.module_flag<error, "target-abi", "lp64">]

// RUN: %{compile} --target=x86_64-linux-gnu | FileCheck %s --check-prefix=PIC
// PIC: counter@GOTPCREL(%rip)
// RUN: %{compile} --target=x86_64-linux-gnu --no-pic | FileCheck %s --check-prefix=FIXED
// FIXED: movl $counter, %eax

// RUN: for triple in i686-linux-gnu i686-windows-msvc x86_64-w64-mingw32 x86_64-apple-macos \
// RUN:     aarch64-linux-gnu arm64-apple-macos aarch64-windows-msvc arm-linux-gnueabi \
// RUN:     mipsel-linux-gnu mips64-linux-gnuabi64 powerpc64le-linux-gnu powerpc64-linux-musl \
// RUN:     hexagon-linux-musl s390x-linux-gnu loongarch64-linux-gnu wasm32; do \
// RUN:   mlir-c-compile %s --target=$triple -o %t.o && llvm-nm %t.o | grep 'T _\?add$' || exit 1; \
// RUN: done

// RUN: not %{compile} --target=pdp11-unix 2>&1 | FileCheck %s --check-prefix=TARGET
// TARGET: error: unknown target 'pdp11-{{.*}}unix'
// RUN: not %{compile} --cpu=abacus 2>&1 | FileCheck %s --check-prefix=CPU
// RUN: not %{compile} --cpu=abacus --target=riscv64-linux-gnu 2>&1 | FileCheck %s --check-prefix=CPU
// CPU: error: unknown processor 'abacus'
// RUN: not %{compile} --features=+beads 2>&1 | FileCheck %s --check-prefix=FEATURE
// FEATURE: error: unknown feature '+beads'
// RUN: not %{compile} --features=avx 2>&1 | FileCheck %s --check-prefix=SIGN
// SIGN: error: the feature 'avx' needs '+' or '-'
// RUN: not %{compile} --cpu=native --target=wasm32 2>&1 | FileCheck %s --check-prefix=NATIVE
// NATIVE: error: the processor 'native' is of another architecture
// RUN: not %{compile} --cpu=sifive-s21 --target=riscv64-linux-gnu 2>&1 | FileCheck %s --check-prefix=FLOATS
// FLOATS: error: {{.*}} Hard-float 'd' ABI
// RUN: not mlir-c-compile %s --target=nvptx64-nvidia-cuda -o %t.o 2>&1 | FileCheck %s --check-prefix=PTX
// PTX: error: LLVM writes no object files for 'nvptx64-nvidia-cuda'
// RUN: echo 'module attributes {llvm.data_layout = "e-m:o"} {}' \
// RUN:   | not mlir-c-compile -S --target=x86_64-linux-gnu 2>&1 | FileCheck %s --check-prefix=LAYOUT
// LAYOUT: error: the module's data layout "e-m:o" does not suit

llvm.mlir.global @counter(0 : i32) : i32

llvm.func @add(%a: f32, %b: f32) -> f32 {
  %sum = llvm.fadd %a, %b : f32
  llvm.return %sum : f32
}

llvm.func @address() -> !llvm.ptr {
  %address = llvm.mlir.addressof @counter : !llvm.ptr
  llvm.return %address : !llvm.ptr
}
