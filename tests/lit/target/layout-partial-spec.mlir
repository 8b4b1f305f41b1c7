// A spec lies over the layout of the triple.
// RUN: mlir-c-translate --to-llvmir --split-input-file %s | FileCheck %s

// CHECK: target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
// CHECK: @n = global i32 4
module attributes {llvm.target_triple = "i686-unknown-linux-gnu",
                   dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {
  llvm.mlir.global @n() : i32 {
    %z = llvm.mlir.zero : !llvm.ptr
    %p = llvm.getelementptr %z[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
    %n = llvm.ptrtoint %p : !llvm.ptr to i32
    llvm.return %n : i32
  }
}

// -----

// Each entry takes the place of its own item, and 0 removes one.
// CHECK: target datalayout = "E-n16-p0:32:16:16:32-i64:32-m:e-Fi8-v128:64:128-a:0:32"
module attributes {llvm.target_triple = "armeb-none-eabi", dlti.dl_spec = #dlti.dl_spec<
  "dlti.endianness" = "big", "dlti.legal_int_widths" = array<i32: 16>,
  "dlti.stack_alignment" = 0 : i64, !llvm.ptr = dense<[32, 16, 16]> : vector<3xi64>,
  i64 = dense<32> : vector<2xi64>>} { llvm.func @f() }

// -----

// A string is the whole layout, unless it is empty.
// CHECK: target datalayout = "E-p:32:32"
module attributes {llvm.target_triple = "armeb-none-eabi",
                   llvm.data_layout = "E-p:32:32"} { llvm.func @f() }

// -----

// CHECK: target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
module attributes {llvm.target_triple = "riscv32", llvm.data_layout = ""} { llvm.func @f() }
