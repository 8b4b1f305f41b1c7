// A call through a slot becomes direct, unless the export check would refuse it then.
// RUN: mlir-c-opt --mem2reg %s | mlir-c-translate --to-llvmir | FileCheck %s

llvm.func @plain()
llvm.func fastcc @fast()

// CHECK-LABEL: define void @f
// CHECK: call void @plain()
// CHECK: %[[HIDDEN:.*]] = freeze ptr @fast
// CHECK: call void %[[HIDDEN]]()
llvm.func @f(%never: i1) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %plain = llvm.mlir.addressof @plain : !llvm.ptr
  %fast = llvm.mlir.addressof @fast : !llvm.ptr
  %slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %plain, %slot : !llvm.ptr, !llvm.ptr
  %first = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.call %first() : !llvm.ptr, () -> ()
  llvm.store %fast, %slot : !llvm.ptr, !llvm.ptr
  llvm.cond_br %never, ^call, ^done
^call:
  %second = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.call %second() : !llvm.ptr, () -> ()
  llvm.br ^done
^done:
  llvm.return
}
