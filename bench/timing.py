"""Time commands in turn, and print tables in Markdown."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from typing import Sequence

Command = list[str | Path]


class CommandFailed(Exception):
    pass


@dataclass
class Cost:
    clock: float
    cpu: float
    megabytes: float
    phases: dict[str, float]


def least(costs: Sequence[Cost]) -> Cost:
    return Cost(min(cost.clock for cost in costs), min(cost.cpu for cost in costs),
                min(cost.megabytes for cost in costs),
                {name: min(cost.phases[name] for cost in costs) for name in costs[0].phases})


@dataclass
class Stopwatch:
    bin: Path
    runs: int

    def measure(self, command: Command) -> Cost:
        done = subprocess.run([self.bin / "mlirc-measure", *command], capture_output=True,
                              text=True, errors="replace")
        if done.returncode:
            raise CommandFailed(f"{' '.join(map(str, command))} failed:\n{done.stderr[:2000]}")
        clock, cpu, peak = map(float, done.stdout.split())
        phases = re.findall(r"^ +([\d.]+) \( *[\d.]+%\)  (.+)$", done.stderr, re.MULTILINE)
        return Cost(clock, cpu, peak / 1e6, {name: float(time) for time, name in phases})

    def in_turn(self, *commands: Command, runs: int = 0) -> list[Cost]:
        rounds = [[self.measure(command) for command in commands] for _ in range(runs or self.runs)]
        return [least(costs) for costs in zip(*rounds)]


def print_table(title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(heads, *rows)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    print(f"\n### {title}\n")
    for row in (heads, rule, *rows):
        cells = [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]
        print("| " + " | ".join(cells) + " |", flush=True)


# The figures of one input, and the ratios between them, each under its column's head.
Row = tuple[dict[str, str], dict[str, float]]


def print_ratios(title: str, rows: dict[str, Row]) -> None:
    """Prints a line for each input, and one for the geometric means of the ratios."""
    figures, ratios = next(iter(rows.values()))
    if len(rows) > 1:
        means = {head: geometric_mean(row[1][head] for row in rows.values()) for head in ratios}
        rows = {**rows, "geometric mean": (dict.fromkeys(figures, ""), means)}
    print_table(title, ["input", *figures, *ratios],
                [[name, *row[0].values(), *(f"{ratio:.{2 if ratio < 2 else 1}f}x"
                                            for ratio in row[1].values())]
                 for name, row in rows.items()])


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.001 else 1 if seconds < 0.1 else 0}f}"


def growth(small: float, large: float) -> str:
    return f"{large / small:.0f}x" if small else "-"
