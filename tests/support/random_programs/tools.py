"""Lowering a program with our tools or with upstream's, and running it. The tools are on PATH."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import Sequence

UPSTREAM_PIPELINE = """--expand-strided-metadata --lower-affine --arith-expand
    --convert-math-to-funcs --convert-scf-to-cf --convert-to-llvm --convert-math-to-libm
    --convert-to-llvm --reconcile-unrealized-casts""".split()
SECONDS = 600

# The ops that upstream can't lower or gets wrong, each with an equivalent. Its clampf swaps the
# bounds, and its maximumf and minimumf take the two zeros for equal.
STAND_INS = {
    r"(%\w+) = math.clampf (%\w+) to \[(%\w+), (%\w+)\] : (.*)":
        r"\1_low = arith.maximumf \2, \3 : \5  \1 = arith.minimumf \1_low, \4 : \5",
    r"arith.(maximum|minimum)f (%\w+), (%\w+) : (\S+)": r"llvm.intr.\1(\2, \3) : (\4, \4) -> \4",
    r"(%\w+) = memref.atomic_rmw (mul[if]) (%\w+), (.*) : \((\w+), (.*)\) -> \w+":
        r"\1 = memref.load \4 : \6  \1_new = arith.\2 \1, \3 : \5  memref.store \1_new, \4 : \6",
    r"(%\w+) = math.isinf (%\w+) : (\w+)":
        r'\1 = "llvm.intr.is.fpclass"(\2) <{bit = 516 : i32}> : (\3) -> i1',
    r"(%\w+) = math.isnormal (%\w+) : (\w+)":
        r'\1 = "llvm.intr.is.fpclass"(\2) <{bit = 264 : i32}> : (\3) -> i1',
}


def output_of(command: Sequence[str], text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True,
                          timeout=SECONDS).stdout


def export(source: str, passes: Sequence[str] = ()) -> str:
    """LLVM IR, after these flags of mlir-c-opt."""
    if passes:
        source = output_of(["mlir-c-opt", *passes], source)
    return output_of(["mlir-c-translate", "--to-llvmir"], source)


def export_by_upstream(source: str) -> str:
    for pattern, stand_in in STAND_INS.items():
        source = re.sub(pattern, stand_in, source)
    lowered = output_of(["mlir-opt", *UPSTREAM_PIPELINE], source)
    return output_of(["mlir-translate", "--mlir-to-llvmir"], lowered)


def run(llvm_ir: str, level: str) -> str:
    """What the program prints, when it is compiled at a level such as "-O2"."""
    libraries = ["-lm"]
    if "@memrefCopy" in llvm_ir:  # upstream's strided copies call its runtime
        runtime = output_of(["llvm-config", "--libdir"]).strip()
        libraries += [f"-L{runtime}", f"-Wl,-rpath,{runtime}", "-l:libmlir_c_runner_utils.so.22.1"]
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(folder) / "program")
        output_of(["clang", level, "-w", "-x", "ir", "-", *libraries, "-o", program], llvm_ir)
        return output_of([program])
