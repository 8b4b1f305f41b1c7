// Calls of every kind, inline assembly, and the intrinsics whose arguments aren't all operands.
// RUN: mlir-c-translate --to-llvmir %s > %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: opt -passes=verify -disable-output %t.ll

llvm.func fastcc @callee(f32, !llvm.ptr) -> f32

// CHECK-LABEL: @calls(
llvm.func fastcc @calls(%x: f32, %p: !llvm.ptr) -> f32 {
  // CHECK-NEXT: tail call nnan fastcc noundef float @callee(float %0, ptr nonnull %1) #[[CALL:.*]] [ "a"(), "b"(float %0, ptr %1) ]
  %0 = llvm.call fastcc tail @callee(%x, %p) ["a"(), "b"(%x, %p : f32, !llvm.ptr)]
      {fastmathFlags = #llvm.fastmath<nnan>, no_unwind, llvm.passthrough = ["cold"]}
      : (f32, !llvm.ptr {llvm.nonnull}) -> (f32 {llvm.noundef})
  // CHECK-NEXT: call void (ptr, ...) %1(ptr %1, float %0)
  llvm.call %p(%p, %x) vararg(!llvm.func<void (ptr, ...)>) : !llvm.ptr, (!llvm.ptr, f32) -> ()
  // CHECK-NEXT: musttail call fastcc float %1(float %0, ptr %1)
  %1 = llvm.call fastcc musttail %p(%x, %p) : !llvm.ptr, (f32, !llvm.ptr) -> f32
  llvm.return %1 : f32
}

// CHECK-LABEL: @assembly(
llvm.func @assembly(%p: !llvm.ptr) {
  // CHECK-NEXT: call i32 asm sideeffect alignstack inteldialect "mov $0, $1", "=r,r"(ptr %0)
  %0 = llvm.inline_asm has_side_effects is_align_stack asm_dialect = intel "mov $0, $1", "=r,r" %p
      : (!llvm.ptr) -> i32
  // CHECK-NEXT: call void asm "", "*m"(ptr elementtype(i8) %0)
  llvm.inline_asm operand_attrs = [{elementtype = i8}] "", "*m" %p : (!llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @by_name(
llvm.func @by_name(%x: f32, %p: !llvm.ptr) {
  // CHECK-NEXT: call float @llvm.round.f32(float %0)
  // CHECK-NEXT: call float @llvm.round.f32(float %0)
  %0 = llvm.call_intrinsic "llvm.round"(%x) : (f32) -> f32
  %1 = llvm.call_intrinsic "llvm.round.f32"(%x) : (f32) -> f32
  // CHECK-NEXT: call i64 @llvm.read_register.i64(metadata !{{[0-9]+}})
  %2 = llvm.call_intrinsic "llvm.read_register"() {llvm.metadata_args = [[0, ["rsp"]]]} : () -> i64
  %one = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: %[[SLOT:.*]] = alloca i8
  // CHECK-NEXT: call void (...) @llvm.localescape(ptr %[[SLOT]])
  %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.call_intrinsic "llvm.localescape"(%slot) : (!llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: @from_table(
llvm.func @from_table(%x: f32, %p: !llvm.ptr, %n: i64, %mask: vector<4xi1>) {
  // CHECK-NEXT: call void @llvm.memcpy.inline.p0.p0.i32(ptr align 4 %1, ptr %1, i32 8, i1 true)
  "llvm.intr.memcpy.inline"(%p, %p) <{len = 8 : i32, isVolatile = true,
      arg_attrs = [{llvm.align = 4}, {}]}> : (!llvm.ptr, !llvm.ptr) -> ()
  // CHECK-NEXT: call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %2, i64 %2)
  %0 = "llvm.intr.umul.with.overflow"(%n, %n) : (i64, i64) -> !llvm.struct<(i64, i1)>
  // CHECK-NEXT: @llvm.masked.load.v4f32.p0(ptr align 8 %1, <4 x i1> %3, <4 x float> poison)
  %1 = llvm.intr.masked.load %p, %mask {alignment = 8 : i32}
      : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  // CHECK-NEXT: @llvm.matrix.column.major.store.v4f32.i64({{.*}}, ptr align 4 %1, i64 %2, i1 false, i32 2, i32 2)
  llvm.intr.matrix.column.major.store %1, %p, <stride = %n>
      {isVolatile = false, rows = 2 : i32, columns = 2 : i32} : vector<4xf32> to !llvm.ptr stride i64
  // CHECK-NEXT: fptrunc.f16.f32(float %0, metadata !"round.upward", metadata !"fpexcept.maytrap") #[[STRICT:.*]]
  %2 = llvm.intr.experimental.constrained.fptrunc %x upward maytrap : f32 to f16
  // CHECK-NEXT: call void @llvm.assume(i1 true) [ "align"(ptr %1, i64 %2) ]
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true ["align"(%p, %n : !llvm.ptr, i64)] : i1
  llvm.return
}

// CHECK-DAG: attributes #[[CALL]] = { cold nounwind }
// CHECK-DAG: attributes #[[STRICT]] = { strictfp }
