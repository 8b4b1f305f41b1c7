// RUN: lower-opt --lower --split-input-file --verify-diagnostics %s
// RUN: lower-opt --lower --split-input-file --verify-diagnostics --threads=3 --shortcuts=always %s

high.func @first {
  // expected-error @+1 {{'high.stuck' cannot be converted: there is no pattern for it}}
  %0 = high.stuck -> index
  high.log %0 : index
  // expected-error @+1 {{there is no conversion for the type tensor<2xi8>}}
  %1 = high.one : tensor<2xi8>
  llvm.return
}
high.func @second {
  // expected-error @+1 {{after the conversion, a value of type i64 is used as index}}
  %0 = high.one : index
  // expected-note @+1 {{it is used here}}
  high.kept %0 : index
  llvm.return
}
// expected-error @+1 {{none of its patterns matches}}
high.func @third {
^entry(%0: i1, %1: i1, %2: i1, %3: i1, %4: i1, %5: i1, %6: i1, %7: i1, %8: i1):
  llvm.return
}

// -----

// expected-error @+1 {{needs the type tensor<2xi8> converted, which can't be done}}
high.func @argument {
^entry(%x: tensor<2xi8>):
  llvm.return
}

// -----

high.func @endless {
  %0 = high.one : index
  // expected-error @+1 {{is rewritten without end}}
  %1 = high.twice %0 {spin} : index
  llvm.return
}

// -----

// expected-error @+1 {{is named @log, which the conversion needs for another 'llvm.func'}}
llvm.mlir.global @log(0 : i32) : i32
high.func @clash {
  %0 = high.one : index
  high.log %0 : index
  llvm.return
}
