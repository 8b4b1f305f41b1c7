eh.tag @Error(!llvm.ptr)  // a type of exception, which carries a string
func.func private @puts(!llvm.ptr) -> i32
llvm.mlir.global private constant @oops("something went wrong\00")
llvm.mlir.global private constant @done("cleaned up\00")

func.func @main() -> i32 {
  eh.scope {
    eh.try {
      %oops = llvm.mlir.addressof @oops : !llvm.ptr
      eh.throw @Error(%oops : !llvm.ptr)
    } catch @Error(%message: !llvm.ptr) {
      func.call @puts(%message) : (!llvm.ptr) -> i32
    }
  } finally {
    %done = llvm.mlir.addressof @done : !llvm.ptr
    func.call @puts(%done) : (!llvm.ptr) -> i32
  }
  %zero = arith.constant 0 : i32
  return %zero : i32
}
