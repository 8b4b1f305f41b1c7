"""Runs a program by the rules of docs/eh.md."""

from typing import Optional, Sequence

from .tree import INCREMENT, MULTIPLIER, PARENTS, Program, Region, Step, Value

RUNS = 3  # of a program's first function
LONGEST_TRACE = 400
Values = dict[Value, int]


class Unfit(Exception):
    """The program aborts, or prints too much."""


class Exit(Exception):
    def __init__(self, label: str, values: list[int]):
        self.label, self.values = label, values


class Thrown(Exception):
    def __init__(self, tag: str, serial: int, number: int):
        self.tag, self.serial, self.number = tag, serial, number
        self.is_taken = False
        self.holders = 0  # the catch_all handlers and finally actions that are running for it

    def is_a(self, wanted: str) -> bool:
        tag: Optional[str] = self.tag
        while tag and tag != wanted:
            tag = PARENTS[tag]
        return tag is not None


class Interpreter:
    def __init__(self, program: Program, seed: int):
        self.program, self.state = program, seed
        self.trace: list[int] = []
        self.serials = self.live = 0

    def print(self, number: int) -> None:
        self.trace.append(number)
        if len(self.trace) > LONGEST_TRACE:
            raise Unfit

    def flip(self) -> bool:
        self.state = (self.state * MULTIPLIER + INCREMENT) % 2**32
        return self.state >> 16 & 1 == 1

    def new_exception(self, tag: str, number: int) -> Thrown:
        if tag != "Stop":
            self.serials += 1
            self.live += 1
        return Thrown(tag, self.serials, number)

    def drop(self, thrown: Thrown) -> None:
        if thrown.tag != "Stop" and not thrown.is_taken:
            self.live -= 1
            self.print(-thrown.serial)
        thrown.is_taken = True

    def region(self, region: Region, values: Values, handled: Optional[Thrown],
               arguments: Sequence[int] = ()) -> list[int]:
        values.update(zip(region.arguments, arguments))
        for step in region.steps:
            values.update(zip(step.results, self.step(step, values, handled)))
        return [values[value] for value in region.yielded]

    def step(self, step: Step, values: Values, handled: Optional[Thrown]) -> list[int]:
        operands = [values[value] for value in step.operands]
        match step.kind:
            case "note" | "stack":
                self.print(operands[0] + step.number)
                return [operands[0] + step.number]
            case "call":
                return self.region(self.program[step.number], {}, None, operands)
            case "throw":
                raise self.new_exception(step.name, operands[0])
            case "rethrow":
                assert handled
                raise self.new_exception(handled.tag, operands[0]) if step.name else handled
            case "exit":
                raise Exit(step.name, operands)
            case "if":
                taken = step.regions[:1] if self.flip() else step.regions[1:]
                return self.region(taken[0], values, handled) if taken else []
            case "for":
                for _ in range(step.number):
                    operands = self.region(step.regions[0], values, handled, operands)
                return operands
            case "scope":
                return self.scope(step, values, handled)
        try:
            return self.region(step.regions[0], values, handled)
        except Exit as exit:
            if step.kind != "block" or exit.label != step.name:
                raise
            return exit.values
        except Thrown as thrown:
            return self.handle(step, values, thrown)

    def handle(self, step: Step, values: Values, thrown: Thrown) -> list[int]:
        for tag, handler in zip(step.tags, step.regions[1:]):
            if not tag:
                return self.hold(thrown, handler, values, thrown, rethrows=False)
            if thrown.is_a(tag):
                if thrown.is_taken:
                    raise Unfit
                self.drop(thrown)
                return self.region(handler, values, thrown, [thrown.number])
        raise thrown

    def hold(self, thrown: Thrown, region: Region, values: Values, handled: Optional[Thrown],
             rethrows: bool) -> list[int]:
        """Runs a region while the exception lives. The last to let go of it destroys it."""
        thrown.holders += 1
        goes_on = False
        try:
            results = self.region(region, values, handled)
            if rethrows:
                raise thrown
            return results
        except Thrown as leaving:
            goes_on = leaving is thrown
            raise
        finally:
            thrown.holders -= 1
            if not thrown.holders and not goes_on:
                self.drop(thrown)

    def scope(self, step: Step, values: Values, handled: Optional[Thrown]) -> list[int]:
        body, action = step.regions
        try:
            results = self.region(body, values, handled)
        except Exit:
            if step.name != "on_unwind":
                self.region(action, values, handled)
            raise
        except Thrown as thrown:
            if step.name == "finally":
                self.hold(thrown, action, values, handled, rethrows=True)
            try:
                self.region(action, values, handled)
            except Thrown as error:
                raise Unfit from error
            raise
        if step.name != "on_unwind":
            self.region(action, values, handled)
        return results


def trace_of(program: Program, seed: int) -> list[int]:
    interpreter = Interpreter(program, seed)
    for run in range(RUNS):
        try:
            interpreter.print(interpreter.region(program[0], {}, None, [run, 7])[0])
        except Thrown as thrown:
            interpreter.drop(thrown)
    assert not interpreter.live
    return interpreter.trace + [interpreter.live]
