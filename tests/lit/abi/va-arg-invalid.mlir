// RUN: mlir-c-opt --lower-c-abi --split-input-file --verify-diagnostics %s

llvm.func @f(%list: !llvm.ptr) {
  %0 = llvm.va_arg %list : (!llvm.ptr) -> i32
  // expected-error @below {{reads an aggregate, whose place depends on the target}}
  %1 = llvm.va_arg %list : (!llvm.ptr) -> !llvm.struct<(i32)>
  llvm.return
}

// -----

// With no C ABI, only what LLVM reads as C does is left to it.
module attributes {llvm.target_triple = "powerpc64-unknown-linux-gnu"} {
  llvm.func @f(%list: !llvm.ptr) {
    %0 = llvm.va_arg %list : (!llvm.ptr) -> i32
    %1 = llvm.va_arg %list : (!llvm.ptr) -> f64
    %2 = llvm.va_arg %list : (!llvm.ptr) -> !llvm.ptr
    // expected-error @below {{can't read 'f32' on 'powerpc64-unknown-linux-gnu'}}
    %3 = llvm.va_arg %list : (!llvm.ptr) -> f32
    // expected-error @below {{can't read '!llvm.struct<(i64)>'}}
    %4 = llvm.va_arg %list : (!llvm.ptr) -> !llvm.struct<(i64)>
    llvm.return
  }
}

// -----

module attributes {llvm.target_triple = "aarch64-unknown-freebsd"} {
  llvm.func @f(%list: !llvm.ptr) {
    // expected-error @below {{can't read 'i64'}}
    %0 = llvm.va_arg %list : (!llvm.ptr) -> i64
    llvm.return
  }
}

// -----

module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @f(%list: !llvm.ptr) {
    // expected-error @below {{such a vector has no fixed place in a va_list}}
    %0 = llvm.va_arg %list : (!llvm.ptr) -> vector<2xf32>
    // expected-error @below {{has no 80-bit float}}
    %1 = llvm.va_arg %list : (!llvm.ptr) -> f80
    // expected-error @below {{is promoted, so it must have the type that its 'abi.type' states}}
    %2 = llvm.va_arg %list {abi.type = "float"} : (!llvm.ptr) -> i32
    llvm.return
  }
  llvm.func x86_64_sysvcc @g(%list: !llvm.ptr, ...) {
    // expected-error @below {{reads the target's own va_list}}
    %0 = llvm.va_arg %list : (!llvm.ptr) -> i32
    llvm.return
  }
}

// -----

!pair = !llvm.struct<(i32, i32)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @unmarked(%list: !llvm.ptr, ...) {
    %0 = llvm.va_arg %list : (!llvm.ptr) -> !pair
    %1 = llvm.va_arg %list : (!llvm.ptr) -> f32
    %2 = llvm.va_arg %list : (!llvm.ptr) -> i64
    llvm.return
  }
  llvm.func @f(%p: !llvm.ptr, %pair: !pair, %float: f32, %long: i64) {
    // expected-error @below {{for '...' as LLVM does, but llvm.va_arg reads it as C does}}
    llvm.call @unmarked(%p, %pair) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr, !pair) -> ()
    // expected-error @below {{passes 'f32' for '...'}}
    llvm.call @unmarked(%p, %float) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr, f32) -> ()
    llvm.call @unmarked(%p, %long) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr, i64) -> ()
    llvm.return
  }
}
