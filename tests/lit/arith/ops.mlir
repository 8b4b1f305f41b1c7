// Every op reads and prints as in MLIR, in both forms.
// RUN: mlir-opt %s > %t
// RUN: mlir-c-opt %s | diff %t -
// RUN: mlir-opt --mlir-print-op-generic %s > %t.generic
// RUN: mlir-c-opt --mlir-print-op-generic %s | diff %t.generic -
// RUN: mlir-c-opt %t.generic | diff %t -

func.func @constants() {
  arith.constant true
  arith.constant false
  arith.constant true
  arith.constant {test.a} -1 : index
  arith.constant 255 : i8
  arith.constant 0 : i0
  arith.constant -9223372036854775808 : i64
  arith.constant -170141183460469231731687303715884105728 : i128
  arith.constant 1.5 : f32
  arith.constant dense<1> : vector<[2]xi8>
  arith.constant dense<[1.0, 2.0]> : tensor<2xf16>
  return
}

func.func @binary(%i: i32, %f: f32) {
  arith.addi %i, %i overflow<nuw, nsw> : i32
  arith.subi %i, %i overflow<nuw> : i32
  arith.muli %i, %i overflow<nuw, nsw> : i32
  arith.divui %i, %i exact : i32
  arith.divsi %i, %i exact : i32
  arith.ceildivui %i, %i : i32
  arith.ceildivsi %i, %i : i32
  arith.floordivsi %i, %i : i32
  arith.remui %i, %i : i32
  arith.remsi %i, %i : i32
  arith.andi %i, %i : i32
  arith.ori %i, %i : i32
  arith.xori %i, %i : i32
  arith.shli %i, %i overflow<nuw> : i32
  arith.shrui %i, %i exact : i32
  arith.shrsi %i, %i exact : i32
  arith.maxsi %i, %i : i32
  arith.maxui %i, %i : i32
  arith.minsi %i, %i : i32
  arith.minui %i, %i : i32
  arith.addf %f, %f : f32
  arith.subf %f, %f fastmath<nnan, reassoc> : f32
  arith.mulf %f, %f : f32
  arith.divf %f, %f fastmath<nnan, reassoc> : f32
  arith.remf %f, %f fastmath<nnan, reassoc> : f32
  arith.maximumf %f, %f : f32
  arith.minimumf %f, %f : f32
  arith.maxnumf %f, %f : f32
  arith.minnumf %f, %f : f32
  return
}

func.func @casts(%i: i32, %f: f32, %t: tensor<?x2xi8, "e">, %m: memref<?xindex>) {
  arith.extui %i : i32 to i64
  arith.extsi %t : tensor<?x2xi8, "e"> to tensor<?x2xi9, "e">
  arith.trunci %i overflow<nsw> : i32 to i1
  arith.extf %f fastmath<none> : f32 to f64
  arith.truncf %f : f32 to bf16
  arith.truncf %f upward fastmath<fast> : f32 to f16
  arith.uitofp %i : i32 to f80
  arith.sitofp %i : i32 to f8E5M2
  arith.fptoui %f : f32 to i1
  arith.fptosi %f : f32 to i128
  arith.index_cast %m : memref<?xindex> to memref<4xi8>
  arith.index_castui %i : i32 to index
  arith.bitcast %f : f32 to i32
  return
}

func.func @others(%b: i1, %c: vector<[4]xi1>, %v: vector<[4]xf32>, %t: tensor<*xindex>) {
  arith.negf %v fastmath<afn> : vector<[4]xf32>
  arith.cmpi "uge", %t, %t : tensor<*xindex>
  arith.cmpf true, %v, %v fastmath<ninf> : vector<[4]xf32>
  arith.select %b, %v, %v : vector<[4]xf32>
  arith.select %c, %v, %v {test.a} : vector<[4]xi1>, vector<[4]xf32>
  arith.addui_extended %t, %t : tensor<*xindex>, tensor<*xi1>
  arith.mulsi_extended %b, %b : i1
  arith.mului_extended %c, %c : vector<[4]xi1>
  return
}
