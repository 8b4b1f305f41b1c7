"""Compare the tools with upstream's on real inputs, and show that they scale linearly.

  speed    CPU time and peak memory against upstream 22, and export against LLVM's own floor
  phases   where our time goes
  bytecode time to read and verify bytecode, against upstream and against our own text
  lowering CPU time and peak memory of lowering a 5 MB module against upstream, and then of 50 MB
  scaling  each of several shapes at 10,000 and at 100,000

Every figure is the least of several runs, and the two sides take turns. Tables are Markdown.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from statistics import geometric_mean
from typing import Sequence

from inputs import INPUTS, LLVM_BIN, Input, generate
from kernels import kernels
from shapes import SHAPES

Command = list[str | Path]
JOBS = {"opt": "Parse, verify and print", "export": "Export", "import": "Import"}
PASSES = ["llvm-add-funclet-bundles", "inline", "sroa", "mem2reg", "cse", "dce", "symbol-dce"]
START_UP_RUNS = 20
SMALL, LARGE = 10_000, 100_000
LOWERED_BYTES = 5_000_000
UPSTREAM_LOWERING = """--expand-strided-metadata --lower-affine
    --convert-scf-to-cf=allow-pattern-rollback=0 --convert-to-llvm=allow-pattern-rollback=0
    --reconcile-unrealized-casts""".split()


class CommandFailed(Exception):
    pass


@dataclass
class Cost:
    seconds: float
    megabytes: float
    phases: dict[str, float]


def print_table(title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(heads, *rows)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    print(f"\n### {title}\n")
    for row in (heads, rule, *rows):
        cells = [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]
        print("| " + " | ".join(cells) + " |", flush=True)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f}"


def growth(small: float, large: float) -> str:
    return f"{large / small:.0f}x" if small else "-"


@dataclass
class Benchmark:
    bin: Path
    inputs: Path
    scratch: Path
    runs: int
    only: str

    def measure(self, command: Command) -> Cost:
        done = subprocess.run([self.bin / "mlirc-measure", *command], capture_output=True,
                              text=True, errors="replace")
        if done.returncode:
            raise CommandFailed(f"{' '.join(map(str, command))} failed:\n{done.stderr[:2000]}")
        seconds, peak = map(float, done.stdout.split())
        phases = re.findall(r"^ +([\d.]+) \( *[\d.]+%\)  (.+)$", done.stderr, re.MULTILINE)
        return Cost(seconds, peak / 1e6, {name: float(time) for time, name in phases})

    def in_turn(self, *commands: Command, runs: int = 0) -> list[Cost]:
        rounds = [[self.measure(command) for command in commands] for _ in range(runs or self.runs)]
        return [min(costs, key=attrgetter("seconds")) for costs in zip(*rounds)]

    def real_inputs(self) -> list[Input]:
        generate(self.inputs)
        return [item for item in INPUTS if self.only in item.name]

    def commands(self, job: str, item: Input) -> tuple[Command, Command]:
        """Ours and upstream's. The tools take the same arguments."""
        mlir, llvm_ir = item.path(self.inputs, ".mlir"), item.path(self.inputs, ".ll")
        arguments: dict[str, Command] = {
            "opt": [*item.print_flags, mlir],
            "export": ["--mlir-to-llvmir", mlir],
            "import": ["--import-llvm", *item.print_flags, llvm_ir],
        }
        tool = "opt" if job == "opt" else "translate"
        return ([self.bin / f"mlir-c-{tool}", *arguments[job]],
                [LLVM_BIN / f"mlir-{tool}", *arguments[job]])

    def floor(self, export: Command) -> float:
        exported = self.scratch / "exported.ll"
        self.measure([*export, "-o", exported])
        return min(float(subprocess.check_output([self.bin / "mlirc-llvm-floor", exported]))
                   for _ in range(self.runs))

    def compare(self, job: str) -> None:
        heads = ["input", "MB", "MB/s", "our ms", "upstream ms", "our MB", "upstream MB",
                 "less time", "less memory", *(["of LLVM's floor"] if job == "export" else [])]
        rows, ratios = [], []
        for item in self.real_inputs():
            commands = self.commands(job, item)
            ours, theirs = self.in_turn(*commands)
            size = Path(commands[0][-1]).stat().st_size / 1e6
            ratios.append([theirs.seconds / ours.seconds, theirs.megabytes / ours.megabytes])
            if job == "export":
                ratios[-1].append(ours.seconds / self.floor(commands[0]))
            rows.append([item.name, f"{size:.1f}", f"{size / ours.seconds:.0f}",
                         milliseconds(ours.seconds), milliseconds(theirs.seconds),
                         f"{ours.megabytes:.0f}", f"{theirs.megabytes:.0f}"])
        rows.append(["geometric mean"] + [""] * 6)
        ratios.append([geometric_mean(column) for column in zip(*ratios)])
        print_table(JOBS[job], heads, [row + [f"{ratio:.1f}x" for ratio in figures]
                                       for row, figures in zip(rows, ratios)])

    def speed(self) -> None:
        for job in JOBS:
            self.compare(job)
        empty = self.scratch / "empty.mlir"
        empty.touch()
        ours, theirs = self.in_turn([self.bin / "mlir-c-opt", empty],
                                    [LLVM_BIN / "mlir-opt", empty], runs=START_UP_RUNS)
        print_table("Start-up", ["input", "our ms", "upstream ms", "less time"],
                    [["empty", milliseconds(ours.seconds), milliseconds(theirs.seconds),
                      f"{theirs.seconds / ours.seconds:.1f}x"]])

    def phases(self) -> None:
        for job, title in JOBS.items():
            costs = {item.name: self.in_turn([*self.commands(job, item)[0], "--mlir-timing"])[0]
                     for item in self.real_inputs()}
            names = list(next(iter(costs.values())).phases)
            print_table(f"{title}: ms by phase", ["input", *names],
                        [[name, *(f"{cost.phases[phase] * 1000:.1f}" for phase in names)]
                         for name, cost in costs.items()])

    def bytecode(self) -> None:
        """Both read upstream's file, on one thread. Upstream's `Parser` includes verifying."""
        stored, rows = self.scratch / "stored.mlirbc", []
        ours: Command = [self.bin / "mlir-c-opt", "--mlir-timing", "--threads=1"]
        upstream: Command = [LLVM_BIN / "mlir-opt", "--mlir-disable-threading", "--emit-bytecode"]
        for item in self.real_inputs():
            text = item.path(self.inputs, ".mlir")
            self.measure([*upstream, text, "-o", stored])
            costs = self.in_turn([*ours, stored], [*ours, text],
                                 [*upstream, "--mlir-timing", stored])
            read, parsed, theirs = (cost.phases["Parser"] + cost.phases.get("Verifier", 0)
                                    for cost in costs)
            rows.append([item.name, f"{stored.stat().st_size / 1e6:.1f}",
                         *map(milliseconds, (read, parsed, theirs)),
                         f"{parsed / read:.1f}x", f"{theirs / read:.1f}x"])
        print_table("Read and verify bytecode", ["input", "MB", "our ms", "our text ms",
                                                 "upstream ms", "less than text", "less time"],
                    rows)

    def lowering(self) -> None:
        small, large = self.scratch / "small.mlir", self.scratch / "large.mlir"
        small.write_text(kernels(LOWERED_BYTES))
        large.write_text(kernels(10 * LOWERED_BYTES))
        lower: Command = [self.bin / "mlir-c-opt", "--convert-to-llvm"]
        ours, theirs, grown = self.in_turn(
            [*lower, small], [LLVM_BIN / "mlir-opt", *UPSTREAM_LOWERING, small], [*lower, large])
        print_table("Parse, lower to the LLVM dialect and print",
                    ["cost", "ours", "upstream", "less", "ours at ten times the size"],
                    [[name, f"{our:.0f}", f"{their:.0f}", f"{their / our:.1f}x",
                      f"{more:.0f} ({growth(our, more)})"]
                     for name, (our, their, more) in (
                         ("ms", [cost.seconds * 1000 for cost in (ours, theirs, grown)]),
                         ("MB", [cost.megabytes for cost in (ours, theirs, grown)]))])

    def shape_costs(self, shape: str, count: int) -> tuple[list[float], list[float]]:
        """The seconds of each step, and the megabytes of each tool's run."""
        mlir, llvm_ir = self.scratch / "shape.mlir", self.scratch / "shape.ll"
        mlir.write_text("\n".join(SHAPES[shape](count)) + "\n")
        opt: Command = [self.bin / "mlir-c-opt", "--mlir-timing", mlir]
        translate = self.bin / "mlir-c-translate"
        plain, passes, export, imported = self.in_turn(
            opt, [*opt, *(f"--{name}" for name in PASSES)],
            [translate, "--to-llvmir", mlir, "-o", llvm_ir], [translate, "--from-llvmir", llvm_ir])
        return ([plain.phases["Parser"], plain.phases["Verifier"], plain.phases["Output"],
                 sum(passes.phases[name] for name in PASSES), export.seconds, imported.seconds],
                [cost.megabytes for cost in (plain, passes, export, imported)])

    def scaling(self) -> None:
        times, sizes = [], []
        for shape in (name for name in SHAPES if self.only in name):
            small, large = self.shape_costs(shape, SMALL), self.shape_costs(shape, LARGE)
            times.append([shape, *(f"{after * 1000:.0f} ({growth(before, after)})"
                                   for before, after in zip(small[0], large[0]))])
            sizes.append([shape, *(f"{after:.0f} ({growth(before, after)})"
                                   for before, after in zip(small[1], large[1]))])
        title = f"at {LARGE:,}, and the growth from {SMALL:,}"
        print_table(f"Scaling: ms {title}",
                    ["shape", "parse", "verify", "print", "passes", "export", "import"], times)
        print_table(f"Scaling: peak MB {title}", ["shape", "opt", "passes", "export", "import"],
                    sizes)


def main() -> None:
    sections = {"speed": Benchmark.speed, "phases": Benchmark.phases,
                "bytecode": Benchmark.bytecode,
                "lowering": Benchmark.lowering, "scaling": Benchmark.scaling}
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="default: all")
    parser.add_argument("--bin", type=Path, required=True, help="where the tools are built")
    parser.add_argument("--inputs", type=Path, required=True, help="where to keep the real inputs")
    parser.add_argument("--runs", type=int, default=3, help="how often to run each command")
    parser.add_argument("--only", default="", help="the inputs or shapes whose name contains this")
    options = parser.parse_args()
    if not set(options.sections) <= set(sections):
        parser.error(f"the sections are {', '.join(sections)}")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options.bin, options.inputs, Path(scratch), options.runs,
                              options.only)
        try:
            for name in options.sections or sections:
                names = {"scaling": list(SHAPES), "lowering": ["kernels"]}.get(
                    name, [item.name for item in INPUTS])
                if any(options.only in known for known in names):
                    sections[name](benchmark)
        except CommandFailed as failure:
            sys.exit(str(failure))


if __name__ == "__main__":
    main()
