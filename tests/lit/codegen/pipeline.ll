; Even -O0 splits coroutines and inlines what must be. The last level that is given wins.
;
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir
; RUN: mlir-c-run %t.mlir; test $? -eq 42
; RUN: mlir-c-compile -S -O2 -O0 %t.mlir | FileCheck %s --implicit-check-not=twice
; CHECK: counter.resume:
; RUN: mlir-c-compile -S -O2 %t.mlir --target=x86_64-linux-gnu | FileCheck %s --check-prefix=FOLDED
; FOLDED: answer:
; FOLDED: movl $42, %eax

declare ptr @malloc(i64)

define internal i32 @twice(i32 %number) alwaysinline {
  %sum = add i32 %number, %number
  ret i32 %sum
}

define internal i32 @half() {
  ret i32 21
}

define i32 @answer() {
  %half = call i32 @half()
  %whole = call i32 @twice(i32 %half)
  ret i32 %whole
}

define ptr @counter(ptr %result) presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %frame = call ptr @llvm.coro.begin(token %id, ptr %memory)
  br label %wait
wait:
  %state = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %state, label %leave [i8 0, label %resumed]
resumed:
  %answer = call i32 @answer()
  store i32 %answer, ptr %result
  br label %wait
leave:
  call void @llvm.coro.end(ptr %frame, i1 false, token none)
  ret ptr %frame
}

declare void @free(ptr)

define i32 @main() {
  %result = alloca i32
  %frame = call ptr @counter(ptr %result)
  call void @llvm.coro.resume(ptr %frame)
  call void @free(ptr %frame)
  %value = load i32, ptr %result
  ret i32 %value
}
