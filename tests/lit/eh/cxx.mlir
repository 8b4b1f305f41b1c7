// C++ catches our tags, also from a shared library, and its exceptions pass through our code.
// RUN: sed 's/^module/& attributes {llvm.target_triple = "x86_64-linux-gnu"}/' %s \
// RUN:   | mlir-c-translate --to-c-header -o %t.h
// RUN: mlir-c-compile %s -O2 -o %t.o && clang++ -shared %t.o -o %t.so
// RUN: clang++ -Wall -Werror -include %t.h %S/Inputs/host.cpp %t.so -o %t && %t | FileCheck %s
// RUN: mlir-c-compile %s --target=x86_64-pc-windows-msvc -o %t.o
// RUN: clang++ --target=x86_64-pc-windows-msvc -fexceptions -include %t.h \
// RUN:   -c %S/Inputs/host.cpp -o %t.host.o
// RUN: %run_windows %t.o %t.host.o | FileCheck %s
// RUN: mlir-c-compile %s --target=x86_64-w64-mingw32 -o %t.o
// RUN: %python %root/tests/support/run_target.py mingw -include %t.h %S/Inputs/host.cpp %t.o \
// RUN:   | FileCheck %s
// RUN: mlir-c-compile %s --target=wasm32 -o %t.o
// RUN: clang++ --target=wasm32 -fwasm-exceptions -include %t.h \
// RUN:   -c %S/Inputs/host.cpp -o %t.host.o
// RUN: %run_wasm %t.o %t.host.o | FileCheck %s

// CHECK:      caught 7
// CHECK-NEXT: drop 7
// CHECK-NEXT: swallowed
// CHECK-NEXT: drop 8
// CHECK-NEXT: note 1
// CHECK-NEXT: note 2
// CHECK-NEXT: note 3
// CHECK-NEXT: int 42
// CHECK-NEXT: rethrown 9
// CHECK-NEXT: drop 9
// CHECK-NEXT: done
module {
  eh.tag @IoError : @Error
  eh.tag @Error(i32) drop @drop
  eh.tag @"not.an.identifier"
  eh.tag @descriptor
  eh.tag @payload0(i32)
  func.func private @drop(i32)
  func.func private @note(i32)
  func.func private @throw_int()

  func.func @fail(%n: i32) {
    eh.throw @IoError(%n : i32)
    return
  }

  func.func @pass_through() {
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %three = arith.constant 3 : i32
    eh.try {
      eh.scope {
        eh.scope { func.call @throw_int() : () -> () } cleanup { func.call @note(%one) : (i32) -> () }
      } finally {
        func.call @note(%two) : (i32) -> ()
      }
    } catch @Error(%n: i32) {
    } catch_all {
      func.call @note(%three) : (i32) -> ()
      eh.rethrow
    }
    return
  }

  // The exception keeps its subtag.
  func.func @rethrow(%n: i32) {
    eh.try { func.call @fail(%n) : (i32) -> () } catch @Error(%m: i32) { eh.rethrow(%m : i32) }
    return
  }
}
