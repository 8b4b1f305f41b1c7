// A module that asks for DWARF gets no CodeView.
// RUN: clang --target=x86_64-pc-windows-msvc -gdwarf -S -emit-llvm %s -o - \
// RUN:   | mlir-c-translate --from-llvmir | mlir-c-translate --to-llvmir | FileCheck %s --implicit-check-not=CodeView
// CHECK: !"Dwarf Version"
int f(void) { return 1; }
