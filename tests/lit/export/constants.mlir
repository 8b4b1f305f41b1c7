// Constants of every form, and initializers that fold only with the data layout.
// RUN: mlir-c-translate --to-llvmir %s > %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: opt -passes=verify -disable-output %t.ll

!pair = !llvm.struct<(i32, i64)>

module attributes {llvm.data_layout = "e-i64:64"} {
  // CHECK: @wide = global i128 -18446744073709551617
  llvm.mlir.global @wide(-18446744073709551617 : i128) : i128
  // CHECK: @half_poison = global <4 x i16> <i16 7, i16 0,
  llvm.mlir.global @half_poison() : vector<4xi16> {
    %0 = llvm.mlir.poison : vector<2xi32>
    %1 = llvm.mlir.constant(7 : i32) : i32
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.insertelement %1, %0[%2 : i32] : vector<2xi32>
    %4 = llvm.bitcast %3 : vector<2xi32> to vector<4xi16>
    llvm.return %4 : vector<4xi16>
  }
  // CHECK: @signed = global i32 -1
  llvm.mlir.global @signed(-1 : i8) : i32
  // CHECK: @unsigned = global i32 255
  llvm.mlir.global @unsigned(255 : ui8) : i32
  // CHECK: @truth = global i32 1
  llvm.mlir.global @truth(true) : i32
  // CHECK: @signalling = global half 0xH7C01
  llvm.mlir.global @signalling(0x7C01 : f16) : f16
  // CHECK: @long = global x86_fp80 0xK3FFF8000000000000000
  llvm.mlir.global @long(1.0 : f80) : f80
  // CHECK: @small = global i8 60
  llvm.mlir.global @small(1.0 : f8E5M2) : i8
  // CHECK: @text = global [3 x i8] c"a\00b"
  llvm.mlir.global @text("a\00b")
  // CHECK: @grid = global [2 x [2 x i16]] {{\[}}[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 4]]
  llvm.mlir.global @grid(dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
  // CHECK: @bits = global [2 x i1] [i1 true, i1 false]
  llvm.mlir.global @bits(dense<[true, false]> : tensor<2xi1>) : !llvm.array<2 x i1>
  // CHECK: @splat = global [2 x float] [float 1.500000e+00, float 1.500000e+00]
  llvm.mlir.global @splat(dense<1.5> : tensor<2xf32>) : !llvm.array<2 x f32>
  // CHECK: @vast = global [1000000000000 x i8] zeroinitializer
  llvm.mlir.global @vast(dense<0> : tensor<1000000000000xi8>) : !llvm.array<1000000000000 x i8>
  // CHECK: @complex = global [1 x { i8, i8 }] [{ i8, i8 } { i8 1, i8 2 }]
  llvm.mlir.global @complex(dense<(1, 2)> : tensor<1xcomplex<i8>>) : !llvm.array<1 x struct<(i8, i8)>>
  // CHECK: @sparse = global [3 x i32] [i32 6, i32 0, i32 5]
  llvm.mlir.global @sparse(sparse<[[2], [0]], [5, 6]> : tensor<3xi32>) : !llvm.array<3 x i32>
  // CHECK: @resource = global <2 x i16> <i16 1, i16 2>
  llvm.mlir.global @resource(dense_resource<blob> : vector<2xi16>) : vector<2xi16>
  // CHECK: @list = global { i8, ptr, i8 } { i8 1, ptr @wide, i8 undef }
  llvm.mlir.global @list([1 : i8, @wide, #llvm.undef]) : !llvm.struct<(i8, ptr, i8)>

  // CHECK: @twice_the_size = global i64 32
  llvm.mlir.global @twice_the_size() : i64 {
    %null = llvm.mlir.zero : !llvm.ptr
    %end = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !pair
    %size = llvm.ptrtoint %end : !llvm.ptr to i64
    %two = llvm.mlir.constant(2) : i64
    %0 = llvm.mul %size, %two : i64
    llvm.return %0 : i64
  }

  // CHECK: @distances = global { i64, i1, ptr } { i64 3, i1 true, ptr getelementptr inbounds nuw (i8, ptr @grid, i64 6) }
  llvm.mlir.global @distances() : !llvm.struct<(i64, i1, ptr)> {
    %start = llvm.mlir.addressof @grid : !llvm.ptr
    %last = llvm.getelementptr %start[1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i16>
    %from = llvm.ptrtoint %start : !llvm.ptr to i64
    %to = llvm.ptrtoint %last : !llvm.ptr to i64
    %bytes = llvm.sub %to, %from : i64
    %two = llvm.mlir.constant(2) : i64
    %count = llvm.sdiv %bytes, %two : i64
    %after = llvm.icmp "ugt" %last, %start : !llvm.ptr
    %again = llvm.inttoptr %to : i64 to !llvm.ptr
    %0 = llvm.mlir.poison : !llvm.struct<(i64, i1, ptr)>
    %1 = llvm.insertvalue %count, %0[0] : !llvm.struct<(i64, i1, ptr)>
    %2 = llvm.insertvalue %after, %1[1] : !llvm.struct<(i64, i1, ptr)>
    %3 = llvm.insertvalue %again, %2[2] : !llvm.struct<(i64, i1, ptr)>
    llvm.return %3 : !llvm.struct<(i64, i1, ptr)>
  }

  // CHECK: @lanes = global i32 131073
  llvm.mlir.global @lanes() : i32 {
    %0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi16>) : vector<2xi16>
    %1 = llvm.bitcast %0 : vector<2xi16> to i32
    %2 = llvm.or %1, %1 : i32
    llvm.return %2 : i32
  }

  // An aggregate that two insertions start from must not see either.
  // CHECK: @forks = global [2 x [2 x i8]] {{\[}}[2 x i8] c"\01\02", [2 x i8] c"\02\00"]
  llvm.mlir.global @forks() : !llvm.array<2 x array<2 x i8>> {
    %one = llvm.mlir.constant(1 : i8) : i8
    %two = llvm.mlir.constant(2 : i8) : i8
    %empty = llvm.mlir.zero : !llvm.array<2 x i8>
    %shared = llvm.insertvalue %one, %empty[0] : !llvm.array<2 x i8>
    %left = llvm.insertvalue %two, %shared[1] : !llvm.array<2 x i8>
    %0 = llvm.mlir.undef : !llvm.array<2 x array<2 x i8>>
    %1 = llvm.insertvalue %left, %0[0] : !llvm.array<2 x array<2 x i8>>
    %2 = llvm.insertvalue %shared, %1[1] : !llvm.array<2 x array<2 x i8>>
    %3 = llvm.insertvalue %two, %2[1, 0] : !llvm.array<2 x array<2 x i8>>
    llvm.return %3 : !llvm.array<2 x array<2 x i8>>
  }

  // CHECK: ret <vscale x 4 x i32> splat (i32 7)
  llvm.func @scalable() -> vector<[4]xi32> {
    %0 = llvm.mlir.constant(dense<7> : vector<[4]xi32>) : vector<[4]xi32>
    llvm.return %0 : vector<[4]xi32>
  }
}

{-# dialect_resources: {builtin: {blob: "0x0200000001000200"}} #-}
