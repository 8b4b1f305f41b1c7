"""Random programs that throw through frames of every shape, run at -O0 and -O2.

  frames.py FOLDER RUN_TARGET SEED COUNT STYLE...

The variable PASSES may name more flags of mlir-c-opt.

They nest try, cleanups and loops with allocas (fixed, dynamic, over-aligned and large), stacksave,
variadic calls and calls that LLVM may inline. Each must leave the trace that `Machine` works out,
and so keep its memory intact and its stack from growing.
"""
import os
import random
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

STYLES = {  # triple, personality, the arguments of a catchpad that takes everything
    "cxx": ("x86_64-pc-windows-msvc", "__CxxFrameHandler3",
            "%null, %c64, %null : !llvm.ptr, i32, !llvm.ptr"),
    "seh": ("x86_64-pc-windows-msvc", "__C_specific_handler", "%null : !llvm.ptr"),
    "wasm": ("wasm32", "__gxx_wasm_personality_v0", "%null : !llvm.ptr"),
    "host": (None, "__gxx_personality_v0", None),
}
DECLARATIONS = """
llvm.func @step(i32)
llvm.func @throw_anew()
llvm.func @throw_again()
llvm.func @swallow(!llvm.ptr)
llvm.func @risk(i32, ...) -> i32
llvm.func @take(!llvm.ptr)
llvm.func @fill(!llvm.ptr {llvm.nocapture}, i32, i32, i32)
llvm.func @inspect(!llvm.ptr {llvm.nocapture}, i32, i32)
llvm.func @stack_depth() -> i32
llvm.func @report()
llvm.mlir.global external @unknown(40 : i32) : i32
"""
VARIADIC = "vararg(!llvm.func<void (i32, ...)>)"


# --- Choosing a program: a list of statements, each a tuple of its kind and its parts ---

@dataclass(frozen=True)
class Place:
    callee: tuple = None
    is_variadic: bool = False
    may_throw: bool = True
    may_catch: bool = True
    may_grow: bool = True  # may keep stack memory
    is_static: bool = False  # may have no dynamic alloca at all
    in_funclet: bool = False
    in_handler: bool = False


def choose(rng, style, at, depth):
    return [choose_statement(rng, style, at, depth) for _ in range(rng.randint(1, 2))]


def choose_statement(rng, style, at, depth, kind=None):
    def nested(**changes):
        return choose(rng, style, replace(at, **changes), depth - 1)

    # Wine runs a __finally even when an __except within it has taken the exception.
    guarded = {"may_catch": False, "callee": None} if style == "seh" else {}
    is_hoisted = at.in_funclet and style in ("cxx", "seh")
    kinds = ["step"] + ["take"] * at.is_variadic
    if at.may_throw:
        kinds += ["risk"] * 2 + ["call"] * 2 * bool(at.callee) + ["rethrow"] * at.in_handler
    if depth > 0:
        kinds += ["loop"] + ["cleanup"] * 2 * at.may_throw
        # On WebAssembly, callees see a stackrestore only from the next alloca or pad on.
        kinds += ["try", "try", "try" if style == "wasm" else "steady"] * 2 * at.may_catch
        kinds += ["alloca"] * 4 * (is_hoisted or not at.is_static)
    kind = kind or rng.choice(kinds)
    if kind == "try":
        return kind, nested(), nested(in_funclet=True, in_handler=style != "seh")
    if kind == "cleanup":
        return kind, nested(**guarded), nested(in_funclet=True, may_throw=False, may_catch=False)
    if kind == "loop":
        return kind, nested()
    if kind == "steady":
        return kind, [choose_statement(rng, style, replace(at, may_grow=False), depth, "try")]
    if kind == "alloca":
        sizes = [1, 24, 9000] + ["%argument", "%unknown"] * (not is_hoisted)
        releases = ["always" if at.may_throw else "on exit"] + [None, "on exit"] * at.may_grow
        release = rng.choice(releases)
        body = nested(**guarded) if release == "always" else nested()
        return kind, rng.choice(sizes), rng.choice([1, 16, 64]), rng.randrange(100), release, body
    if kind == "risk":
        return kind, [rng.randrange(100) for _ in range(rng.choice([0, 2, 11]))]
    return kind, at.callee if kind == "call" else rng.randrange(100)


def choose_function(rng, style, name, callee):
    at = Place(callee, is_variadic=rng.random() < 0.3, is_static=rng.random() < 0.3)
    body = choose(rng, style, at, rng.choice([1, 2, 3]) if not callee else 3)
    if callee:
        body = [("try", body, [("step", 0)])]
    return name, at.is_variadic, rng.choice([8, 8, 70000]), rng.choice([8, 8, 128]), body


# --- What it must do ---

class Thrown(Exception):
    pass


