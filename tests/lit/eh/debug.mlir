// A debugger stops in a `finally` on both ways into it, steps through it, and sees the variables.
// RUN: mlir-c-compile %s -o %t.o && llvm-dwarfdump --verify %t.o && clang++ %t.o -o %t
// RUN: gdb -nx -batch -ex 'break main.toy:4' -ex 'break main.toy:12' -ex run -ex 'print turn' \
// RUN:   -ex next -ex next -ex continue -ex 'print turn' -ex next -ex next -ex continue %t \
// RUN:   2> %t.log | FileCheck %s
// RUN: mlir-c-compile %s -O2 -o %t.o && llvm-dwarfdump --verify %t.o
// RUN: mlir-c-compile %s -O2 --target=x86_64-pc-windows-msvc -o %t.o
// RUN: mlir-c-compile %s --target=wasm32 -o %t.o
// RUN: mlir-c-opt %s --inline | mlir-c-compile -o %t.o && llvm-dwarfdump --verify %t.o

// CHECK: Breakpoint 1{{.*}} at main.toy:4
// CHECK: $1 = 0
// CHECK: {{^5}}
// CHECK: {{^6}}
// CHECK: Breakpoint 1{{.*}} at main.toy:4
// CHECK: $2 = 1
// CHECK: {{^5}}
// CHECK: {{^6}}
// CHECK: Breakpoint 2{{.*}} at main.toy:12
#file = #llvm.di_file<"main.toy" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
                              isOptimized = false, emissionKind = Full>
#attempt = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file,
                               name = "attempt", file = #file, line = 1, scopeLine = 1,
                               subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#main = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "main",
                            file = #file, line = 9, scopeLine = 9, subprogramFlags = Definition,
                            type = #llvm.di_subroutine_type<>>
#block = #llvm.di_lexical_block<scope = #attempt, file = #file, line = 5>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32,
                           encoding = DW_ATE_signed>
#turn = #llvm.di_local_variable<scope = #attempt, name = "turn", file = #file, line = 1, type = #int>
eh.tag @Stop
func.func @work() attributes {no_inline} { return }

func.func @fail_unless_zero(%n: i32) {
  %fails = arith.trunci %n : i32 to i1
  scf.if %fails { eh.throw @Stop }
  return
}

func.func @attempt(%turn: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32 loc("main.toy":1:1)
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr loc("main.toy":1:1)
  llvm.store %turn, %slot : i32, !llvm.ptr loc("main.toy":1:1)
  llvm.intr.dbg.declare #turn = %slot : !llvm.ptr loc(fused<#attempt>["main.toy":1:1])
  eh.scope {
    func.call @fail_unless_zero(%turn) : (i32) -> () loc("main.toy":3:1)
    eh.yield loc("main.toy":3:1)
  } finally {
    func.call @work() : () -> () loc("main.toy":4:1)
    eh.scope {
      func.call @work() : () -> () loc(fused<#block>["main.toy":5:1])
      eh.yield loc(fused<#block>["main.toy":5:1])
    } cleanup {
      func.call @work() : () -> () loc(fused<#attempt>["main.toy":6:1])
      eh.yield loc("main.toy":6:1)
    } loc("main.toy":5:1)
    eh.yield loc("main.toy":7:1)
  } loc("main.toy":2:1)
  return loc("main.toy":8:1)
} loc(fused<#attempt>["main.toy":1:1])

// Its action is outlined.
func.func @main() {
  %zero = arith.constant 0 : i32 loc("main.toy":9:1)
  %one = arith.constant 1 : i32 loc("main.toy":9:1)
  eh.try {
    eh.scope {
      func.call @attempt(%zero) : (i32) -> () loc("main.toy":10:1)
      func.call @attempt(%one) : (i32) -> () loc("main.toy":11:1)
    } finally {
      func.call @work() : () -> () loc("main.toy":12:1)
      eh.scope {} cleanup { eh.scope {} cleanup {} }
    } loc("main.toy":10:1)
  } catch @Stop {} loc("main.toy":9:1)
  return loc("main.toy":13:1)
} loc(fused<#main>["main.toy":9:1])
