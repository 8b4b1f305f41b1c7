// What once passed the export check, and was then refused by LLVM or made it abort.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics --verify-export --allow-unsafe-eh %s

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @work() to ^done unwind ^cleanup : () -> ()
^cleanup:
  %pad = llvm.cleanuppad within %none // expected-note {{it runs in this cleanuppad}}
  // expected-warning @+2 {{bundle}}
  // expected-error @below {{takes the token of a pad that its "funclet" bundle doesn't name}}
  llvm.invoke @work() to ^leave unwind ^cleanup ["other"(%pad : token)] : () -> ()
^leave:
  llvm.cleanupret %pad
^done:
  llvm.return
}

// -----

llvm.func @f(%callee: !llvm.ptr) {
  %0 = llvm.mlir.addressof @f : !llvm.ptr
  // expected-error @below {{an objc_*AutoreleasedReturnValue function in its "clang.arc.attachedcall" bundle}}
  %1 = llvm.call %callee() ["clang.arc.attachedcall"(%0 : !llvm.ptr)] : !llvm.ptr, () -> !llvm.ptr
  llvm.return
}

// -----

// expected-error @below {{as its "denormal-fp-math-f32", which LLVM doesn't know}}
llvm.func @f() attributes {denormal_fp_math_f32 = "\00"} { llvm.return }

// -----

// Only its padding takes this past 4 GiB.
// expected-error @below {{too large for the stack}}
llvm.func @f(!llvm.ptr {llvm.byval = !llvm.array<600000000 x struct<(i8, i32)>>})

// -----

