// Blocks, exits and scopes whose calls can't throw need no runtime and no triple.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll && not grep -E 'personality|cxa|abort' %t.ll
// RUN: clang -w %t.ll -o %t && %t | FileCheck %s --match-full-lines
// RUN: sed 's/attributes {no_unwind}//' %s | mlir-c-compile -S --target=nvptx64-nvidia-cuda -o %t.s

// CHECK: 012
llvm.func @putchar(i32) -> i32 attributes {no_unwind}

func.func @main() -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %first = arith.constant 48 : i32
  %last = arith.constant 50 : i32
  %end = arith.constant 58 : i32
  %status = eh.block %return -> i32 {
    scf.for %digit = %first to %end step %one : i32 {
      eh.scope {
        %is_last = arith.cmpi eq, %digit, %last : i32
        scf.if %is_last { eh.exit %return(%zero : i32) }
      } cleanup {
        eh.scope {} cleanup { llvm.call @putchar(%digit) : (i32) -> i32 }
      }
    }
    eh.yield %one : i32
  }
  return %status : i32
}
