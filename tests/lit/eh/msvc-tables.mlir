// The tables of a tag, and the list of a try's handlers, hold what clang's do for the same C++.
// RUN: for processor in i686 x86_64 aarch64; do \
// RUN:   mlir-c-compile %s -S --target=$processor-pc-windows-msvc -o %t.ours.s && \
// RUN:   clang++ -S --target=$processor-pc-windows-msvc %S/Inputs/tags.cpp -o %t.clang.s && \
// RUN:   %python %S/Inputs/throw_info.py eh.throw_info.IoError %t.ours.s > %t.ours && \
// RUN:   %python %S/Inputs/throw_info.py '_TI2?AUIoError@tag_9897d7ed2294f6d7@eh@@' \
// RUN:     %t.clang.s | diff %t.ours - && \
// RUN:   grep -q AUError@tag_52c9762d16293da9@eh@@ %t.ours && \
// RUN:   grep -E '(#|//) (Adjectives|Type)$' %t.ours.s > %t.ours && \
// RUN:   grep -E '(#|//) (Adjectives|Type)$' %t.clang.s | diff %t.ours - || exit 1; \
// RUN: done
// RUN: sed 's/^module/& attributes {llvm.target_triple = "i686-pc-windows-msvc"}/' %s \
// RUN:   | mlir-c-translate --to-llvmir | FileCheck %s

// CHECK-DAG: call x86_stdcallcc void @_CxxThrowException(
// CHECK-DAG: define internal x86_thiscallcc void @eh.destroy.Error(
// CHECK-DAG: define internal x86_thiscallcc ptr @eh.move.Error(
module {
  eh.tag @Error(i32) drop @drop
  eh.tag @IoError : @Error
  func.func private @drop(i32)
  func.func @fail(%n: i32) {
    eh.throw @IoError(%n : i32)
    return
  }
  func.func @attempt(%work: () -> ()) {
    eh.try { func.call_indirect %work() : () -> () } catch @IoError(%n: i32) {} catch_all {}
    return
  }
}
