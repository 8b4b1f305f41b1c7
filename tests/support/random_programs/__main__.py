"""Check that random programs print the same through our lowering as through upstream's."""

import argparse
import sys
from itertools import zip_longest

from . import export, export_by_upstream, generate, run


def first_difference(expected: str, actual: str) -> str:
    function = 0
    for right, found in zip_longest(expected.split(), actual.split(), fillvalue="nothing"):
        if right != found:
            return f"@test{function} prints {found}, not {right}"
        if right.startswith("0000f00d"):
            function = int(right[8:])
    return ""


def main() -> None:
    parser = argparse.ArgumentParser(prog="random_programs", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="that of the first module")
    parser.add_argument("--modules", type=int, default=1)
    parser.add_argument("--functions", type=int, default=20, help="in each module")
    parser.add_argument("--print", action="store_true", help="only write the first module")
    options = parser.parse_args()
    if options.print:
        print(generate(options.seed, options.functions), end="")
        return
    for seed in range(options.seed, options.seed + options.modules):
        source = generate(seed, options.functions)
        theirs, ours = export_by_upstream(source), export(source)
        expected = run(theirs, "-O0")
        for whose, llvm_ir, level in (("upstream's", theirs, "-O2"), ("ours", ours, "-O0"),
                                      ("ours", ours, "-O2")):
            if fault := first_difference(expected, run(llvm_ir, level)):
                sys.exit(f"seed {seed}, {whose} at {level}: {fault}")
        print(f"seed {seed}: {len(expected.split())} values agree")


if __name__ == "__main__":
    main()
