"""Seeded programs over func, cf, scf, arith, index, math, ub and memref, for comparing compilers.

A program has no undefined behaviour, needs only libc and libm, and prints nearly every value that
it computes. So any correct pipeline gives the same output on a target with 64-bit pointers:

    source = generate(seed=1, functions=20)
    assert run(export(source, ["--cse"]), "-O0") == run(export_by_upstream(source), "-O0")
"""

from .program import generate
from .tools import export, export_by_upstream, run

__all__ = ["export", "export_by_upstream", "generate", "run"]
