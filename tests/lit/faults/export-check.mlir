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
