// Stack memory behaves the same whether or not a region is outlined, as both of these are for MSVC.
// RUN: mlir-c-run %s | FileCheck %s
// RUN: mlir-c-compile %s --target=x86_64-pc-windows-msvc -o %t.o && %run_windows %t.o | FileCheck %s
// RUN: mlir-c-compile %s -O2 --target=x86_64-pc-windows-msvc -o %t.o
// RUN: %run_windows %t.o | FileCheck %s
// RUN: sed 's/^module/& attributes {llvm.target_triple = "x86_64-pc-windows-msvc"}/' %s \
// RUN:   | mlir-c-opt --lower-eh | FileCheck %s --check-prefix=OUTLINED

// CHECK: AB

// OUTLINED:      llvm.func internal @outlives_handler.eh
// OUTLINED:      llvm.func internal @ends_lifetime.eh
// OUTLINED-SAME: passthrough = ["noredzone"]
module {
  eh.tag @Stop
  llvm.func @putchar(i32) -> i32

  llvm.func @overwrite_stack() attributes {no_inline} {
    %size = llvm.mlir.constant(512 : i32) : i32
    %byte = llvm.mlir.constant(63 : i8) : i8
    %memory = llvm.alloca %size x i8 : (i32) -> !llvm.ptr
    "llvm.intr.memset"(%memory, %byte, %size) <{isVolatile = true}> : (!llvm.ptr, i8, i32) -> ()
    llvm.return
  }

  llvm.func @outlives_handler(%letter: i32) {
    %address = eh.try -> !llvm.ptr {
      eh.throw @Stop
    } catch_all {
      %one = llvm.mlir.constant(1 : i32) : i32
      %scratch = llvm.alloca %letter x i32 : (i32) -> !llvm.ptr
      llvm.store volatile %letter, %scratch : i32, !llvm.ptr
      %fixed = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
      llvm.store volatile %letter, %fixed : i32, !llvm.ptr
      eh.yield %fixed : !llvm.ptr
    }
    llvm.call @overwrite_stack() : () -> ()
    %kept = llvm.load volatile %address : !llvm.ptr -> i32
    llvm.call @putchar(%kept) : (i32) -> i32
    llvm.return
  }

  llvm.func @ends_lifetime(%letter: i32) attributes {passthrough = ["noredzone", "cold"]} {
    %one = llvm.mlir.constant(1 : i32) : i32
    %variable = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %variable : !llvm.ptr
    eh.scope {
      llvm.store %letter, %variable : i32, !llvm.ptr
    } cleanup {
      %value = llvm.load %variable : !llvm.ptr -> i32
      eh.try { llvm.call @putchar(%value) : (i32) -> i32 } catch_all {}
      llvm.intr.lifetime.end %variable : !llvm.ptr
    }
    llvm.return
  }

  llvm.func @main() -> i32 {
    %a = llvm.mlir.constant(65 : i32) : i32
    %b = llvm.mlir.constant(66 : i32) : i32
    %zero = llvm.mlir.constant(0 : i32) : i32
    llvm.call @outlives_handler(%a) : (i32) -> ()
    llvm.call @ends_lifetime(%b) : (i32) -> ()
    llvm.return %zero : i32
  }
}
