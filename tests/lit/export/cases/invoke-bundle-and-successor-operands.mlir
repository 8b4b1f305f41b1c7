// The normal edge carries a, the unwind edge b, and the bundle c. MLIR 22's custom parser mixes the
// three up.
llvm.func @personality(...) -> i32
llvm.func @work()
llvm.func @f(%a: i32, %b: i32, %c: i32) -> i32 attributes {personality = @personality} {
  llvm.invoke @work() to ^done(%a : i32) unwind ^failed(%b : i32) ["tag"(%c : i32)] : () -> ()
^done(%r: i32):
  llvm.return %r : i32
^failed(%s: i32):
  %l = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return %s : i32
}

// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// CHECK: invoke void @work() [ "tag"(i32 %2) ]
// CHECK: phi i32 [ %0, %3 ]
// CHECK: phi i32 [ %1, %3 ]
// CHECK-NEXT: landingpad
