"""Compare the tools with upstream's on real inputs, and show that they scale linearly.

  speed       parse, verify and print; export; import; start-up
  forms       parse, verify and print, with inline locations, generic ops or an attribute on each
  passes      the optimizer on unoptimized C and C++
  lowering    the structured dialects to the LLVM dialect, at 5 MB and at 50 MB
  bytecode    reading it, against upstream and against our own text
  editor      the language server, on a file of 10 MB
  exceptions  the code for eh, against clang's for the same C++
  phases      where our time goes, and how much of it is serial
  scaling     each of several shapes at 10,000 and at 100,000

Every figure is the least of several runs, and the two sides take turns. Tables are Markdown.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import editor
import exceptions
from inputs import INPUTS, LLVM_BIN, UNOPTIMIZED, Input, generate
from kernels import kernels
from shapes import SHAPES
from timing import (Command, CommandFailed, Cost, Row, Stopwatch, growth, milliseconds,
                    print_ratios, print_table)

JOBS = {"opt": "Parse, verify and print", "export": "Export", "import": "Import"}
ONE_THREAD = "--mlir-disable-threading"
PIPELINE = "--pass-pipeline=builtin.module(llvm.func(sroa,mem2reg,canonicalize,cse))"
SIMPLIFY = ["--sroa", "--mem2reg", "--canonicalize", "--cse", "--symbol-dce"]
SHAPE_PASSES = ["llvm-add-funclet-bundles", "inline", "sroa", "mem2reg", "sccp", "canonicalize",
                "loop-invariant-code-motion", "cse", "dce", "symbol-dce"]
UPSTREAM_LOWERING = """--expand-strided-metadata --lower-affine
    --convert-scf-to-cf=allow-pattern-rollback=0 --convert-to-llvm=allow-pattern-rollback=0
    --reconcile-unrealized-casts""".split()
UPSTREAM_OPT = LLVM_BIN / "mlir-opt"
START_UP_RUNS = 50
SMALL, LARGE = 10_000, 100_000
LOWERED_BYTES = 5_000_000
EDITED_BYTES = 10_000_000
EDIT_COUNTS = [10, 100, 1000]
MANY_CORES = [16, 64]


def megabytes(file: Path) -> str:
    return f"{file.stat().st_size / 1e6:.1f}"


def against(ours: Cost, theirs: Cost) -> Row:
    return ({"our ms": milliseconds(ours.clock), "upstream ms": milliseconds(theirs.clock),
             "our MB": f"{ours.megabytes:.0f}", "upstream MB": f"{theirs.megabytes:.0f}"},
            {"less time": theirs.clock / ours.clock,
             "less memory": theirs.megabytes / ours.megabytes})


def number_each_op(generic: str) -> str:
    """Gives each plain op an attribute of its own. Upstream can't read one on a landingpad."""
    numbers = count()
    return re.sub(r'^( +(?:%\S+ = )?"llvm\.(?!landingpad).*[^}]) : \(',
                  lambda op: f"{op[1]} {{id = {next(numbers)}}} : (", generic, flags=re.MULTILINE)


