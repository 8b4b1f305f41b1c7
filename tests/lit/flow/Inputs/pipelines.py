"""pipelines.py SEED COUNT

Takes COUNT random programs of each kind through random pipelines of all the passes. Each must print
what it prints without them.
"""

import random
import re
import sys
from pathlib import Path

import eh_programs
import random_programs
from random_programs.tools import output_of

OPTIMIZATIONS = [
    "--canonicalize", "--canonicalize=top-down=false", "--canonicalize=region-simplify=disabled",
    "--sccp", "--sroa", "--mem2reg", "--inline", "--inline=size-limit=1000",
    "--loop-invariant-code-motion", "--cse", "--dce", "--symbol-dce"]
LOWERINGS = ["--convert-scf-to-cf", "--convert-to-llvm"]
SLOTS = Path(__file__).parents[2] / "slots/Inputs/random_slots.py"


def run(source):
    return output_of(["mlir-c-run", "-O0", "-"], source)


def for_host(source):
    """The same ops in a module with a triple, which pads need."""
    triple = output_of(["clang", "-dumpmachine"]).strip()
    aliases = re.compile(r"^!\w+ = .*\n", re.M)
    return "".join([*aliases.findall(source),
                    f'module attributes {{llvm.target_triple = "{triple}"}} {{\n',
                    aliases.sub("", source), "\n}"])


def programs(seed):
    for name, source in (("structured", random_programs.generate(seed, 5)),
                         ("slots", output_of([sys.executable, str(SLOTS), str(seed), "6"]))):
        yield name, source, run(source)
    source, expected = eh_programs.module(range(6 * seed, 6 * seed + 6))
    yield "eh", for_host(source), expected


def pipeline(chance, has_eh):
    """The passes meet the program as regions, as blocks, in the LLVM dialect and with pads."""
    flags = chance.sample(OPTIMIZATIONS, chance.randint(2, 8))
    for lowering in LOWERINGS:
        if chance.random() < 0.7:
            flags += [lowering, *chance.sample(OPTIMIZATIONS, chance.randint(1, 6))]
    if has_eh and "--convert-to-llvm" in flags:
        flags += ["--lower-eh", *chance.sample(OPTIMIZATIONS, chance.randint(1, 6))]
    return flags


def main():
    first, count = map(int, sys.argv[1:])
    for seed in range(first, first + count):
        chance = random.Random(seed)
        for name, source, expected in programs(seed):
            for _ in range(2):
                flags = pipeline(chance, name == "eh")
                title = f"{name} program {seed}, {' '.join(flags)}"
                print(title, flush=True)
                optimized = output_of(["mlir-c-opt", *flags], source)
                assert expected and run(optimized) == expected, title


main()
