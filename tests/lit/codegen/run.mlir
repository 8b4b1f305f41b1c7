// RUN: mlir-c-run %s; test $? -eq 1
// RUN: mlir-c-run %s -O3 -- one --two; test $? -eq 3
// RUN: mlir-c-run %s -e echo -- one | FileCheck %s --check-prefix=ECHO
// ECHO: {{^one$}}

// RUN: mlir-c-run %s -e wide --entry-point-result=i64 | FileCheck %s --check-prefix=WIDE
// WIDE: {{^-5000000000$}}
// RUN: mlir-c-run %s -e real -entry-point-result=f32 | FileCheck %s --check-prefix=REAL
// REAL: {{^4.200000e\+02$}}
// RUN: mlir-c-run %s --entry-point-result=i32 -- a | FileCheck %s --check-prefix=COUNT
// COUNT: {{^2$}}

// RUN: not mlir-c-run %s -e absent 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: error: {{.*}} has no function 'absent' to run
// RUN: not mlir-c-run %s -e puts 2>&1 | FileCheck %s --check-prefix=BODY
// BODY: run.mlir:{{.*}} must be a function with a body
// RUN: not mlir-c-run %s -e real 2>&1 | FileCheck %s --check-prefix=STATUS
// STATUS: returns f32, which is no exit status; give --entry-point-result=f32
// RUN: not mlir-c-run %s -e wide --entry-point-result=i32 2>&1 | FileCheck %s --check-prefix=OTHER
// OTHER: returns i64, and not i32
// RUN: not mlir-c-run %s --entry-point-result=i7 2>&1 | FileCheck %s --check-prefix=KIND
// KIND: '--entry-point-result' takes only
// RUN: not mlir-c-run %s -e needy 2>&1 | FileCheck %s --check-prefix=NEEDY
// NEEDY: must take nothing, or argc and argv
// RUN: not mlir-c-run %s -e fast 2>&1 | FileCheck %s --check-prefix=FAST
// FAST: must have C's calling convention
// RUN: not mlir-c-run %s -e inner 2>&1 | FileCheck %s --check-prefix=INNER
// INNER: must give the entry point 'inner' external linkage
// RUN: not mlir-c-run %s --target=wasm32 2>&1 | FileCheck %s --check-prefix=FOREIGN
// FOREIGN: is for 'wasm32', so it cannot run on this

llvm.func @puts(!llvm.ptr) -> i32

llvm.func @main(%argc: i32, %argv: !llvm.ptr) -> i32 {
  llvm.return %argc : i32
}

llvm.func @echo(%argc: i32, %argv: !llvm.ptr) {
  %slot = llvm.getelementptr %argv[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  %word = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.call @puts(%word) : (!llvm.ptr) -> i32
  llvm.return
}

llvm.func @wide() -> i64 {
  %number = llvm.mlir.constant(-5000000000 : i64) : i64
  llvm.return %number : i64
}

llvm.func @real() -> f32 {
  %number = llvm.mlir.constant(420.0 : f32) : f32
  llvm.return %number : f32
}

llvm.func @needy(%number: i32) { llvm.return }
llvm.func fastcc @fast() { llvm.return }
llvm.func internal @inner() { llvm.return }
