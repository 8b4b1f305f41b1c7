// RUN: mlir-c-run %s --split-input-file --verify-diagnostics

// expected-error @+1 {{is thread-local, so it cannot run in place}}
llvm.mlir.global thread_local @count(0 : i32) : i32
llvm.func @main() { llvm.return }

// -----

// expected-error @+1 {{undefined symbol 'nowhere'}}
llvm.mlir.global external @nowhere() : i32
// expected-error @+1 {{undefined symbol 'nobody'}}
llvm.func @nobody(!llvm.ptr)
llvm.func @main() {
  %address = llvm.mlir.addressof @nowhere : !llvm.ptr
  llvm.call @nobody(%address) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// expected-error @+1 {{must return i32, i64, f32, f64 or nothing}}
llvm.func @main() -> i8 {
  %zero = llvm.mlir.zero : i8
  llvm.return %zero : i8
}

// -----

// expected-error @+1 {{must have C's calling convention}}
func.func @main() attributes {llvm.CConv = #llvm.cconv<x86_regcallcc>} { return }

// -----

// expected-error @+1 {{external linkage; make it public}}
func.func private @main() { return }
