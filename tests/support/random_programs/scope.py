"""Types, and the scope into which each kind of statement writes its ops."""

from __future__ import annotations

import random
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Callable, Iterator, Sequence

INPUT_COUNT = 64
INPUTS = f"memref<{INPUT_COUNT}xi64>"


@dataclass(frozen=True)
class Type:
    element: str
    width: int
    lanes: int = 0

    def __str__(self) -> str:
        return f"vector<{self.lanes}x{self.element}>" if self.lanes else self.element

    @property
    def is_float(self) -> bool:
        return self.element.startswith("f")

    def holding(self, other: Type) -> Type:
        return replace(other, lanes=self.lanes)


I1, I8, I16, I32, I37, I64 = (Type(f"i{width}", width) for width in (1, 8, 16, 32, 37, 64))
INDEX, F32, F64 = Type("index", 64), Type("f32", 32), Type("f64", 64)
INTEGERS = [I8, I16, I32, I37, I64, Type("i32", 32, 4), Type("i8", 8, 2)]
FLOATS = [F32, F64, Type("f32", 32, 4)]
TYPES = [I1, INDEX, *INTEGERS, *FLOATS]


@dataclass(frozen=True)
class Value:
    name: str
    type: Type

    def __str__(self) -> str:
        return self.name


def names(values: Sequence[object]) -> str:
    return ", ".join(map(str, values))


def typed(values: Sequence[Value]) -> str:
    """`%a, %b : i32, f32`"""
    return f"{names(values)} : {names([value.type for value in values])}" if values else ""


def declared(values: Sequence[Value]) -> str:
    """`%a: i32, %b: f32`"""
    return names([f"{value}: {value.type}" for value in values])


def edge_integer(rng: random.Random, width: int) -> int:
    """A signed integer, most often near zero or near an end of its range."""
    half = 1 << width - 1
    number = rng.choice([0, 0, half, rng.getrandbits(width), rng.getrandbits(min(width, 7))])
    return (number + rng.randint(-2, 2) + half) % (2 * half) - half


def edge_float(rng: random.Random, width: int) -> str:
    infinity, sign = (0x7F800000 if width == 32 else 0x7FF << 52), 1 << width - 1
    special = rng.choice([0, 1, infinity, infinity | infinity >> 1]) | rng.choice([0, sign])
    return rng.choice([f"0x{special:0{width // 4}X}", f"{rng.randint(-9, 9) / 2}",
                       f"{rng.uniform(-300, 300):.6f}"])


@dataclass
class Module:
    rng: random.Random
    statements: Sequence[Callable[[Scope], None]]
    definitions: list[str] = field(default_factory=list)
    numbers: Iterator[int] = field(default_factory=count)


