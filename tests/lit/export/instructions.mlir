// Each op that computes a value or touches memory, with its flags.
// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// RUN: mlir-c-translate --mlir-to-llvmir %s | opt -passes=verify -disable-output
// RUN: mlir-c-translate --to-bitcode %s -o %t.bc && llvm-dis %t.bc -o - | FileCheck %s

// CHECK-LABEL: @integers(
llvm.func @integers(%a: i32, %b: i32) {
  %0 = llvm.add %a, %b overflow<nsw> : i32      // CHECK-NEXT: add nsw i32 %0, %1
  %1 = llvm.sub %a, %b overflow<nuw> : i32      // CHECK-NEXT: sub nuw i32 %0, %1
  %2 = llvm.mul %a, %b overflow<nsw, nuw> : i32 // CHECK-NEXT: mul nuw nsw i32 %0, %1
  %3 = llvm.udiv exact %a, %b : i32             // CHECK-NEXT: udiv exact i32 %0, %1
  %4 = llvm.sdiv %a, %b : i32                   // CHECK-NEXT: sdiv i32 %0, %1
  %5 = llvm.urem %a, %b : i32                   // CHECK-NEXT: urem i32 %0, %1
  %6 = llvm.srem %a, %b : i32                   // CHECK-NEXT: srem i32 %0, %1
  %7 = llvm.and %a, %b : i32                    // CHECK-NEXT: and i32 %0, %1
  %8 = llvm.or disjoint %a, %b : i32            // CHECK-NEXT: or disjoint i32 %0, %1
  %9 = llvm.xor %a, %b : i32                    // CHECK-NEXT: xor i32 %0, %1
  %10 = llvm.shl %a, %b overflow<nuw> : i32     // CHECK-NEXT: shl nuw i32 %0, %1
  %11 = llvm.lshr exact %a, %b : i32            // CHECK-NEXT: lshr exact i32 %0, %1
  %12 = llvm.ashr %a, %b : i32                  // CHECK-NEXT: ashr i32 %0, %1
  %13 = llvm.icmp "sle" %a, %b : i32            // CHECK-NEXT: icmp sle i32 %0, %1
  %14 = llvm.icmp "ugt" %a, %b : i32            // CHECK-NEXT: icmp ugt i32 %0, %1
  %15 = llvm.select %13, %a, %b : i1, i32       // CHECK-NEXT: select i1 %{{.*}}, i32 %0, i32 %1
  %16 = llvm.freeze %a : i32                    // CHECK-NEXT: freeze i32 %0
  llvm.return                                   // CHECK-NEXT: ret void
}

