// All metadata other than debug info is exported as MLIR exports it. It then comes through an
// import and a second export unchanged.
// RUN: mlir-c-translate --to-llvmir %s > %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s
// RUN: mlir-c-translate --from-llvmir %t.ll -o %t.mlir 2>&1 | count 0
// RUN: mlir-c-translate --to-llvmir %t.mlir | grep '!' > %t.again
// RUN: grep '!' %t.ll | diff - %t.again

// CHECK-DAG: ![[ROOT:[0-9]+]] = !{!"root"}
// CHECK-DAG: ![[INT:[0-9]+]] = !{!"int", ![[ROOT]], i64 0}
// CHECK-DAG: ![[PAIR:[0-9]+]] = !{!"pair", ![[INT]], i64 0, ![[INT]], i64 4}
// CHECK-DAG: !{![[PAIR]], ![[INT]], i64 4, i64 1}
#int = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root<id = "root">, 0>}>
#second = #llvm.tbaa_tag<base_type = <id = "pair", members = {<#int, 0>, <#int, 4>}>, access_type = #int, offset = 4, constant = true>

// CHECK-DAG: ![[DOMAIN:[0-9]+]] = distinct !{![[DOMAIN]], !"domain"}
// CHECK-DAG: ![[SCOPE:[0-9]+]] = distinct !{![[SCOPE]], ![[DOMAIN]], !"scope"}
// CHECK-DAG: !{!"named", ![[DOMAIN]]}
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain, description = "scope">
#named = #llvm.alias_scope<id = "named", domain = #domain>
#group = #llvm.access_group<id = distinct[2]<>>
#other = #llvm.access_group<id = distinct[3]<>>

// CHECK-DAG: !{!"llvm.loop.disable_nonforced"}
// CHECK-DAG: !{!"llvm.loop.isvectorized", i32 1}
// CHECK-DAG: !{!"llvm.loop.vectorize.enable", i1 true}
// CHECK-DAG: !{!"llvm.loop.vectorize.predicate.enable", i1 false}
// CHECK-DAG: !{!"llvm.loop.vectorize.scalable.enable", i1 true}
// CHECK-DAG: !{!"llvm.loop.vectorize.width", i32 4}
// CHECK-DAG: !{!"llvm.loop.vectorize.followup_epilogue", ![[AFTER:[0-9]+]]}
// CHECK-DAG: !{!"llvm.loop.interleave.count", i32 2}
// CHECK-DAG: !{!"llvm.loop.unroll.enable"}
// CHECK-DAG: !{!"llvm.loop.unroll.runtime.disable", i1 true}
// CHECK-DAG: !{!"llvm.loop.unroll.full"}
// CHECK-DAG: !{!"llvm.loop.unroll_and_jam.disable"}
// CHECK-DAG: !{!"llvm.loop.unroll_and_jam.followup_remainder_inner", ![[AFTER]]}
// CHECK-DAG: !{!"llvm.licm.disable"}
// CHECK-DAG: !{!"llvm.loop.licm_versioning.disable"}
// CHECK-DAG: !{!"llvm.loop.distribute.enable", i1 false}
// CHECK-DAG: !{!"llvm.loop.pipeline.initiationinterval", i32 5}
// CHECK-DAG: !{!"llvm.loop.peeled.count", i32 6}
// CHECK-DAG: !{!"llvm.loop.unswitch.partial.disable"}
// CHECK-DAG: !{!"llvm.loop.parallel_accesses", !{{[0-9]+}}, !{{[0-9]+}}}
#after = #llvm.loop_annotation<mustProgress = true>
#loop = #llvm.loop_annotation<disableNonforced = true, isVectorized = true,
  vectorize = <disable = false, predicateEnable = false, scalableEnable = true, width = 4 : i32, followupEpilogue = #after>,
  interleave = <count = 2 : i32>,
  unroll = <disable = false, count = 3 : i32, runtimeDisable = true, full = true, followupAll = #after>,
  unrollAndJam = <disable = true, followupRemainderInner = #after>,
  licm = <disable = true, versioningDisable = true>,
  distribute = <disable = true, followupFallback = #after>,
  pipeline = <disable = false, initiationinterval = 5 : i32>,
  peeled = <count = 6 : i32>, unswitch = <partialDisable = true>, parallelAccesses = #group, #other>

