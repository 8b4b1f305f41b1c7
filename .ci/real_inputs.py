"""Hold the tools to upstream's, and to the programs' own behaviour, on the real inputs."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from inputs import INPUTS, LLVM_BIN, Input, generate, run_program

PASSES = ["--sroa", "--mem2reg", "--inline", "--sroa", "--mem2reg", "--sccp", "--canonicalize",
          "--cse", "--loop-invariant-code-motion", "--dce", "--symbol-dce"]


class Mismatch(Exception):
    pass


def run(*command: str | Path, text: bytes = b"", is_quiet: bool = False) -> bytes:
    done = subprocess.run(command, input=text, capture_output=True, timeout=600)
    if done.returncode or (is_quiet and done.stderr):
        details = (done.stderr or done.stdout)[-3000:].decode(errors="replace")
        raise Mismatch(f"{Path(command[0]).name} exited with {done.returncode}:\n{details}")
    return done.stdout


@dataclass
class Trial:
    item: Input
    options: argparse.Namespace
    scratch: Path

    def given(self, suffix: str) -> Path:
        return self.item.path(self.options.inputs, suffix)

    def opt(self, *arguments: str | Path, text: bytes = b"") -> bytes:
        return run(self.options.bin / "mlir-c-opt", *self.item.print_flags, *arguments, text=text)

    def export_and_run(self, mlir: bytes) -> Path:
        exported = self.scratch / "ours.ll"
        run(self.options.bin / "mlir-c-translate", "--to-llvmir", "-o", exported, text=mlir)
        if run_program(exported) != self.given(".expected").read_bytes():
            raise Mismatch("the program prints something else")
        return exported

    def check_print(self) -> None:
        mlir = self.given(".mlir")
        if self.opt(mlir) != run(LLVM_BIN / "mlir-opt", *self.item.print_flags, mlir):
            raise Mismatch("the text differs from mlir-opt's")

    def check_export(self) -> None:
        mlir, theirs = self.given(".mlir"), self.scratch / "theirs.ll"
        ours = self.export_and_run(mlir.read_bytes())
        run(LLVM_BIN / "mlir-translate", "--mlir-to-llvmir", mlir, "-o", theirs)
        # Upstream leaves static locals and the globals of a namespace out of a unit's list.
        for each in theirs, ours:
            each.write_bytes(re.sub(rb", globals: !\d+", b"", each.read_bytes()))
        run(sys.executable, self.options.irdiff, theirs, ours)

    def check_import(self) -> None:
        imported = run(self.options.bin / "mlir-c-translate", "--from-llvmir", self.given(".ll"),
                       is_quiet=True)
        reduced = self.opt("--llvm-reduce-to-mlir-22", text=imported)
        run(LLVM_BIN / "mlir-translate", "--mlir-to-llvmir", "-o", os.devnull, text=reduced)
        exported = self.export_and_run(self.opt(text=imported))
        if not self.item.print_flags:  # a record that is ahead of its value comes back changed
            run(sys.executable, self.options.irdiff, self.given(".ll"), exported)

    def check_passes(self) -> None:
        self.export_and_run(self.opt(*PASSES, self.given(".mlir")))


CHECKS = {"print": Trial.check_print, "export": Trial.check_export, "import": Trial.check_import,
          "passes": Trial.check_passes}


def passes(item: Input, check: str, options: argparse.Namespace) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            CHECKS[check](Trial(item, options, Path(scratch)))
        except (Mismatch, subprocess.SubprocessError) as fault:
            print(f"{item.name} {check}: FAILED: {fault}", flush=True)
            return False
    print(f"{item.name} {check}: ok", flush=True)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True, help="where the tools are built")
    parser.add_argument("--inputs", type=Path, required=True, help="where to keep the real inputs")
    parser.add_argument("--irdiff", type=Path, required=True, help="compares two files of LLVM IR")
    parser.add_argument("--only", default="", help="the checks whose 'INPUT CHECK' contains this")
    options = parser.parse_args()
    generate(options.inputs)
    trials = [(item, check) for check in CHECKS for item in INPUTS
              if options.only in f"{item.name} {check}"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda trial: passes(trial[0], trial[1], options), trials))
    sys.exit(not results or not all(results))


if __name__ == "__main__":
    main()
