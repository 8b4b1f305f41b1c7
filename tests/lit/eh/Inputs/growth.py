"""Checks that each shape lowers to about ten times the ops when it is ten times the size."""

import subprocess
import sys

SMALL, LARGE = 15, 150
WORK = "llvm.call @work() : () -> i1"

# Each gives the text ahead of level i and behind it.
SHAPES = {
    "a return in each scope": lambda i: (
        f"eh.scope {{ %c{i} = {WORK} scf.if %c{i} {{ eh.exit %out(%x : i32) }}",
        f"}} cleanup {{ {WORK} }}"),
    "an exit to each block from the innermost": lambda i: (
        f"eh.block %label{i} {{ eh.scope {{", f"}} finally {{ {WORK} }} }}"),
    "scopes in actions": lambda i: (f"eh.scope {{ {WORK} }} finally {{", "}"),
    "tries in cleanups": lambda i: (
        f"eh.scope {{ {WORK} }} cleanup {{ eh.try {{", f"{WORK} }} catch @Stop {{}} }}"),
    "tries in handlers": lambda i: (
        f"eh.try {{ %c{i} = {WORK} scf.if %c{i} {{ eh.exit %out(%x : i32) }} }} catch_all {{", "}"),
}


def lowered_ops(shape, size, triple):
    ahead, behind = zip(*map(shape, range(size)))
    exits = [f"%e{i} = {WORK} scf.if %e{i} {{ eh.exit %label{i} }}"
             for i in range(size) if "%label" in ahead[i]]
    body = "\n".join([*ahead, WORK, *exits, *reversed(behind)])
    text = f"""module attributes {{llvm.target_triple = "{triple}"}} {{
      eh.tag @Stop
      llvm.func @work() -> i1
      func.func @f(%x: i32) -> i32 {{
        %result = eh.block %out -> i32 {{ {body} eh.yield %x : i32 }}
        return %result : i32
      }}
    }}"""
    lowered = subprocess.run(["mlir-c-opt", "--convert-to-llvm", "--lower-eh"], input=text,
                             text=True, stdout=subprocess.PIPE, check=True).stdout
    return sum("llvm." in line for line in lowered.splitlines())


for triple in sys.argv[1:]:
    for name, shape in SHAPES.items():
        small, large = lowered_ops(shape, SMALL, triple), lowered_ops(shape, LARGE, triple)
        print(f"{triple}, {name}: {small} ops, then {large}")
        assert large < 11 * small
