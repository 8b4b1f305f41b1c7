"""What a program is made of."""

from dataclasses import dataclass, field

# Each tag's parent. All but Stop carry a serial number, which must be dropped once, and an i64.
PARENTS = {"Error": None, "Io": "Error", "Disk": "Io", "Parse": "Error", "Other": None,
           "Stop": None}

# Conditions come from a linear congruential generator, so that no optimizer can foresee them.
MULTIPLIER, INCREMENT = 1103515245, 12345


@dataclass(frozen=True)
class Value:
    name: str
    type: str


@dataclass
class Region:
    arguments: list[Value]
    steps: list["Step"]
    yielded: list[Value]
    has_two_blocks: bool = False


@dataclass
class Step:
    kind: str
    operands: list[Value] = field(default_factory=list)
    results: list[Value] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    name: str = ""  # a tag, a label, a kind of scope or a way to call
    number: int = 0  # a constant, a callee or a count of turns
    tags: list[str] = field(default_factory=list)  # of a try's handlers; "" is catch_all


Program = list[Region]  # its functions, each of which may call the later ones
