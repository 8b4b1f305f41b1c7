"""Modules that grow in one respect, for showing that time and memory grow in step with them."""

from typing import Callable, Iterator

Lines = Iterator[str]


def blocks(count: int) -> Lines:
    yield "llvm.func @f(%v0: i32) -> i32 {"
    for i in range(count):
        yield f"  %s{i} = llvm.add %v{i}, %v0 : i32"
        yield f"  llvm.br ^b{i}(%s{i} : i32)"
        yield f"^b{i}(%v{i + 1}: i32):"
    yield f"  llvm.return %v{count} : i32\n}}"


def predecessors(count: int) -> Lines:
    yield "llvm.func @f(%c: i1, %v0: i32) -> i32 {"
    for i in range(count):
        yield f"  %v{i + 1} = llvm.add %v{i}, %v0 : i32"
        yield f"  llvm.cond_br %c, ^exit(%v{i + 1} : i32), ^b{i}"
        yield f"^b{i}:"
    yield "  llvm.br ^exit(%v0 : i32)\n^exit(%r: i32):\n  llvm.return %r : i32\n}"


def switch_cases(count: int) -> Lines:
    yield "llvm.func @f(%v: i32) -> i32 {\n  llvm.switch %v : i32, ^exit(%v : i32) ["
    yield ",\n".join(f"    {i}: ^b{i}(%v : i32)" for i in range(count))
    yield "  ]"
    for i in range(count):
        yield f"^b{i}(%a{i}: i32):\n  llvm.br ^exit(%a{i} : i32)"
    yield "^exit(%r: i32):\n  llvm.return %r : i32\n}"


def functions(count: int) -> Lines:
    for i in range(count):
        attributes = ' attributes {sym_visibility = "private"}' if i else ""
        yield f"llvm.func @f{i}(%v: i32) -> i32{attributes} {{"
        yield f"  %r = llvm.call @f{(i + 1) % count}(%v) : (i32) -> i32"
        yield "  llvm.return %r : i32\n}"


def uses(count: int) -> Lines:
    yield "llvm.func @f(%v: i32, %p: !llvm.ptr) {"
    for i in range(count):
        yield f"  %s{i} = llvm.add %v, %v : i32\n  llvm.store %s{i}, %p : i32, !llvm.ptr"
    yield "  llvm.return\n}"


def pads(count: int) -> Lines:
    """As for a row of objects with destructors: each cleanup unwinds to the one before."""
    yield 'module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {'
    yield "llvm.func @__CxxFrameHandler3(...) -> i32\nllvm.func @g()"
    yield "llvm.func @f() attributes {personality = @__CxxFrameHandler3} {"
    yield "  %none = llvm.mlir.none : token"
    for i in range(count):
        yield f"  llvm.invoke @g() to ^b{i} unwind ^p{i} : () -> ()"
        yield f"^p{i}:\n  %t{i} = llvm.cleanuppad within %none"
        yield f'  llvm.call @g() ["funclet"(%t{i} : token)] : () -> ()'
        yield f"  llvm.cleanupret %t{i}" + (f" unwind ^p{i - 1}" if i else "")
        yield f"^b{i}:"
    yield "  llvm.return\n}\n}"


def insertvalue_steps(count: int) -> Lines:
    array = f"!llvm.array<{count} x i32>"
    yield f"llvm.mlir.global @table() : {array} {{\n  %a0 = llvm.mlir.undef : {array}"
    for i in range(count):
        yield f"  %c{i} = llvm.mlir.constant({i} : i32) : i32"
        yield f"  %a{i + 1} = llvm.insertvalue %c{i}, %a{i}[{i}] : {array}"
    yield f"  llvm.return %a{count} : {array}\n}}"


def slots(count: int) -> Lines:
    """Each is set in a branch of its own, and lives through all the blocks to the end."""
    yield "llvm.func @f(%c: i1, %v: i32, %p: !llvm.ptr) {"
    yield "  %one = llvm.mlir.constant(1 : i32) : i32"
    for i in range(count):
        yield f"  %s{i} = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr"
        yield f"  llvm.store %one, %s{i} : i32, !llvm.ptr"
    for i in range(count):
        yield f"  llvm.cond_br %c, ^set{i}, ^b{i}"
        yield f"^set{i}:\n  llvm.store %v, %s{i} : i32, !llvm.ptr\n  llvm.br ^b{i}\n^b{i}:"
    for i in range(count):
        yield f"  %r{i} = llvm.load %s{i} : !llvm.ptr -> i32"
        yield f"  llvm.store %r{i}, %p : i32, !llvm.ptr"
    yield "  llvm.return\n}"


