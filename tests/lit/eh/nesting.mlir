// Exits and exceptions leave each kind of `scf` op, and a call keeps working whatever it is marked with.
// RUN: mlir-c-run %s | FileCheck %s --match-full-lines
// RUN: mlir-c-compile %s -O2 --target=x86_64-pc-windows-msvc -o %t.o
// RUN: %run_windows %t.o | FileCheck %s --match-full-lines
// RUN: mlir-c-compile %s -O2 --target=wasm32 -o %t.o
// RUN: %run_wasm %t.o | FileCheck %s --match-full-lines

// CHECK: 0 1 2 12 3 13 4 14 5 15
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#group = #llvm.access_group<id = distinct[2]<>>
eh.tag @Error(i32)
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global private constant @format("%d \00")

func.func private @print(%n: i32) {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  llvm.call @printf(%format, %n) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  return
}

llvm.func internal fastcc @fail(%n: i32, %pair: !llvm.struct<(i32, f64)>) {
  eh.throw @Error(%n : i32)
  llvm.unreachable
}

func.func private @leave(%way: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %index = arith.index_cast %way : i32 to index
  %result = eh.block %return -> i32 {
    scf.index_switch %index
    case 2 {
      scf.while (%i = %zero) : (i32) -> i32 {
        eh.scope {
          %is_done = arith.cmpi eq, %i, %way : i32
          scf.if %is_done { eh.exit %return(%i : i32) }
        } cleanup { func.call @print(%i) : (i32) -> () }
        %true = arith.constant true
        scf.condition(%true) %i : i32
      } do {
      ^body(%i: i32):
        %next = arith.addi %i, %one : i32
        scf.yield %next : i32
      }
      scf.yield
    }
    case 3 {
      eh.scope {
        scf.execute_region {
          cf.br ^last
        ^last:
          eh.exit %return(%way : i32)
          scf.yield
        }
      } finally { func.call @print(%way) : (i32) -> () }
      scf.yield
    }
    case 4 {
      eh.scope {
        %pair = llvm.mlir.zero : !llvm.struct<(i32, f64)>
        llvm.call fastcc tail @fail(%way, %pair)
            {access_groups = [#group], alias_scopes = [#scope], no_inline, convergent}
            : (i32 {llvm.noundef}, !llvm.struct<(i32, f64)>) -> ()
        llvm.unreachable
      } on_unwind { func.call @print(%way) : (i32) -> () }
      scf.yield
    }
    default {
      eh.try { eh.throw @Error(%zero : i32) } catch_all {
        eh.scope { eh.throw @Error(%way : i32) } cleanup { func.call @print(%way) : (i32) -> () }
      }
      scf.yield
    }
    eh.yield %zero : i32
  }
  return %result : i32
}

func.func @main() -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %first = arith.constant 2 : i32
  %end = arith.constant 6 : i32
  %ten = arith.constant 10 : i32
  scf.for %way = %first to %end step %one : i32 {
    %n = eh.try -> i32 {
      %returned = func.call @leave(%way) : (i32) -> i32
      eh.yield %returned : i32
    } catch @Error(%thrown: i32) {
      eh.yield %thrown : i32
    }
    %sum = arith.addi %n, %ten : i32
    func.call @print(%sum) : (i32) -> ()
  }
  return %zero : i32
}
