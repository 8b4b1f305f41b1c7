// RUN: mlir-c-translate --to-llvmir %s | clang -w -x ir - -o %t && %t
!pair = !llvm.struct<(i64, f64)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @sum(%count: i32, ...) -> i32 attributes {abi.c, no_inline} {
    %one = llvm.mlir.constant(1 : i32) : i32
    %list = llvm.alloca %one x !llvm.struct<(i32, i32, ptr, ptr)> : (i32) -> !llvm.ptr
    llvm.intr.vastart %list : !llvm.ptr
    %p = llvm.va_arg %list : (!llvm.ptr) -> !pair
    llvm.intr.vaend %list : !llvm.ptr
    %i = llvm.extractvalue %p[0] : !pair
    %f = llvm.extractvalue %p[1] : !pair
    %a = llvm.trunc %i : i64 to i32
    %b = llvm.fptosi %f : f64 to i32
    %s = llvm.add %a, %b : i32
    llvm.return %s : i32
  }
  llvm.func @main() -> i32 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %want = llvm.mlir.constant(42 : i32) : i32
    %p = llvm.mlir.constant([40, 2.0]) : !pair
    %got = llvm.call @sum(%one, %p) vararg(!llvm.func<i32 (i32, ...)>) : (i32, !pair) -> i32
    %off = llvm.sub %want, %got : i32
    llvm.return %off : i32
  }
}
