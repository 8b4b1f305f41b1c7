; Calls, intrinsics and attributes come back from an export as they went in.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2>&1 | count 0
; RUN: mlir-opt %t.mlir -o /dev/null
; RUN: FileCheck %s < %t.mlir
; RUN: mlir-c-translate --to-llvmir %t.mlir -o %t.ll
; RUN: %python %S/Inputs/same_ir.py %s %t.ll

@other_name = alias void (), ptr @calls

; CHECK: llvm.func @allocate
; CHECK-SAME: memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = readwrite, errnoMem = write,
; CHECK-SAME: passthrough = ["cold", ["allocsize", "4294967295"], "bare", ["key", "value"]]
; CHECK-SAME: target_features = #llvm.target_features<["+sse", "-avx"]>
define noalias ptr @allocate(i64 noundef) cold nounwind allocsize(0) uwtable(sync) vscale_range(1,4)
    memory(argmem: read, inaccessiblemem: readwrite, errnomem: write) "bare" "key"="value"
    "frame-pointer"="non-leaf" "target-cpu"="x86-64" "target-features"="+sse,-avx"
    "no-nans-fp-math"="true" "aarch64_pstate_sm_body" {
  ret ptr null
}

; CHECK: llvm.func swiftcc @unusual(!llvm.ptr {llvm.passthrough = ["swiftself"]},
; CHECK-SAME: vector<2x!llvm.ptr> {llvm.noundef, llvm.passthrough = {{\[\[}}"align", "8"]]}
declare swiftcc void @unusual(ptr swiftself, <2 x ptr> noundef align 8, float nofpclass(nan) "key")

declare signext i8 @variadic(ptr, ...)

; CHECK-LABEL: llvm.func @calls
define void @calls(ptr %p, float %f) {
  ; CHECK: llvm.call @variadic({{.*}}llvm.passthrough = ["returns_twice"]
  %1 = call signext i8 (ptr, ...) @variadic(ptr byval(i32) %p, i32 1) returns_twice nounwind
  ; CHECK: llvm.call fastcc tail %arg0({{.*}} ["deopt"(%arg1 : f32), "empty"()]
  %2 = tail call nnan fastcc float %p(float %f) [ "deopt"(float %f), "empty"() ]
  ; A call of another type than its callee goes through the address.
  ; CHECK: llvm.call %{{.*}}(%arg1) : !llvm.ptr, (f32) -> ()
  call void @allocate(float %f)
  notail call void @other_name()
  ; CHECK: llvm.inline_asm has_side_effects asm_dialect = intel operand_attrs = [{elementtype = i32}, {}]
  %3 = call i32 asm sideeffect inteldialect "mov $0, $1", "=r,*m,r"(ptr elementtype(i32) %p, i32 1)
  ret void
}

; CHECK-LABEL: llvm.func @intrinsics
define void @intrinsics(ptr %p, i32 %i, <4 x i1> %mask, <4 x i32> %v) {
  ; CHECK: "llvm.intr.memcpy"({{.*}}llvm.align = 4 {{.*}} isVolatile = true
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %p, ptr %p, i32 %i, i1 true)
  ; CHECK: "llvm.intr.sadd.with.overflow"
  %1 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %i, i32 1)
  ; CHECK: llvm.intr.masked.load {{.*}} {alignment = 2 : i32}
  %2 = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 2 %p, <4 x i1> %mask, <4 x i32> %v)
  ; CHECK: llvm.intr.assume %{{.*}} ["nonnull"(%arg0 : !llvm.ptr)]
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p) ]
  ; The op has no alignment, and the default one would be too high.
  ; CHECK: llvm.call_intrinsic "llvm.vp.load.v4i32.p0"
  %3 = call <4 x i32> @llvm.vp.load.v4i32.p0(ptr align 1 %p, <4 x i1> %mask, i32 %i)
  ; CHECK: llvm.call_intrinsic "llvm.frameaddress.p0"
  %4 = call ptr @llvm.frameaddress.p0(i32 0)
  ; CHECK: llvm.intr.coro.save {{.*}} -> !llvm.token
  %5 = call token @llvm.coro.save(ptr %p)
  ret void
}

; CHECK-LABEL: llvm.func @strict
define void @strict(double %d) strictfp {
  ; CHECK: llvm.intr.experimental.constrained.fptrunc %arg0 upward maytrap
  %1 = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %d,
      metadata !"round.upward", metadata !"fpexcept.maytrap") strictfp
  ; CHECK: llvm.metadata_args = {{\[\[}}2, "round.dynamic"], [3, "fpexcept.strict"]]
  %2 = call double @llvm.experimental.constrained.fadd.f64(double %d, double %d,
      metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret void
}

; The one place where an intrinsic's address may be taken.
; CHECK-LABEL: llvm.func @attached
; CHECK: llvm.mlir.addressof @llvm.objc.retainAutoreleasedReturnValue
define void @attached(ptr %callee) {
  %1 = call ptr %callee() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
  ret void
}

declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)
