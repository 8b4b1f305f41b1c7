// An invoke has the hints of a call.
// RUN: mlir-c-opt %s | mlir-c-translate --to-llvmir | FileCheck %s

llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @work() -> f32

#scope = #llvm.alias_scope<id = "scope", domain = <id = "domain">>

// CHECK: invoke float @work() [[HINTS:#[0-9]+]]
// CHECK-NEXT: !alias.scope
// CHECK: attributes [[HINTS]] = { convergent noinline willreturn }
llvm.func @f() attributes {personality = @__gxx_personality_v0} {
  %r = llvm.invoke @work() to ^done unwind ^pad
      {convergent, no_inline, will_return, alias_scopes = [#scope]} : () -> f32
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %e : !llvm.struct<(ptr, i32)>
^done:
  llvm.return
}
