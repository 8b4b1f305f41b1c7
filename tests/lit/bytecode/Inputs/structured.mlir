module @arith {
  func.func @constants() {
    %true = arith.constant true
    %false = arith.constant false
    %true_0 = arith.constant true
    %c-1 = arith.constant {test.a} -1 : index
    %c-1_i8 = arith.constant -1 : i8
    %c0_i0 = arith.constant 0 : i0
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %cst = arith.constant 1.500000e+00 : f32
    %cst_1 = arith.constant dense<1> : vector<[2]xi8>
    %cst_2 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf16>
    return
  }
  func.func @binary(%arg0: i32, %arg1: f32) {
    %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
    %1 = arith.subi %arg0, %arg0 overflow<nuw> : i32
    %2 = arith.muli %arg0, %arg0 overflow<nsw, nuw> : i32
    %3 = arith.divui %arg0, %arg0 exact : i32
    %4 = arith.divsi %arg0, %arg0 exact : i32
    %5 = arith.ceildivui %arg0, %arg0 : i32
    %6 = arith.ceildivsi %arg0, %arg0 : i32
    %7 = arith.floordivsi %arg0, %arg0 : i32
    %8 = arith.remui %arg0, %arg0 : i32
    %9 = arith.remsi %arg0, %arg0 : i32
    %10 = arith.andi %arg0, %arg0 : i32
    %11 = arith.ori %arg0, %arg0 : i32
    %12 = arith.xori %arg0, %arg0 : i32
    %13 = arith.shli %arg0, %arg0 overflow<nuw> : i32
    %14 = arith.shrui %arg0, %arg0 exact : i32
    %15 = arith.shrsi %arg0, %arg0 exact : i32
    %16 = arith.maxsi %arg0, %arg0 : i32
    %17 = arith.maxui %arg0, %arg0 : i32
    %18 = arith.minsi %arg0, %arg0 : i32
    %19 = arith.minui %arg0, %arg0 : i32
    %20 = arith.addf %arg1, %arg1 : f32
    %21 = arith.subf %arg1, %arg1 fastmath<reassoc,nnan> : f32
    %22 = arith.mulf %arg1, %arg1 : f32
    %23 = arith.divf %arg1, %arg1 fastmath<reassoc,nnan> : f32
    %24 = arith.remf %arg1, %arg1 fastmath<reassoc,nnan> : f32
    %25 = arith.maximumf %arg1, %arg1 : f32
    %26 = arith.minimumf %arg1, %arg1 : f32
    %27 = arith.maxnumf %arg1, %arg1 : f32
    %28 = arith.minnumf %arg1, %arg1 : f32
    return
  }
  func.func @casts(%arg0: i32, %arg1: f32, %arg2: tensor<?x2xi8, "e">, %arg3: memref<?xindex>) {
    %0 = arith.extui %arg0 : i32 to i64
    %1 = arith.extsi %arg2 : tensor<?x2xi8, "e"> to tensor<?x2xi9, "e">
    %2 = arith.trunci %arg0 overflow<nsw> : i32 to i1
    %3 = arith.extf %arg1 fastmath<none> : f32 to f64
    %4 = arith.truncf %arg1 : f32 to bf16
    %5 = arith.truncf %arg1 upward fastmath<fast> : f32 to f16
    %6 = arith.uitofp %arg0 : i32 to f80
    %7 = arith.sitofp %arg0 : i32 to f8E5M2
    %8 = arith.fptoui %arg1 : f32 to i1
    %9 = arith.fptosi %arg1 : f32 to i128
    %10 = arith.index_cast %arg3 : memref<?xindex> to memref<4xi8>
    %11 = arith.index_castui %arg0 : i32 to index
    %12 = arith.bitcast %arg1 : f32 to i32
    return
  }
  func.func @others(%arg0: i1, %arg1: vector<[4]xi1>, %arg2: vector<[4]xf32>, %arg3: tensor<*xindex>) {
    %0 = arith.negf %arg2 fastmath<afn> : vector<[4]xf32>
    %1 = arith.cmpi uge, %arg3, %arg3 : tensor<*xindex>
    %2 = arith.cmpf true, %arg2, %arg2 fastmath<ninf> : vector<[4]xf32>
    %3 = arith.select %arg0, %arg2, %arg2 : vector<[4]xf32>
    %4 = arith.select %arg1, %arg2, %arg2 {test.a} : vector<[4]xi1>, vector<[4]xf32>
    %sum, %overflow = arith.addui_extended %arg3, %arg3 : tensor<*xindex>, tensor<*xi1>
    %low, %high = arith.mulsi_extended %arg0, %arg0 : i1
    %low_0, %high_1 = arith.mului_extended %arg1, %arg1 : vector<[4]xi1>
    return
  }
}
module @math {
  func.func @all(%arg0: f32, %arg1: vector<2xf16>, %arg2: vector<2xi8>) {
    %0 = math.absf %arg0 : f32
    %1 = math.absi %arg2 : vector<2xi8>
    %2 = math.acos %arg0 : f32
    %3 = math.acosh %arg0 : f32
    %4 = math.asin %arg0 : f32
    %5 = math.asinh %arg0 : f32
    %6 = math.atan %arg0 : f32
    %7 = math.atan2 %arg0, %arg0 fastmath<fast> : f32
    %8 = math.atanh %arg0 : f32
    %9 = math.cbrt %arg0 : f32
    %10 = math.ceil %arg0 : f32
    %11 = math.clampf %arg0 to [%arg0, %arg0] fastmath<nnan> : f32
    %12 = math.copysign %arg0, %arg0 fastmath<fast> : f32
    %13 = math.cos %arg0 : f32
    %14 = math.cosh %arg0 : f32
    %15 = math.ctlz %arg2 : vector<2xi8>
    %16 = math.ctpop %arg2 : vector<2xi8>
    %17 = math.cttz %arg2 : vector<2xi8>
    %18 = math.erf %arg0 : f32
    %19 = math.erfc %arg0 : f32
    %20 = math.exp %arg0 : f32
    %21 = math.exp2 %arg0 : f32
    %22 = math.expm1 %arg0 : f32
    %23 = math.floor %arg0 : f32
    %24 = math.fma %arg0, %arg0, %arg0 : f32
    %25 = math.fpowi %arg1, %arg2 : vector<2xf16>, vector<2xi8>
    %26 = math.ipowi %arg2, %arg2 : vector<2xi8>
    %27 = math.isfinite %arg1 {fastmath = #arith.fastmath<nsz>} : vector<2xf16>
    %28 = math.isinf %arg1 {fastmath = #arith.fastmath<nsz>} : vector<2xf16>
    %29 = math.isnan %arg1 {fastmath = #arith.fastmath<nsz>} : vector<2xf16>
    %30 = math.isnormal %arg1 {fastmath = #arith.fastmath<nsz>} : vector<2xf16>
    %31 = math.log %arg0 : f32
    %32 = math.log10 %arg0 : f32
    %33 = math.log1p %arg0 : f32
    %34 = math.log2 %arg0 : f32
    %35 = math.powf %arg0, %arg0 fastmath<fast> : f32
    %36 = math.round %arg0 : f32
    %37 = math.roundeven %arg0 : f32
    %38 = math.rsqrt %arg0 : f32
    %39 = math.sin %arg0 : f32
    %sin, %cos = math.sincos %arg0 fastmath<afn> : f32
    %40 = math.sinh %arg0 : f32
    %41 = math.sqrt %arg0 : f32
    %42 = math.tan %arg0 : f32
    %43 = math.tanh %arg0 : f32
    %44 = math.trunc %arg0 : f32
    return
  }
}
module @index {
  func.func @all(%arg0: index, %arg1: si8) {
    %idx-4 = index.constant -4
    %idx0 = index.constant {test.a = #index<cmp_predicate ult>} 0
    %true = index.bool.constant true
    %false = index.bool.constant false
    %0 = index.sizeof
    %1 = index.cmp sle(%arg0, %arg0)
    %2 = index.casts %arg1 : si8 to index
    %3 = index.castu %arg0 : index to i128
    %4 = index.add %arg0, %arg0
    %5 = index.sub %arg0, %arg0
    %6 = index.mul %arg0, %arg0
    %7 = index.divs %arg0, %arg0
    %8 = index.divu %arg0, %arg0
    %9 = index.ceildivs %arg0, %arg0
    %10 = index.ceildivu %arg0, %arg0
    %11 = index.floordivs %arg0, %arg0
    %12 = index.rems %arg0, %arg0
    %13 = index.remu %arg0, %arg0
    %14 = index.maxs %arg0, %arg0
    %15 = index.maxu %arg0, %arg0
    %16 = index.mins %arg0, %arg0
    %17 = index.minu %arg0, %arg0
    %18 = index.shl %arg0, %arg0
    %19 = index.shrs %arg0, %arg0
    %20 = index.shru %arg0, %arg0
    %21 = index.and %arg0, %arg0
    %22 = index.or %arg0, %arg0
    %23 = index.xor %arg0, %arg0
    return
  }
}
module @memref {
  memref.global @declared : memref<2xf32>
  memref.global "private" @unset : memref<2x3xi8, 1> = uninitialized {alignment = 64 : i64}
  memref.global "public" constant @table : memref<2xi32> = dense<[1, 2]> {llvm.note}
  memref.global constant @scalar : memref<f64> = dense<1.500000e+00>
  memref.global @few : memref<4xi32> = sparse<1, 7>
  func.func @buffers(%arg0: index) {
    %alloc = memref.alloc(%arg0) {alignment = 32 : i64} : memref<?x4xf32>
    %alloc_0 = memref.alloc()[%arg0, %arg0] : memref<4xf32, strided<[?], offset: ?>>
    %alloca = memref.alloca(%arg0)[%arg0] : memref<?xi1, affine_map<(d0)[s0] -> (d0 + s0)>>
    %alloca_1 = memref.alloca() : memref<memref<*xf32>, "shared">
    %0 = memref.get_global @table : memref<2xi32> {llvm.note}
    memref.dealloc %alloc : memref<?x4xf32>
    return
  }
  func.func @accesses(%arg0: memref<?x4xf32>, %arg1: memref<i8>, %arg2: memref<*xf32>, %arg3: index) {
    %0 = memref.load %arg0[%arg3, %arg3] {alignment = 16 : i64, nontemporal = true} : memref<?x4xf32>
    %1 = memref.load %arg1[] : memref<i8>
    memref.store %0, %arg0[%arg3, %arg3] : memref<?x4xf32>
    %2 = memref.atomic_rmw maxnumf %0, %arg0[%arg3, %arg3] : (f32, memref<?x4xf32>) -> f32
    %3 = memref.atomic_rmw xori %1, %arg1[] : (i8, memref<i8>) -> i8
    memref.copy %arg0, %arg2 : memref<?x4xf32> to memref<*xf32>
    return
  }
  func.func @queries(%arg0: memref<?x4xf32, 2>, %arg1: memref<i8>, %arg2: memref<*xf32>, %arg3: index) {
    %dim = memref.dim {llvm.note} %arg2, %arg3 : memref<*xf32>
    %0 = memref.rank %arg2 : memref<*xf32>
    %intptr = memref.extract_aligned_pointer_as_index %arg2 : memref<*xf32> -> index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32, 2> -> memref<f32, 2>, index, index, index, index, index
    %base_buffer_0, %offset_1 = memref.extract_strided_metadata %arg1 : memref<i8> -> memref<i8>, index
    %dim_2 = memref.dim %arg0, %strides#1 : memref<?x4xf32, 2>
    return
  }
  func.func @views(%arg0: memref<8x1x4xf32>, %arg1: memref<i8>, %arg2: index) {
    %assume_align = memref.assume_alignment %arg0, 16 : memref<8x1x4xf32>
    %cast = memref.cast %arg0 : memref<8x1x4xf32> to memref<*xf32>
    %cast_0 = memref.cast %arg0 : memref<8x1x4xf32> to memref<?x1x4xf32, strided<[4, 4, ?], offset: ?>>
    %subview = memref.subview %arg0[%arg2, 0, 3] [2, 1, %arg2] [2, 1, -1] : memref<8x1x4xf32> to memref<2x?xf32, strided<[8, -1], offset: ?>>
    %subview_1 = memref.subview %arg0[0, 0, 0] [1, 1, 4] [1, 1, 1] : memref<8x1x4xf32> to memref<1x4xf32>
    %subview_2 = memref.subview %arg1[] [] [] : memref<i8> to memref<i8>
    %reinterpret_cast = memref.reinterpret_cast %cast to offset: [%arg2], sizes: [2, %arg2], strides: [%arg2, 1] : memref<*xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
    return
  }
}
module @scf {
  func.func @f(%arg0: index, %arg1: i1, %arg2: i32) {
    %0 = scf.index_switch %arg0 {foo} -> i32 
    case 2 {
      scf.yield %arg2 : i32
    }
    case -3 {
      scf.yield %arg2 : i32
    }
    default {
      scf.yield %arg2 : i32
    }
    scf.index_switch %arg0 
    case 1 {
      scf.yield {a}
    }
    default {
    }
    scf.index_switch %arg0 
    default {
    }
    scf.if %arg1 {
    } else {
    } {foo}
    %1:2 = scf.execute_region -> (i32, i32) no_inline {
      scf.yield %arg2, %arg2 : i32, i32
    } {foo}
    scf.execute_region {
      scf.yield
    }
    scf.for unsigned %arg3 = %arg2 to %arg2 step %arg2  : i32 {
    } {foo}
    %2 = scf.for %arg3 = %arg2 to %arg2 step %arg2 iter_args(%arg4 = %arg2) -> (i32)  : i32 {
      scf.yield %arg4 : i32
    } {foo}
    scf.while : () -> () {
      scf.condition(%arg1)
    } do {
      scf.yield
    } attributes {foo}
    %3 = scf.while (%arg3 = %arg2) : (i32) -> i32 {
      scf.condition(%arg1) %arg3 : i32
    } do {
    ^bb0(%arg3: i32):
      scf.yield %arg3 : i32
    }
    return
  }
}
module @ub {
  func.func @all() {
    %0 = ub.poison : i32
    %1 = ub.poison {test.a = #ub.poison} : vector<2xf32>
    ub.unreachable
  }
}
module @cf {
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
module @func {
  func.func private @declared(i32 {test.a}, f32) -> (i32 {test.b = 1 : i64}) attributes {no_inline}
  func.func nested @maker() -> ((i32) -> i32)
  func.func @defined(%arg0: i32 {test.a}, %arg1: f32) -> (i32, i32) {
    %f = constant @maker : () -> ((i32) -> i32)
    %0 = call_indirect %f() : () -> ((i32) -> i32)
    %1 = call_indirect %0(%arg0) {test.c} : (i32) -> i32
    %2 = call @declared(%1, %arg1) : (i32, f32) -> i32
    return %1, %2 : i32, i32
  }
}
