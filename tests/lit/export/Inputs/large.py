"""Prints a module that is large in one way: large.py SHAPE COUNT."""

import sys


def insertions(count):
    kind = f"!llvm.array<{count} x ptr>"
    yield f"llvm.mlir.global @g() : {kind} {{"
    yield "%p = llvm.mlir.addressof @g : !llvm.ptr"
    yield f"%0 = llvm.mlir.undef : {kind}"
    for i in range(count):
        yield f"%{i + 1} = llvm.insertvalue %p, %{i}[{i}] : {kind}"
    yield f"llvm.return %{count} : {kind} }}"


def doublings(count):
    yield "%p = llvm.mlir.addressof @g : !llvm.ptr"
    yield "%0 = llvm.ptrtoint %p : !llvm.ptr to i64"
    for i in range(count):
        yield f"%{i + 1} = llvm.add %{i}, %{i} : i64"
    yield f"llvm.return %{count} : i64 }}"


def doubling_function(count):
    yield "llvm.func @g() -> i64 {"
    yield from doublings(count)


def doubling_initializer(count):
    yield "llvm.mlir.global @g() : i64 {"
    yield from doublings(count)


def cases(count):
    yield "llvm.func @g(%x: i32) -> i32 { llvm.switch %x : i32, ^end(%x : i32) ["
    yield ",\n".join(f"{i}: ^end(%x : i32)" for i in range(count))
    yield "] ^end(%r: i32): llvm.return %r : i32 }"


def structs(count):
    yield "!t0 = i8"
    for i in range(count):
        yield f"!t{i + 1} = !llvm.struct<(!t{i})>"
    yield f"llvm.mlir.global @g() : !t{count}"


def aliases(count):
    yield "llvm.mlir.global @a0(0 : i8) : i8"
    for i in range(count):
        yield f"llvm.mlir.alias @a{i + 1} : i8 {{ %p = llvm.mlir.addressof @a{i} : !llvm.ptr"
        yield "llvm.return %p : !llvm.ptr }"


def wide_struct(count):
    yield '!wide = !llvm.struct<"wide", (' + ", ".join(['struct<"part", (i8)>'] * count) + ")>"
    for i in range(count):
        yield f"llvm.func @f{i}(!wide, !llvm.array<{i} x !wide>)"


def attribute_list(count):
    return "[" + "".join(f'["key{count - i}", "{i}"], ' for i in range(count)) + '"cold"]'


def function_attributes(count):
    yield 'llvm.func @g(%s: !llvm.struct<"pair", (i8, i8)>, %x: i8 {llvm.signext}, ...) attributes'
    yield f"{{no_inline, passthrough = {attribute_list(count)}}} {{ llvm.return }}"


def call_attributes(count):
    yield "llvm.func @g() {"
    yield f"llvm.call @g() {{llvm.passthrough = {attribute_list(count)}}} : () -> ()"
    yield "llvm.return }"


print("\n".join(globals()[sys.argv[1]](int(sys.argv[2]))))
