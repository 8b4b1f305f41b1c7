// Every op reads and prints as in MLIR, in both forms.
// RUN: mlir-opt %s > %t
// RUN: mlir-c-opt %s | diff %t -
// RUN: mlir-opt --mlir-print-op-generic %s > %t.generic
// RUN: mlir-c-opt --mlir-print-op-generic %s | diff %t.generic -
// RUN: mlir-c-opt %t.generic | diff %t -

func.func @all(%f: f32, %v: vector<2xf16>, %i: vector<2xi8>) {
  math.absf %f : f32
  math.absi %i : vector<2xi8>
  math.acos %f : f32
  math.acosh %f : f32
  math.asin %f : f32
  math.asinh %f : f32
  math.atan %f : f32
  math.atan2 %f, %f fastmath<fast> : f32
  math.atanh %f : f32
  math.cbrt %f : f32
  math.ceil %f : f32
  math.clampf %f to [%f, %f] fastmath<nnan> : f32
  math.copysign %f, %f fastmath<fast> : f32
  math.cos %f : f32
  math.cosh %f : f32
  math.ctlz %i : vector<2xi8>
  math.ctpop %i : vector<2xi8>
  math.cttz %i : vector<2xi8>
  math.erf %f : f32
  math.erfc %f : f32
  math.exp %f : f32
  math.exp2 %f : f32
  math.expm1 %f : f32
  math.floor %f : f32
  math.fma %f, %f, %f : f32
  math.fpowi %v, %i : vector<2xf16>, vector<2xi8>
  math.ipowi %i, %i : vector<2xi8>
  math.isfinite %v {fastmath = #arith.fastmath<nsz>} : vector<2xf16>
  math.isinf %v {fastmath = #arith.fastmath<nsz>} : vector<2xf16>
  math.isnan %v {fastmath = #arith.fastmath<nsz>} : vector<2xf16>
  math.isnormal %v {fastmath = #arith.fastmath<nsz>} : vector<2xf16>
  math.log %f : f32
  math.log10 %f : f32
  math.log1p %f : f32
  math.log2 %f : f32
  math.powf %f, %f fastmath<fast> : f32
  math.round %f : f32
  math.roundeven %f : f32
  math.rsqrt %f : f32
  math.sin %f : f32
  math.sincos %f fastmath<afn> : f32
  math.sinh %f : f32
  math.sqrt %f : f32
  math.tan %f : f32
  math.tanh %f : f32
  math.trunc %f : f32
  return
}
