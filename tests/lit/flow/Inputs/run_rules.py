"""run_rules.py TEST PATTERNS.c... -- FLAGS...

Runs each public function of TEST that takes and gives an i32 on a grid of arguments, with and
without the passes, and compares what is printed. `@note` prints its argument. Each pattern in the C
files needs a function whose name starts with its own, and so does each LLVM op that has a `case`.
"""

import re
import sys
from itertools import product
from pathlib import Path

from random_programs.tools import output_of

ARGUMENTS = (-1, 0, 1, 2, 3, 7)
RUN = ["mlir-c-run", "-O0", "-"]
RULE = r'(?:(?:\{|RULE\()"[\w.]+", |case MLIRC_LLVM_)(\w+)'
NOTE = """
llvm.mlir.global internal constant @format("%d\\0A\\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
func.func @note(%x: i32) attributes {no_unwind} {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  llvm.call @printf(%format, %x) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  return
}
"""


def caller(dialect, name):
    lines = [f"%{name}_{i} = {dialect}.call @{name}(%a{a}, %a{b}) : (i32, i32) -> i32\n"
             f"func.call @note(%{name}_{i}) : (i32) -> ()"
             for i, (a, b) in enumerate(product(range(len(ARGUMENTS)), repeat=2))]
    return "\n".join(lines)


def main():
    split = sys.argv.index("--")
    source = Path(sys.argv[1]).read_text()
    functions = re.findall(r"^(\w+)\.func @(\w+)\(%\w+: i32, %\w+: i32\) -> i32", source, re.M)
    assert functions
    for path in sys.argv[2:split]:
        rules = re.findall(RULE, Path(path).read_text())
        assert rules, f"{path} has no patterns"
        for rule in rules:
            is_checked = any(name.startswith(rule.lower()) for _, name in functions)
            assert is_checked, f"{rule} has no check"
    program = "\n".join([
        source.replace("func.func private @note(i32) attributes {no_unwind}", ""), NOTE,
        "func.func @main() -> i32 {",
        *(f"%a{i} = arith.constant {value} : i32" for i, value in enumerate(ARGUMENTS)),
        *(caller(*function) for function in functions),
        f"return %a{ARGUMENTS.index(0)} : i32", "}"])
    before = output_of(RUN, program)
    after = output_of(RUN, output_of(["mlir-c-opt", *sys.argv[split + 1:]], program))
    assert before and before == after, "the passes changed what the program prints"


main()
