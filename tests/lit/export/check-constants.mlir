// Export never changes a constant to make it fit.
// RUN: mlir-c-opt --verify-export --split-input-file --verify-diagnostics %s > /dev/null

// expected-error @+1 {{256 : i64, which doesn't fit the type i8}}
llvm.mlir.global @g0(256) : i8
// expected-error @+1 {{doesn't fit the type}}
llvm.mlir.global @g1(-129) : i8
// expected-error @+1 {{doesn't fit the type}}
llvm.mlir.global @g2(2) : i1
// expected-error @+1 {{300 : i64, which doesn't fit the type i8}}
llvm.mlir.global @g3([1, 300]) : !llvm.struct<(i8, i8)>
// expected-error @+1 {{300 : i32, which doesn't fit the type i8}}
llvm.mlir.global @g4(dense<[1, 300]> : tensor<2xi32>) : !llvm.array<2 x i8>
// expected-error @+1 {{-200 : i32, which}}
llvm.mlir.global @g5(dense<-200> : vector<2xi32>) : vector<2xi8>
// expected-error @+1 {{doesn't fit the type i64}}
llvm.mlir.global @g6(dense<[0, 18446744073709551616]> : tensor<2xi65>) : !llvm.array<2 x i64>
// expected-error @+1 {{300 : i32, which}}
llvm.mlir.global @g7(sparse<[[1]], [300]> : tensor<2xi32>) : !llvm.array<2 x i8>
// expected-error @+1 {{70000 : i32, which}}
llvm.mlir.global @g8(dense<(300, 70000)> : tensor<1xcomplex<i32>>) : !llvm.array<1 x struct<(i16, i16)>>
// expected-error @+1 {{256 : i16, which}}
llvm.mlir.global @g9(dense_resource<blob> : tensor<2xi16>) : !llvm.array<2 x i8>
// expected-error @+1 {{doesn't fit the type}}
llvm.mlir.global @g10(dense<[7, 7]> : tensor<2xi8>) : !llvm.array<3 x i8>
// expected-error @+1 {{doesn't fit the type}}
llvm.mlir.global @g11(1.0 : f32) : i32
// expected-error @+1 {{gives element 1 two different values}}
llvm.mlir.global @twice(sparse<[[1], [1]], [3, 4]> : tensor<2xi8>) : !llvm.array<2 x i8>

{-# dialect_resources: { builtin: { blob: "0x0200000001000001" } } #-}

// -----

// An integer fits as a signed number or as an unsigned one.
llvm.mlir.global @a(255) : i8
llvm.mlir.global @b(-128) : i8
llvm.mlir.global @c(dense<[-128, 255]> : tensor<2xi32>) : !llvm.array<2 x i8>
llvm.mlir.global @d(1.5 : bf16) : i16
