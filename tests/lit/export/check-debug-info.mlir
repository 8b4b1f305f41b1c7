// The export check's rules for debug info. It reports the first fault of each function.
// RUN: not mlir-c-opt --verify-export %s 2>&1 | FileCheck %s --implicit-check-not=error:

#file = #llvm.di_file<"a.c" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
    isOptimized = false, emissionKind = Full>
#good = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file,
    name = "good", file = #file, subprogramFlags = Definition>
#stray = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file,
    name = "stray", file = #file, subprogramFlags = Definition>
#variable = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file,
    name = "variable", file = #file, subprogramFlags = Definition>
#twice = #llvm.di_subprogram<id = distinct[4]<>, compileUnit = #unit, scope = #file,
    name = "twice", file = #file, subprogramFlags = Definition>
#caller = #llvm.di_subprogram<id = distinct[5]<>, compileUnit = #unit, scope = #file,
    name = "caller", file = #file, subprogramFlags = Definition>
#loose = #llvm.di_subprogram<id = distinct[6]<>, compileUnit = #unit, scope = #file,
    name = "loose", file = #file, subprogramFlags = Definition>
#declared = #llvm.di_subprogram<scope = #file, name = "declared", file = #file>
#unitless = #llvm.di_subprogram<id = distinct[9]<>, scope = #file, subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #good, name = "x">
#first = #llvm.di_local_variable<scope = #twice, name = "first", arg = 1>
#second = #llvm.di_local_variable<scope = #twice, name = "second", arg = 1>
#nowhere = #llvm.di_local_variable<scope = #file, name = "nowhere">
#line = loc("a.c":1:1)

llvm.func @good() {
  llvm.return loc(callsite(fused<#stray>[#line] at #line))
} loc(fused<#good>[#line])

// CHECK: error: 'llvm.func' has the subprogram of @good
llvm.func @copy() {
  llvm.return
} loc(fused<#good>[#line])

// CHECK: error: 'llvm.func' has a body, so its subprogram needs the flag 'Definition'
llvm.func @declared() {
  llvm.return
} loc(fused<#declared>[#line])

// CHECK: error: 'llvm.func' has a subprogram that needs a 'compileUnit'
llvm.func @unitless() {
  llvm.return
} loc(fused<#unitless>[#line])

// CHECK: error: 'llvm.return' is in @stray, but its location is in another subprogram, "good"
llvm.func @stray() {
  llvm.return loc(fused<#good>[#line])
} loc(fused<#stray>[#line])

// CHECK: error: {{.*}} describes "x" of the subprogram "good", but its location is in "variable"
llvm.func @variable(%x: i8) {
  llvm.intr.dbg.value #x = %x : i8
  llvm.return
} loc(fused<#variable>[#line])

// CHECK: error: {{.*}} describes "nowhere", whose scope is in no subprogram
llvm.func @loose(%x: i8) {
  llvm.intr.dbg.value #nowhere = %x : i8
  llvm.return
} loc(fused<#loose>[#line])

// CHECK: error: {{.*}} describes parameter 1 as "second", but it is "first" already
llvm.func @twice(%x: i8) {
  llvm.intr.dbg.value #first = %x : i8
  llvm.intr.dbg.value #second = %x : i8
  llvm.return
} loc(fused<#twice>[#line])

// CHECK: error: 'llvm.call' in @caller needs a location with a line
llvm.func @caller() {
  llvm.call @good() : () -> () loc("only a name")
  llvm.return
} loc(fused<#caller>[#line])
