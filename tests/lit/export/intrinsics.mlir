// Every intrinsic op but the debug records, each with the name of the overload that it calls.
// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s

#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>

llvm.mlir.global thread_local @local() : i8

llvm.func @every(
    %c: i1, %b: i8, %i: i32, %l: i64, %f: f32, %p: !llvm.ptr,
    %m: vector<4xi1>, %vi: vector<4xi32>, %vf: vector<4xf32>, %vp: vector<4x!llvm.ptr>,
    ...) {
  %t = llvm.mlir.none : !llvm.token
  %null = llvm.mlir.zero : !llvm.ptr
  %local = llvm.mlir.addressof @local : !llvm.ptr
  %slot = llvm.alloca %i x i8 : (i32) -> !llvm.ptr
  // CHECK: alloca
  // CHECK-NEXT: @llvm.abs.i32(
  "llvm.intr.abs"(%i) <{is_int_min_poison = false}> : (i32) -> i32
  // CHECK-NEXT: @llvm.acos.f32(
  "llvm.intr.acos"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.annotation.i32.p0(
  "llvm.intr.annotation"(%i, %p, %p, %i) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  // CHECK-NEXT: @llvm.asin.f32(
  "llvm.intr.asin"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.assume(
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
  // CHECK-NEXT: @llvm.atan.f32(
  "llvm.intr.atan"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.atan2.f32(
  "llvm.intr.atan2"(%f, %f) : (f32, f32) -> f32
  // CHECK-NEXT: @llvm.bitreverse.i32(
  "llvm.intr.bitreverse"(%i) : (i32) -> i32
  // CHECK-NEXT: @llvm.bswap.i32(
  "llvm.intr.bswap"(%i) : (i32) -> i32
  // CHECK-NEXT: @llvm.ceil.f32(
  "llvm.intr.ceil"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.copysign.f32(
  "llvm.intr.copysign"(%f, %f) : (f32, f32) -> f32
  // CHECK-NEXT: @llvm.coro.align.i64(
  "llvm.intr.coro.align"() : () -> i64
  // CHECK-NEXT: @llvm.coro.begin(
  "llvm.intr.coro.begin"(%t, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  // CHECK-NEXT: @llvm.coro.end(
  "llvm.intr.coro.end"(%p, %c, %t) : (!llvm.ptr, i1, !llvm.token) -> i1
  // As upstream's importer writes it.
  // CHECK-NEXT: call void @llvm.coro.end(
  "llvm.intr.coro.end"(%p, %c, %t) : (!llvm.ptr, i1, !llvm.token) -> !llvm.void
  // CHECK-NEXT: @llvm.coro.free(
  "llvm.intr.coro.free"(%t, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  // CHECK-NEXT: @llvm.coro.id(
  "llvm.intr.coro.id"(%i, %null, %null, %null) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  // CHECK-NEXT: @llvm.coro.promise(
  "llvm.intr.coro.promise"(%p, %i, %c) : (!llvm.ptr, i32, i1) -> !llvm.ptr
  // CHECK-NEXT: @llvm.coro.resume(
  "llvm.intr.coro.resume"(%p) : (!llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.coro.save(
  "llvm.intr.coro.save"(%p) : (!llvm.ptr) -> !llvm.token
  // CHECK-NEXT: @llvm.coro.size.i64(
  "llvm.intr.coro.size"() : () -> i64
  // CHECK-NEXT: @llvm.coro.suspend(
  "llvm.intr.coro.suspend"(%t, %c) : (!llvm.token, i1) -> i8
  // CHECK-NEXT: @llvm.cos.f32(
  "llvm.intr.cos"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.cosh.f32(
  "llvm.intr.cosh"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.ctlz.i32(
  "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  // CHECK-NEXT: @llvm.ctpop.i32(
  "llvm.intr.ctpop"(%i) : (i32) -> i32
  // CHECK-NEXT: @llvm.cttz.i32(
  "llvm.intr.cttz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  // CHECK-NEXT: @llvm.debugtrap(
  "llvm.intr.debugtrap"() : () -> ()
  // CHECK-NEXT: @llvm.eh.typeid.for.p0(
  "llvm.intr.eh.typeid.for"(%p) : (!llvm.ptr) -> i32
  // CHECK-NEXT: @llvm.exp.f32(
  "llvm.intr.exp"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.exp10.f32(
  "llvm.intr.exp10"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.exp2.f32(
  "llvm.intr.exp2"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.expect.i32(
  "llvm.intr.expect"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.expect.with.probability.i32(
  "llvm.intr.expect.with.probability"(%i, %i) <{prob = 0.25}> : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.experimental.constrained.fpext.f64.f32(
  "llvm.intr.experimental.constrained.fpext"(%f) <{fpExceptionBehavior = 2}> : (f32) -> f64
  // CHECK-NEXT: @llvm.experimental.constrained.fptrunc.f16.f32(
  "llvm.intr.experimental.constrained.fptrunc"(%f) <{roundingmode = 1, fpExceptionBehavior = 2}> : (f32) -> f16
  // CHECK-NEXT: @llvm.experimental.constrained.sitofp.f32.i32(
  "llvm.intr.experimental.constrained.sitofp"(%i) <{roundingmode = 1, fpExceptionBehavior = 2}> : (i32) -> f32
  // CHECK-NEXT: @llvm.experimental.constrained.uitofp.f32.i32(
  "llvm.intr.experimental.constrained.uitofp"(%i) <{roundingmode = 1, fpExceptionBehavior = 2}> : (i32) -> f32
  // CHECK-NEXT: @llvm.experimental.noalias.scope.decl(
  "llvm.intr.experimental.noalias.scope.decl"() <{scope = #scope}> : () -> ()
  // CHECK-NEXT: @llvm.experimental.vp.strided.load.v4i32.p0.i32(
  "llvm.intr.experimental.vp.strided.load"(%p, %i, %m, %i) : (!llvm.ptr, i32, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.experimental.vp.strided.store.v4i32.p0.i32(
  "llvm.intr.experimental.vp.strided.store"(%vi, %p, %i, %m, %i) : (vector<4xi32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
  // CHECK-NEXT: @llvm.fabs.f32(
  "llvm.intr.fabs"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.floor.f32(
  "llvm.intr.floor"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.fma.f32(
  "llvm.intr.fma"(%f, %f, %f) : (f32, f32, f32) -> f32
  // CHECK-NEXT: @llvm.fmuladd.f32(
  "llvm.intr.fmuladd"(%f, %f, %f) : (f32, f32, f32) -> f32
  // CHECK-NEXT: @llvm.frexp.f32.i32(
  "llvm.intr.frexp"(%f) : (f32) -> !llvm.struct<(f32, i32)>
  // CHECK-NEXT: @llvm.fshl.i32(
  "llvm.intr.fshl"(%i, %i, %i) : (i32, i32, i32) -> i32
  // CHECK-NEXT: @llvm.fshr.i32(
  "llvm.intr.fshr"(%i, %i, %i) : (i32, i32, i32) -> i32
  // CHECK-NEXT: @llvm.get.active.lane.mask.v4i1.i32(
  "llvm.intr.get.active.lane.mask"(%i, %i) : (i32, i32) -> vector<4xi1>
  // CHECK-NEXT: @llvm.invariant.end.p0(
  "llvm.intr.invariant.end"(%p, %p) <{size = 0}> : (!llvm.ptr, !llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.invariant.start.p0(
  "llvm.intr.invariant.start"(%p) <{size = 0}> : (!llvm.ptr) -> !llvm.ptr
  // CHECK-NEXT: @llvm.is.constant.f32(
  "llvm.intr.is.constant"(%f) : (f32) -> i1
  // CHECK-NEXT: @llvm.is.fpclass.f32(
  "llvm.intr.is.fpclass"(%f) <{bit = 2 : i32}> : (f32) -> i1
  // CHECK-NEXT: @llvm.launder.invariant.group.p0(
  "llvm.intr.launder.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  // CHECK-NEXT: @llvm.ldexp.f32.i32(
  "llvm.intr.ldexp"(%f, %i) : (f32, i32) -> f32
  // CHECK-NEXT: @llvm.lifetime.end.p0(
  "llvm.intr.lifetime.end"(%slot) : (!llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.lifetime.start.p0(
  "llvm.intr.lifetime.start"(%slot) : (!llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.llrint.i64.f32(
  "llvm.intr.llrint"(%f) : (f32) -> i64
  // CHECK-NEXT: @llvm.llround.i64.f32(
  "llvm.intr.llround"(%f) : (f32) -> i64
  // CHECK-NEXT: @llvm.log.f32(
  "llvm.intr.log"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.log10.f32(
  "llvm.intr.log10"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.log2.f32(
  "llvm.intr.log2"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.lrint.i64.f32(
  "llvm.intr.lrint"(%f) : (f32) -> i64
  // CHECK-NEXT: @llvm.lround.i64.f32(
  "llvm.intr.lround"(%f) : (f32) -> i64
  // CHECK-NEXT: @llvm.masked.compressstore.v4i32(
  "llvm.intr.masked.compressstore"(%vi, %p, %m) : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  // CHECK-NEXT: @llvm.masked.expandload.v4i32(
  "llvm.intr.masked.expandload"(%p, %m, %vi) : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  // CHECK-NEXT: @llvm.masked.gather.v4i32.v4p0(
  "llvm.intr.masked.gather"(%vp, %m, %vi) <{alignment = 2 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  // CHECK-NEXT: @llvm.masked.load.v4i32.p0(
  "llvm.intr.masked.load"(%p, %m, %vi) <{alignment = 2 : i32}> : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  // CHECK-NEXT: @llvm.masked.scatter.v4i32.v4p0(
  "llvm.intr.masked.scatter"(%vi, %vp, %m) <{alignment = 2 : i32}> : (vector<4xi32>, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
  // CHECK-NEXT: @llvm.masked.store.v4i32.p0(
  "llvm.intr.masked.store"(%vi, %p, %m) <{alignment = 2 : i32}> : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  // CHECK-NEXT: @llvm.matrix.column.major.load.v4i32.i32(
  "llvm.intr.matrix.column.major.load"(%p, %i) <{isVolatile = false, rows = 2 : i32, columns = 2 : i32}> : (!llvm.ptr, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.matrix.column.major.store.v4i32.i32(
  "llvm.intr.matrix.column.major.store"(%vi, %p, %i) <{isVolatile = false, rows = 2 : i32, columns = 2 : i32}> : (vector<4xi32>, !llvm.ptr, i32) -> ()
  // CHECK-NEXT: @llvm.matrix.multiply.v4i32.v4i32.v4i32(
  "llvm.intr.matrix.multiply"(%vi, %vi) <{lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  // CHECK-NEXT: @llvm.matrix.transpose.v4i32(
  "llvm.intr.matrix.transpose"(%vi) <{rows = 2 : i32, columns = 2 : i32}> : (vector<4xi32>) -> vector<4xi32>
  // CHECK-NEXT: @llvm.maximum.f32(
  "llvm.intr.maximum"(%f, %f) : (f32, f32) -> f32
  // CHECK-NEXT: @llvm.maxnum.f32(
  "llvm.intr.maxnum"(%f, %f) : (f32, f32) -> f32
  // CHECK-NEXT: @llvm.memcpy.p0.p0.i32(
  "llvm.intr.memcpy"(%p, %p, %i) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  // CHECK-NEXT: @llvm.memcpy.inline.p0.p0.i64(
  "llvm.intr.memcpy.inline"(%p, %p) <{len = 16, isVolatile = false}> : (!llvm.ptr, !llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.memmove.p0.p0.i32(
  "llvm.intr.memmove"(%p, %p, %i) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  // CHECK-NEXT: @llvm.memset.p0.i32(
  "llvm.intr.memset"(%p, %b, %i) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  // CHECK-NEXT: @llvm.memset.inline.p0.i64(
  "llvm.intr.memset.inline"(%p, %b) <{len = 16, isVolatile = false}> : (!llvm.ptr, i8) -> ()
  // CHECK-NEXT: @llvm.minimum.f32(
  "llvm.intr.minimum"(%f, %f) : (f32, f32) -> f32
  // CHECK-NEXT: @llvm.minnum.f32(
  "llvm.intr.minnum"(%f, %f) : (f32, f32) -> f32
  // CHECK-NEXT: @llvm.nearbyint.f32(
  "llvm.intr.nearbyint"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.pow.f32(
  "llvm.intr.pow"(%f, %f) : (f32, f32) -> f32
  // CHECK-NEXT: @llvm.powi.f32.i32(
  "llvm.intr.powi"(%f, %i) : (f32, i32) -> f32
  // CHECK-NEXT: @llvm.prefetch.p0(
  "llvm.intr.prefetch"(%p) <{rw = 1 : i32, hint = 1 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.ptr.annotation.p0.p0(
  "llvm.intr.ptr.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  // CHECK-NEXT: @llvm.ptrmask.p0.i64(
  "llvm.intr.ptrmask"(%p, %l) : (!llvm.ptr, i64) -> !llvm.ptr
  // CHECK-NEXT: @llvm.rint.f32(
  "llvm.intr.rint"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.round.f32(
  "llvm.intr.round"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.roundeven.f32(
  "llvm.intr.roundeven"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.sadd.sat.i32(
  "llvm.intr.sadd.sat"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.sadd.with.overflow.i32(
  "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: @llvm.scmp.i32.i32(
  "llvm.intr.scmp"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.sin.f32(
  "llvm.intr.sin"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.sincos.f32(
  "llvm.intr.sincos"(%f) : (f32) -> !llvm.struct<(f32, f32)>
  // CHECK-NEXT: @llvm.sinh.f32(
  "llvm.intr.sinh"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.smax.i32(
  "llvm.intr.smax"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.smin.i32(
  "llvm.intr.smin"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.smul.with.overflow.i32(
  "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: @llvm.sqrt.f32(
  "llvm.intr.sqrt"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.ssa.copy.i32(
  "llvm.intr.ssa.copy"(%i) : (i32) -> i32
  // CHECK-NEXT: @llvm.sshl.sat.i32(
  "llvm.intr.sshl.sat"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.ssub.sat.i32(
  "llvm.intr.ssub.sat"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.ssub.with.overflow.i32(
  "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: @llvm.stackrestore.p0(
  "llvm.intr.stackrestore"(%p) : (!llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.stacksave.p0(
  "llvm.intr.stacksave"() : () -> !llvm.ptr
  // CHECK-NEXT: @llvm.stepvector.v4i32(
  "llvm.intr.stepvector"() : () -> vector<4xi32>
  // CHECK-NEXT: @llvm.strip.invariant.group.p0(
  "llvm.intr.strip.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  // CHECK-NEXT: @llvm.tan.f32(
  "llvm.intr.tan"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.tanh.f32(
  "llvm.intr.tanh"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.threadlocal.address.p0(
  "llvm.intr.threadlocal.address"(%local) : (!llvm.ptr) -> !llvm.ptr
  // CHECK-NEXT: @llvm.trap(
  "llvm.intr.trap"() : () -> ()
  // CHECK-NEXT: @llvm.trunc.f32(
  "llvm.intr.trunc"(%f) : (f32) -> f32
  // CHECK-NEXT: @llvm.uadd.sat.i32(
  "llvm.intr.uadd.sat"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.uadd.with.overflow.i32(
  "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: @llvm.ubsantrap(
  "llvm.intr.ubsantrap"() <{failureKind = 7 : i8}> : () -> ()
  // CHECK-NEXT: @llvm.ucmp.i32.i32(
  "llvm.intr.ucmp"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.umax.i32(
  "llvm.intr.umax"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.umin.i32(
  "llvm.intr.umin"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.umul.with.overflow.i32(
  "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: @llvm.ushl.sat.i32(
  "llvm.intr.ushl.sat"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.usub.sat.i32(
  "llvm.intr.usub.sat"(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: @llvm.usub.with.overflow.i32(
  "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK-NEXT: @llvm.va_copy.p0(
  "llvm.intr.vacopy"(%p, %p) : (!llvm.ptr, !llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.va_end.p0(
  "llvm.intr.vaend"(%p) : (!llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.var.annotation.p0.p0(
  "llvm.intr.var.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.va_start.p0(
  "llvm.intr.vastart"(%p) : (!llvm.ptr) -> ()
  // CHECK-NEXT: @llvm.vector.deinterleave2.v4i32(
  "llvm.intr.vector.deinterleave2"(%vi) : (vector<4xi32>) -> !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  // CHECK-NEXT: @llvm.vector.extract.v4i32.v4i32(
  "llvm.intr.vector.extract"(%vi) <{pos = 0}> : (vector<4xi32>) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vector.insert.v4i32.v4i32(
  "llvm.intr.vector.insert"(%vi, %vi) <{pos = 0}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vector.interleave2.v8i32(
  "llvm.intr.vector.interleave2"(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  // CHECK-NEXT: @llvm.vector.reduce.add.v4i32(
  "llvm.intr.vector.reduce.add"(%vi) : (vector<4xi32>) -> i32
  // CHECK-NEXT: @llvm.vector.reduce.and.v4i32(
  "llvm.intr.vector.reduce.and"(%vi) : (vector<4xi32>) -> i32
  // CHECK-NEXT: @llvm.vector.reduce.fadd.v4f32(
  "llvm.intr.vector.reduce.fadd"(%f, %vf) : (f32, vector<4xf32>) -> f32
  // CHECK-NEXT: @llvm.vector.reduce.fmax.v4f32(
  "llvm.intr.vector.reduce.fmax"(%vf) : (vector<4xf32>) -> f32
  // CHECK-NEXT: @llvm.vector.reduce.fmaximum.v4f32(
  "llvm.intr.vector.reduce.fmaximum"(%vf) : (vector<4xf32>) -> f32
  // CHECK-NEXT: @llvm.vector.reduce.fmin.v4f32(
  "llvm.intr.vector.reduce.fmin"(%vf) : (vector<4xf32>) -> f32
  // CHECK-NEXT: @llvm.vector.reduce.fminimum.v4f32(
  "llvm.intr.vector.reduce.fminimum"(%vf) : (vector<4xf32>) -> f32
  // CHECK-NEXT: @llvm.vector.reduce.fmul.v4f32(
  "llvm.intr.vector.reduce.fmul"(%f, %vf) : (f32, vector<4xf32>) -> f32
  // CHECK-NEXT: @llvm.vector.reduce.mul.v4i32(
  "llvm.intr.vector.reduce.mul"(%vi) : (vector<4xi32>) -> i32
  // CHECK-NEXT: @llvm.vector.reduce.or.v4i32(
  "llvm.intr.vector.reduce.or"(%vi) : (vector<4xi32>) -> i32
  // CHECK-NEXT: @llvm.vector.reduce.smax.v4i32(
  "llvm.intr.vector.reduce.smax"(%vi) : (vector<4xi32>) -> i32
  // CHECK-NEXT: @llvm.vector.reduce.smin.v4i32(
  "llvm.intr.vector.reduce.smin"(%vi) : (vector<4xi32>) -> i32
  // CHECK-NEXT: @llvm.vector.reduce.umax.v4i32(
  "llvm.intr.vector.reduce.umax"(%vi) : (vector<4xi32>) -> i32
  // CHECK-NEXT: @llvm.vector.reduce.umin.v4i32(
  "llvm.intr.vector.reduce.umin"(%vi) : (vector<4xi32>) -> i32
  // CHECK-NEXT: @llvm.vector.reduce.xor.v4i32(
  "llvm.intr.vector.reduce.xor"(%vi) : (vector<4xi32>) -> i32
  // CHECK-NEXT: @llvm.vp.add.v4i32(
  "llvm.intr.vp.add"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.and.v4i32(
  "llvm.intr.vp.and"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.ashr.v4i32(
  "llvm.intr.vp.ashr"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.fadd.v4f32(
  "llvm.intr.vp.fadd"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.fdiv.v4f32(
  "llvm.intr.vp.fdiv"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.fma.v4f32(
  "llvm.intr.vp.fma"(%vf, %vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.fmul.v4f32(
  "llvm.intr.vp.fmul"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.fmuladd.v4f32(
  "llvm.intr.vp.fmuladd"(%vf, %vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.fneg.v4f32(
  "llvm.intr.vp.fneg"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.fpext.v4f64.v4f32(
  "llvm.intr.vp.fpext"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  // CHECK-NEXT: @llvm.vp.fptosi.v4i32.v4f32(
  "llvm.intr.vp.fptosi"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.fptoui.v4i32.v4f32(
  "llvm.intr.vp.fptoui"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.fptrunc.v4f16.v4f32(
  "llvm.intr.vp.fptrunc"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf16>
  // CHECK-NEXT: @llvm.vp.frem.v4f32(
  "llvm.intr.vp.frem"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.fsub.v4f32(
  "llvm.intr.vp.fsub"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.inttoptr.v4p0.v4i32(
  "llvm.intr.vp.inttoptr"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  // CHECK-NEXT: @llvm.vp.load.v4i32.p0(
  "llvm.intr.vp.load"(%p, %m, %i) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.lshr.v4i32(
  "llvm.intr.vp.lshr"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.merge.v4i32(
  "llvm.intr.vp.merge"(%m, %vi, %vi, %i) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.mul.v4i32(
  "llvm.intr.vp.mul"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.or.v4i32(
  "llvm.intr.vp.or"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.ptrtoint.v4i32.v4p0(
  "llvm.intr.vp.ptrtoint"(%vp, %m, %i) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.reduce.add.v4i32(
  "llvm.intr.vp.reduce.add"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK-NEXT: @llvm.vp.reduce.and.v4i32(
  "llvm.intr.vp.reduce.and"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK-NEXT: @llvm.vp.reduce.fadd.v4f32(
  "llvm.intr.vp.reduce.fadd"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK-NEXT: @llvm.vp.reduce.fmax.v4f32(
  "llvm.intr.vp.reduce.fmax"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK-NEXT: @llvm.vp.reduce.fmin.v4f32(
  "llvm.intr.vp.reduce.fmin"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK-NEXT: @llvm.vp.reduce.fmul.v4f32(
  "llvm.intr.vp.reduce.fmul"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK-NEXT: @llvm.vp.reduce.mul.v4i32(
  "llvm.intr.vp.reduce.mul"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK-NEXT: @llvm.vp.reduce.or.v4i32(
  "llvm.intr.vp.reduce.or"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK-NEXT: @llvm.vp.reduce.smax.v4i32(
  "llvm.intr.vp.reduce.smax"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK-NEXT: @llvm.vp.reduce.smin.v4i32(
  "llvm.intr.vp.reduce.smin"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK-NEXT: @llvm.vp.reduce.umax.v4i32(
  "llvm.intr.vp.reduce.umax"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK-NEXT: @llvm.vp.reduce.umin.v4i32(
  "llvm.intr.vp.reduce.umin"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK-NEXT: @llvm.vp.reduce.xor.v4i32(
  "llvm.intr.vp.reduce.xor"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK-NEXT: @llvm.vp.sdiv.v4i32(
  "llvm.intr.vp.sdiv"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.select.v4i32(
  "llvm.intr.vp.select"(%m, %vi, %vi, %i) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.sext.v4i64.v4i32(
  "llvm.intr.vp.sext"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  // CHECK-NEXT: @llvm.vp.shl.v4i32(
  "llvm.intr.vp.shl"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.sitofp.v4f32.v4i32(
  "llvm.intr.vp.sitofp"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.smax.v4i32(
  "llvm.intr.vp.smax"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.smin.v4i32(
  "llvm.intr.vp.smin"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.srem.v4i32(
  "llvm.intr.vp.srem"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.store.v4i32.p0(
  "llvm.intr.vp.store"(%vi, %p, %m, %i) : (vector<4xi32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  // CHECK-NEXT: @llvm.vp.sub.v4i32(
  "llvm.intr.vp.sub"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.trunc.v4i8.v4i32(
  "llvm.intr.vp.trunc"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi8>
  // CHECK-NEXT: @llvm.vp.udiv.v4i32(
  "llvm.intr.vp.udiv"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.uitofp.v4f32.v4i32(
  "llvm.intr.vp.uitofp"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK-NEXT: @llvm.vp.umax.v4i32(
  "llvm.intr.vp.umax"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.umin.v4i32(
  "llvm.intr.vp.umin"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.urem.v4i32(
  "llvm.intr.vp.urem"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.xor.v4i32(
  "llvm.intr.vp.xor"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK-NEXT: @llvm.vp.zext.v4i64.v4i32(
  "llvm.intr.vp.zext"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  // CHECK-NEXT: @llvm.vscale.i64(
  "llvm.intr.vscale"() : () -> i64
  llvm.return
}
