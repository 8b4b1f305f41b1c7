; A decimal literal is read as a double, so a wider float must keep its bits some other way.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir
; RUN: mlir-c-opt %t.mlir | mlir-c-translate --to-llvmir | FileCheck %s
; RUN: mlir-translate --mlir-to-llvmir %t.mlir | FileCheck %s

; CHECK: @third = global x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB
@third = global x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB
; CHECK: @tenth = global fp128 0xL999999999999999A3FFB999999999999
@tenth = global fp128 0xL999999999999999A3FFB999999999999
; CHECK: @tiny = global x86_fp80 0xK00007FF0000000000000
@tiny = global x86_fp80 0xK00007FF0000000000000
; CHECK: @huge = global x86_fp80 0xK7FFE8000000000000000
@huge = global x86_fp80 0xK7FFE8000000000000000
; CHECK: @list = global [2 x x86_fp80] [x86_fp80 0xK3FFBCCCCCCCCCCCCCCCD, x86_fp80 0xK3FFF8000000000000000]
@list = global [2 x x86_fp80] [x86_fp80 0xK3FFBCCCCCCCCCCCCCCCD, x86_fp80 0xK3FFF8000000000000000]
