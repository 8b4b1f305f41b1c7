; The SEH intrinsics, nested pads, and the ways that 32-bit MSVC code passes arguments.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2>&1 | count 0
; RUN: FileCheck %s < %t.mlir
; RUN: mlir-c-translate --to-llvmir %t.mlir -o %t.ll
; RUN: %python %S/Inputs/same_ir.py %s %t.ll

target triple = "i686-pc-windows-msvc"

declare i32 @_except_handler3(...)
declare i32 @__CxxFrameHandler3(...)
declare void @work()
declare x86_thiscallcc void @by_value(ptr, ptr inalloca(<{ i32 }>))
declare void @in_place(ptr preallocated(i32))

; CHECK-LABEL: llvm.func @guarded
define i32 @guarded() personality ptr @_except_handler3 {
entry:
  %local = alloca i32
  ; CHECK: llvm.call_intrinsic "llvm.localescape"
  call void (...) @llvm.localescape(ptr %local)
  ; CHECK: llvm.invoke @llvm.seh.try.begin()
  invoke void @llvm.seh.try.begin() to label %done unwind label %dispatch
dispatch:
  ; CHECK: %[[SWITCH:.*]] = llvm.catchswitch within %{{.*}} [^bb2] unwind to caller
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  ; CHECK: %[[PAD:.*]] = llvm.catchpad within %[[SWITCH]][%{{.*}} : !llvm.ptr]
  %pad = catchpad within %switch [ptr @filter]
  ; CHECK: llvm.call_intrinsic "llvm.eh.exceptioncode"(%[[PAD]]) : (token) -> i32
  %code = call i32 @llvm.eh.exceptioncode(token %pad)
  catchret from %pad to label %done
done:
  ret i32 0
}

define i32 @filter() {
  %frame = call ptr @llvm.frameaddress.p0(i32 1)
  %parent = call ptr @llvm.eh.recoverfp(ptr @guarded, ptr %frame)
  %local = call ptr @llvm.localrecover(ptr @guarded, ptr %parent, i32 0)
  ret i32 1
}

; CHECK-LABEL: llvm.func @nested
define void @nested(ptr %p) personality ptr @__CxxFrameHandler3 {
entry:
  %arguments = alloca inalloca <{ i32 }>, align 4
  invoke x86_thiscallcc void @by_value(ptr %p, ptr inalloca(<{ i32 }>) %arguments)
      to label %done unwind label %dispatch
dispatch:
  ; CHECK: llvm.catchswitch within %{{.*}} [^bb2, ^bb3] unwind ^bb5
  %switch = catchswitch within none [label %first, label %second] unwind label %outer
first:
  %one = catchpad within %switch [ptr null, i32 0, ptr null]
  ; An intrinsic with a bundle can't be its own op.
  ; CHECK: llvm.call_intrinsic "llvm.memset.p0.i32"({{.*}}) ["funclet"(
  call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 4, i1 false) [ "funclet"(token %one) ]
  catchret from %one to label %done
second:
  %two = catchpad within %switch [ptr null, i32 64, ptr null]
  invoke void @work() [ "funclet"(token %two) ] to label %stuck unwind label %inner
inner:
  %cleanup = cleanuppad within %two []
  ; CHECK: llvm.cleanupret %{{.*}} unwind ^bb5
  cleanupret from %cleanup unwind label %outer
outer:
  %last = cleanuppad within none [i32 7]
  cleanupret from %last unwind to caller
stuck:
  unreachable
done:
  ret void
}

define void @preallocated() {
  %setup = call token @llvm.call.preallocated.setup(i32 1)
  %slot = call ptr @llvm.call.preallocated.arg(token %setup, i32 0) preallocated(i32)
  call void @in_place(ptr preallocated(i32) %slot) [ "preallocated"(token %setup) ]
  ret void
}