@dataclass
class Benchmark(Stopwatch):
    inputs: Path
    scratch: Path
    only: str

    @property
    def opt(self) -> Path:
        return self.bin / "mlir-c-opt"

    def real(self, items: list[Input]) -> list[Input]:
        items = [item for item in items if self.only in item.name] or items
        generate(self.inputs, items)
        return items

    def mlir(self, item: Input) -> Path:
        return item.path(self.inputs, ".mlir")

    def commands(self, job: str, item: Input) -> tuple[Command, Command]:
        """Ours and upstream's. The tools take the same arguments."""
        arguments: dict[str, Command] = {
            "opt": [*item.print_flags, self.mlir(item)],
            "export": ["--mlir-to-llvmir", self.mlir(item)],
            "import": ["--import-llvm", *item.print_flags, item.path(self.inputs, ".ll")],
        }
        tool = "opt" if job == "opt" else "translate"
        return ([self.bin / f"mlir-c-{tool}", *arguments[job]],
                [LLVM_BIN / f"mlir-{tool}", *arguments[job]])

    def llvm_floor(self, export: Command) -> float:
        exported = self.scratch / "exported.ll"
        self.measure([*export, "-o", exported])
        return min(float(subprocess.check_output([self.bin / "mlirc-llvm-floor", exported]))
                   for _ in range(self.runs))

    def speed_row(self, job: str, item: Input) -> Row:
        commands = self.commands(job, item)
        ours, theirs = self.in_turn(*commands)
        figures, ratios = against(ours, theirs)
        if job == "opt":
            alone = self.in_turn(*([*command, ONE_THREAD] for command in commands))
            ratios["less CPU on one thread"] = alone[1].cpu / alone[0].cpu
        if job == "export":
            ratios["of LLVM's floor"] = ours.clock / self.llvm_floor(commands[0])
        return {"MB": megabytes(Path(commands[0][-1])), **figures}, ratios

    def speed(self) -> None:
        for job, title in JOBS.items():
            print_ratios(title, {item.name: self.speed_row(job, item)
                                 for item in self.real(INPUTS)})
        empty = self.scratch / "empty.mlir"
        empty.touch()
        costs = self.in_turn([self.opt, empty], [UPSTREAM_OPT, empty], runs=START_UP_RUNS)
        print_ratios("Start-up", {"empty": against(*costs)})

    def forms(self) -> None:
        def printed(*arguments: str | Path) -> str:
            return subprocess.check_output([self.opt, *arguments], text=True)

        rows, file = {}, self.scratch / "form.mlir"
        generic = ["--mlir-print-op-generic"]
        inline = ["--mlir-print-local-scope", "--mlir-print-debuginfo"]
        for item in self.real([item for item in INPUTS if item.flags == ("-O2",)]):
            source = self.mlir(item)
            generic_text = printed(source, *generic)
            forms: list[tuple[str, str, list[str]]] = [
                ("inline locations", printed(source, *inline), inline),
                ("generic", generic_text, generic),
                ("own attributes", number_each_op(generic_text), [])]
            for form, text, flags in forms:
                file.write_text(text)
                file.write_text(printed(file, *flags))
                figures, ratios = against(*self.in_turn([self.opt, *flags, file],
                                                        [UPSTREAM_OPT, *flags, file]))
                rows[f"{item.name}, {form}"] = {"MB": megabytes(file), **figures}, ratios
        print_ratios("Other forms of the text", rows)

    def op_count(self, command: Command) -> int:
        generic = subprocess.check_output([*command, "--mlir-print-op-generic"])
        return len(re.findall(rb'^ *(?:%\S+ = )?"\w+\.', generic, re.MULTILINE))

    def passes(self) -> None:
        nested, whole = {}, {}
        for item in self.real(UNOPTIMIZED):
            file = self.mlir(item)
            ours, theirs, alone = self.in_turn(
                [self.opt, PIPELINE, file], [UPSTREAM_OPT, PIPELINE, file],
                [self.opt, PIPELINE, ONE_THREAD, file])
            figures, ratios = against(ours, theirs)
            nested[item.name] = ({"MB": megabytes(file), **figures},
                                 {**ratios, "faster than one thread": alone.clock / ours.clock})
            commands: list[Command] = [[tool, *SIMPLIFY, file] for tool in (self.opt, UPSTREAM_OPT)]
            ours, theirs, inlined = self.in_turn(*commands, [self.opt, "--inline", *SIMPLIFY, file])
            our_ops, their_ops = map(self.op_count, commands)
            whole[item.name] = (
                {"our ops": f"{our_ops:,}", "upstream ops": f"{their_ops:,}"},
                {"ops": our_ops / their_ops, "less CPU": theirs.cpu / ours.cpu,
                 "less memory": theirs.megabytes / ours.megabytes,
                 "time with --inline": inlined.clock / ours.clock})
        print_ratios("Passes on each function", nested)
        print_ratios("Passes on the module", whole)

    def kernels_file(self, size: int) -> Path:
        file = self.scratch / f"kernels-{size}.mlir"
        file.write_text(kernels(size))
        return file

    def lowering(self) -> None:
        small, large = self.kernels_file(LOWERED_BYTES), self.kernels_file(10 * LOWERED_BYTES)
        lower: Command = [self.opt, "--convert-to-llvm"]
        ours, theirs, grown = self.in_turn(
            [*lower, small], [UPSTREAM_OPT, *UPSTREAM_LOWERING, small], [*lower, large])
        figures, ratios = against(ours, theirs)
        print_ratios("Parse, lower to the LLVM dialect and print", {"kernels": (
            {"MB": megabytes(small), **figures},
            {**ratios, "time at 10x": grown.clock / ours.clock,
             "memory at 10x": grown.megabytes / ours.megabytes})})

    def bytecode(self) -> None:
        """Both read upstream's file, on one thread. Upstream's `Parser` includes verifying."""
        stored, rows = self.scratch / "stored.mlirbc", {}
        ours: Command = [self.opt, "--mlir-timing", ONE_THREAD]
        upstream: Command = [UPSTREAM_OPT, ONE_THREAD, "--emit-bytecode"]
        for item in self.real(INPUTS):
            self.measure([*upstream, self.mlir(item), "-o", stored])
            costs = self.in_turn([*ours, stored], [*ours, self.mlir(item)],
                                 [*upstream, "--mlir-timing", stored])
            read, parsed, theirs = (cost.phases["Parser"] + cost.phases.get("Verifier", 0)
                                    for cost in costs)
            rows[item.name] = (
                {"MB": megabytes(stored), "our ms": milliseconds(read),
                 "our text ms": milliseconds(parsed), "upstream ms": milliseconds(theirs)},
                {"less than text": parsed / read, "less time": theirs / read})
        print_ratios("Read and verify bytecode", rows)

    def editor(self) -> None:
        text, server = kernels(EDITED_BYTES), [str(self.bin / "mlir-c-lsp")]
        upstream = [str(LLVM_BIN / "mlir-lsp-server"), "--log=error"]
        ours, theirs = (editor.seconds_per_edit(each, text, self.runs)
                        for each in (server, upstream))
        sizes = editor.megabytes_after(server, text, EDIT_COUNTS)
        print_ratios("Diagnostics after an edit", {"kernels": (
            {"MB": f"{len(text) / 1e6:.1f}", "our ms": milliseconds(ours),
             "upstream ms": milliseconds(theirs),
             **{f"MB after {edits:,}": f"{size:.0f}" for edits, size in zip(EDIT_COUNTS, sizes)}},
            {"less time": theirs / ours})})

    def exceptions(self) -> None:
        print_table("Code for exceptions", *exceptions.measure(self.bin, self.scratch))

    def phase_rows(self, job: str, commands: list[Command]) -> list[list[str]]:
        """By Amdahl's law, two threads take (1 + serial share) / 2 of the time of one."""
        costs = [self.in_turn([*command, "--mlir-timing", "--threads=1"],
                              [*command, "--mlir-timing", "--threads=2"]) for command in commands]
        rows = []
        for phase in costs[0][0].phases:
            one, two = (sum(pair[side].phases[phase] for pair in costs) for side in (0, 1))
            if one < 0.03 * sum(pair[0].phases["Total"] for pair in costs):
                continue
            serial = min(1.0, max(0.0, 2 * two / one - 1))
            rows.append([f"{job}: {phase}", milliseconds(one), milliseconds(two), f"{serial:.0%}",
                         *(milliseconds(one * (serial + (1 - serial) / cores))
                           for cores in MANY_CORES)])
        return rows

    def phases(self) -> None:
        jobs = {job: [self.commands(job, item)[0] for item in self.real(INPUTS)] for job in JOBS}
        jobs["passes"] = [[self.opt, *SIMPLIFY, self.mlir(item)] for item in self.real(UNOPTIMIZED)]
        jobs["lowering"] = [[self.opt, "--convert-to-llvm", self.kernels_file(LOWERED_BYTES)]]
        print_table("Phases: ms, summed over the inputs",
                    ["phase", "1 thread", "2 threads", "serial",
                     *(f"expected on {cores}" for cores in MANY_CORES)],
                    [row for job in jobs for row in self.phase_rows(job, jobs[job])])

    def shape_costs(self, shape: str, size: int) -> tuple[list[float], list[float]]:
        """The seconds of each step, and the megabytes of each tool's run."""
        mlir, llvm_ir = self.scratch / "shape.mlir", self.scratch / "shape.ll"
        mlir.write_text("\n".join(SHAPES[shape](size)) + "\n")
        opt: Command = [self.opt, "--mlir-timing", ONE_THREAD, mlir]
        translate: Command = [self.bin / "mlir-c-translate", ONE_THREAD]
        plain, passes, export, imported = self.in_turn(
            opt, [*opt, *(f"--{name}" for name in SHAPE_PASSES)],
            [*translate, "--to-llvmir", mlir, "-o", llvm_ir],
            [*translate, "--from-llvmir", llvm_ir])
        return ([plain.phases["Parser"], plain.phases["Verifier"], plain.phases["Output"],
                 sum(passes.phases[name] for name in SHAPE_PASSES), export.cpu, imported.cpu],
                [cost.megabytes for cost in (plain, passes, export, imported)])

    def scaling(self) -> None:
        times, sizes = [], []
        for shape in [name for name in SHAPES if self.only in name] or SHAPES:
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


SECTIONS = {section.__name__: section for section in (
    Benchmark.speed, Benchmark.forms, Benchmark.passes, Benchmark.lowering, Benchmark.bytecode,
    Benchmark.editor, Benchmark.exceptions, Benchmark.phases, Benchmark.scaling)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="default: all")
    parser.add_argument("--bin", type=Path, required=True, help="where the tools are built")
    parser.add_argument("--inputs", type=Path, required=True, help="where to keep the real inputs")
    parser.add_argument("--runs", type=int, default=3, help="how often to run each command")
    parser.add_argument("--only", default="",
                        help="the inputs or shapes whose name contains this, where there are any")
    options = parser.parse_args()
    if not set(options.sections) <= set(SECTIONS):
        parser.error(f"the sections are {', '.join(SECTIONS)}")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options.bin, options.runs, options.inputs, Path(scratch),
                              options.only)
        try:
            for name in options.sections or SECTIONS:
                SECTIONS[name](benchmark)
        except CommandFailed as failure:
            sys.exit(str(failure))


if __name__ == "__main__":
    main()