class Machine:
    def __init__(self):
        self.trace = self.chances = 0

    def step(self, *events):
        for event in events:
            self.trace = (self.trace * 31 + event) % 2**32

    def run(self, statements):
        for kind, *parts in statements:
            getattr(self, f"run_{kind}")(*parts)

    def run_step(self, event):
        self.step(event)

    def run_take(self, _):
        self.step(7, 9)

    def run_rethrow(self, _):
        raise Thrown

    def run_risk(self, numbers):
        self.step(*numbers)
        self.chances += 1
        if self.chances % 3:
            raise Thrown
        self.step(self.chances)

    def run_call(self, function):
        self.run_alloca(None, None, None, None, function[-1])

    def run_alloca(self, _size, _alignment, _mark, _release, body):
        self.step(0)
        self.run(body)
        self.step(0)

    def run_loop(self, body):
        for turn in range(3):
            self.run(body)
            self.step(turn)

    def run_steady(self, body):
        self.run(body)
        self.step(0)

    def run_try(self, body, handler):
        try:
            self.run(body)
        except Thrown:
            self.run(handler)

    def run_cleanup(self, body, cleanup):
        try:
            self.run(body)
        except Thrown:
            self.run(cleanup)
            raise


# --- Writing it ---

class Writer:
    """Leaves the bundles to the pass. `pad` and `unwind` are those of the present place."""

    def __init__(self, style):
        _, self.personality, self.catches_all = STYLES[style]
        self.lines, self.numbers, self.count = [], {1, 64}, 0
        self.pad, self.unwind, self.has_pads = "%none", None, False

    def name(self, sigil):
        self.count += 1
        return f"{sigil}v{self.count}"

    def number(self, value):
        self.numbers.add(value)
        return f"%c{value}"

    def add(self, *lines):
        self.lines += lines

    def value(self, text):
        name = self.name("%")
        self.add(f"{name} = llvm.{text}")
        return name

    def call(self, callee, arguments=(), types=None, result="()", suffix="", throws=False):
        name = self.name("%")
        start = f"{name} = " if result != "()" else ""
        call = f"@{callee}({', '.join(arguments)})"
        ending = f"{suffix} : ({types or ', '.join('i32' for _ in arguments)}) -> {result}"
        if throws and self.unwind:
            after = self.name("^")
            self.add(f"{start}llvm.invoke {call} to {after} unwind {self.unwind} {ending}",
                     f"{after}:")
        else:
            self.add(f"{start}llvm.call {call} {ending}")
        return name

    def write(self, statements):
        for kind, *parts in statements:
            getattr(self, f"write_{kind}")(*parts)

    def write_step(self, event):
        self.call("step", [self.number(event)])

    def write_take(self, _):
        self.add("llvm.intr.vastart %list : !llvm.ptr")
        self.call("take", ["%list"], "!llvm.ptr")
        self.add("llvm.intr.vaend %list : !llvm.ptr")

    def write_rethrow(self, _):
        self.call("throw_again", throws=True)

    def write_risk(self, numbers):
        self.call("step", [self.call("risk", [self.number(n) for n in [len(numbers), *numbers]],
                                     result="i32", suffix=VARIADIC.replace("void", "i32"),
                                     throws=True)])

    def write_call(self, function, hints=""):
        name, is_variadic = function[:2]
        if is_variadic:
            self.call(name, [self.number(48), self.number(7), "%nine"], "i32, i32, f64",
                      suffix=VARIADIC + hints, throws=True)
        else:
            self.call(name, [self.number(48)], suffix=hints, throws=True)

    def write_restore(self, saved):
        self.add(f"llvm.intr.stackrestore {saved} : !llvm.ptr")

    def write_alloca(self, size, alignment, mark, release, body):
        saved = release and self.value("intr.stacksave : !llvm.ptr")
        size = size if isinstance(size, str) else self.number(size)
        memory = self.value(f"alloca {size} x i8 {{alignment = {alignment}}} : (i32) -> !llvm.ptr")
        arguments = [memory, size, self.number(mark)]
        self.call("fill", [*arguments, self.number(alignment)], "!llvm.ptr, i32, i32, i32")
        self.write([("cleanup", body, [("restore", saved)])] if release == "always" else body)
        self.call("inspect", arguments, "!llvm.ptr, i32, i32")
        if release:
            self.write_restore(saved)

    def write_loop(self, body):
        head, after, turn = self.name("^"), self.name("^"), self.name("%")
        self.add(f"llvm.br {head}({self.number(0)} : i32)", f"{head}({turn}: i32):")
        self.write(body)
        self.call("step", [turn])
        following = self.value(f"add {turn}, %c1 : i32")
        again = self.value(f'icmp "ult" {following}, {self.number(3)} : i32')
        self.add(f"llvm.cond_br {again}, {head}({following} : i32), {after}", f"{after}:")

    def write_steady(self, body):
        before = self.call("stack_depth", result="i32")
        self.write(body)
        after = self.call("stack_depth", result="i32")
        self.call("step", [self.value(f"sub {before}, {after} : i32")])

    def guard(self, body):
        """Writes the body, and begins the block that it unwinds to. Returns the block after."""
        outer, dispatch, after = self.unwind, self.name("^"), self.name("^")
        self.unwind, self.has_pads = dispatch, True
        self.write(body)
        self.unwind = outer
        self.add(f"llvm.br {after}", f"{dispatch}:")
        if not self.catches_all:
            pair = "!llvm.struct<(ptr, i32)>"
            caught = self.value(f"landingpad (catch %null : !llvm.ptr) : {pair}")
            self.call("swallow", [self.value(f"extractvalue {caught}[0] : {pair}")], "!llvm.ptr")
        return after

    def write_funclet(self, text, body):
        outer, pad = self.pad, self.value(text)
        self.pad = pad
        self.write(body)
        self.pad = outer
        return pad

    def write_try(self, body, handler):
        after = self.guard(body)
        if not self.catches_all:
            self.write(handler)
            return self.add(f"llvm.br {after}", f"{after}:")
        block = self.name("^")
        switch = self.value(
            f"catchswitch within {self.pad} [{block}] unwind {self.unwind or 'to caller'}")
        self.add(f"{block}:")
        pad = self.write_funclet(f"catchpad within {switch} [{self.catches_all}]", handler)
        self.add(f"llvm.catchret from {pad} to {after}", f"{after}:")

    def write_cleanup(self, body, cleanup):
        after = self.guard(body)
        if not self.catches_all:
            self.write([*cleanup, ("rethrow", None)])
            return self.add("llvm.unreachable", f"{after}:")
        pad = self.write_funclet(f"cleanuppad within {self.pad}", cleanup)
        self.add(f"llvm.cleanupret {pad} {f'unwind {self.unwind}' if self.unwind else ''}",
                 f"{after}:")

    def text(self, header):
        attributes = f"attributes {{personality = @{self.personality}}}" if self.has_pads else ""
        return "\n".join([
            f"llvm.func {header} {attributes} {{",
            *(f"%c{n} = llvm.mlir.constant({n} : i32) : i32" for n in sorted(self.numbers)),
            "%nine = llvm.mlir.constant(9.0 : f64) : f64",
            "%none = llvm.mlir.none : token",
            "%null = llvm.mlir.zero : !llvm.ptr",
            "%list = llvm.alloca %c1 x !llvm.array<4 x i64> : (i32) -> !llvm.ptr",
            "%global = llvm.mlir.addressof @unknown : !llvm.ptr",
            "%unknown = llvm.load %global : !llvm.ptr -> i32",
            *self.lines, "llvm.return", "}\n"])


