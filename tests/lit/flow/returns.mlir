// An `llvm.return` may leave a function from inside a region, or leave a `func.func`.
// DEFINE: %{check} = env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s --
// RUN: %{check} --inline
// RUN: %{check} --sccp --canonicalize

llvm.func internal @from_a_region(%c: i1, %x: i32) -> i32 {
  %seven = llvm.mlir.constant(7 : i32) : i32
  scf.execute_region {
    cf.cond_br %c, ^out, ^on
  ^out:
    llvm.return %x : i32
  ^on:
    scf.yield
  }
  llvm.return %seven : i32
}

func.func private @from_a_func(%x: i32) -> i32 {
  llvm.return %x : i32
}

func.func private @from_both(%c: i1, %x: i32) -> i32 {
  %seven = arith.constant 7 : i32
  scf.execute_region {
    cf.cond_br %c, ^out, ^on
  ^out:
    llvm.return %x : i32
  ^on:
    scf.yield
  }
  return %seven : i32
}

func.func @calls(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  %x = llvm.call @from_a_region(%less, %a) : (i1, i32) -> i32
  %y = func.call @from_a_func(%b) : (i32) -> i32
  %z = func.call @from_both(%less, %b) : (i1, i32) -> i32
  %product = arith.muli %x, %y : i32
  %r = arith.addi %product, %z : i32
  return %r : i32
}
