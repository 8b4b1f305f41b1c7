"""Statements on memrefs. A buffer is filled before it is read, and every index is in bounds."""

from dataclasses import dataclass, replace
from math import prod
from typing import Callable, Optional, Sequence

from .control import MAX_DEPTH
from .scope import F32, F64, I8, I32, I64, INDEX, Scope, Type, Value, edge_integer, names

Static = Optional[int]  # None where a type has `?`
INTEGER_ATOMICS = "addi andi assign maxs maxu mins minu muli ori xori".split()
FLOAT_ATOMICS = "addf assign maximumf minimumf mulf".split()


def spelled(number: Static) -> str:
    return "?" if number is None else str(number)


def times(left: Static, right: Static) -> Static:
    return 0 if 0 in (left, right) else None if left is None or right is None else left * right


@dataclass(frozen=True)
class View:
    name: str
    element: Type
    sizes: list[int]  # when the program runs
    shape: list[Static]
    layout: Optional[tuple[Static, list[Static]]] = None

    @property
    def type(self) -> str:
        text = "".join(f"{spelled(size)}x" for size in self.shape) + str(self.element)
        if self.layout:
            offset, strides = self.layout
            text += f", strided<[{names([*map(spelled, strides)])}], offset: {spelled(offset)}>"
        return f"memref<{text}>"

    def strided(self) -> tuple[Static, list[Static]]:
        strides: list[Static] = [1]
        for size in reversed(self.shape):
            strides.insert(0, times(strides[0], size))
        return self.layout or (0, strides[1:])

    def at(self, indices: Sequence[Value]) -> str:
        return f"{self.name}[{names(indices)}]"


def extent(scope: Scope, number: int) -> tuple[str, Static]:
    """As an op writes it, and as a type knows it."""
    if scope.rng.random() < 0.4:
        return str(scope.constant(number, INDEX)), None
    return str(number), number


def define(scope: Scope, view: View, op: str) -> View:
    """`op` lacks only its result's type."""
    view = replace(view, name=scope.name())
    scope.add(f"{view.name} = {op} {view.type}")
    return view


def each_element(scope: Scope, view: View, visit: Callable[[Scope, list[Value]], None]) -> None:
    zero, one = scope.constant(0, INDEX), scope.constant(1, INDEX)
    indices, scopes = scope.fresh([INDEX] * len(view.sizes)), [scope]
    for dimension, index in enumerate(indices):
        outer = scopes[-1]
        position = outer.constant(dimension, INDEX)
        size = outer.emit(f"memref.dim {view.name}, {position} : {view.type}", INDEX)
        outer.add(f"scf.for {index} = {zero} to {size} step {one} {{")
        scopes.append(outer.inner([index]))
    visit(scopes.pop(), indices)
    for outer in reversed(scopes):
        outer.add("}")


def load(scope: Scope, view: View, indices: Sequence[Value]) -> Value:
    return scope.emit(f"memref.load {view.at(indices)} : {view.type}", view.element)


def show_all(scope: Scope, view: View) -> None:
    each_element(scope, view, lambda body, indices: body.show(load(body, view, indices)))


def allocate(scope: Scope, op: str, element: Type, sizes: list[int]) -> View:
    extents = [extent(scope, size) for size in sizes]
    dynamic = names([text for text, static in extents if static is None])
    alignment = scope.rng.choice([0, 0, 64, 256])
    stated = f" {{alignment = {alignment}}}" if alignment else ""
    view = define(scope, View("", element, sizes, [static for _, static in extents]),
                  f"memref.{op}({dynamic}){stated} :")
    if alignment:
        view = define(scope, view, f"memref.assume_alignment {view.name}, {alignment} :")
        address = scope.emit(
            f"memref.extract_aligned_pointer_as_index {view.name} : {view.type} -> index", INDEX)
        scope.show(scope.apply("arith.remui", address, scope.constant(alignment, INDEX)))
    return view


def initialize(scope: Scope, view: View) -> None:
    def store(body: Scope, indices: list[Value]) -> None:
        number = body.pick(INDEX)
        for index in indices:
            scaled = body.apply("arith.muli", number, body.constant(7, INDEX))
            number = body.apply("arith.addi", scaled, index)
        integer = I32 if view.element.is_float else view.element
        value = body.cast("arith.index_cast", number, integer)
        if view.element.is_float:
            value = body.cast("arith.sitofp", value, view.element)
        body.add(f"memref.store {value}, {view.at(indices)} : {view.type}")

    each_element(scope, view, store)


def new_global(scope: Scope, element: Type, sizes: list[int]) -> View:
    def elements(rest: list[int]) -> str:
        if rest:
            return f"[{names([elements(rest[1:]) for _ in range(rest[0])])}]"
        return f"{edge_integer(scope.rng, 8)}{'.5' if element.is_float else ''}"

    view = View(scope.name("@g"), element, sizes, [*sizes])
    scope.module.definitions.append(
        f'memref.global "private" {view.name} : {view.type} = dense<{elements(sizes)}>')
    return define(scope, view, f"memref.get_global {view.name} :")