#stub = #llvm.di_composite_type<isRecSelf = true>
#variable = #llvm.di_global_variable<name = "g", file = <"a.c" in "">, line = 1, type = #stub>
// expected-error @below {{has a `tag` that doesn't suit it}}
llvm.mlir.global @g(0 : i64) {dbg_exprs = [#llvm.di_global_variable_expression<var = #variable>]} : i64

// -----

// A scope is exported even from a function that has no subprogram.
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#bad = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "bad", line = 1, subprogramFlags = Definition>
llvm.func @f() {
  // expected-error @below {{has a `line` but no `file`}}
  llvm.return loc(fused<#bad>["a.c":1:1])
}

// -----

#declared = #llvm.di_subprogram<name = "declared">
llvm.func @f() {
  // expected-error @below {{which lacks the flag 'Definition'}}
  llvm.return loc(fused<#declared>["a.c":1:1])
}

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#good = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "good", subprogramFlags = Definition>
#bad = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "bad", line = 1, subprogramFlags = Definition>
llvm.func @f() {
  // expected-error @below {{has a `line` but no `file`}}
  llvm.return loc(fused<#good>[callsite(fused<#bad>["a.c":1:1] at "a.c":2:1)])
} loc(fused<#good>["a.c":1:1])

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#bad = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "bad", line = 1, subprogramFlags = Definition>
#start = loc(fused<#bad>["a.c":1:1])
llvm.func @f() {
  llvm.br ^loop
^loop:
  // expected-error @below {{has a `line` but no `file`}}
  llvm.br ^loop {loop_annotation = #llvm.loop_annotation<unroll = <followupUnrolled = <startLoc = #start>>>}
}

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#good = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "good", subprogramFlags = Definition>
#other = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "other", subprogramFlags = Definition>
#start = loc(fused<#other>["a.c":1:1])
llvm.func @f() {
  llvm.br ^loop
^loop:
  // expected-error @below {{its location is in another subprogram, "other"}}
  llvm.br ^loop {loop_annotation = #llvm.loop_annotation<startLoc = #start>}
} loc(fused<#good>["a.c":1:1])

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#good = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "good", subprogramFlags = Definition>
#bad = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, name = "bad", line = 1, subprogramFlags = Definition>
llvm.func @f(%x: i32) {
  llvm.br ^next(%x : i32) loc(fused<#good>["a.c":1:1])
^next(%y: i32 loc(fused<#bad>["a.c":2:1])):
  // expected-error @below {{has a `line` but no `file`}}
  llvm.return
}

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#good = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "good", subprogramFlags = Definition>
#nameless = #llvm.di_compile_unit<id = distinct[2]<>, sourceLanguage = DW_LANG_C11, file = <"" in "">, isOptimized = false, emissionKind = Full>
#other = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #nameless, subprogramFlags = Definition>
llvm.func @f(%x: i32) {
  // expected-error @below {{has no location, and describes}}
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #other> = %x : i32 loc(unknown)
  llvm.return
} loc(fused<#good>["a.c":1:1])

// -----

llvm.func @f() {
  %two = llvm.mlir.constant(2 : i32) : i32
  // expected-error @below {{must allocate one pointer}}
  %error = llvm.alloca %two x !llvm.ptr {llvm.swifterror} : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%slot: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %error = llvm.alloca %one x !llvm.ptr {llvm.swifterror} : (i32) -> !llvm.ptr
  // expected-error @below {{uses a 'swifterror' pointer}}
  llvm.store %error, %slot : !llvm.ptr, !llvm.ptr
  llvm.return
}

// -----

llvm.func @plain(!llvm.ptr)
llvm.func @f(%error: !llvm.ptr {llvm.passthrough = ["swifterror"]}) {
  // expected-error @below {{uses a 'swifterror' pointer}}
  llvm.call @plain(%error) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @throws(!llvm.ptr {llvm.passthrough = ["swifterror"]})
llvm.func @f(%plain: !llvm.ptr) {
  // expected-error @below {{passes a 'swifterror' argument that is neither}}
  llvm.call @throws(%plain) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @takes(!llvm.ptr {llvm.inalloca = i32})
llvm.func @f(%n: i32) {
  %plain = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  // expected-error @below {{whose llvm.alloca lacks 'inalloca'}}
  llvm.call @takes(%plain) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// expected-error @below {{too large for the stack}}
llvm.func @f(!llvm.ptr {llvm.byval = !llvm.array<600000000 x struct<(i8, !llvm.x86_amx)>>})

// -----

// expected-error @below {{is 'x86_stdcallcc', so can't take vector<[4]xi32>}}
llvm.func x86_stdcallcc @f(vector<[4]xi32>)

// -----

// expected-error @below {{which has no fixed size}}
llvm.func x86_vectorcallcc @f(!llvm.ptr {llvm.byval = vector<[4]xi32>})

// -----

llvm.func @f(%callee: !llvm.ptr) {
  // expected-error @below {{gives !llvm.x86_amx}}
  %tile = llvm.call %callee() : !llvm.ptr, () -> !llvm.x86_amx
  llvm.return
}

llvm.func @assembly() {
  // expected-error @below {{gives !llvm.x86_amx}}
  %tile = llvm.inline_asm "", "=r" : () -> !llvm.x86_amx
  llvm.return
}

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #llvm.di_lexical_block<scope = #f, column = 9>>
llvm.func @f(%x: i32) {
  // expected-error @below {{has a `column` but no `line`}}
  llvm.intr.dbg.value #x = %x : i32 loc(fused<#f>["a.c":1:1])
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #f, type = #llvm.di_composite_type<tag = DW_TAG_structure_type, scope = #llvm.di_lexical_block<scope = #llvm.di_subprogram<name = "declared">>>>
llvm.func @f(%x: i32) {
  // expected-error @below {{is in a subprogram that lacks the flag}}
  llvm.intr.dbg.value #x = %x : i32 loc(fused<#f>["a.c":1:1])
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #f, type = #llvm.di_derived_type<tag = DW_TAG_set_type, baseType = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "t", encoding = DW_ATE_float>>>
llvm.func @f(%x: i32) {
  // expected-error @below {{is a set of something other}}
  llvm.intr.dbg.value #x = %x : i32 loc(fused<#f>["a.c":1:1])
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #f>
llvm.func @f(%x: i32) {
  // expected-error @below {{is for a 'swiftasync' parameter}}
  llvm.intr.dbg.value #x #llvm.di_expression<[DW_OP_LLVM_entry_value(1)]> = %x : i32 loc(fused<#f>["a.c":1:1])
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = <"a.c" in "">, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f", subprogramFlags = Definition>
#x = #llvm.di_local_variable<scope = #f, type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "t">, rank = <[DW_OP_deref, DW_OP_LLVM_entry_value(1)]>>>
llvm.func @f(%x: i32) {
  // expected-error @below {{that is not its first operation}}
  llvm.intr.dbg.value #x = %x : i32 loc(fused<#f>["a.c":1:1])
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

// expected-error @below {{can't have a parameter on the stack}}
llvm.func spir_kernelcc @f(!llvm.ptr {llvm.sret = i32})

// -----

// expected-error @below {{can't have a parameter on the stack}}
llvm.func amdgpu_kernelcc @f(!llvm.ptr {llvm.byref = i32})

// -----

// expected-error @below {{needs '+' or '-' before each}}
llvm.func @f() attributes {passthrough = [["target-features", "+a,"]]}

// -----

// expected-error @below {{along with its key}}
llvm.func @f() attributes {passthrough = [["sign-return-address-key", "a_key"]]}

// -----

// expected-error @below {{as its "guarded-control-stack"}}
llvm.func @f() attributes {passthrough = [["guarded-control-stack", "on"]]}

// -----

// expected-error @below {{can't be both "aarch64_in_zt0"}}
llvm.func @f() attributes {passthrough = ["aarch64_in_zt0", "aarch64_new_zt0"]}

// -----

llvm.func @pure() attributes {passthrough = ["speculatable"]}
llvm.func @f(%callee: !llvm.ptr) {
  llvm.call @pure() {llvm.passthrough = ["speculatable"]} : () -> ()
  // expected-error @below {{'speculatable' only if its callee is}}
  llvm.call %callee() {llvm.passthrough = ["speculatable"]} : !llvm.ptr, () -> ()
  llvm.return
}

// -----

// expected-error @below {{needs an integer for the flag "wchar_size"}}
llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", "">]

// -----

// expected-error @below {{needs an integer for the flag "SemanticInterposition"}}
llvm.module_flags [#llvm.mlir.module_flag<error, "SemanticInterposition", "yes">]

// -----

// expected-error @below {{use llvm.linker_options}}
llvm.module_flags [#llvm.mlir.module_flag<error, "Linker Options", "-lm">]

// -----

// expected-error @below {{needs "aarch64-elf-pauthabi-version" too}}
llvm.module_flags [#llvm.mlir.module_flag<error, "aarch64-elf-pauthabi-platform", 2 : i32>]

// -----

llvm.module_flags [#llvm.mlir.module_flag<error, "aarch64-elf-pauthabi-version", 1 : i32>]
llvm.module_flags [#llvm.mlir.module_flag<error, "aarch64-elf-pauthabi-platform", 2 : i32>]

// -----

// expected-error @below {{needs the size of !llvm.struct<(array<2 x vector<[1]xi8>>)>}}
llvm.func @f(!llvm.ptr {llvm.byval = !llvm.struct<(array<2 x vector<[1]xi8>>)>})

// -----

// expected-error @below {{needs the size of !llvm.struct<(target<"aarch64.svcount">)>}}
llvm.func @f(!llvm.ptr {llvm.byref = !llvm.struct<(target<"aarch64.svcount">)>})
