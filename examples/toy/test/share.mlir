module {
  eh.tag @Empty
  func.func private @toy.share(%arg0: i32, %arg1: i32) -> i32 {
    %0 = llvm.mlir.poison : i32
    %c0_i32 = arith.constant 0 : i32
    %1 = eh.block %arg2 -> i32 {
      %2 = arith.cmpi eq, %arg1, %c0_i32 : i32
      scf.if %2 {
        eh.throw @Empty
      }
      %3 = toy.div %arg0, %arg1
      eh.exit %arg2(%3 : i32)
      eh.yield %0 : i32
    }
    return %1 : i32
  }
  func.func @main() -> i32 {
    %0 = llvm.mlir.poison : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c12_i32 = arith.constant 12 : i32
    %1 = eh.block %arg0 -> i32 {
      eh.try {
        %2 = func.call @toy.share(%c12_i32, %c0_i32) : (i32, i32) -> i32
        eh.exit %arg0(%2 : i32)
      } catch @Empty {
        eh.exit %arg0(%c1_i32 : i32)
      }
      eh.yield %0 : i32
    }
    return %1 : i32
  }
}
