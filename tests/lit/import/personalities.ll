; A personality that is no function comes back as it was, and nothing else is left of it.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2>&1 | count 0
; RUN: mlir-c-opt --symbol-dce %t.mlir | mlir-c-translate --to-llvmir \
; RUN:   | FileCheck %s --implicit-check-not=mlir.llvm
; RUN: not mlir-c-opt --llvm-reduce-to-mlir-22 %t.mlir 2>&1 | FileCheck %s --check-prefix=REDUCE
; REDUCE: error: {{.*}} a personality that is no function

; CHECK: @number() personality i32 7
define void @number() personality i32 7 {
  ret void
}

; CHECK: @again() personality i32 7
define void @again() personality i32 7 {
  ret void
}

; CHECK: @null() personality ptr null
define void @null() personality ptr null {
  ret void
}

; CHECK: @undefined() personality ptr undef
define void @undefined() personality ptr undef {
  ret void
}
