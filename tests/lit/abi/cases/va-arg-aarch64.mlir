// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: echo 'int first(int, ...); int main(void) { return first(0, 7) != 7; }' > %t.c
// RUN: clang --target=aarch64-linux-gnu -static -fuse-ld=lld -w %t.c %t.ll -o %t && qemu-aarch64 %t
// The argument comes from the saved registers.
module attributes {llvm.target_triple = "aarch64-unknown-linux-gnu"} {
  llvm.func @first(%count: i32, ...) -> i32 attributes {abi.c} {
    %one = llvm.mlir.constant(1 : i32) : i32
    %list = llvm.alloca %one x !llvm.struct<(ptr, ptr, ptr, i32, i32)> : (i32) -> !llvm.ptr
    llvm.intr.vastart %list : !llvm.ptr
    %a = llvm.va_arg %list : (!llvm.ptr) -> i32
    llvm.intr.vaend %list : !llvm.ptr
    llvm.return %a : i32
  }
}
