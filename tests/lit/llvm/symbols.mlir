// RUN: bash %S/Inputs/round-trip.sh %s

llvm.comdat @comdats {
  llvm.comdat_selector @first any
  llvm.comdat_selector @"the second" nodeduplicate {note}
}

llvm.mlir.global @declared() : i32
llvm.mlir.global private constant @text("hi\0A\00")
llvm.mlir.global @typed_text("ab") : !llvm.array<2 x i8>
llvm.mlir.global linkonce_odr hidden thread_local local_unnamed_addr constant @all(1 : i32)
    comdat(@comdats::@first) {addr_space = 3 : i32, alignment = 8, dso_local, section = ".x"} : i32
llvm.mlir.global common @zeros(dense<0.0> : tensor<4xf32>) {externally_initialized} : !llvm.array<4 x f32>
llvm.mlir.global common @pair([0 : i8, 0.0]) : !llvm.struct<(i8, f64)>
llvm.mlir.global appending @list() : !llvm.array<0 x ptr>
llvm.mlir.global internal @computed() {llvm.dll_storage = "export"} : !llvm.ptr<3> {
  %0 = llvm.mlir.addressof @all : !llvm.ptr<3>
  %1 = llvm.getelementptr %0[1] : (!llvm.ptr<3>) -> !llvm.ptr<3>, i8
  llvm.return %1 : !llvm.ptr<3>
}

llvm.mlir.alias weak protected thread_local unnamed_addr @other {dso_local} : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @pick : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc @picked : !llvm.func<void ()>, !llvm.ptr @pick
llvm.mlir.ifunc internal hidden unnamed_addr @through_alias : !llvm.func<void ()>, !llvm.ptr @other {dso_local}

llvm.func @pick() -> !llvm.ptr {
  llvm.call @picked() : () -> ()
  llvm.mlir.addressof @picked : !llvm.ptr
  llvm.dso_local_equivalent @pick : !llvm.ptr
  %0 = llvm.dso_local_equivalent @other : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

llvm.func @only_variadic(...) -> ()
llvm.func @explicit_void(%named: i8 {}) -> !llvm.void
llvm.func extern_weak @attributed(i8, !llvm.ptr {llvm.byval = i64, llvm.align = 8} loc("x")) -> (i1 {llvm.zeroext})
    attributes {llvm.dll_storage = "import", sym_visibility = "private"}
llvm.func weak_odr hidden unnamed_addr win64cc @everything(%a: i32 {llvm.signext}, ...) -> (i32 {llvm.noundef})
    vscale_range(1, 16) comdat(@comdats::@"the second") attributes {
      alignment = 16, frame_pointer = #llvm.framePointerKind<all>, garbageCollector = "shadow-stack",
      no_inline, no_nans_fp_math = true, optimize_none, passthrough = ["cold", ["key", "value"]],
      reqd_work_group_size = array<i32: 1, 2, 3>, target_cpu = "x86-64"} {
  llvm.return %a : i32
}
llvm.func @labelled(i32) {
^entry(%a: i32):
  llvm.return
}

llvm.mlir.global_ctors ctors = [@pick], priorities = [101 : i32], data = [@declared]
llvm.mlir.global_dtors dtors = [@pick, @pick], priorities = [1 : i32, 2 : i32], data = [#llvm.zero, #llvm.zero]
llvm.linker_options ["/DEFAULTLIB:", "libcmt"]
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 2 : i32>]
