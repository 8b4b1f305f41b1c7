// RUN: mlir-c-opt %s --verify-roundtrip | FileCheck %s
// RUN: mlir-c-opt %s --cse --dce --symbol-dce | FileCheck %s

// CHECK: func.func private @release(
// CHECK: eh.tag @Error(!llvm.ptr, index) drop @release
// CHECK: eh.tag @IoError : @Error
// CHECK: eh.tag @Stop {note}
func.func private @release(!llvm.ptr, index)
eh.tag @Error(!llvm.ptr, index) drop @release
eh.tag @IoError : @Error
eh.tag @Stop() {note}
func.func private @work() -> i32

// CHECK-LABEL: @handlers
// CHECK-NEXT: eh.try -> i32 {
// CHECK:      } catch @Stop {
// CHECK-NEXT:   eh.throw @IoError(%arg0, %arg1 : !llvm.ptr, index)
// CHECK-NEXT: } catch @Error(%[[P:.*]]: !llvm.ptr, %[[N:.*]]: index) {
// CHECK-NEXT:   eh.rethrow(%[[P]], %[[N]] : !llvm.ptr, index)
// CHECK-NEXT: } catch_all {
// CHECK-NEXT:   eh.rethrow{{$}}
// CHECK-NEXT: }
func.func @handlers(%p: !llvm.ptr, %n: index) -> i32 {
  %result = eh.try -> i32 {
    %x = func.call @work() : () -> i32
    eh.yield %x : i32
  } catch @Stop {
    eh.throw @IoError(%p, %n : !llvm.ptr, index)
  } catch @Error(%e: !llvm.ptr, %size: index) {
    eh.rethrow(%e, %size : !llvm.ptr, index)
  } catch_all {
    eh.rethrow
  }
  return %result : i32
}

// CHECK-LABEL: @exits
// CHECK-NEXT: eh.block %[[RETURN:.*]] -> (i32, i1) {
// CHECK:      eh.exit %[[RETURN]](%arg1, %arg0 : i32, i1)
// CHECK:      } on_unwind {
// CHECK:      } cleanup {
// CHECK:      ^bb1:
// CHECK-NEXT:   eh.yield
// CHECK:      } finally {
func.func @exits(%c: i1, %x: i32) {
  %results:2 = eh.block %return -> (i32, i1) {
    eh.scope {
      eh.scope {
        eh.scope {
          scf.if %c { eh.exit %return(%x, %c : i32, i1) }
        } on_unwind {}
      } cleanup {
        cf.br ^end
      ^end:
      }
    } finally {
      eh.throw @Stop
    }
    eh.yield %x, %c : i32, i1
  }
  return
}
