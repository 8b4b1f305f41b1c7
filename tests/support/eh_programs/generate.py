"""Makes a random program."""

import random
from dataclasses import dataclass, replace
from typing import Optional, Sequence

from .tree import PARENTS, Program, Region, Step, Value

TYPES = ["i32", "i64"]
FUNCTIONS = 3
DEPTH = 5
COMPOUND_STEPS = 7  # in a function


@dataclass(frozen=True)
class Place:
    """What a step may use."""
    values: tuple[Value, ...] = ()
    labels: tuple[tuple[str, tuple[str, ...]], ...] = ()
    handler: Optional[str] = None  # the tag that a rethrow has; "" for catch_all
    depth: int = 0


class Generator:
    def __init__(self, chance: random.Random, function: int):
        self.chance, self.function = chance, function
        self.names, self.budget = 0, COMPOUND_STEPS

    def name(self) -> str:
        self.names += 1
        return f"%v{self.names}"

    def fresh(self, types: Sequence[str]) -> list[Value]:
        return [Value(self.name(), type) for type in types]

    def pick(self, place: Place, types: Sequence[str]) -> list[Value]:
        return [self.chance.choice([value for value in place.values if value.type == type][-3:])
                for type in types]

    def region(self, place: Place, results: Sequence[str], arguments: Sequence[str] = (),
               may_split: bool = True) -> Region:
        taken = self.fresh(arguments)
        place = replace(place, values=(*place.values, *taken), depth=place.depth + 1)
        steps = []
        for _ in range(self.chance.randint(1, 3)):
            steps.append(self.step(place))
            place = replace(place, values=(*place.values, *steps[-1].results))
        return Region(taken, steps, self.pick(place, results),
                      may_split and self.chance.random() < 0.15)

    def step(self, place: Place) -> Step:
        if self.budget and self.chance.random() > place.depth / (DEPTH + 1):
            self.budget -= 1
            return self.compound(place)
        kind = self.chance.choices(["note", "stack", "call", "jump"], [8, 1, 5, 8])[0]
        if kind == "jump":
            jump = self.jump(place)
            is_certain = self.chance.random() < 0.25
            return jump if is_certain else Step("if", regions=[Region([], [jump], [])])
        if kind == "call" and self.function + 1 < FUNCTIONS:
            return Step("call", self.pick(place, TYPES), self.fresh(["i32"]),
                        name=self.chance.choice(["direct", "indirect", "c"]),
                        number=self.chance.randrange(self.function + 1, FUNCTIONS))
        types = [self.chance.choice(TYPES)]
        return Step("stack" if kind == "stack" else "note", self.pick(place, types),
                    self.fresh(types), number=self.chance.randrange(1000))

    def jump(self, place: Place) -> Step:
        if place.handler is not None and self.chance.random() < 0.4:
            return Step("rethrow", self.pick(place, ["i64"]), name=place.handler)
        if place.labels and self.chance.random() < 0.5:
            label, types = self.chance.choice(place.labels)
            return Step("exit", self.pick(place, types), name=label)
        return Step("throw", self.pick(place, ["i64"]), name=self.chance.choice(list(PARENTS)))

    def compound(self, place: Place) -> Step:
        kind = self.chance.choices(["try", "scope", "block", "if", "for"], [5, 7, 4, 1, 1])[0]
        types = tuple(self.chance.choices(TYPES, k=self.chance.choice([0, 1, 1, 2])))
        step = Step(kind, results=self.fresh(types))
        if kind == "if":
            step.regions = [self.region(place, types, may_split=False) for _ in range(2)]
        elif kind == "for":
            step.operands, step.number = self.pick(place, types), self.chance.randint(2, 3)
            step.regions = [self.region(place, types, types, may_split=False)]
        elif kind == "block":
            step.name = self.name()
            inner = replace(place, labels=(*place.labels, (step.name, types)))
            step.regions = [self.region(inner, types)]
        elif kind == "try":
            self.fill_try(step, place, types)
        else:
            step.name = self.chance.choice(["cleanup", "on_unwind", "finally"])
            action = replace(place, labels=place.labels if step.name == "finally" else (),
                             handler=place.handler or None)
            step.regions = self.in_any_order((place, types, []), (action, (), []))
        return step

    def fill_try(self, step: Step, place: Place, types: Sequence[str]) -> None:
        step.tags = self.chance.sample(list(PARENTS), self.chance.randint(0, 2))
        if not step.tags or self.chance.random() < 0.4:
            step.tags.append("")
        handlers = [(replace(place, handler=tag), types, [] if tag in ("", "Stop") else ["i64"])
                    for tag in step.tags]
        step.regions = self.in_any_order((place, types, []), *handlers)

    def in_any_order(self, *wanted: tuple[Place, Sequence[str], Sequence[str]]) -> list[Region]:
        """So that the first region doesn't always use up the budget."""
        order = self.chance.sample(range(len(wanted)), len(wanted))
        regions = {i: self.region(*wanted[i]) for i in order}
        return [regions[i] for i in range(len(wanted))]


def random_program(chance: random.Random) -> Program:
    return [Generator(chance, i).region(Place(), ["i32"], TYPES) for i in range(FUNCTIONS)]
