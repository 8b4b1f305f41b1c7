// Answers 42 only if its constructor has run.
llvm.mlir.global internal @answer(0 : i32) : i32
llvm.mlir.global_ctors ctors = [@prepare], priorities = [65535 : i32], data = [#llvm.zero]

llvm.func internal @prepare() {
  %address = llvm.mlir.addressof @answer : !llvm.ptr
  %answer = llvm.mlir.constant(42 : i32) : i32
  llvm.store %answer, %address : i32, !llvm.ptr
  llvm.return
}

llvm.func @main() -> i32 {
  %address = llvm.mlir.addressof @answer : !llvm.ptr
  %answer = llvm.load %address : !llvm.ptr -> i32
  llvm.return %answer : i32
}
