; What LLVM-C has no getter for is read from LLVM's printed text. This pins that text.
; Bitcode takes other paths than text, where a search for a word can spare the printing.
; RUN: mlir-c-translate --from-llvmir %s 2> %t.err | FileCheck %s
; RUN: llvm-as %s -o - | mlir-c-translate --from-llvmir 2>> %t.err | FileCheck %s
; RUN: count 0 < %t.err

; CHECK: llvm.comdat_selector @"odd \22name\22, \\ here" largest
; CHECK: llvm.comdat_selector @plain any
$"odd \22name\22, \\ here" = comdat largest
$plain = comdat any

; CHECK: @local(0 : i8) comdat({{.*}}::@"odd {{.*}}) {addr_space = 0 : i32, dso_local}
@local = dso_local global i8 0, comdat($"odd \22name\22, \\ here")
; CHECK: @plain(0 : i8) comdat({{.*}}::@plain) {addr_space = 0 : i32}
@plain = global i8 0, comdat
; CHECK: @"a dso_local name"(" dso_local #0 ") {addr_space = 0 : i32}
@"a dso_local name" = global [14 x i8] c" dso_local #0 "
; CHECK: @marked(0 : i8) {{.*}} target_specific_attrs = {{\[\[}}"bss-section", "a \22b\22"], "flag"]
@marked = global i8 0 "bss-section"="a \22b\22" "flag"

; CHECK: @wide(-170141183460469231731687303715884105727 : i128)
@wide = global i128 -170141183460469231731687303715884105727
; CHECK: @signalling(0x7FA00000 : f32)
@signalling = global float 0x7FF4000000000000
; CHECK: @extended(1.500000e+00 : f80)
@extended = global x86_fp80 0xK3FFFC000000000000000
; CHECK: @quad(2.500000e+00 : f128)
@quad = global fp128 0xL00000000000000004000400000000000
; CHECK: @doubled(#llvm.ppc_fp128<1.000000e+00 : f64, 4.940660e-324 : f64>) {{.*}} : !llvm.ppc_fp128
@doubled = global ppc_fp128 0xM3FF00000000000000000000000000001

; CHECK: llvm.inrange = array<i64: -8, 8>
@vtable = global ptr getelementptr inbounds inrange(-8, 8) (i8, ptr @wide, i64 8)
; CHECK: llvm.dso_local_equivalent @declared
@equivalent = global ptr dso_local_equivalent @declared

; CHECK: llvm.mlir.alias external @other {dso_local}
@other = dso_local alias i8, ptr @plain

; CHECK: llvm.func @declared() attributes {dso_local}
declare dso_local void @declared()

; CHECK: llvm.func @attributes(i8 {llvm.range = #llvm.constant_range<i8, -3, 5>}
; CHECK-SAME: i128 {llvm.range = #llvm.constant_range<i128, 0, 18446744073709551617>}
; CHECK-SAME: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = i16, llvm.nocapture})
; CHECK-NOT: dso_local
declare void @attributes(i8 range(i8 -3, 5), i128 range(i128 0, 18446744073709551617),
                         ptr align 8 byval(i16) captures(none))

; CHECK-LABEL: llvm.func @instructions
define void @instructions(ptr %0) {
  ; CHECK: llvm.alloca %{{.*}} x i32 {alignment = 4 : i64}
  %inalloca = alloca i32
  ; CHECK: llvm.alloca inalloca
  %arguments = alloca inalloca <{ i32 }>
  ; CHECK: llvm.alloca {{.*}} llvm.swifterror
  %error = alloca swifterror ptr
  ; CHECK: llvm.fence syncscope("work group") acquire
  fence syncscope("work group") acquire
  ; CHECK: llvm.load %arg0 atomic monotonic
  %value = load atomic i32, ptr %0 monotonic, align 4
  ret void
}