def write_function(style, function):
    name, is_variadic, size, alignment, body = function
    writer = Writer(style)
    writer.write_alloca(size, alignment, 5, None, body)
    return writer.text(f"internal @{name}(%argument: i32{', ...' * is_variadic})")


def write_module(style, programs):
    triple, personality, _ = STYLES[style]
    runner = Writer(style)
    for _, caller in programs:
        runner.write_call(caller, "{no_inline}")  # or their frames would add up
        runner.call("report")
    attributes = f'attributes {{llvm.target_triple = "{triple}"}}' if triple else ""
    functions = "".join(write_function(style, function) for pair in programs for function in pair)
    return (f"module {attributes} {{ {DECLARATIONS} llvm.func @{personality}(...) -> i32\n"
            f"{functions}{runner.text('@run_all()')}}}\n")


# --- Running it ---

def run(style, level, program, run_target):
    files = [level, program, Path(__file__).with_suffix(".cpp")]
    command = [sys.executable, run_target, "wasm" if style == "wasm" else "windows", *files]
    if style == "wasm":
        command.append("-Wl,-z,stack-size=4194304")
    if style == "host":
        command = [program.with_suffix("")]
        subprocess.run(["clang++", "-Wno-override-module", *files, "-o", *command], check=True)
    return subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout.splitlines()


def try_style(style, folder, run_target, rng, count):
    programs = []
    for number in range(count):
        callee = choose_function(rng, style, f"callee{number}", None)
        programs.append((callee, choose_function(rng, style, f"caller{number}", callee)))
    source, program = folder / f"{style}.mlir", folder / f"{style}.ll"
    source.write_text(write_module(style, programs))
    bundled = subprocess.check_output(["mlir-c-opt", "--llvm-add-funclet-bundles", source,
                                       *os.environ.get("PASSES", "").split()])
    subprocess.run(["mlir-c-translate", "--to-llvmir", "-o", program], input=bundled, check=True)
    for level in ("-O0", "-O2"):
        printed = run(style, level, program, run_target)
        for number, (_, caller) in enumerate(programs):
            machine = Machine()
            machine.run_call(caller)
            if printed[number:number + 1] != [str(machine.trace >> 1)]:
                sys.exit(f"@caller{number} in {source} went wrong at {level}")
    print(f"{count} programs ran as {style}")


def main():
    folder, run_target, seed, count, *styles = sys.argv[1:]
    Path(folder).mkdir(exist_ok=True)
    for style in styles:
        try_style(style, Path(folder), run_target, random.Random(int(seed)), int(count))


if __name__ == "__main__":
    main()