def subview(scope: Scope, view: View) -> View:
    offset, old_strides = view.strided()
    may_drop = scope.rng.random() < 0.5
    sizes, shape, strides, extents = [], [], [], []
    for bound, old in zip(view.sizes, old_strides):
        first, step = scope.rng.randrange(bound), scope.rng.randint(1, 2)
        size = scope.rng.randint(1, (bound - first - 1) // step + 1)
        extents.append([extent(scope, number) for number in (first, size, step)])
        known_first, known_size, known_step = (static for _, static in extents[-1])
        shift = times(known_first, old)
        offset = None if offset is None or shift is None else offset + shift
        if not (may_drop and known_size == 1):
            sizes.append(size)
            shape.append(known_size)
            strides.append(times(known_step, old))
    lists = " ".join(f"[{names([row[column][0] for row in extents])}]" for column in range(3))
    return define(scope, View("", view.element, sizes, shape, (offset, strides)),
                  f"memref.subview {view.name}{lists} : {view.type} to")


def transposed(scope: Scope, view: View) -> View:
    rank = len(view.sizes)
    base = replace(view, name=scope.name(), sizes=[], shape=[], layout=None)
    offset, *parts = scope.fresh([INDEX] * (1 + 2 * rank))
    scope.add(f"{names([base.name, offset, *parts])} = memref.extract_strided_metadata {view.name}"
              f" : {view.type} -> {names([base.type, *[INDEX] * (1 + 2 * rank)])}")
    scope.keep(offset, *parts)
    sizes, strides = names(parts[:rank][::-1]), names(parts[rank:][::-1])
    return define(scope, View("", view.element, view.sizes[::-1], [None] * rank,
                              (None, [None] * rank)),
                  f"memref.reinterpret_cast {base.name} to offset: [{offset}], sizes: [{sizes}], "
                  f"strides: [{strides}] : {base.type} to")


def through_unranked(scope: Scope, view: View) -> View:
    name, unranked = scope.name(), f"memref<*x{view.element}>"
    scope.add(f"{name} = memref.cast {view.name} : {view.type} to {unranked}")
    scope.keep(scope.emit(f"memref.rank {name} : {unranked}", INDEX))
    if view.sizes:
        position = scope.below(len(view.sizes))
        scope.keep(scope.emit(f"memref.dim {name}, {position} : {unranked}", INDEX),
                   scope.emit(f"memref.dim {view.name}, {position} : {view.type}", INDEX))
    return define(scope, replace(view, shape=[*view.sizes], layout=view.strided()),
                  f"memref.cast {name} : {unranked} to")


def copied_back(scope: Scope, view: View) -> View:
    spare = allocate(scope, "alloc", view.element, view.sizes)
    scope.add(f"memref.copy {view.name}, {spare.name} : {view.type} to {spare.type}")
    access(scope, spare)
    scope.add(f"memref.copy {spare.name}, {view.name} : {spare.type} to {view.type}")
    scope.add(f"memref.dealloc {spare.name} : {spare.type}")
    return view


def access(scope: Scope, view: View) -> None:
    indices, value = [scope.below(size) for size in view.sizes], scope.pick(view.element)
    action = scope.rng.choice(["load", "load", "store", "store", "atomic"])
    if action == "load":
        scope.keep(load(scope, view, indices))
    elif action == "store" or view.element == INDEX:
        scope.add(f"memref.store {value}, {view.at(indices)} : {view.type}")
    else:
        kind = scope.rng.choice(FLOAT_ATOMICS if view.element.is_float else INTEGER_ATOMICS)
        scope.keep(scope.emit(f"memref.atomic_rmw {kind} {value}, {view.at(indices)} : "
                              f"({view.element}, {view.type}) -> {view.element}", view.element))


def buffer(scope: Scope) -> None:
    if scope.depth >= MAX_DEPTH:
        return
    element = scope.rng.choice([I8, I32, I64, INDEX, F32, F64])
    sizes = [scope.rng.randint(1, 4) for _ in range(scope.rng.randint(0, 3))]
    op = scope.rng.choice(["alloc", "alloca", "global" if prod(sizes) < 20 else "alloc"])
    if op == "global":
        whole = new_global(scope, element, sizes)
    else:
        whole = allocate(scope, op, element, sizes)
        initialize(scope, whole)
    views = [whole]
    for _ in range(scope.rng.randint(0, 3)):
        derive = scope.rng.choice([subview, subview, transposed, through_unranked, copied_back])
        views.append(derive(scope, views[-1]))
    user = scope.inner()
    user.accesses.append(lambda body: access(body, body.rng.choice(views)))
    for _ in range(2):
        user.accesses[-1](user.fill(1))
    for view in {view.name: view for view in (views[-1], whole)}.values():
        show_all(scope, view)
    if op == "alloc":
        scope.add(f"memref.dealloc {whole.name} : {whole.type}")


def use_buffer(scope: Scope) -> None:
    if scope.accesses:
        scope.rng.choice(scope.accesses)(scope)


STATEMENTS = [buffer] * 3 + [use_buffer] * 6
