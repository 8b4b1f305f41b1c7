// MLIR's bytecode loses which scopes share a domain. The load is in two scopes of one domain, and
// the store rules out only one, so the two may alias: LLVM must keep the second load.
// RUN: mlir-opt --emit-bytecode %s | mlir-c-translate --to-llvmir | opt -S -passes=gvn | FileCheck %s
// RUN: mlir-c-opt --emit-bytecode %s | mlir-c-translate --to-llvmir | opt -S -passes=gvn | FileCheck %s
//
// MLIR keeps the domain of our file whole, and we read back what we wrote.
// RUN: mlir-c-opt --emit-bytecode %s -o %t.mlirbc
// RUN: mlir-opt %t.mlirbc | mlir-translate --mlir-to-llvmir | opt -S -passes=gvn | FileCheck %s
// RUN: mlir-c-opt %s -o %t && mlir-c-opt %t.mlirbc | diff %t -
//
// A string that looks like such an id stays a string.
// RUN: sed 's/distinct\[0\]<>/"\\73hared[0]"/' %s | mlir-c-opt --emit-bytecode | mlir-c-opt \
// RUN:   | FileCheck %s --check-prefix=STRING
// STRING: alias_scope_domain<id = "shared[0]">

// CHECK:      load
// CHECK-NEXT: store
// CHECK-NEXT: load
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#first = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#second = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
llvm.func @difference(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) -> i32 {
  %before = llvm.load %p {alias_scopes = [#first, #second]} : !llvm.ptr -> i32
  llvm.store %n, %q {noalias_scopes = [#first]} : i32, !llvm.ptr
  %after = llvm.load %p {alias_scopes = [#first, #second]} : !llvm.ptr -> i32
  %change = llvm.sub %after, %before : i32
  llvm.return %change : i32
}
