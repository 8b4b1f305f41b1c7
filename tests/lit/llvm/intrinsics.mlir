// RUN: bash %S/Inputs/round-trip.sh %s

#file = #llvm.di_file<"a.c" in "">
#function = #llvm.di_subprogram<scope = #file, name = "f">
#variable = #llvm.di_local_variable<scope = #function, name = "x">
#label = #llvm.di_label<scope = #function, name = "again">
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>

llvm.func @every(
    %c: i1, %b: i8, %i: i32, %l: i64, %f: f32, %p: !llvm.ptr, %t: !llvm.token,
    %m: vector<4xi1>, %vi: vector<4xi32>, %vf: vector<4xf32>, %vp: vector<4x!llvm.ptr>) {
  "llvm.intr.abs"(%i) <{is_int_min_poison = false}> : (i32) -> i32
  "llvm.intr.acos"(%f) : (f32) -> f32
  "llvm.intr.annotation"(%i, %p, %p, %i) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
  "llvm.intr.asin"(%f) : (f32) -> f32
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32>}> : (i1) -> ()
  "llvm.intr.atan"(%f) : (f32) -> f32
  "llvm.intr.atan2"(%f, %f) : (f32, f32) -> f32
  "llvm.intr.bitreverse"(%i) : (i32) -> i32
  "llvm.intr.bswap"(%i) : (i32) -> i32
  "llvm.intr.ceil"(%f) : (f32) -> f32
  "llvm.intr.copysign"(%f, %f) : (f32, f32) -> f32
  "llvm.intr.coro.align"() : () -> i64
  "llvm.intr.coro.begin"(%t, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.coro.end"(%p, %c, %t) : (!llvm.ptr, i1, !llvm.token) -> i1
  "llvm.intr.coro.free"(%t, %p) : (!llvm.token, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.coro.id"(%i, %p, %p, %p) : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  "llvm.intr.coro.promise"(%p, %i, %c) : (!llvm.ptr, i32, i1) -> !llvm.ptr
  "llvm.intr.coro.resume"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.coro.save"(%p) : (!llvm.ptr) -> !llvm.token
  "llvm.intr.coro.size"() : () -> i64
  "llvm.intr.coro.suspend"(%t, %c) : (!llvm.token, i1) -> i8
  "llvm.intr.cos"(%f) : (f32) -> f32
  "llvm.intr.cosh"(%f) : (f32) -> f32
  "llvm.intr.ctlz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  "llvm.intr.ctpop"(%i) : (i32) -> i32
  "llvm.intr.cttz"(%i) <{is_zero_poison = false}> : (i32) -> i32
  "llvm.intr.dbg.declare"(%p) <{varInfo = #variable}> : (!llvm.ptr) -> ()
  "llvm.intr.dbg.label"() <{label = #label}> : () -> ()
  "llvm.intr.dbg.value"(%f) <{varInfo = #variable}> : (f32) -> ()
  "llvm.intr.debugtrap"() : () -> ()
  "llvm.intr.eh.typeid.for"(%p) : (!llvm.ptr) -> i32
  "llvm.intr.exp"(%f) : (f32) -> f32
  "llvm.intr.exp10"(%f) : (f32) -> f32
  "llvm.intr.exp2"(%f) : (f32) -> f32
  "llvm.intr.expect"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.expect.with.probability"(%i, %i) <{prob = 0.25}> : (i32, i32) -> i32
  "llvm.intr.experimental.constrained.fpext"(%f) <{fpExceptionBehavior = 2}> : (f32) -> f64
  "llvm.intr.experimental.constrained.fptrunc"(%f) <{roundingmode = 1, fpExceptionBehavior = 2}> : (f32) -> f16
  "llvm.intr.experimental.constrained.sitofp"(%i) <{roundingmode = 1, fpExceptionBehavior = 2}> : (i32) -> f32
  "llvm.intr.experimental.constrained.uitofp"(%i) <{roundingmode = 1, fpExceptionBehavior = 2}> : (i32) -> f32
  "llvm.intr.experimental.noalias.scope.decl"() <{scope = #scope}> : () -> ()
  "llvm.intr.experimental.vp.strided.load"(%p, %i, %m, %i) : (!llvm.ptr, i32, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.experimental.vp.strided.store"(%vi, %p, %i, %m, %i) : (vector<4xi32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
  "llvm.intr.fabs"(%f) : (f32) -> f32
  "llvm.intr.floor"(%f) : (f32) -> f32
  "llvm.intr.fma"(%f, %f, %f) : (f32, f32, f32) -> f32
  "llvm.intr.fmuladd"(%f, %f, %f) : (f32, f32, f32) -> f32
  "llvm.intr.frexp"(%f) : (f32) -> !llvm.struct<(f32, i32)>
  "llvm.intr.fshl"(%i, %i, %i) : (i32, i32, i32) -> i32
  "llvm.intr.fshr"(%i, %i, %i) : (i32, i32, i32) -> i32
  "llvm.intr.get.active.lane.mask"(%i, %i) : (i32, i32) -> vector<4xi1>
  "llvm.intr.invariant.end"(%p, %p) <{size = 0}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.invariant.start"(%p) <{size = 0}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.is.constant"(%f) : (f32) -> i1
  "llvm.intr.is.fpclass"(%f) <{bit = 2 : i32}> : (f32) -> i1
  "llvm.intr.launder.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.ldexp"(%f, %i) : (f32, i32) -> f32
  "llvm.intr.lifetime.end"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.lifetime.start"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.llrint"(%f) : (f32) -> i64
  "llvm.intr.llround"(%f) : (f32) -> i64
  "llvm.intr.log"(%f) : (f32) -> f32
  "llvm.intr.log10"(%f) : (f32) -> f32
  "llvm.intr.log2"(%f) : (f32) -> f32
  "llvm.intr.lrint"(%f) : (f32) -> i64
  "llvm.intr.lround"(%f) : (f32) -> i64
  "llvm.intr.masked.compressstore"(%vi, %p, %m) : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.masked.expandload"(%p, %m, %vi) : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.masked.gather"(%vp, %m, %vi) <{alignment = 2 : i32}> : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.masked.load"(%p, %m, %vi) <{alignment = 2 : i32}> : (!llvm.ptr, vector<4xi1>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.masked.scatter"(%vi, %vp, %m) <{alignment = 2 : i32}> : (vector<4xi32>, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
  "llvm.intr.masked.store"(%vi, %p, %m) <{alignment = 2 : i32}> : (vector<4xi32>, !llvm.ptr, vector<4xi1>) -> ()
  "llvm.intr.matrix.column.major.load"(%p, %i) <{isVolatile = false, rows = 2 : i32, columns = 2 : i32}> : (!llvm.ptr, i32) -> vector<4xi32>
  "llvm.intr.matrix.column.major.store"(%vi, %p, %i) <{isVolatile = false, rows = 2 : i32, columns = 2 : i32}> : (vector<4xi32>, !llvm.ptr, i32) -> ()
  "llvm.intr.matrix.multiply"(%vi, %vi) <{lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.matrix.transpose"(%vi) <{rows = 2 : i32, columns = 2 : i32}> : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.maximum"(%f, %f) : (f32, f32) -> f32
  "llvm.intr.maxnum"(%f, %f) : (f32, f32) -> f32
  "llvm.intr.memcpy"(%p, %p, %i) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memcpy.inline"(%p, %p) <{len = 16, isVolatile = false}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memmove"(%p, %p, %i) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memset"(%p, %b, %i) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.memset.inline"(%p, %b) <{len = 16, isVolatile = false}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.minimum"(%f, %f) : (f32, f32) -> f32
  "llvm.intr.minnum"(%f, %f) : (f32, f32) -> f32
  "llvm.intr.nearbyint"(%f) : (f32) -> f32
  "llvm.intr.pow"(%f, %f) : (f32, f32) -> f32
  "llvm.intr.powi"(%f, %i) : (f32, i32) -> f32
  "llvm.intr.prefetch"(%p) <{rw = 2 : i32, hint = 2 : i32, cache = 2 : i32}> : (!llvm.ptr) -> ()
  "llvm.intr.ptr.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  "llvm.intr.ptrmask"(%p, %l) : (!llvm.ptr, i64) -> !llvm.ptr
  "llvm.intr.rint"(%f) : (f32) -> f32
  "llvm.intr.round"(%f) : (f32) -> f32
  "llvm.intr.roundeven"(%f) : (f32) -> f32
  "llvm.intr.sadd.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.scmp"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.sin"(%f) : (f32) -> f32
  "llvm.intr.sincos"(%f) : (f32) -> !llvm.struct<(f32, f32)>
  "llvm.intr.sinh"(%f) : (f32) -> f32
  "llvm.intr.smax"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.smin"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.sqrt"(%f) : (f32) -> f32
  "llvm.intr.ssa.copy"(%i) : (i32) -> i32
  "llvm.intr.sshl.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.ssub.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.stackrestore"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.stacksave"() : () -> !llvm.ptr
  "llvm.intr.stepvector"() : () -> vector<4xi32>
  "llvm.intr.strip.invariant.group"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.tan"(%f) : (f32) -> f32
  "llvm.intr.tanh"(%f) : (f32) -> f32
  "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.trap"() : () -> ()
  "llvm.intr.trunc"(%f) : (f32) -> f32
  "llvm.intr.uadd.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.ubsantrap"() <{failureKind = 7 : i8}> : () -> ()
  "llvm.intr.ucmp"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.umax"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.umin"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.ushl.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.usub.sat"(%i, %i) : (i32, i32) -> i32
  "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  "llvm.intr.vacopy"(%p, %p) : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.vaend"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.var.annotation"(%p, %p, %p, %i, %p) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  "llvm.intr.vastart"(%p) : (!llvm.ptr) -> ()
  "llvm.intr.vector.deinterleave2"(%vi) : (vector<4xi32>) -> !llvm.struct<(vector<2xi32>, vector<2xi32>)>
  "llvm.intr.vector.extract"(%vi) <{pos = 0}> : (vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.insert"(%vi, %vi) <{pos = 0}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  "llvm.intr.vector.interleave2"(%vi, %vi) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
  "llvm.intr.vector.reduce.add"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.and"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.fadd"(%f, %vf) : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmax"(%vf) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmaximum"(%vf) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmin"(%vf) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fminimum"(%vf) : (vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.fmul"(%f, %vf) : (f32, vector<4xf32>) -> f32
  "llvm.intr.vector.reduce.mul"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.or"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smax"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.smin"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umax"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.umin"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vector.reduce.xor"(%vi) : (vector<4xi32>) -> i32
  "llvm.intr.vp.add"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.and"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.ashr"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fadd"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fdiv"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fma"(%vf, %vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmul"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fmuladd"(%vf, %vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fneg"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fpext"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  "llvm.intr.vp.fptosi"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fptoui"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.fptrunc"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf16>
  "llvm.intr.vp.frem"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.fsub"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.inttoptr"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  "llvm.intr.vp.load"(%p, %m, %i) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.lshr"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.merge"(%m, %vi, %vi, %i) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  "llvm.intr.vp.mul"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.or"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.ptrtoint"(%vp, %m, %i) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.reduce.add"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.and"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.fadd"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmax"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmin"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.fmul"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  "llvm.intr.vp.reduce.mul"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.or"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smax"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.smin"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umax"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.umin"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.reduce.xor"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  "llvm.intr.vp.sdiv"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.select"(%m, %vi, %vi, %i) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  "llvm.intr.vp.sext"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vp.shl"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.sitofp"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.smax"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.smin"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.srem"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.store"(%vi, %p, %m, %i) : (vector<4xi32>, !llvm.ptr, vector<4xi1>, i32) -> ()
  "llvm.intr.vp.sub"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.trunc"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi8>
  "llvm.intr.vp.udiv"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.uitofp"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  "llvm.intr.vp.umax"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.umin"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.urem"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.xor"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  "llvm.intr.vp.zext"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  "llvm.intr.vscale"() : () -> i64
  llvm.return
}

llvm.func @optional_parts(%c: i1, %i: i32, %f: f32, %p: !llvm.ptr, %m: vector<4xi1>) {
  llvm.intr.sqrt(%f) {fastmathFlags = #llvm.fastmath<fast>} : (f32) -> f32
  llvm.intr.assume %c ["align"(%p, %i : !llvm.ptr, i32), "cold"()] : i1 {note}
  llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_deref]> = %p : !llvm.ptr
  llvm.intr.masked.load %p, %m {alignment = 4 : i32, nontemporal} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  llvm.intr.ubsantrap <{failureKind = 1 : i8}> {note}
  "llvm.intr.memcpy"(%p, %p, %i) <{alias_scopes = [#scope], arg_attrs = [{llvm.align = 4}, {}, {}], isVolatile = true}>
      : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.return
}
