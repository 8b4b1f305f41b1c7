"""A whole module: many independent functions, and a `main` that calls each of them."""

import random

from . import control, floats, integers, memory
from .scope import INPUT_COUNT, INPUTS, Module, Scope, edge_integer, names

STATEMENTS = [*integers.STATEMENTS, *floats.STATEMENTS, *control.STATEMENTS, *memory.STATEMENTS]
STATEMENTS_PER_FUNCTION = 6

# `@print` writes a line of 16 hexadecimal digits.
PRINTER = """\
func.func private @putchar(i32) -> i32
func.func @print(%number: i64) attributes {no_inline} {
  %c0 = arith.constant 0 : i64
  %c4 = arith.constant 4 : i64
  %c60 = arith.constant 60 : i64
  %c64 = arith.constant 64 : i64
  %ten = arith.constant 10 : i32
  %for_digits = arith.constant 48 : i32
  %for_letters = arith.constant 87 : i32
  scf.for %done = %c0 to %c64 step %c4 : i64 {
    %rest = arith.shli %number, %done : i64
    %top = arith.shrui %rest, %c60 : i64
    %digit = arith.trunci %top : i64 to i32
    %is_digit = arith.cmpi ult, %digit, %ten : i32
    %base = arith.select %is_digit, %for_digits, %for_letters : i32
    %character = arith.addi %digit, %base : i32
    %written = func.call @putchar(%character) : (i32) -> i32
  }
  %newline = func.call @putchar(%ten) : (i32) -> i32
  return
}"""


def generate(seed: int, functions: int) -> str:
    """The text of a module. Ahead of `@test<N>`, it prints N after the digits `f00d`."""
    module = Module(random.Random(seed), STATEMENTS)
    inputs = names([edge_integer(module.rng, module.rng.choice([8, 32, 64]))
                    for _ in range(INPUT_COUNT)])
    module.definitions += [f"memref.global @inputs : {INPUTS} = dense<[{inputs}]>", PRINTER]
    main = ["func.func @main() -> i32 {"]
    for number in range(functions):
        body = Scope(module).fill(STATEMENTS_PER_FUNCTION)
        module.definitions += [f"func.func @test{number}() {{", *body.lines, "  return", "}"]
        main += [f"  %mark{number} = arith.constant 0xf00d{number:08} : i64",
                 f"  call @print(%mark{number}) : (i64) -> ()",
                 f"  call @test{number}() : () -> ()"]
    main += ["  %status = arith.constant 0 : i32", "  return %status : i32", "}", ""]
    return "\n".join(module.definitions + main)
