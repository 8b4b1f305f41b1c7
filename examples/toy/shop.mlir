// Charges a price and a fee, and throws if the price is over the limit.
llvm.func @charge(%cents: i64) {
  %limit = llvm.mlir.constant(10000 : i64) : i64
  %too_much = llvm.icmp "sgt" %cents, %limit : i64
  llvm.cond_br %too_much, ^refuse, ^accept
^refuse:
  toy.throw
  llvm.unreachable
^accept:
  %price = toy.cast %cents : !toy.decimal<2>
  %packing = toy.constant 150 : !toy.decimal<2>
  %postage = toy.constant 355 : !toy.decimal<2>
  %fee = toy.add %packing, %postage : !toy.decimal<2>
  %total = toy.add %price, %fee : !toy.decimal<2>
  toy.print "charged", %total : !toy.decimal<2>
  llvm.return
}

llvm.func @serve(%cents: i64) {
  toy.try {
    toy.print "open the till"
    toy.try {
      llvm.call @charge(%cents) : (i64) -> ()
    } finally {
      %price = toy.cast %cents : !toy.decimal<2>
      toy.print "log a price of", %price : !toy.decimal<2>
    }
    toy.print "say thanks"
  } finally {
    toy.print "close the till"
  }
  llvm.return
}

llvm.func @toy_main() {
  %book = llvm.mlir.constant(1999 : i64) : i64
  %piano = llvm.mlir.constant(250000 : i64) : i64
  toy.try {
    llvm.call @serve(%book) : (i64) -> ()
    llvm.call @serve(%piano) : (i64) -> ()
    toy.print "never reached"
  } finally {
    toy.print "lock the door"
  }
  llvm.return
}
