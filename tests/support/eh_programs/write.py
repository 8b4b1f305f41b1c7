"""Writes programs as one MLIR module, which has no triple."""

from typing import Sequence

from .tree import INCREMENT, MULTIPLIER, PARENTS, Program, Region, Step, Value

PRELUDE = f"""
!record = !llvm.struct<(i32, i64, i64)>
!function = (i32, i64) -> i32
llvm.func @printf(!llvm.ptr, ...) -> i32 attributes {{no_unwind}}
llvm.func @fflush(!llvm.ptr) -> i32 attributes {{no_unwind}}
llvm.mlir.global private constant @line("%d\\0A\\00")
llvm.mlir.global private constant @heading("program %d\\0A\\00")
memref.global "private" @state : memref<i32> = dense<0>
memref.global "private" @serials : memref<i32> = dense<0>
memref.global "private" @live : memref<i32> = dense<0>

func.func private @print(%n: i32) attributes {{no_unwind, no_inline}} {{
  %line = llvm.mlir.addressof @line : !llvm.ptr
  llvm.call @printf(%line, %n) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  return
}}
func.func private @add_to(%counter: memref<i32>, %n: i32) -> i32 {{
  %old = memref.load %counter[] : memref<i32>
  %new = arith.addi %old, %n : i32
  memref.store %new, %counter[] : memref<i32>
  return %new : i32
}}
func.func private @flip() -> i1 attributes {{no_unwind, no_inline}} {{
  %multiplier = arith.constant {MULTIPLIER} : i32
  %increment = arith.constant {INCREMENT} : i32
  %sixteen = arith.constant 16 : i32
  %state = memref.get_global @state : memref<i32>
  %old = memref.load %state[] : memref<i32>
  %product = arith.muli %old, %multiplier : i32
  %new = arith.addi %product, %increment : i32
  memref.store %new, %state[] : memref<i32>
  %high = arith.shrui %new, %sixteen : i32
  %bit = arith.trunci %high : i32 to i1
  return %bit : i1
}}
func.func private @acquire() -> i32 attributes {{no_unwind, no_inline}} {{
  %one = arith.constant 1 : i32
  %live = memref.get_global @live : memref<i32>
  %serials = memref.get_global @serials : memref<i32>
  func.call @add_to(%live, %one) : (memref<i32>, i32) -> i32
  %serial = func.call @add_to(%serials, %one) : (memref<i32>, i32) -> i32
  return %serial : i32
}}
func.func private @release(%serial: i32, %number: i64) attributes {{no_inline}} {{
  %less = arith.constant -1 : i32
  %live = memref.get_global @live : memref<i32>
  func.call @add_to(%live, %less) : (memref<i32>, i32) -> i32
  %negated = arith.muli %serial, %less : i32
  func.call @print(%negated) : (i32) -> ()
  return
}}
func.func private @run(%seed: i32, %first: !function) attributes {{no_inline}} {{
  %heading = llvm.mlir.addressof @heading : !llvm.ptr
  llvm.call @printf(%heading, %seed) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  // So that the output of a crash ends in the program that crashed.
  %every_file = llvm.mlir.zero : !llvm.ptr
  llvm.call @fflush(%every_file) : (!llvm.ptr) -> i32
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %runs = arith.constant 3 : i32
  %seven = arith.constant 7 : i64
  %state = memref.get_global @state : memref<i32>
  %serials = memref.get_global @serials : memref<i32>
  %live = memref.get_global @live : memref<i32>
  memref.store %seed, %state[] : memref<i32>
  memref.store %zero, %serials[] : memref<i32>
  memref.store %zero, %live[] : memref<i32>
  scf.for %run = %zero to %runs step %one : i32 {{
    eh.try {{
      %result = func.call_indirect %first(%run, %seven) : (i32, i64) -> i32
      func.call @print(%result) : (i32) -> ()
    }} catch_all {{}}
  }}
  %leaked = memref.load %live[] : memref<i32>
  func.call @print(%leaked) : (i32) -> ()
  return
}}
"""

# Passes a function's arguments in a struct, by the C ABI.
C_WRAPPER = """llvm.func internal @{0}_c(%record: !record) -> (i32 {{llvm.signext}})
    attributes {{abi.c}} {{
  %a = llvm.extractvalue %record[0] : !record
  %b = llvm.extractvalue %record[2] : !record
  %result = func.call @{0}(%a, %b) : (i32, i64) -> i32
  llvm.return %result : i32
}}"""

CALLS = {
    "direct": "{r} = func.call @{f}({a}, {b}) : (i32, i64) -> i32",
    "indirect": """{r}_f = func.constant @{f} : !function
{r} = func.call_indirect {r}_f({a}, {b}) : (i32, i64) -> i32""",
    "c": """{r}_0 = llvm.mlir.zero : !record
{r}_1 = llvm.insertvalue {a}, {r}_0[0] : !record
{r}_2 = llvm.insertvalue {b}, {r}_1[2] : !record
{r} = llvm.call @{f}_c({r}_2) : (!record) -> i32""",
}

# The value passes through stack memory whose size is known only at run time.
THROUGH_STACK = """{r}_bit = func.call @size() : () -> i32
{r}_memory = llvm.alloca {r}_bit x {t} : (i32) -> !llvm.ptr
llvm.store volatile {a}, {r}_memory : {t}, !llvm.ptr
{r}_loaded = llvm.load volatile {r}_memory : !llvm.ptr -> {t}"""