@dataclass
class Scope:
    """A block in the making. None of its values is poison."""

    module: Module
    depth: int = 0
    lines: list[str] = field(default_factory=list)
    values: list[Value] = field(default_factory=list)
    # For each memref in scope, what reads or writes it once.
    accesses: list[Callable[[Scope], None]] = field(default_factory=list)

    @property
    def rng(self) -> random.Random:
        return self.module.rng

    def name(self, prefix: str = "%v") -> str:
        return f"{prefix}{next(self.module.numbers)}"

    def fresh(self, types: Sequence[Type]) -> list[Value]:
        return [Value(self.name(), type_) for type_ in types]

    def add(self, line: str) -> None:
        self.lines.append("  " * (self.depth + 1) + line)

    def emit(self, op: str, type_: Type) -> Value:
        result = Value(self.name(), type_)
        self.add(f"{result} = {op}")
        return result

    def emit_all(self, op: str, types: Sequence[Type]) -> list[Value]:
        results = self.fresh(types)
        self.add(f"{names(results)} = {op}" if results else op)
        return results

    def apply(self, op: str, *operands: Value) -> Value:
        return self.emit(f"{op} {names(operands)} : {operands[0].type}", operands[0].type)

    def cast(self, op: str, value: Value, to: Type) -> Value:
        to = value.type.holding(to)
        return value if to == value.type else self.emit(f"{op} {value} : {value.type} to {to}", to)

    def compare(self, predicate: str, left: Value, right: Value) -> Value:
        op = "arith.cmpf" if left.type.is_float else "arith.cmpi"
        return self.emit(f"{op} {predicate}, {left}, {right} : {left.type}", left.type.holding(I1))

    def select(self, condition: Value, first: Value, second: Value) -> Value:
        types = names([condition.type, first.type])
        return self.emit(f"arith.select {condition}, {first}, {second} : {types}", first.type)

    def constant(self, number: object, type_: Type) -> Value:
        literal = f"dense<{number}>" if type_.lanes else number
        return self.emit(f"arith.constant {literal} : {type_}", type_)

    def literal(self, type_: Type) -> Value:
        edge = edge_float if type_.is_float else edge_integer
        lanes = [edge(self.rng, type_.width) for _ in range(type_.lanes or 1)]
        return self.constant(f"[{names(lanes)}]" if type_.lanes else lanes[0], type_)

    def unknown(self, type_: Type) -> Value:
        """A scalar that no optimizer can work out."""
        inputs = self.name()
        self.add(f"{inputs} = memref.get_global @inputs : {INPUTS}")
        position = self.constant(self.rng.randrange(INPUT_COUNT), INDEX)
        number = self.emit(f"memref.load {inputs}[{position}] : {INPUTS}", I64)
        op = "sitofp" if type_.is_float else "index_cast" if type_ == INDEX else "trunci"
        return self.cast(f"arith.{op}", number, type_)

    def pick(self, type_: Type) -> Value:
        known = [value for value in self.values if value.type == type_]
        if known and self.rng.random() < 0.6:
            return self.rng.choice(known)
        value = self.literal(type_)
        if self.rng.random() < 0.6:
            value = (self.select(self.unknown(I1), value, self.literal(type_))
                     if type_.lanes or self.rng.random() < 0.4 else self.unknown(type_))
        self.values.append(value)
        return value

    def pick_all(self, types: Sequence[Type]) -> list[Value]:
        return [self.pick(type_) for type_ in types]

    def below(self, bound: int, type_: Type = INDEX) -> Value:
        if self.rng.random() < 0.4:
            return self.constant(self.rng.randrange(bound), type_)
        return self.apply("arith.remui", self.pick(type_), self.constant(bound, type_))

    def some_types(self) -> list[Type]:
        return self.rng.choices(TYPES, k=self.rng.randint(0, 3))

    def without_nan(self, value: Value) -> Value:
        """The sign and payload of a NaN are a compiler's to choose."""
        is_nan = self.compare("uno", value, value)
        return self.select(is_nan, self.constant(77.0, value.type), value)

    def show(self, value: Value) -> None:
        if value.type.lanes:
            for lane in range(value.type.lanes):
                op = f"llvm.extractelement {value}[{self.constant(lane, I32)} : i32] : {value.type}"
                self.show(self.emit(op, replace(value.type, lanes=0)))
        elif value.type.is_float:
            bits = I32 if value.type == F32 else I64
            self.show(self.cast("arith.bitcast", self.without_nan(value), bits))
        else:
            op = "arith.index_cast" if value.type == INDEX else "arith.extui"
            self.add(f"func.call @print({self.cast(op, value, I64)}) : (i64) -> ()")

    def keep(self, *values: Value) -> None:
        for value in values:
            self.show(value)
            self.values.append(value)

    def inner(self, arguments: Sequence[Value] = ()) -> Scope:
        return Scope(self.module, self.depth + 1, self.lines, [*self.values, *arguments],
                     [*self.accesses])

    def fill(self, statements: int = 2) -> Scope:
        for _ in range(statements):
            self.rng.choice(self.module.statements)(self)
        return self
