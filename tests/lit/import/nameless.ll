; RUN: mlir-c-translate --from-llvmir %s | mlir-c-opt | FileCheck %s

%0 = type { i8 }
%1 = type { i16 }
%nameless.0 = type { i32 }
$group = comdat any

; CHECK: llvm.comdat @__llvm_global_comdat_0
; CHECK: @mlir.llvm.nameless_global_1() {{.*}} : !llvm.struct<"nameless.1", (i8)>
@0 = external global %0
; CHECK: @mlir.llvm.nameless_global_0() {{.*}} : !llvm.struct<"nameless.2", (i16)>
@mlir.llvm.nameless_global_0 = external global %1
; CHECK: @__llvm_global_comdat() {{.*}} : !llvm.struct<"nameless.0", (i32)>
@__llvm_global_comdat = global %nameless.0 zeroinitializer, comdat($group)

; CHECK: llvm.func internal @mlir.llvm.nameless_global_2
; CHECK: llvm.mlir.addressof @mlir.llvm.nameless_global_1
define internal ptr @1() {
  ret ptr @0
}
