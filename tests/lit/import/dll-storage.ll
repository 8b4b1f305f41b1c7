; Both dllimport and dllexport survive import and export.
; RUN: mlir-c-translate --from-llvmir %s | mlir-opt | mlir-c-translate --to-llvmir | FileCheck %s
; CHECK: @shared = external dllimport global i32
; CHECK: define dllexport i32 @read_shared()
target triple = "x86_64-pc-windows-msvc"
@shared = external dllimport global i32
define dllexport i32 @read_shared() {
  %v = load i32, ptr @shared
  ret i32 %v
}
