// Every op reads and prints as in MLIR, in both forms.
// RUN: mlir-opt %s > %t
// RUN: mlir-c-opt %s | diff %t -
// RUN: mlir-opt --mlir-print-op-generic %s > %t.generic
// RUN: mlir-c-opt --mlir-print-op-generic %s | diff %t.generic -
// RUN: mlir-c-opt %t.generic | diff %t -

func.func @all() {
  ub.poison : i32
  ub.poison {test.a = #ub.poison} <#ub.poison> : vector<2xf32>
  ub.unreachable
}