// CHECK-LABEL: @floats(
llvm.func @floats(%a: f32, %b: f32) {
  // CHECK-NEXT: fadd fast float %0, %1
  %0 = llvm.fadd %a, %b {fastmathFlags = #llvm.fastmath<fast>} : f32
  // CHECK-NEXT: fsub nnan nsz float %0, %1
  %1 = llvm.fsub %a, %b {fastmathFlags = #llvm.fastmath<nnan, nsz>} : f32
  // CHECK-NEXT: fmul reassoc contract float %0, %1
  %2 = llvm.fmul %a, %b {fastmathFlags = #llvm.fastmath<contract, reassoc>} : f32
  // CHECK-NEXT: fdiv ninf arcp afn float %0, %1
  %3 = llvm.fdiv %a, %b {fastmathFlags = #llvm.fastmath<ninf, arcp, afn>} : f32
  %4 = llvm.frem %a, %b : f32       // CHECK-NEXT: frem float %0, %1
  %5 = llvm.fneg %a : f32           // CHECK-NEXT: fneg float %0
  %6 = llvm.fcmp "uno" %a, %b : f32 // CHECK-NEXT: fcmp uno float %0, %1
  %7 = llvm.fcmp "ueq" %a, %b : f32 // CHECK-NEXT: fcmp ueq float %0, %1
  llvm.return
}

// CHECK-LABEL: @casts(
llvm.func @casts(%i: i32, %f: f32, %p: !llvm.ptr) -> i32 {
  %0 = llvm.trunc %i overflow<nsw> : i32 to i8          // CHECK-NEXT: trunc nsw i32 %0 to i8
  %1 = llvm.zext nneg %i : i32 to i64                   // CHECK-NEXT: zext nneg i32 %0 to i64
  %2 = llvm.sext %i : i32 to i64                        // CHECK-NEXT: sext i32 %0 to i64
  %3 = llvm.fptrunc %f : f32 to bf16                    // CHECK-NEXT: fptrunc float %1 to bfloat
  %4 = llvm.fpext %f : f32 to f80                       // CHECK-NEXT: fpext float %1 to x86_fp80
  %5 = llvm.fptoui %f : f32 to i8                       // CHECK-NEXT: fptoui float %1 to i8
  %6 = llvm.fptosi %f : f32 to i8                       // CHECK-NEXT: fptosi float %1 to i8
  %7 = llvm.uitofp nneg %i : i32 to f16                 // CHECK-NEXT: uitofp nneg i32 %0 to half
  %8 = llvm.sitofp %i : i32 to f128                     // CHECK-NEXT: sitofp i32 %0 to fp128
  %9 = llvm.ptrtoint %p : !llvm.ptr to i64              // CHECK-NEXT: ptrtoint ptr %2 to i64
  %10 = llvm.inttoptr %i : i32 to !llvm.ptr             // CHECK-NEXT: inttoptr i32 %0 to ptr
  %11 = llvm.bitcast %f : f32 to vector<2xi16>          // CHECK-NEXT: bitcast float %1 to <2 x i16>
  %12 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3> // CHECK-NEXT: to ptr addrspace(3)
  %same = llvm.bitcast %i : i32 to i32
  llvm.return %same : i32                               // CHECK-NEXT: ret i32 %0
}

// A flag on a folded op must not reach the shared constant.
// CHECK-LABEL: @folded(
llvm.func @folded() -> i32 {
  %two = llvm.mlir.constant(2 : i32) : i32
  %sum = llvm.add %two, %two overflow<nsw> : i32
  llvm.return %sum : i32 // CHECK-NEXT: ret i32 4
}

!nest = !llvm.struct<(i8, array<2 x i32>)>

// CHECK-LABEL: @members(
llvm.func @members(%s: !nest, %x: i32, %v: vector<2xi32>, %w: vector<[2]xi32>) {
  // CHECK-NEXT: %[[A:.*]] = extractvalue { i8, [2 x i32] } %0, 1
  // CHECK-NEXT: extractvalue [2 x i32] %[[A]], 0
  %0 = llvm.extractvalue %s[1, 0] : !nest
  // CHECK-NEXT: %[[B:.*]] = extractvalue { i8, [2 x i32] } %0, 1
  // CHECK-NEXT: %[[C:.*]] = insertvalue [2 x i32] %[[B]], i32 %1, 1
  // CHECK-NEXT: insertvalue { i8, [2 x i32] } %0, [2 x i32] %[[C]], 1
  %1 = llvm.insertvalue %x, %s[1, 1] : !nest
  // CHECK-NEXT: extractelement <2 x i32> %2, i32 %1
  %2 = llvm.extractelement %v[%x : i32] : vector<2xi32>
  // CHECK-NEXT: insertelement <2 x i32> %2, i32 %1, i32 %1
  %3 = llvm.insertelement %x, %v[%x : i32] : vector<2xi32>
  // CHECK-NEXT: shufflevector {{.*}} <3 x i32> <i32 3, i32 poison, i32 0>
  %4 = llvm.shufflevector %v, %v [3, -1, 0] : vector<2xi32>
  // CHECK-NEXT: shufflevector {{.*}} <vscale x 2 x i32> zeroinitializer
  %5 = llvm.shufflevector %w, %w [0, 0] : vector<[2]xi32>
  llvm.return
}

!arguments = !llvm.struct<"arguments", packed (struct<"inner", (i32)>, i32)>

// CHECK-LABEL: @memory(
llvm.func @memory(%p: !llvm.ptr, %n: i32) {
  // CHECK-NEXT: alloca i16, i32 %1, align 16
  %0 = llvm.alloca %n x i16 {alignment = 16} : (i32) -> !llvm.ptr
  // CHECK-NEXT: alloca inalloca %arguments, i32 %1
  %1 = llvm.alloca inalloca %n x !arguments : (i32) -> !llvm.ptr
  // CHECK-NEXT: getelementptr inbounds nuw %arguments, ptr %0, i32 %1, i32 0, i32 0
  %2 = llvm.getelementptr inbounds|nuw %p[%n, 0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !arguments
  // CHECK-NEXT: load volatile i32, ptr %0, align 2
  %3 = llvm.load volatile %p {alignment = 2} : !llvm.ptr -> i32
  // CHECK-NEXT: load atomic i32, ptr %0 syncscope("agent") acquire, align 4
  %4 = llvm.load %p atomic syncscope("agent") acquire {alignment = 4} : !llvm.ptr -> i32
  // CHECK-NEXT: store atomic i32 %1, ptr %0 release, align 4
  llvm.store %n, %p atomic release {alignment = 4} : i32, !llvm.ptr
  // CHECK-NEXT: atomicrmw volatile usub_sat ptr %0, i32 %1 monotonic
  %5 = llvm.atomicrmw volatile usub_sat %p, %n monotonic : !llvm.ptr, i32
  // CHECK-NEXT: cmpxchg weak ptr %0, i32 %1, i32 %1 acq_rel acquire
  %6 = llvm.cmpxchg weak %p, %n, %n acq_rel acquire : !llvm.ptr, i32
  // CHECK-NEXT: fence syncscope("singlethread") seq_cst
  llvm.fence syncscope("singlethread") seq_cst
  // CHECK-NEXT: va_arg ptr %0, double
  %7 = llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.return
}
