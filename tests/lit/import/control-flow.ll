; Phis on each kind of edge, blocks out of order, and block addresses, proved by running them.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2>&1 | count 0
; RUN: mlir-opt %t.mlir | FileCheck %s
; RUN: mlir-c-translate --to-llvmir %t.mlir | lli | FileCheck %s --check-prefix=OUTPUT

; OUTPUT: 10 20 20 21 1 2 43

@format = constant [22 x i8] c"%d %d %d %d %d %d %d\0A\00"
@targets = constant [3 x ptr] [ptr blockaddress(@jump, %one), ptr blockaddress(@jump, %two),
                               ptr blockaddress(@jump, %never)]

declare i32 @printf(ptr, ...)

define i32 @personality(...) {
  ret i32 0
}

; CHECK-LABEL: llvm.func @choose
; CHECK: llvm.switch %arg0 : i65, ^bb1(%{{.*}} : i32) [
define i32 @choose(i65 %key) {
entry:
  switch i65 %key, label %done [ i65 1, label %twice
                                 i65 -1, label %twice ]
done:
  %result = phi i32 [ 10, %entry ], [ %late, %twice ], [ %self, %dead ]
  ret i32 %result
dead:
  %self = add i32 %self, 1
  br label %done
twice:
  %late = phi i32 [ 20, %entry ], [ 20, %entry ]
  br label %done
}

; The phis read each other, and list their predecessors in different orders.
define i32 @fibonacci(i32 %n) {
entry:
  br label %loop
loop:
  %a = phi i32 [ 1, %entry ], [ %b, %loop ]
  %b = phi i32 [ %sum, %loop ], [ 1, %entry ]
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %sum = add i32 %a, %b
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %a
}

; CHECK-LABEL: llvm.func @jump
; CHECK: llvm.blocktag <id = 2>
; CHECK-NEXT: llvm.return
define i32 @jump(i32 %index) {
entry:
  %slot = getelementptr ptr, ptr @targets, i32 %index
  %target = load ptr, ptr %slot
  indirectbr ptr %target, [label %one, label %two]
one:
  br label %two
two:
  %result = phi i32 [ 2, %entry ], [ 1, %one ]
  ret i32 %result
never:
  ret i32 3
}

; CHECK-LABEL: llvm.func @invoking
; CHECK: %[[RESULT:.*]] = llvm.invoke @fibonacci(%{{.*}}) to ^bb1 unwind ^bb3(%{{.*}} : i32)
; CHECK: llvm.br ^bb2(%[[RESULT]] : i32)
define i32 @invoking() personality ptr @personality {
entry:
  %result = invoke i32 @fibonacci(i32 9) to label %done unwind label %pad
done:
  %merged = phi i32 [ %result, %entry ], [ %code, %pad ]
  %sum = add i32 %merged, 9
  ret i32 %sum
pad:
  %code = phi i32 [ -1, %entry ]
  %thrown = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @format]
  br label %done
}

define i32 @main() {
  %1 = call i32 @choose(i65 0)
  %2 = call i32 @choose(i65 1)
  %3 = call i32 @choose(i65 -1)
  %4 = call i32 @fibonacci(i32 8)
  %5 = call i32 @jump(i32 0)
  %6 = call i32 @jump(i32 1)
  %7 = call i32 @invoking()
  call i32 (ptr, ...) @printf(ptr @format, i32 %1, i32 %2, i32 %3, i32 %4, i32 %5, i32 %6, i32 %7)
  ret i32 0
}
