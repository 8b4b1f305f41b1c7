"""Compare the code for the `eh` dialect with clang's for the same C++, both at -O2.

No function throws. Valgrind counts the instructions that each executes itself, without its callees.
The bytes are those of its code, pads included. Both figures are the same on every run.
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from inputs import LLVM_BIN, PROGRAMS

KERNELS = {
    "cleanups": "Three cleanups",
    "handlers": "A try in a loop",
    "exits": "Break, continue and return through cleanups",
    "finally": "A return through a finally",
    "checks": "A throw that is not taken",
}
LADDER_SIZES = (8, 80)


@dataclass
class Cost:
    instructions: int
    code_bytes: int
    output: str


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def write_ladder(size: int, stem: Path) -> None:
    """Nested scopes with a return in each, in both languages."""
    steps = "".join(f"Guard guard{i}{{{i}}};\nif (int x = work({i}); x == n) return x;\n"
                    for i in range(size))
    stem.with_suffix(".cpp").write_text(
        f'#include "exceptions.h"\nextern "C" int ladder(int n) {{\n{steps}return 0;\n}}\n')
    body = ""
    for i in reversed(range(size)):
        body = f"""%c{i} = arith.constant {i} : i32
          eh.scope {{
            %x{i} = func.call @work(%c{i}) : (i32) -> i32
            %found{i} = arith.cmpi eq, %x{i}, %n : i32
            scf.if %found{i} {{ eh.exit %return(%x{i} : i32) }}
            {body}
          }} cleanup {{ func.call @release(%c{i}) : (i32) -> () }}"""
    stem.with_suffix(".mlir").write_text(f"""
        func.func private @work(i32) -> i32
        func.func private @release(i32) attributes {{no_unwind}}
        func.func @ladder(%n: i32) -> i32 {{
          %zero = arith.constant 0 : i32
          %result = eh.block %return -> i32 {{
            {body}
            eh.yield %zero : i32
          }}
          return %result : i32
        }}""")


def own_instructions(profile: str, function: str) -> int:
    """In callgrind's format, the line after `calls=` holds the cost of a callee."""
    total = 0
    for section in re.split(r"^fn=", profile, flags=re.M)[1:]:
        if section.partition("\n")[0] == function:
            own = re.sub(r"^calls=.*\n.*\n", "", section, flags=re.M)
            total += sum(map(int, re.findall(r"^\d+ (\d+)$", own, flags=re.M)))
    return total


def cost_of(function: str, compiled: Path, main: Path) -> Cost:
    program, profile = compiled.with_suffix(".exe"), compiled.with_suffix(".profile")
    output_of(LLVM_BIN / "clang++", main, compiled, "-o", program)
    output = output_of("valgrind", "--quiet", "--tool=callgrind", "--compress-strings=no",
                       "--compress-pos=no", f"--callgrind-out-file={profile}", program.resolve())
    symbols = map(str.split, output_of(LLVM_BIN / "llvm-nm", "--print-size", compiled).splitlines())
    size = next(int(fields[1], 16) for fields in symbols if fields[-1] == function)
    return Cost(own_instructions(profile.read_text(), function), size, output)


def compare(function: str, stem: Path, bin: Path, scratch: Path) -> list[str]:
    ours, theirs, main = scratch / "ours.o", scratch / "clang.o", scratch / "main.o"
    clang: list[str | Path] = [LLVM_BIN / "clang++", "-O2", "-c", f"-I{PROGRAMS}"]
    output_of(bin / "mlir-c-compile", "-O2", stem.with_suffix(".mlir"), "-o", ours)
    output_of(*clang, stem.with_suffix(".cpp"), "-o", theirs)
    output_of(*clang, f"-DKERNEL={function}", PROGRAMS / "exceptions_main.cpp", "-o", main)
    our, their = cost_of(function, ours, main), cost_of(function, theirs, main)
    if our.output != their.output:
        raise RuntimeError(f"the two versions of {function} don't make the same calls")
    return [f"{our.instructions:,}", f"{their.instructions:,}",
            f"{our.instructions / their.instructions:.2f}",
            f"{our.code_bytes:,}", f"{their.code_bytes:,}"]


def measure(bin: Path, scratch: Path) -> tuple[list[str], list[list[str]]]:
    """The heads and the rows of a table."""
    rows = [[title, *compare(function, PROGRAMS / "exceptions", bin, scratch)]
            for function, title in KERNELS.items()]
    for size in LADDER_SIZES:
        write_ladder(size, scratch / "ladder")
        rows.append([f"{size} scopes with a return in each",
                     *compare("ladder", scratch / "ladder", bin, scratch)])
    return ["Function", "Instructions", "clang's", "Ratio", "Bytes", "clang's"], rows