def slots_in_cases(count: int) -> Lines:
    """An interpreter's loop: each case has a variable of its own, and may change a shared one."""
    yield "llvm.func @f(%v: i32) {\n  %one = llvm.mlir.constant(1 : i32) : i32"
    for name in ("shared", *(f"s{i}" for i in range(count))):
        yield f"  %{name} = llvm.alloca %one x i32 : (i32) -> !llvm.ptr"
    yield "  llvm.store %v, %shared : i32, !llvm.ptr\n  llvm.br ^loop"
    yield "^loop:\n  %code = llvm.load %shared : !llvm.ptr -> i32"
    yield "  llvm.switch %code : i32, ^loop ["
    yield ",\n".join(f"    {i}: ^b{i}" for i in range(count))
    yield "  ]"
    for i in range(count):
        yield f"^b{i}:\n  llvm.store %one, %s{i} : i32, !llvm.ptr\n  llvm.br ^use{i}"
        yield f"^use{i}:\n  %r{i} = llvm.load %s{i} : !llvm.ptr -> i32"
        yield f"  llvm.store %r{i}, %shared : i32, !llvm.ptr\n  llvm.br ^loop"
    yield "}"


ORDINARY_FUNCTION = """\
llvm.func @f{i}(%base: !llvm.ptr, %count: i64) -> i32 {{
  %zero = llvm.mlir.constant(0 : i64) : i64
  %one = llvm.mlir.constant(1 : i64) : i64
  %seed = llvm.mlir.constant({i} : i32) : i32
  llvm.br ^loop(%zero, %seed : i64, i32)
^loop(%index: i64, %sum: i32):
  %place = llvm.getelementptr inbounds %base[%index, 1] \
: (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i64, i32)>
  %item = llvm.load %place {{alignment = 4 : i64}} : !llvm.ptr -> i32
  %inner = llvm.call @f{callee}(%place, %index) : (!llvm.ptr, i64) -> i32
  %product = llvm.mul %item, %inner overflow<nsw> : i32
  %total = llvm.add %sum, %product overflow<nsw> : i32
  llvm.store %total, %place {{alignment = 4 : i64}} : i32, !llvm.ptr
  %next = llvm.add %index, %one overflow<nsw, nuw> : i64
  %continues = llvm.icmp "slt" %next, %count : i64
  llvm.cond_br %continues, ^loop(%next, %total : i64, i32), ^exit
^exit:
  %larger = llvm.intr.smax(%total, %seed) : (i32, i32) -> i32
  llvm.return %larger : i32
}}"""


def kilobytes(count: int) -> Lines:
    """Ordinary functions, of about a kilobyte each."""
    for i in range(count):
        yield ORDINARY_FUNCTION.format(i=i, callee=i // 2)


BRANCHING_CALLEE = """\
llvm.func internal @{name}(%c: i1, %v: i32) -> i32 {{
  llvm.cond_br %c, ^call, ^skip
^call:
  %r = llvm.call @{inner}(%c, %v) : (i1, i32) -> i32
  llvm.return %r : i32
^skip:
  llvm.return %v : i32
}}"""


def calls_in_a_block(count: int) -> Lines:
    yield "llvm.func @g(i1, i32) -> i32"
    yield BRANCHING_CALLEE.format(name="callee", inner="g")
    yield "llvm.func @f(%c: i1, %v0: i32) -> i32 {"
    for i in range(count):
        yield f"  %v{i + 1} = llvm.call @callee(%c, %v{i}) : (i1, i32) -> i32"
    yield f"  llvm.return %v{count} : i32\n}}"


def call_chain(count: int) -> Lines:
    for i in range(count):
        text = BRANCHING_CALLEE.format(name=f"f{i}", inner=f"f{i + 1}")
        yield text if i else text.replace(" internal", "")
    yield f"llvm.func @f{count}(i1, i32) -> i32"


def invoked_callees(count: int) -> Lines:
    """A wide fan of callees, which all unwind to one pad."""
    yield "llvm.func @__gxx_personality_v0(...) -> i32\nllvm.func @g(i1, i32) -> i32"
    for i in range(count):
        yield BRANCHING_CALLEE.format(name=f"callee{i}", inner="g")
    yield "llvm.func @f(%c: i1, %v0: i32) -> i32 attributes {personality = @__gxx_personality_v0} {"
    for i in range(count):
        yield (f"  %v{i + 1} = llvm.invoke @callee{i}(%c, %v{i}) to ^b{i} unwind ^pad"
               f" : (i1, i32) -> i32\n^b{i}:")
    yield f"  llvm.return %v{count} : i32"
    yield "^pad:\n  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>"
    yield "  llvm.resume %e : !llvm.struct<(ptr, i32)>\n}"


SHAPES: dict[str, Callable[[int], Lines]] = {
    shape.__name__.replace("_", " "): shape
    for shape in (calls_in_a_block, call_chain, invoked_callees,
                  kilobytes, blocks, predecessors, switch_cases, functions, uses, pads,
                  insertvalue_steps, slots, slots_in_cases)
}
