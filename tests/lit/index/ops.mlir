// Every op reads and prints as in MLIR, in both forms.
// RUN: mlir-opt %s > %t
// RUN: mlir-c-opt %s | diff %t -
// RUN: mlir-opt --mlir-print-op-generic %s > %t.generic
// RUN: mlir-c-opt --mlir-print-op-generic %s | diff %t.generic -
// RUN: mlir-c-opt %t.generic | diff %t -

func.func @all(%a: index, %s: si8) {
  index.constant -4
  index.constant {test.a = #index<cmp_predicate ult>} 0
  index.bool.constant true
  index.bool.constant false
  index.sizeof
  index.cmp sle(%a, %a)
  index.casts %s : si8 to index
  index.castu %a : index to i128
  index.add %a, %a
  index.sub %a, %a
  index.mul %a, %a
  index.divs %a, %a
  index.divu %a, %a
  index.ceildivs %a, %a
  index.ceildivu %a, %a
  index.floordivs %a, %a
  index.rems %a, %a
  index.remu %a, %a
  index.maxs %a, %a
  index.maxu %a, %a
  index.mins %a, %a
  index.minu %a, %a
  index.shl %a, %a
  index.shrs %a, %a
  index.shru %a, %a
  index.and %a, %a
  index.or %a, %a
  index.xor %a, %a
  return
}
