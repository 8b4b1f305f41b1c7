; Flags, marks and constants that MLIR 22 lacks come back as they went in.
; RUN: sh %S/Inputs/round_trip.sh %s %t
; RUN: mlir-c-opt --mlir-print-op-generic %t.mlir | mlir-c-translate --to-llvmir | diff - %t.back.ll
; RUN: FileCheck %s < %t.mlir
; RUN: FileCheck %s --check-prefix=ORDER < %t.back.ll

; ORDER: source_filename = "marks.c"
source_filename = "marks.c"
%vtable = type { [4 x ptr] }

; ORDER: @first
; ORDER-NEXT: @marked
; ORDER-NEXT: @0
@first = global i8 0
@marked = global i8 0, partition "a \22part", code_model "large", no_sanitize_address, sanitize_address_dyninit, align 4294967296
@0 = private constant i8 1
@table = constant %vtable zeroinitializer
@point = global ptr getelementptr inbounds inrange(-16, 16) ({ [4 x ptr] }, ptr @table, i32 0, i32 0, i32 2)
@relative = global i64 sub nuw nsw (i64 ptrtoint (ptr @first to i64), i64 ptrtoint (ptr @0 to i64))
@signed = global ptr ptrauth (ptr @plain, i32 2, i64 1234, ptr @signed)
@unchecked = global ptr no_cfi @plain
@pair = global [2 x ppc_fp128] [ppc_fp128 0xM3FB999999999999ABC5999999999999A, ppc_fp128 0xM40000000000000003C30000000000000]
@local = thread_local global i32 0
@data_apart = alias i8, ptr @first, partition "part"
@code_apart = alias void (), ptr @data, partition "part"
@chosen_apart = ifunc void (), ptr @resolver, partition "part"

define ptr @resolver() {
  ret ptr @plain
}

declare void @plain() "target-cpu"="x86-64" "cold"="a string"
declare void @fill(ptr initializes((0, 4), (8, 12)), ptr align 4294967296 %p)
declare preserve_nonecc void @named()
declare cc 1023 void @numbered()
declare void @elsewhere() addrspace(1) partition "part" align 4294967296
declare void @llvm.donothing()
declare extern_weak void @llvm.objc.release(ptr)

define void @weak_intrinsic(ptr %p) {
  call void @llvm.objc.release(ptr %p)
  ret void
}

define void @data() prefix i32 1 prologue <{ i8, i64 }> <{ i8 144, i64 ptrtoint (ptr @data to i64) }> {
  call preserve_nonecc void @named()
  call cc 1023 void @numbered()
  call addrspace(1) void @elsewhere()
  ret void
}

define float @flags(i32 %i, float %f, ptr %p, i1 %c) {
  %less = icmp samesign ult i32 %i, 1
  %wide = fpext nnan float %f to double
  %address = ptrtoaddr ptr %p to i64
  %most = tail call noundef range(i32 0, 9) i32 @llvm.smax.i32(i32 noundef %i, i32 0)
  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 0, i64 8, i1 noundef false) nounwind
  ; CHECK: "llvm.intr.threadlocal.address"
  %own = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @local)
  switch i32 %i, label %done [ i32 1, label %done ]
dead:
  %one = fadd float %other, 1.0
  %other = fadd float %one, 1.0
  br label %done
done:
  %merged = phi nnan float [ %f, %0 ], [ %f, %0 ], [ %other, %dead ]
  ret float %merged
}

define void @aligned(ptr %p, i128 %wide) {
  %slot = alloca i8, align 4294967296
  %loaded = load atomic volatile i32, ptr %p acquire, align 4294967296
  %old = atomicrmw add ptr %p, i128 %wide syncscope("agent") seq_cst, align 4294967296
  %swapped = cmpxchg weak ptr %p, i32 0, i32 %loaded acq_rel acquire, align 4294967296
  ret void
}

define i32 @assembly(i32 %x, ptr %p) personality ptr @plain {
  ; CHECK: llvm.mlir.asm has_side_effects can_unwind {{.*}}"call thrower", "=r"
  %pointer = call nonnull ptr asm "", "=r,*m"(ptr elementtype(i32) %p)
  %thrown = invoke i32 asm sideeffect unwind "call thrower", "=r"() to label %jump unwind label %pad
jump:
  %in = phi i32 [ %thrown, %0 ]
  ; CHECK: llvm.callbr
  %out = callbr i32 asm "", "=r,r,!i,!i"(i32 %in) to label %done [label %done, label %other]
other:
  br label %done
done:
  %result = phi i32 [ %out, %jump ], [ %out, %jump ], [ %x, %other ]
  ret i32 %result
pad:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
}
