// What is refused in the LLVM dialect's types and attributes.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @below {{other than void}}
"test.op"() {a = !llvm.array<2 x void>} : () -> ()

// -----

// expected-error @below {{other than void}}
"test.op"() {a = !llvm.array<2 x token>} : () -> ()

// -----

// expected-error @below {{other than void}}
"test.op"() {a = !llvm.struct<(label)>} : () -> ()

// -----

// expected-error @below {{other than void}}
"test.op"() {a = !llvm.struct<"s", (func<void ()>)>} : () -> ()

// -----

// expected-error @below {{other than a function}}
"test.op"() {a = !llvm.func<metadata ()>} : () -> ()

// -----

// expected-error @below {{other than void or a function}}
"test.op"() {a = !llvm.func<void (void)>} : () -> ()

// -----

// expected-error @below {{expected}}
"test.op"() {a = !llvm.func<void (..., i32)>} : () -> ()

// -----

// expected-error @below {{only a named struct can be opaque}}
"test.op"() {a = !llvm.struct<opaque>} : () -> ()

// -----

// expected-error @below {{a struct needs fields or `opaque`}}
"test.op"() {a = !llvm.struct<"s">} : () -> ()

// -----

// expected-error @below {{a struct is written by name alone}}
"test.op"() {a = !llvm.struct<"s", (struct<"s", (i8)>)>} : () -> ()

// -----

// expected-error @below {{struct "s" is already defined with other fields}}
"test.op"() {a = [!llvm.struct<"s", (i8)>, !llvm.struct<"s", packed (i8)>]} : () -> ()

// -----

// expected-error @below {{struct "s" is already defined with other fields}}
"test.op"() {a = [!llvm.struct<"s", (i8)>, !llvm.struct<"s", opaque>]} : () -> ()

// -----

// expected-error @below {{struct "s" is already declared opaque}}
"test.op"() {a = [!llvm.struct<"s", opaque>, !llvm.struct<"s", (i8)>]} : () -> ()

// -----

// expected-error @below {{expected}}
"test.op"() {a = !llvm.target<"t", 1, i8>} : () -> ()

// -----

// expected-error @below {{from 0 to 4294967295}}
"test.op"() {a = !llvm.ptr<4294967296>} : () -> ()

// -----

// expected-error @below {{a linkage}}
"test.op"() {a = #llvm.linkage<strong>} : () -> ()

// -----

// expected-error @below {{expected an integer type}}
"test.op"() {a = #llvm.constant_range<f32, 0, 1>} : () -> ()

// -----

// expected-error @below {{expected an integer}}
"test.op"() {a = #llvm.constant_range<i8, "a", 1>} : () -> ()

// -----

// expected-error @below {{must begin with `+` or `-`}}
"test.op"() {a = #llvm.target_features<["avx"]>} : () -> ()

// -----

// expected-error @below {{hold no comma}}
"test.op"() {a = #llvm.target_features<["+a,+b"]>} : () -> ()

// -----

// expected-error @below {{a string or a distinct attribute}}
"test.op"() {a = #llvm.alias_scope<id = 1, domain = <id = "d">>} : () -> ()

// -----

// expected-error @below {{a distinct attribute}}
"test.op"() {a = #llvm.access_group<id = "g">} : () -> ()

// -----

// expected-error @below {{a fused location}}
"test.op"() {a = #llvm.loop_annotation<startLoc = loc("a.c":1:2)>} : () -> ()

// -----

// expected-error @below {{#llvm.tbaa_root or #llvm.tbaa_type_desc}}
"test.op"() {a = #llvm.tbaa_member<"t", 0>} : () -> ()

// -----

// expected-error @below {{members}}
"test.op"() {a = #llvm.tbaa_type_desc<id = "t">} : () -> ()

// -----

// expected-error @below {{must be an integer or a string}}
"test.op"() {a = #llvm.mlir.module_flag<error, "k", [1]>} : () -> ()

// -----

// expected-error @below {{an array of #llvm.cgprofile_entry}}
"test.op"() {a = #llvm.mlir.module_flag<append, "CG Profile", [1]>} : () -> ()

// -----

// expected-error @below {{must be an #llvm.profile_summary}}
"test.op"() {a = #llvm.mlir.module_flag<error, "ProfileSummary", 1>} : () -> ()

// -----

// expected-error @below {{a DWARF tag}}
"test.op"() {a = #llvm.di_basic_type<tag = DW_TAG_nothing, name = "t">} : () -> ()

// -----

// expected-error @below {{a DWARF operation}}
"test.op"() {a = #llvm.di_expression<[DW_OP_nothing]>} : () -> ()

// -----

// expected-error @below {{a debug info scope}}
"test.op"() {a = #llvm.di_label<scope = #llvm.di_null_type>} : () -> ()

// -----

// expected-error @below {{a debug info type}}
"test.op"() {a = #llvm.di_derived_type<baseType = #llvm.di_module<>>} : () -> ()

// -----

// expected-error @below {{a debug info node}}
"test.op"() {a = #llvm.di_composite_type<elements = #llvm.di_expression<>>} : () -> ()

// -----

// expected-error @below {{a debug info variable}}
"test.op"() {a = #llvm.di_string_type<name = "s", stringLength = #llvm.di_null_type>} : () -> ()
