"""Statements with regions, branches and calls. Every loop ends within a few trips."""

from typing import Sequence

from .scope import I1, I8, I32, I64, INDEX, Scope, Type, Value, declared, names, typed

MAX_DEPTH = 3


def finish(body: Scope, types: Sequence[Type], terminator: str = "scf.yield") -> None:
    body.add(f"{terminator} {typed(body.fill().pick_all(types))}")


def arrow(types: Sequence[Type]) -> str:
    return f" -> ({names(types)})" if types else ""


def assignments(arguments: Sequence[Value], values: Sequence[Value]) -> str:
    return names([f"{argument} = {value}" for argument, value in zip(arguments, values)])


def choice(scope: Scope) -> None:
    types = scope.some_types()
    results = scope.emit_all(f"scf.if {scope.pick(I1)}{arrow(types)} {{", types)
    finish(scope.inner(), types)
    if types or scope.rng.random() < 0.5:
        scope.add("} else {")
        finish(scope.inner(), types)
    scope.add("}")
    scope.keep(*results)


def counted_loop(scope: Scope) -> None:
    types, counter_type = scope.some_types(), scope.rng.choice([INDEX, INDEX, I8, I32])
    low = scope.apply("arith.subi", scope.below(4, counter_type), scope.constant(2, counter_type))
    high, step = scope.below(3, counter_type), scope.constant(scope.rng.randint(1, 3), counter_type)
    counter, *carried = scope.fresh([counter_type, *types])
    state = f" iter_args({assignments(carried, scope.pick_all(types))})" if types else ""
    results = scope.emit_all(f"scf.for {counter} = {low} to {high} step {step}{state}{arrow(types)}"
                             f" : {counter_type} {{", types)
    finish(scope.inner([counter, *carried]), types)
    scope.add("}")
    scope.keep(*results)


def while_loop(scope: Scope) -> None:
    taken, given = [I32, *scope.some_types()], [I32, *scope.some_types()]
    arguments = scope.fresh(taken)
    state = assignments(arguments, [scope.below(3, I32), *scope.pick_all(taken[1:])])
    results = scope.emit_all(f"scf.while ({state}) : ({names(taken)}){arrow(given)} {{", given)
    before = scope.inner(arguments).fill(1)
    goes_on = before.compare("sgt", arguments[0], before.constant(0, I32))
    before.add(f"scf.condition({goes_on}) {typed([arguments[0], *before.pick_all(given[1:])])}")
    arguments = scope.fresh(given)
    scope.add(f"}} do {{ ^body({declared(arguments)}):")
    after = scope.inner(arguments).fill(1)
    left = after.apply("arith.subi", arguments[0], after.constant(1, I32))
    after.add(f"scf.yield {typed([left, *after.pick_all(taken[1:])])}")
    scope.add("}")
    scope.keep(*results)


def index_switch(scope: Scope) -> None:
    types = scope.some_types()
    result_types = f" -> {names(types)}" if types else ""
    results = scope.emit_all(f"scf.index_switch {scope.below(4)}{result_types}", types)
    cases = scope.rng.sample(range(4), scope.rng.randint(0, 2))
    for label in [*(f"case {case}" for case in cases), "default"]:
        scope.add(f"{label} {{")
        finish(scope.inner(), types)
        scope.add("}")
    scope.keep(*results)


def branches(scope: Scope) -> None:
    """Blocks that branch forward, and a last one that loops."""
    types = scope.some_types()
    results = scope.emit_all(f"scf.execute_region{arrow(types)} {{", types)
    entry = scope.inner()
    blocks = [(scope.name("^b"), scope.fresh(scope.some_types())) for _ in range(3)]
    trap, loop, end = (scope.name("^b") for _ in range(3))
    never = entry.compare("ugt", entry.below(3), entry.constant(2, INDEX))
    entry.add(f'cf.assert {entry.apply("arith.xori", never, entry.constant(1, I1))}, "never"')

    def jump(body: Scope, first: int) -> str:
        if first == len(blocks):
            return f"{loop}({typed([body.below(3)])})"
        label, arguments = scope.rng.choice(blocks[first:])
        passed = body.pick_all([argument.type for argument in arguments])
        return f"{label}({typed(passed)})" if passed else label

    entry.add(f"cf.cond_br {never}, {trap}, {jump(entry, 0)}")
    for position, (label, arguments) in enumerate(blocks, 1):
        scope.add(f"{label}({declared(arguments)}):")
        body = scope.inner(arguments).fill(1)
        first, second, third = (jump(body, position) for _ in range(3))
        flag = body.below(3, scope.rng.choice([I8, I64]))
        body.add(scope.rng.choice([
            f"cf.br {first}", f"cf.cond_br {body.pick(I1)}, {first}, {second}",
            f"cf.switch {flag} : {flag.type}, [default: {first}, 0: {second}, 2: {third}]"]))
    scope.add(f"{trap}:")
    entry.add("ub.unreachable")
    trips, = scope.fresh([INDEX])
    scope.add(f"{loop}({declared([trips])}):")
    body = scope.inner([trips]).fill(1)
    left = body.apply("arith.subi", trips, body.constant(1, INDEX))
    goes_on = body.compare("sgt", left, body.constant(0, INDEX))
    body.add(f"cf.cond_br {goes_on}, {loop}({left} : index), {end}")
    scope.add(f"{end}:")
    finish(body, types)
    scope.add("}")
    scope.keep(*results)


def call(scope: Scope) -> None:
    callee, inputs, outputs = scope.name("@f"), scope.some_types(), scope.some_types()
    parameters = scope.fresh(inputs)
    body = Scope(scope.module, scope.depth + 1, values=[*parameters])
    finish(body, outputs, "func.return")
    scope.module.definitions += [
        f"func.func private {callee}({declared(parameters)}){arrow(outputs)} {{", *body.lines, "}"]
    signature = f"({names(inputs)}) -> ({names(outputs)})"
    address = scope.name()
    scope.add(f"{address} = func.constant {callee} : {signature}")
    for op in scope.rng.choices([f"call {callee}", f"call_indirect {address}"], [3, 1],
                                k=scope.rng.randint(1, 2)):
        arguments = names(scope.pick_all(inputs))
        scope.keep(*scope.emit_all(f"func.{op}({arguments}) : {signature}", outputs))


def nested(scope: Scope) -> None:
    if scope.depth < MAX_DEPTH:
        scope.rng.choice([choice, counted_loop, while_loop, index_switch, branches, call])(scope)


STATEMENTS = [nested] * 7
