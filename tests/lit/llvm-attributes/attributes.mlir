// Every attribute other than debug info is read, and printed as MLIR prints it.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s
// RUN: mlir-c-opt --allow-unregistered-dialect %s > %t
// RUN: mlir-opt --allow-unregistered-dialect %s | diff - %t
// RUN: mlir-c-opt --allow-unregistered-dialect %t | diff - %t

// Constants.
// CHECK: {a = [#llvm.undef, #llvm.poison, #llvm.zero, #llvm<dso_local_equivalent @f>]}
"test.op"() {a = [#llvm.undef, #llvm.poison, #llvm.zero, #llvm<dso_local_equivalent @f>]} : () -> ()
// CHECK: {a = [#llvm.blocktag<id = 1>, #llvm.blockaddress<function = @f, tag = <id = 2>>]}
"test.op"() {a = [#llvm.blocktag<id = 1>, #llvm.blockaddress<function = @f, tag = <id = 2>>]} : () -> ()

// Enumerations.
// CHECK: {a = [#llvm.linkage<external>, #llvm.linkage<available_externally>, #llvm.linkage<linkonce>]}
"test.op"() {a = [#llvm.linkage<external>, #llvm.linkage<available_externally>, #llvm.linkage<linkonce>]} : () -> ()
// CHECK: {a = [#llvm.linkage<linkonce_odr>, #llvm.linkage<weak>, #llvm.linkage<weak_odr>]}
"test.op"() {a = [#llvm.linkage<linkonce_odr>, #llvm.linkage<weak>, #llvm.linkage<weak_odr>]} : () -> ()
// CHECK: {a = [#llvm.linkage<appending>, #llvm.linkage<internal>, #llvm.linkage<private>]}
"test.op"() {a = [#llvm.linkage<appending>, #llvm.linkage<internal>, #llvm.linkage<private>]} : () -> ()
// CHECK: {a = [#llvm.linkage<extern_weak>, #llvm.linkage<common>]}
"test.op"() {a = [#llvm.linkage<extern_weak>, #llvm.linkage<common>]} : () -> ()
// CHECK: {a = [#llvm.cconv<ccc>, #llvm.cconv<fastcc>, #llvm.cconv<coldcc>]}
"test.op"() {a = [#llvm.cconv<ccc>, #llvm.cconv<fastcc>, #llvm.cconv<coldcc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<cc_10>, #llvm.cconv<cc_11>, #llvm.cconv<anyregcc>]}
"test.op"() {a = [#llvm.cconv<cc_10>, #llvm.cconv<cc_11>, #llvm.cconv<anyregcc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<preserve_mostcc>, #llvm.cconv<preserve_allcc>, #llvm.cconv<swiftcc>]}
"test.op"() {a = [#llvm.cconv<preserve_mostcc>, #llvm.cconv<preserve_allcc>, #llvm.cconv<swiftcc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<cxx_fast_tlscc>, #llvm.cconv<tailcc>, #llvm.cconv<cfguard_checkcc>]}
"test.op"() {a = [#llvm.cconv<cxx_fast_tlscc>, #llvm.cconv<tailcc>, #llvm.cconv<cfguard_checkcc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<swifttailcc>, #llvm.cconv<x86_stdcallcc>, #llvm.cconv<x86_fastcallcc>]}
"test.op"() {a = [#llvm.cconv<swifttailcc>, #llvm.cconv<x86_stdcallcc>, #llvm.cconv<x86_fastcallcc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<arm_apcscc>, #llvm.cconv<arm_aapcscc>, #llvm.cconv<arm_aapcs_vfpcc>]}
"test.op"() {a = [#llvm.cconv<arm_apcscc>, #llvm.cconv<arm_aapcscc>, #llvm.cconv<arm_aapcs_vfpcc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<msp430_intrcc>, #llvm.cconv<x86_thiscallcc>, #llvm.cconv<ptx_kernelcc>]}
"test.op"() {a = [#llvm.cconv<msp430_intrcc>, #llvm.cconv<x86_thiscallcc>, #llvm.cconv<ptx_kernelcc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<ptx_devicecc>, #llvm.cconv<spir_funccc>, #llvm.cconv<spir_kernelcc>]}
"test.op"() {a = [#llvm.cconv<ptx_devicecc>, #llvm.cconv<spir_funccc>, #llvm.cconv<spir_kernelcc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<intel_ocl_bicc>, #llvm.cconv<x86_64_sysvcc>, #llvm.cconv<win64cc>]}
"test.op"() {a = [#llvm.cconv<intel_ocl_bicc>, #llvm.cconv<x86_64_sysvcc>, #llvm.cconv<win64cc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<x86_vectorcallcc>, #llvm.cconv<hhvmcc>, #llvm.cconv<hhvm_ccc>]}
"test.op"() {a = [#llvm.cconv<x86_vectorcallcc>, #llvm.cconv<hhvmcc>, #llvm.cconv<hhvm_ccc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<x86_intrcc>, #llvm.cconv<avr_intrcc>, #llvm.cconv<avr_builtincc>]}
"test.op"() {a = [#llvm.cconv<x86_intrcc>, #llvm.cconv<avr_intrcc>, #llvm.cconv<avr_builtincc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<amdgpu_vscc>, #llvm.cconv<amdgpu_gscc>, #llvm.cconv<amdgpu_cscc>]}
"test.op"() {a = [#llvm.cconv<amdgpu_vscc>, #llvm.cconv<amdgpu_gscc>, #llvm.cconv<amdgpu_cscc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<amdgpu_kernelcc>, #llvm.cconv<x86_regcallcc>, #llvm.cconv<amdgpu_hscc>]}
"test.op"() {a = [#llvm.cconv<amdgpu_kernelcc>, #llvm.cconv<x86_regcallcc>, #llvm.cconv<amdgpu_hscc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<msp430_builtincc>, #llvm.cconv<amdgpu_lscc>, #llvm.cconv<amdgpu_escc>]}
"test.op"() {a = [#llvm.cconv<msp430_builtincc>, #llvm.cconv<amdgpu_lscc>, #llvm.cconv<amdgpu_escc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<aarch64_vectorcallcc>, #llvm.cconv<aarch64_sve_vectorcallcc>, #llvm.cconv<wasm_emscripten_invokecc>]}
"test.op"() {a = [#llvm.cconv<aarch64_vectorcallcc>, #llvm.cconv<aarch64_sve_vectorcallcc>, #llvm.cconv<wasm_emscripten_invokecc>]} : () -> ()
// CHECK: {a = [#llvm.cconv<amdgpu_gfxcc>, #llvm.cconv<m68k_intrcc>]}
"test.op"() {a = [#llvm.cconv<amdgpu_gfxcc>, #llvm.cconv<m68k_intrcc>]} : () -> ()
// CHECK: {a = [#llvm.framePointerKind<none>, #llvm.framePointerKind<"non-leaf">, #llvm.framePointerKind<all>]}
"test.op"() {a = [#llvm.framePointerKind<none>, #llvm.framePointerKind<"non-leaf">, #llvm.framePointerKind<all>]} : () -> ()
// CHECK: {a = [#llvm.framePointerKind<reserved>, #llvm.framePointerKind<"non-leaf-no-reserve">]}
"test.op"() {a = [#llvm.framePointerKind<reserved>, #llvm.framePointerKind<"non-leaf-no-reserve">]} : () -> ()
// CHECK: {a = [#llvm.tailcallkind<none>, #llvm.tailcallkind<tail>, #llvm.tailcallkind<musttail>]}
"test.op"() {a = [#llvm.tailcallkind<none>, #llvm.tailcallkind<tail>, #llvm.tailcallkind<musttail>]} : () -> ()
// CHECK: {a = [#llvm.tailcallkind<notail>]}
"test.op"() {a = [#llvm.tailcallkind<notail>]} : () -> ()
// CHECK: {a = [#llvm.uwtableKind<none>, #llvm.uwtableKind<sync>, #llvm.uwtableKind<async>]}
"test.op"() {a = [#llvm.uwtableKind<none>, #llvm.uwtableKind<sync>, #llvm.uwtableKind<async>]} : () -> ()
// CHECK: {a = [#llvm<comdat any>, #llvm<comdat exactmatch>, #llvm<comdat largest>]}
"test.op"() {a = [#llvm<comdat any>, #llvm<comdat exactmatch>, #llvm<comdat largest>]} : () -> ()
// CHECK: {a = [#llvm<comdat nodeduplicate>, #llvm<comdat samesize>]}
"test.op"() {a = [#llvm<comdat nodeduplicate>, #llvm<comdat samesize>]} : () -> ()
// CHECK: {a = #llvm.fastmath<fast>}
"test.op"() {a = #llvm.fastmath<reassoc, afn, contract, arcp, nsz, ninf, nnan>} : () -> ()
// CHECK: {a = [#llvm.fastmath<none>, #llvm.fastmath<nnan, afn>, #llvm.overflow<nsw, nuw>]}
"test.op"() {a = [#llvm.fastmath<none>, #llvm.fastmath<nnan, afn>, #llvm.overflow<nsw, nuw>]} : () -> ()
// CHECK: {a = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite, targetMem0 = none, targetMem1 = none>}
"test.op"() {a = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite, targetMem0 = none, targetMem1 = none>} : () -> ()

// Ranges and targets.
// CHECK: {a = #llvm.constant_range<i8, 44, -1>}
"test.op"() {a = #llvm.constant_range<si8, 44, 255>} : () -> ()
// CHECK: {a = #llvm.constant_range<i1, 0, -1>}
"test.op"() {a = #llvm.constant_range<i1, 0, 1>} : () -> ()
// CHECK: {a = #llvm.constant_range<i128, -170141183460469231731687303715884105728, 1>}
"test.op"() {a = #llvm.constant_range<i128, -170141183460469231731687303715884105728, 1>} : () -> ()
// CHECK: {a = #llvm.vscale_range<minRange = 1 : i32, maxRange = 16 : i32>}
"test.op"() {a = #llvm.vscale_range<minRange = 1 : i32, maxRange = 16 : i32>} : () -> ()
// CHECK: {a = [#llvm.address_space<3>, #llvm.target_features<[]>, #llvm.dependent_libraries<"m", "z">]}
"test.op"() {a = [#llvm.address_space<3>, #llvm.target_features<[]>, #llvm.dependent_libraries<"m", "z">]} : () -> ()
// CHECK: {a = #llvm.target<triple = "x86_64", chip = "znver4", features = <["+avx", "-sse4a"]>>}
"test.op"() {a = #llvm.target<triple = "x86_64", chip = "znver4", features = <["+avx", "-sse4a"]>>} : () -> ()
// CHECK: {a = #llvm.mlir.workgroup_attribution<512 : i64, f32>}
"test.op"() {a = #llvm.mlir.workgroup_attribution<512 : i64, f32>} : () -> ()

// Loops. Parameters may come in any order.
// CHECK: {a = #llvm.loop_annotation<disableNonforced = false, isVectorized = true>}
"test.op"() {a = #llvm.loop_annotation<isVectorized = true, disableNonforced = false>} : () -> ()
// CHECK: {a = #llvm.loop_annotation<interleave = <count = 2 : i32>, peeled = <count = 1 : i32>, unswitch = <partialDisable = true>, mustProgress = true>}
"test.op"() {a = #llvm.loop_annotation<interleave = <count = 2 : i32>, peeled = <count = 1 : i32>, unswitch = <partialDisable = true>, mustProgress = true>} : () -> ()
// CHECK: {a = #llvm.loop_annotation<startLoc = loc(fused<"s">["a.c":1:2]), endLoc = loc(fused<"s">["a.c":3:4])>}
"test.op"() {a = #llvm.loop_annotation<startLoc = loc(fused<"s">["a.c":1:2]), endLoc = loc(fused<"s">["a.c":3:4])>} : () -> ()
// CHECK: {a = #llvm.loop_vectorize<disable = false, predicateEnable = true, scalableEnable = false, width = 4 : i32, followupVectorized = <>, followupEpilogue = <>, followupAll = <>>}
"test.op"() {a = #llvm.loop_vectorize<disable = false, predicateEnable = true, scalableEnable = false, width = 4 : i32, followupVectorized = <>, followupEpilogue = <>, followupAll = <>>} : () -> ()
// CHECK: {a = #llvm.loop_unroll<disable = true, count = 8 : i32, runtimeDisable = true, full = false, followupUnrolled = <>, followupRemainder = <>, followupAll = <>>}
"test.op"() {a = #llvm.loop_unroll<disable = true, count = 8 : i32, runtimeDisable = true, full = false, followupUnrolled = <>, followupRemainder = <>, followupAll = <>>} : () -> ()
// CHECK: {a = #llvm.loop_unroll_and_jam<disable = true, count = 2 : i32, followupOuter = <>, followupInner = <>, followupRemainderOuter = <>, followupRemainderInner = <>, followupAll = <>>}
"test.op"() {a = #llvm.loop_unroll_and_jam<disable = true, count = 2 : i32, followupOuter = <>, followupInner = <>, followupRemainderOuter = <>, followupRemainderInner = <>, followupAll = <>>} : () -> ()
// CHECK: {a = #llvm.loop_distribute<disable = true, followupCoincident = <>, followupSequential = <>, followupFallback = <>, followupAll = <>>}
"test.op"() {a = #llvm.loop_distribute<disable = true, followupCoincident = <>, followupSequential = <>, followupFallback = <>, followupAll = <>>} : () -> ()
// CHECK: {a = [#llvm.loop_licm<disable = true, versioningDisable = true>, #llvm.loop_pipeline<disable = true, initiationinterval = 3 : i32>]}
"test.op"() {a = [#llvm.loop_licm<disable = true, versioningDisable = true>, #llvm.loop_pipeline<disable = true, initiationinterval = 3 : i32>]} : () -> ()
// CHECK: {a = #llvm.loop_annotation<parallelAccesses = <id = distinct[0]<>>, <id = distinct[1]<>>>}
"test.op"() {a = #llvm.loop_annotation<parallelAccesses = <id = distinct[0]<>>, <id = distinct[1]<>>>} : () -> ()

// Alias analysis.
// CHECK: {a = #llvm.alias_scope<id = "s", domain = <id = "d", description = "all">, description = "one">}
"test.op"() {a = #llvm.alias_scope<id = "s", domain = <id = "d", description = "all">, description = "one">} : () -> ()
// CHECK: {a = [#llvm.tbaa_root, #llvm.tbaa_root<id = "root">, #llvm.tbaa_member<#llvm.tbaa_root, -4>]}
"test.op"() {a = [#llvm.tbaa_root, #llvm.tbaa_root<id = "root">, #llvm.tbaa_member<#llvm.tbaa_root, -4>]} : () -> ()
// CHECK: {a = #llvm.tbaa_tag<base_type = <id = "t", members = {<#llvm.tbaa_root, 0>}>, access_type = <id = "t", members = {<#llvm.tbaa_root, 0>}>, offset = 0, constant = true>}
"test.op"() {a = #llvm.tbaa_tag<base_type = <id = "t", members = {<#llvm.tbaa_root, 0>}>, access_type = <id = "t", members = {<#llvm.tbaa_root, 0>}>, offset = 0, constant = true>} : () -> ()

// Other metadata. A parameter at its default is left out.
// CHECK: {a = #llvm.dereferenceable<bytes = 8>}
"test.op"() {a = #llvm.dereferenceable<bytes = 8, mayBeNull = false>} : () -> ()
// CHECK: {a = [#llvm.mmra_tag<"as":"local">, #llvm.vec_type_hint<hint = i32, is_signed = true>]}
"test.op"() {a = [#llvm.mmra_tag<"as":"local">, #llvm.vec_type_hint<hint = i32, is_signed = true>]} : () -> ()
// CHECK: {a = [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<error, "abi", "lp64">]}
"test.op"() {a = [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<error, "abi", "lp64">]} : () -> ()
// CHECK: {a = #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @f, to = @g, count = 9>]>}
"test.op"() {a = #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @f, to = @g, count = 9>]>} : () -> ()
// CHECK: {a = #llvm.profile_summary<format = InstrProf, total_count = 1, max_count = 2, max_internal_count = 3, max_function_count = 4, num_counts = 5, num_functions = 6, is_partial_profile = 0, partial_profile_ratio = 5.000000e-01 : f64, detailed_summary = <cut_off = 7, min_count = 8, num_counts = 9>>}
"test.op"() {a = #llvm.profile_summary<format = InstrProf, total_count = 1, max_count = 2, max_internal_count = 3, max_function_count = 4, num_counts = 5, num_functions = 6, is_partial_profile = 0, partial_profile_ratio = 5.000000e-01 : f64, detailed_summary = <cut_off = 7, min_count = 8, num_counts = 9>>} : () -> ()
