// An ifunc reaches its resolver through aliases, and may find a broken symbol on the way.
// RUN: not mlir-c-opt --split-input-file %s 2>&1 | FileCheck %s

// CHECK: error: 'llvm.func' {{.*}}function_type
"llvm.func"() <{sym_name = "broken", function_type = 3}> ({ llvm.unreachable }) : () -> ()
llvm.mlir.alias external @near : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @broken : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc external @f : !llvm.func<void ()>, !llvm.ptr @near

// -----

// CHECK: error: 'llvm.mlir.alias' needs an initializer
llvm.mlir.alias external @broken : !llvm.func<ptr ()>
llvm.mlir.alias external @near : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @broken : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc external @f : !llvm.func<void ()>, !llvm.ptr @near
