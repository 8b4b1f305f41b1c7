; Every plain instruction and flag comes back from an export as it went in.
; RUN: mlir-c-translate --from-llvmir %s -o %t.mlir 2>&1 | count 0
; RUN: mlir-opt %t.mlir -o /dev/null
; RUN: mlir-c-translate --to-llvmir %t.mlir -o %t.ll
; RUN: %python %S/Inputs/same_ir.py %s %t.ll

%pair = type { i32, [4 x <2 x float>] }

define void @integers(i32 %a, i32 %b, <2 x i64> %v) {
  %1 = add nuw nsw i32 %a, %b
  %2 = sub nsw i32 %a, 1
  %3 = mul nuw i32 %a, -7
  %4 = shl nuw i32 %a, %b
  %5 = udiv exact i32 %a, %b
  %6 = sdiv exact i32 %a, %b
  %7 = lshr exact i32 %a, %b
  %8 = ashr exact i32 %a, %b
  %9 = urem i32 %a, %b
  %10 = srem i32 %a, %b
  %11 = and <2 x i64> %v, <i64 1, i64 2>
  %12 = or disjoint i32 %a, %b
  %13 = xor <2 x i64> %v, splat (i64 -1)
  %14 = icmp eq i32 %a, %b
  %15 = icmp ne i32 %a, %b
  %16 = icmp ugt i32 %a, %b
  %17 = icmp uge i32 %a, %b
  %18 = icmp ult i32 %a, %b
  %19 = icmp ule i32 %a, %b
  %20 = icmp sgt i32 %a, %b
  %21 = icmp sge i32 %a, %b
  %22 = icmp slt i32 %a, %b
  %23 = icmp sle <2 x i64> %v, zeroinitializer
  %24 = freeze i32 %a
  ret void
}

define float @floats(float %a, float %b, i1 %c) {
  %1 = fneg nnan float %a
  %2 = fadd ninf float %a, %b
  %3 = fsub nsz float %a, %b
  %4 = fmul arcp contract float %a, %b
  %5 = fdiv reassoc float %a, %b
  %6 = frem afn float %a, %b
  %7 = fcmp fast une float %a, %b
  %8 = fcmp ord float %a, %b
  %9 = select nnan i1 %c, float %a, float %b
  ret float %9
}

define void @casts(i32 %i, float %f, ptr %p) {
  %1 = trunc nuw i32 %i to i8
  %2 = zext nneg i32 %i to i64
  %3 = sext i32 %i to i128
  %4 = fptoui float %f to i32
  %5 = fptosi float %f to i32
  %6 = uitofp nneg i32 %i to half
  %7 = sitofp i32 %i to x86_fp80
  %8 = fptrunc float %f to bfloat
  %9 = fpext float %f to fp128
  %10 = ptrtoint ptr %p to i64
  %11 = inttoptr i32 %i to ptr
  %12 = bitcast float %f to i32
  %13 = addrspacecast ptr %p to ptr addrspace(3)
  ret void
}

define void @aggregates(%pair %s, <4 x i32> %v, <vscale x 2 x i8> %w, i32 %i) {
  %1 = extractvalue %pair %s, 0
  %2 = insertvalue %pair %s, i32 %i, 0
  %3 = extractelement <4 x i32> %v, i32 %i
  %4 = insertelement <4 x i32> %v, i32 %i, i64 2
  %5 = shufflevector <4 x i32> %v, <4 x i32> %4, <3 x i32> <i32 7, i32 poison, i32 0>
  %6 = shufflevector <vscale x 2 x i8> %w, <vscale x 2 x i8> poison, <vscale x 2 x i32> zeroinitializer
  ret void
}

define void @memory(ptr %p, i32 %i, <2 x i64> %v) {
  %1 = alloca %pair, i32 %i, align 32
  %2 = getelementptr inbounds nuw %pair, ptr %p, i64 1, i32 1, i32 %i
  %3 = getelementptr nusw i8, ptr %p, <2 x i64> %v
  %4 = load volatile i32, ptr %p, align 1
  %5 = load atomic i32, ptr %p acquire, align 4
  store atomic volatile i32 %i, ptr %p syncscope("singlethread") release, align 8
  fence seq_cst
  %6 = atomicrmw volatile umax ptr %p, i32 %i monotonic, align 4
  %7 = atomicrmw fminimum ptr %p, float 1.0 acq_rel, align 4
  %8 = cmpxchg weak ptr %p, i32 %i, i32 0 acq_rel monotonic, align 16
  %9 = va_arg ptr %p, i64
  ret void
}

define void @predicates(float %a, float %b) {
  fcmp false float %a, %b
  fcmp oeq float %a, %b
  fcmp ogt float %a, %b
  fcmp oge float %a, %b
  fcmp olt float %a, %b
  fcmp ole float %a, %b
  fcmp one float %a, %b
  fcmp ord float %a, %b
  fcmp uno float %a, %b
  fcmp ueq float %a, %b
  fcmp ugt float %a, %b
  fcmp uge float %a, %b
  fcmp ult float %a, %b
  fcmp ule float %a, %b
  fcmp une float %a, %b
  fcmp true float %a, %b
  ret void
}

define void @atomics(ptr %p, i8 %i, half %h) {
  atomicrmw xchg ptr %p, i8 %i seq_cst
  atomicrmw add ptr %p, i8 %i seq_cst
  atomicrmw sub ptr %p, i8 %i seq_cst
  atomicrmw and ptr %p, i8 %i seq_cst
  atomicrmw nand ptr %p, i8 %i seq_cst
  atomicrmw or ptr %p, i8 %i seq_cst
  atomicrmw xor ptr %p, i8 %i seq_cst
  atomicrmw max ptr %p, i8 %i seq_cst
  atomicrmw min ptr %p, i8 %i seq_cst
  atomicrmw umax ptr %p, i8 %i seq_cst
  atomicrmw umin ptr %p, i8 %i seq_cst
  atomicrmw uinc_wrap ptr %p, i8 %i seq_cst
  atomicrmw udec_wrap ptr %p, i8 %i seq_cst
  atomicrmw usub_cond ptr %p, i8 %i seq_cst
  atomicrmw usub_sat ptr %p, i8 %i seq_cst
  atomicrmw fadd ptr %p, half %h release
  atomicrmw fsub ptr %p, half %h release
  atomicrmw fmax ptr %p, half %h release
  atomicrmw fmin ptr %p, half %h release
  atomicrmw fmaximum ptr %p, half %h release
  atomicrmw fminimum ptr %p, half %h release
  load atomic i8, ptr %p unordered, align 1
  ret void
}
