func.func private @release(!llvm.ptr, index)
eh.tag @Error(!llvm.ptr, index) drop @release
eh.tag @IoError : @Error
eh.tag @Stop() {note}
func.func private @work() -> i32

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
