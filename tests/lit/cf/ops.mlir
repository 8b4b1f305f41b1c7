// Each op of the cf dialect round-trips through both forms.
// RUN: grep -v '^//' %s > %t
// RUN: mlir-c-opt --allow-unregistered-dialect %t | diff -B %t -
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-op-generic %t \
// RUN:   | mlir-c-opt --allow-unregistered-dialect | diff -B %t -
module {
  func.func @f(%arg0: i9, %arg1: i1) {
    cf.assert %arg1, "it must hold"
    cf.switch %arg0 : i9, [
      default: ^bb1(%arg0 : i9),
      511: ^bb2,
      4: ^bb1(%arg0 : i9)
    ]
  ^bb1(%0: i9):  // 3 preds: ^bb0, ^bb0, ^bb2
    cf.switch %0 : i9, [
      default: ^bb2]
  ^bb2:  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg1 weights([1, 2]), ^bb1(%arg0 : i9), ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb3
    cf.br ^bb3
  }
}
