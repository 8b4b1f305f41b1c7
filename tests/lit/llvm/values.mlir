// RUN: bash %S/Inputs/round-trip.sh %s

llvm.func @integers(%a: i32, %v: vector<4xi8>) {
  llvm.add %a, %a : i32
  llvm.add %v, %v overflow<nuw, nsw> {note} : vector<4xi8>
  llvm.sub %a, %a overflow<nsw> : i32
  llvm.mul %a, %a overflow<none> : i32
  llvm.shl %a, %a overflow<nuw> : i32
  llvm.udiv %a, %a : i32
  llvm.sdiv exact %a, %a : i32
  llvm.urem %a, %a : i32
  llvm.srem %a, %a : i32
  llvm.and %a, %a : i32
  llvm.or %a, %a : i32
  llvm.or disjoint %a, %a : i32
  llvm.xor %a, %a : i32
  llvm.lshr exact %a, %a : i32
  llvm.ashr %a, %a : i32
  "llvm.add"(%a, %a) <{overflowFlags = #llvm.overflow<nsw>}> : (i32, i32) -> i32
  llvm.return
}

llvm.func @floats(%f: f32, %v: vector<[2]xf64>) {
  llvm.fadd %f, %f : f32
  llvm.fsub %v, %v {fastmathFlags = #llvm.fastmath<fast>} : vector<[2]xf64>
  llvm.fmul %f, %f {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  llvm.fdiv %f, %f {fastmathFlags = #llvm.fastmath<none>} : f32
  llvm.frem %f, %f : f32
  llvm.fneg %f : f32
  llvm.return
}

llvm.func @casts(%a: i32, %f: f32, %p: !llvm.ptr, %v: vector<2xi32>) {
  llvm.trunc %a : i32 to i8
  llvm.trunc %a overflow<nsw> : i32 to i8
  llvm.zext nneg %a : i32 to i64
  llvm.sext %v : vector<2xi32> to vector<2xi64>
  llvm.fptrunc %f : f32 to bf16
  llvm.fpext %f : f32 to !llvm.ppc_fp128
  llvm.fptoui %f : f32 to i8
  llvm.fptosi %f : f32 to i8
  llvm.uitofp nneg %a : i32 to f80
  llvm.sitofp %a : i32 to f16
  llvm.ptrtoint %p : !llvm.ptr to i64
  llvm.inttoptr %a : i32 to !llvm.ptr<3>
  llvm.inttoptr %a dereferenceable<bytes = 8, mayBeNull = true> : i32 to !llvm.ptr
  llvm.bitcast %v : vector<2xi32> to f64
  llvm.bitcast %p : !llvm.ptr to !llvm.ptr
  llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

llvm.func @choices(%a: i32, %f: f32, %p: !llvm.ptr, %v: vector<[2]xi32>) {
  %c = llvm.icmp "slt" %a, %a : i32
  llvm.icmp "eq" %p, %p {note} : !llvm.ptr
  %m = llvm.icmp "uge" %v, %v : vector<[2]xi32>
  llvm.fcmp "_false" %f, %f : f32
  llvm.fcmp "une" %f, %f {fastmathFlags = #llvm.fastmath<nsz>} : f32
  llvm.select %c, %f, %f {fastmathFlags = #llvm.fastmath<afn>} : i1, f32
  llvm.select %m, %v, %v : vector<[2]xi1>, vector<[2]xi32>
  llvm.freeze %p : !llvm.ptr
  llvm.return
}

llvm.func @parts(%s: !llvm.struct<(i8, array<3 x f32>)>, %v: vector<2xi32>, %w: vector<[2]xi32>) {
  %f = llvm.extractvalue %s[1, 2] : !llvm.struct<(i8, array<3 x f32>)>
  llvm.extractvalue %s[] {note} : !llvm.struct<(i8, array<3 x f32>)>
  llvm.insertvalue %f, %s[1, 0] : !llvm.struct<(i8, array<3 x f32>)>
  %i = llvm.mlir.constant(1 : i64) : i64
  %a = llvm.extractelement %v[%i : i64] : vector<2xi32>
  llvm.insertelement %a, %v[%i : i64] : vector<2xi32>
  llvm.shufflevector %v, %v [3, -1, 0] : vector<2xi32>
  llvm.shufflevector %w, %w [0, 0, 0, 0] : vector<[2]xi32>
  llvm.return
}

llvm.func @constants() {
  llvm.mlir.constant(true) : i1
  llvm.mlir.constant(7 : index) : i64
  llvm.mlir.constant(-1.5 : f32) {note} : f32
  llvm.mlir.constant(2.0 : f8E5M2) : i8
  llvm.mlir.constant("hi\00") : !llvm.array<3 x i8>
  llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>) : !llvm.array<2 x vector<2xi16>>
  llvm.mlir.constant(dense<0.5> : vector<[4]xf32>) : vector<[4]xf32>
  llvm.mlir.constant(sparse<[[1]], [9]> : tensor<4xi8>) : !llvm.array<4 x i8>
  llvm.mlir.constant([1 : i8, 2.0 : f64]) : !llvm.struct<(i8, f64)>
  llvm.mlir.constant([[[1 : i8], #llvm.undef], #llvm.zero]) : !llvm.array<2 x array<2 x struct<(i8)>>>
  llvm.mlir.zero : !llvm.ptr
  llvm.mlir.zero : !llvm.target<"spirv.Event">
  llvm.mlir.undef : !llvm.struct<()>
  llvm.mlir.poison : vector<2xf16>
  llvm.mlir.none : !llvm.token
  llvm.return
}
