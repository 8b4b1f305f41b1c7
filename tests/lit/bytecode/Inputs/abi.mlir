!point = !llvm.struct<"Point", (f32, f32, f32)>
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.mlir.global external @value(0 : i64) {abi.type = "union Value { double real; int small : 29; }", llvm.dll_storage = "export"} : i64
  llvm.func @moved(!llvm.ptr {abi.sret = !point}, !llvm.ptr {abi.byval = !point}) attributes {abi.c}
  llvm.func @method(!llvm.ptr, !point {abi.nontrivial, abi.movable}) attributes {abi.c, abi.instance_method}
  llvm.func preserve_nonecc @relay(%callback: !llvm.ptr, %list: !llvm.ptr, %n: i8) -> i64 {
    %p = llvm.va_arg %list : (!llvm.ptr) -> !point
    %r = llvm.call %callback(%p, %n) {abi.c} : !llvm.ptr, (!point, i8 {llvm.zeroext}) -> i64
    llvm.return %r : i64
  }
}
