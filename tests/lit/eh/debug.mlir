// Each copy of an action keeps its lines, also when the action is outlined.
// RUN: mlir-c-compile %s -o %t.o && llvm-dwarfdump --verify %t.o
// RUN: llvm-dwarfdump --debug-line %t.o | awk '/is_stmt/ {print $2}' | uniq > %t.lines
// RUN: test $(grep -cx 4 %t.lines) = 2 && grep -qx 6 %t.lines && grep -qx 7 %t.lines
// RUN: mlir-c-compile %s -O2 --target=x86_64-pc-windows-msvc -o %t.o
#file = #llvm.di_file<"main.toy" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
                              isOptimized = false, emissionKind = Full>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main",
                            file = #file, line = 1, scopeLine = 1, subprogramFlags = Definition,
                            type = #llvm.di_subroutine_type<>>
#block = #llvm.di_lexical_block<scope = #main, file = #file, line = 5>
eh.tag @Stop
func.func @work() { return }
func.func @main() {
  eh.try {
    eh.scope {
      eh.scope {
        func.call @work() : () -> () loc("main.toy":2:1)
        func.call @fail() : () -> () loc("main.toy":3:1)
        eh.yield loc("main.toy":3:1)
      } finally {
        func.call @work() : () -> () loc(fused<#main>["main.toy":4:1])
        eh.yield loc("main.toy":4:1)
      } loc("main.toy":2:1)
      eh.yield loc("main.toy":5:1)
    } finally {
      eh.scope {
        func.call @work() : () -> () loc(fused<#block>["main.toy":6:1])
        eh.yield loc("main.toy":6:1)
      } cleanup {
        func.call @work() : () -> () loc("main.toy":7:1)
        eh.yield loc("main.toy":7:1)
      } loc("main.toy":6:1)
      eh.yield loc("main.toy":7:1)
    } loc("main.toy":5:1)
    eh.yield loc("main.toy":8:1)
  } catch @Stop {
    eh.yield loc("main.toy":8:1)
  } loc("main.toy":1:1)
  return loc("main.toy":9:1)
} loc(fused<#main>["main.toy":1:1])
func.func @fail() {
  eh.throw @Stop
  return
}
