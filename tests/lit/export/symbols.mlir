// Globals, aliases, ifuncs and functions, with their linkage and attributes.
// RUN: mlir-c-translate --to-llvmir %s > %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: opt -passes=verify -disable-output %t.ll

// CHECK-DAG: target datalayout = "e-m:w-{{.*}}-S128"
// CHECK-DAG: target triple = "x86_64-pc-windows-msvc"
// CHECK-DAG: module asm "nop"
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc", llvm.module_asm = ["nop"]} {
  // CHECK-DAG: $shared = comdat largest
  llvm.comdat @comdats {
    llvm.comdat_selector @shared largest
  }
  // CHECK-DAG: @shared = linkonce_odr dso_local unnamed_addr constant i8 1, section "s", comdat, align 8
  llvm.mlir.global linkonce_odr unnamed_addr constant @shared(1 : i8) comdat(@comdats::@shared)
      {alignment = 8, dso_local, section = "s"} : i8
  // CHECK-DAG: @undefined = internal global i8 undef
  llvm.mlir.global internal @undefined(#llvm.undef) : i8
  // CHECK-DAG: @cleared = internal global { i8, ptr } zeroinitializer
  llvm.mlir.global internal @cleared(#llvm.zero) : !llvm.struct<(i8, ptr)>
  // CHECK-DAG: @tentative = common global i8 0
  llvm.mlir.global common @tentative() : i8
  // CHECK-DAG: @maybe = extern_weak hidden addrspace(2) global i8
  llvm.mlir.global extern_weak hidden @maybe() {addr_space = 2 : i32} : i8
  // CHECK-DAG: @local = weak thread_local(initialexec) externally_initialized global i8 2
  llvm.mlir.global weak thread_local @local(2 : i8)
      {externally_initialized, llvm.tls_model = "initialexec"} : i8
  // CHECK-DAG: @imported = external dllimport global i8
  llvm.mlir.global external @imported() {llvm.dll_storage = "import"} : i8
  // CHECK-DAG: @marked = global %pair zeroinitializer #[[MARKS:.*]]
  // CHECK-DAG: attributes #[[MARKS]] = { "a"="b\22" "flag" }
  llvm.mlir.global @marked(#llvm.zero) {target_specific_attrs = ["flag", ["a", "b\""]]}
      : !llvm.struct<"pair", (i8, i8)>
  // CHECK-DAG: @same_struct = external global %pair{{$}}
  llvm.mlir.global @same_struct() : !llvm.struct<"pair", (i8, i8)>

  // CHECK-DAG: @other_name = weak_odr dllexport alias void (), ptr @start
  llvm.mlir.alias weak_odr @other_name {llvm.dll_storage = "export"} : !llvm.func<void ()> {
    %0 = llvm.mlir.addressof @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  // CHECK-DAG: @chosen = ifunc void (), ptr @resolver
  llvm.mlir.ifunc external @chosen : !llvm.func<void ()>, !llvm.ptr @resolver

  // CHECK-DAG: @llvm.global_ctors = appending global [2 x {{.*}} i32 1, ptr @start, ptr null {{.*}} i32 2, ptr @start, ptr @shared
  llvm.mlir.global_ctors ctors = [@start], priorities = [1 : i32], data = [#llvm.zero]
  llvm.mlir.global_ctors ctors = [@start], priorities = [2 : i32], data = [@shared]
  // CHECK-DAG: @llvm.global_dtors = appending global [0 x { i32, ptr, ptr }] zeroinitializer
  llvm.mlir.global_dtors dtors = [], priorities = [], data = []
  // CHECK-DAG: !{!"/DEFAULTLIB:", !"m"}
  llvm.linker_options ["/DEFAULTLIB:", "m"]

  // CHECK-DAG: define dllexport void @start() #[[START:.*]] section "code" align 32 gc "shadow-stack"
  // CHECK-DAG: attributes #[[START]] = { cold noinline nounwind optnone alignstack=16 uwtable vscale_range(1,4) "frame-pointer"="all" "key"="value" "no-nans-fp-math"="true" "target-cpu"="x86-64" "target-features"="+avx,-sse4a" }
  llvm.func @start() attributes {
    llvm.dll_storage = "export", section = "code", alignment = 32, garbageCollector = "shadow-stack",
    no_inline, no_unwind, optimize_none, no_nans_fp_math = true, target_cpu = "x86-64",
    frame_pointer = #llvm.framePointerKind<all>, uwtable_kind = #llvm.uwtableKind<async>,
    vscale_range = #llvm.vscale_range<minRange = 1 : i32, maxRange = 4 : i32>,
    target_features = #llvm.target_features<["+avx", "-sse4a"]>,
    passthrough = ["cold", ["alignstack", "0x10"], ["key", "value"]]
  } {
    llvm.return
  }

  // CHECK-DAG: store ptr dso_local_equivalent @start
  // CHECK-DAG: ret ptr dso_local_equivalent @other_name
  llvm.func @resolver() -> !llvm.ptr {
    %0 = llvm.dso_local_equivalent @start : !llvm.ptr
    %1 = llvm.dso_local_equivalent @other_name : !llvm.ptr
    llvm.store %0, %1 : !llvm.ptr, !llvm.ptr
    llvm.return %1 : !llvm.ptr
  }

  // CHECK-DAG: declare fastcc noundef range(i8 -1, 5) i8 @parameters(ptr byval(i64) align 8, ptr readonly captures(none) dereferenceable(4), i8 signext, ptr swiftself) #[[READS:.*]]
  // CHECK-DAG: attributes #[[READS]] = { memory(argmem: read) }
  llvm.func fastcc @parameters(
      !llvm.ptr {llvm.byval = i64, llvm.align = 8},
      !llvm.ptr {llvm.nocapture, llvm.readonly, llvm.dereferenceable = 4},
      i8 {llvm.signext, other.mark},
      !llvm.ptr {llvm.passthrough = ["swiftself"]})
      -> (i8 {llvm.noundef, llvm.range = #llvm.constant_range<i8, -1, 5>})
      attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read,
          inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>}

  // CHECK-DAG: declare void @types(<vscale x 2 x ptr>, <{ i1 }>, ppc_fp128, target("spirv.Image", i8, 1), ...)
  llvm.func @types(vector<[2]x!llvm.ptr>, !llvm.struct<packed (i1)>,
                   !llvm.ppc_fp128, !llvm.target<"spirv.Image", i8, 1>, ...)
}
