; The linker keeps an entry exactly when it keeps the function that the entry is associated with.
; RUN: mlir-c-translate --from-llvmir %s | mlir-c-translate --to-llvmir -o %t.back.ll
; RUN: clang -fuse-ld=lld -ffunction-sections -Wl,--gc-sections %t.back.ll -o %t.exe && %t.exe
target triple = "x86_64-unknown-linux-gnu"
@entry = internal constant i32 7, section "registry", !associated !0
@llvm.compiler.used = appending global [1 x ptr] [ptr @entry], section "llvm.metadata"
@__start_registry = extern_weak hidden global i32
@__stop_registry = extern_weak hidden global i32

define i32 @main() {
  %from = ptrtoint ptr @__start_registry to i64
  %to = ptrtoint ptr @__stop_registry to i64
  %size = sub i64 %to, %from
  %bad = icmp ne i64 %size, 4
  %r = zext i1 %bad to i32
  ret i32 %r
}
!0 = !{ptr @main}