// CHECK-DAG: !llvm.ident =
// CHECK-DAG: !llvm.commandline =
// CHECK-DAG: !llvm.dependent-libraries = !{!{{[0-9]+}}, !{{[0-9]+}}}
// CHECK-DAG: !{i32 2, !"CodeView", i32 1}
module attributes {llvm.ident = "cc 1.0", llvm.commandline = "cc a.c", llvm.dependent_libraries = ["m", "z"], llvm.target_triple = "x86_64-pc-windows-msvc"} {
  // CHECK-DAG: !{!"/DEFAULTLIB:", !"libcmt"}
  llvm.linker_options ["/DEFAULTLIB:", "libcmt"]

  // CHECK-DAG: !{i32 8, !"PIC Level", i32 2}
  // CHECK-DAG: !{i32 1, !"abi", !"lp64"}
  // CHECK-DAG: !{ptr @kernel, null, i64 9}
  // CHECK-DAG: !{!"ProfileFormat", !"InstrProf"}
  // CHECK-DAG: !{!"IsPartialProfile", i64 0}
  // CHECK-DAG: !{!"PartialProfileRatio", double 5.000000e-01}
  // CHECK-DAG: !{i64 7, i64 8, i64 9}
  llvm.module_flags [#llvm.mlir.module_flag<min, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<error, "abi", "lp64">,
    #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @kernel, count = 9>]>,
    #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = InstrProf, total_count = 1, max_count = 2, max_internal_count = 3, max_function_count = 4, num_counts = 5, num_functions = 6, is_partial_profile = 0, partial_profile_ratio = 0.5, detailed_summary = <cut_off = 7, min_count = 8, num_counts = 9>>>]

  // CHECK-DAG: !{!"function_entry_count", i64 100}
  // CHECK-DAG: !{<2 x i16> undef, i32 1}
  // CHECK-DAG: !{i32 1, i32 2, i32 3}
  // CHECK-DAG: !{i32 4, i32 5, i32 6}
  // CHECK-DAG: !{i32 32}
  llvm.func @kernel(%p: !llvm.ptr, %more: i1) attributes {function_entry_count = 100 : i64, vec_type_hint = #llvm.vec_type_hint<hint = vector<2xi16>, is_signed = true>, work_group_size_hint = array<i32: 1, 2, 3>, reqd_work_group_size = array<i32: 4, 5, 6>, intel_reqd_sub_group_size = 32 : i32} {
    // CHECK-DAG: call void @llvm.experimental.noalias.scope.decl(metadata !
    llvm.intr.experimental.noalias.scope.decl #scope
    llvm.br ^body
  ^body:
    // CHECK-DAG: load i32, {{.*}} !tbaa {{.*}} !invariant.load {{.*}} !alias.scope {{.*}} !noalias {{.*}} !llvm.access.group
    %v = llvm.load %p invariant {tbaa = [#second], alias_scopes = [#scope], noalias_scopes = [#named], access_groups = [#group]} : !llvm.ptr -> i32
    // CHECK-DAG: store i32 {{.*}} !nontemporal {{.*}} !invariant.group {{.*}} !llvm.access.group
    llvm.store %v, %p invariant_group {nontemporal, access_groups = [#group, #other]} : i32, !llvm.ptr
    // CHECK-DAG: load ptr, {{.*}} !dereferenceable !
    %q = llvm.load %p dereferenceable<bytes = 8> : !llvm.ptr -> !llvm.ptr
    // CHECK-DAG: load ptr, {{.*}} !dereferenceable_or_null !
    %r = llvm.load %q dereferenceable<bytes = 16, mayBeNull = true> : !llvm.ptr -> !llvm.ptr
    // CHECK-DAG: !{!"as", !"local"}
    // CHECK-DAG: !{!"as", !"global"}
    llvm.fence release {llvm.mmra = #llvm.mmra_tag<"as":"local">}
    llvm.fence acquire {llvm.mmra = [#llvm.mmra_tag<"as":"local">, #llvm.mmra_tag<"as":"global">]}
    // CHECK-DAG: !{!"branch_weights", i32 -1, i32 1}
    llvm.cond_br %more weights([-1, 1]), ^body, ^done {loop_annotation = #loop}
  ^done:
    llvm.return
  }
}
