"""Random programs that nest the `eh` ops in each other and in `scf`, with what each must print.

  python3 -m eh_programs --programs 200 --platform linux wasm --opt-flags="--inline --cse"

generate.py makes a tree, write.py turns it into MLIR, and interpret.py runs it with Python's own
exceptions. Neither of the last two knows the other.
"""

import random

from .generate import random_program
from .interpret import Unfit, trace_of
from .write import module_text


def module(seeds: range) -> tuple[str, str]:
    """One module that runs a program for each seed, and its output."""
    programs, output = {}, []
    for seed in seeds:
        chance = random.Random(seed)
        while seed not in programs:
            program = random_program(chance)
            try:
                output += [f"program {seed}", *map(str, trace_of(program, seed))]
                programs[seed] = program
            except Unfit:
                pass
    return module_text(programs), "".join(f"{line}\n" for line in output)
