// A call's result, a try in a finally, a try that can't throw, and a throw three deep.
llvm.func @negate(%x: i64) -> i64 {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %negated = llvm.sub %zero, %x : i64
  llvm.return %negated : i64
}

llvm.func @toy_main() {
  %five = llvm.mlir.constant(5 : i64) : i64
  toy.try {
    toy.print "quiet body"
  } finally {
    toy.print "quiet finally"
  }
  toy.try {
    %units = llvm.call @negate(%five) : (i64) -> i64
    %x = toy.cast %units : !toy.decimal<3>
    toy.try {
      toy.try {
        toy.throw
        toy.print "never reached"
      } finally {
        toy.print "inner", %x : !toy.decimal<3>
      }
    } finally {
      toy.try {
        %twice = toy.add %x, %x : !toy.decimal<3>
        toy.print "middle", %twice : !toy.decimal<3>
      } finally {
        toy.print "middle's own finally"
      }
    }
  } finally {
    toy.print "outer"
  }
  llvm.return
}
