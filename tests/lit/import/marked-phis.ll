; A phi keeps its flags and metadata, also if it is an aggregate or stands ahead of a pad.
; RUN: sh %S/Inputs/round_trip.sh %s %t
; RUN: mlir-c-opt --llvm-reduce-to-mlir-22 %t.mlir | mlir-translate --mlir-to-llvmir | llc -O0 -o /dev/null

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; An imported global is given no alignment that it lacked.
@table = global [3 x i64] zeroinitializer

declare i32 @__gxx_personality_v0(...)
declare void @take(float)

define [2 x float] @f(float %x, [2 x float] %pair) personality ptr @__gxx_personality_v0 {
  invoke void @take(float %x) to label %done unwind label %pad
pad:
  %scalar = phi nnan float [ %x, %0 ]
  %array = phi ninf [2 x float] [ %pair, %0 ], !annotation !{!"note"}
  %exception = landingpad { ptr, i32 } cleanup
  call void @take(float %scalar)
  br label %done
done:
  %result = phi fast [2 x float] [ %pair, %0 ], [ %array, %pad ]
  ret [2 x float] %result
}