SIZE = """llvm.mlir.global internal @count(2 : i32) : i32
func.func private @size() -> i32 attributes {no_unwind} {
  %address = llvm.mlir.addressof @count : !llvm.ptr
  %count = llvm.load volatile %address : !llvm.ptr -> i32
  return %count : i32
}"""


def names(values: Sequence[Value]) -> str:
    return ", ".join(value.name for value in values)


def types(values: Sequence[Value]) -> str:
    return ", ".join(value.type for value in values)


def typed(values: Sequence[Value]) -> str:
    return f"{names(values)} : {types(values)}" if values else ""


class Writer:
    def __init__(self, prefix: str):
        self.prefix, self.names = prefix, 0
        self.wrapped: set[str] = set()

    def name(self) -> str:
        self.names += 1
        return f"%w{self.names}"

    def region(self, region: Region, terminator: str, first: str = "") -> str:
        lines = [first, *map(self.step, region.steps)]
        if region.has_two_blocks:
            lines.insert(2, "cf.br ^next\n^next:")
        return "\n".join(["{", *filter(None, lines), f"{terminator} {typed(region.yielded)}", "}"])

    def handler(self, tag: str, region: Region) -> str:
        if not region.arguments:
            return f" {f'catch @{tag}' if tag else 'catch_all'} {self.region(region, 'eh.yield')}"
        serial, number = self.name(), region.arguments[0].name
        release = f"func.call @release({serial}, {number}) : (i32, i64) -> ()"
        body = self.region(region, "eh.yield", release)
        return f" catch @{tag}({serial}: i32, {number}: i64) {body}"

    def note(self, step: Step) -> str:
        r, a, t = step.results[0].name, step.operands[0].name, step.results[0].type
        lines = [f"{r}_n = arith.constant {step.number} : {t}"]
        if step.kind == "stack":
            lines, a = [*lines, THROUGH_STACK.format(r=r, a=a, t=t)], f"{r}_loaded"
        lines.append(f"{r} = arith.addi {a}, {r}_n : {t}")
        if t == "i64":
            lines, r = [*lines, f"{r}_low = arith.trunci {r} : i64 to i32"], f"{r}_low"
        return "\n".join([*lines, f"func.call @print({r}) : (i32) -> ()"])

    def step(self, step: Step) -> str:
        given = f"{names(step.results)} = " if step.results else ""
        arrow = f"-> ({types(step.results)}) " if step.results else ""
        own = self.name()
        match step.kind:
            case "note" | "stack":
                return self.note(step)
            case "call":
                callee = f"{self.prefix}_{step.number}"
                self.wrapped |= {callee} if step.name == "c" else set()
                return CALLS[step.name].format(r=step.results[0].name, f=callee,
                                               a=step.operands[0].name, b=step.operands[1].name)
            case "throw" | "rethrow":
                op = f"eh.throw @{step.name}" if step.kind == "throw" else "eh.rethrow"
                if step.name in ("", "Stop"):
                    return op
                return (f"{own} = func.call @acquire() : () -> i32\n"
                        f"{op}({own}, {names(step.operands)} : i32, i64)")
            case "exit":
                passed = f"({typed(step.operands)})" if step.operands else ""
                return f"eh.exit {step.name}{passed}"
            case "if":
                regions = " else ".join(self.region(each, "scf.yield") for each in step.regions)
                return f"{own} = func.call @flip() : () -> i1\n{given}scf.if {own} {arrow}{regions}"
            case "for":
                pairs = zip(step.regions[0].arguments, step.operands)
                carried = ", ".join(f"{inner.name} = {outer.name}" for inner, outer in pairs)
                return (f"{own}_n = arith.constant {step.number} : index\n"
                        f"{given}scf.for {own} = %zero to {own}_n step %one "
                        f"{f'iter_args({carried}) ' if carried else ''}{arrow}"
                        f"{self.region(step.regions[0], 'scf.yield')}")
        body = arrow + self.region(step.regions[0], "eh.yield")
        if step.kind == "block":
            return f"{given}eh.block {step.name} {body}"
        if step.kind == "scope":
            return f"{given}eh.scope {body} {step.name} {self.region(step.regions[1], 'eh.yield')}"
        return f"{given}eh.try {body}" + "".join(map(self.handler, step.tags, step.regions[1:]))

    def program(self, program: Program) -> list[str]:
        constants = "%zero = arith.constant 0 : index\n%one = arith.constant 1 : index"
        functions = [
            f"func.func private @{self.prefix}_{i}({body.arguments[0].name}: i32, "
            f"{body.arguments[1].name}: i64) -> i32 {self.region(body, 'return', constants)}"
            for i, body in enumerate(program)]
        return functions + [C_WRAPPER.format(name) for name in sorted(self.wrapped)]


def module_text(programs: dict[int, Program]) -> str:
    lines = [PRELUDE, SIZE]
    for tag, parent in PARENTS.items():
        payload = "" if tag == "Stop" else "(i32, i64) drop @release"
        lines.append(f"eh.tag @{tag}{f' : @{parent}' if parent else payload}")
    for seed, program in programs.items():
        lines += Writer(f"p{seed}").program(program)
    lines.append("func.func @main() -> i32 {")
    for seed in programs:
        lines += [f"%seed{seed} = arith.constant {seed} : i32",
                  f"%first{seed} = func.constant @p{seed}_0 : !function",
                  f"func.call @run(%seed{seed}, %first{seed}) : (i32, !function) -> ()"]
    return "\n".join([*lines, "%zero = arith.constant 0 : i32", "return %zero : i32", "}", ""])
