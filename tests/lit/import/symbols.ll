; Global values and their constants come back from an export as they went in.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2>&1 | count 0
; RUN: mlir-opt %t.mlir -o /dev/null
; RUN: FileCheck %s < %t.mlir
; RUN: mlir-c-translate --to-llvmir %t.mlir -o %t.ll
; RUN: %python %S/Inputs/same_ir.py %s %t.ll

; CHECK: llvm.data_layout = "e-m:w-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128"
; CHECK-SAME: llvm.module_asm = [".text", "nop"]
target datalayout = "e-m:w-p270:32:32-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"
module asm ".text"
module asm "nop"

%node = type <{ i8, ptr }>
%hidden = type opaque
$shared = comdat samesize

; CHECK: @text("a\0Ab\00")
@text = private unnamed_addr constant [4 x i8] c"a\0Ab\00", section ".rdata$x", align 2
; CHECK: @table(dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi16>)
@table = internal global [2 x [2 x i16]] [[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 4]]
; CHECK: @zeros(dense<0> : tensor<1000000000xi32>)
@zeros = common global [1000000000 x i32] zeroinitializer, align 16
@sparse = global [2 x [3 x i8]] [[3 x i8] zeroinitializer, [3 x i8] c"abc"]
@bits = weak global [3 x i1] [i1 true, i1 false, i1 true]
@odd = global [2 x i24] [i24 -1, i24 65536]
@lanes = global <2 x double> <double 1.0, double poison>
@vectors = global [2 x <2 x half>] [<2 x half> <half 1.0, half 2.0>, <2 x half> zeroinitializer]
@empty = global [0 x i32] zeroinitializer
@unset = global { i32, float } undef
@shared = linkonce_odr local_unnamed_addr global %node <{ i8 1, ptr @shared }>, comdat
@offset = global i32 trunc (i64 sub (i64 ptrtoint (ptr @text to i64), i64 ptrtoint (ptr @offset to i64)) to i32)
@far = addrspace(1) externally_initialized global ptr addrspace(1) addrspacecast (ptr @bits to ptr addrspace(1))
@opaque = extern_weak hidden global %hidden
; CHECK: @slot{{.*}} llvm.tls_model = "initialexec"
@slot = thread_local(initialexec) global i32 7
@imported = external dllimport global i32
@llvm.used = appending global [1 x ptr] [ptr @table], section "llvm.metadata"

; CHECK: llvm.mlir.global_ctors ctors = [@start], priorities = [7 : i32], data = [@shared]
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @start, ptr @shared }]
; The op for destructors wants definitions, so this list stays a variable.
; CHECK: llvm.mlir.global appending @llvm.global_dtors
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @stop, ptr null }]

@second = dllexport alias i16, getelementptr inbounds nuw (i8, ptr @table, i64 2)
@chosen = ifunc void (), ptr @choose

declare dllimport x86_vectorcallcc void @stop()

define protected void @start() unnamed_addr section ".init" comdat($shared) align 64 gc "shadow-stack" {
  ret void
}

define internal ptr @choose() {
  ret ptr @start
}
