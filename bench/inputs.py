#!/usr/bin/env python3
"""Generate the real inputs: compiler output for the programs in bench/programs.

Each input NAME is three files: NAME.ll from clang, NAME.mlir from upstream's importer, and
NAME.expected, which is what the program prints. Those that are up to date are kept.
"""

import argparse
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

LLVM_BIN = Path(os.environ.get("MLIRC_LLVM_BIN", "/usr/lib/llvm-22/bin"))
PROGRAMS = Path(__file__).resolve().parent / "programs"
DATA_FILES = {
    "FONT_FILE": "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "SOUND_FILE": "/usr/share/sounds/freedesktop/stereo/complete.oga",
}


@dataclass(frozen=True)
class Input:
    program: str
    flags: tuple[str, ...]
    runs_llvm_passes: bool = True

    @property
    def name(self) -> str:
        return Path(self.program).stem + "".join(self.flags) + (
            "" if self.runs_llvm_passes else "-raw")

    @property
    def print_flags(self) -> list[str]:
        """What keeps this input's debug info when it is printed as MLIR."""
        return ["--mlir-print-debuginfo"] if self.flags[-1].startswith("-g") else []

    def path(self, folder: Path, suffix: str) -> Path:
        return folder / (self.name + suffix)


INPUTS = [
    Input("stb.c", ("-O0",)),
    Input("stb.c", ("-O2",)),
    Input("stb.c", ("-O2", "-g")),
    Input("json.cpp", ("-O0",)),
    Input("json.cpp", ("-O2",)),
    # Upstream cannot export a static member as DWARF 5 describes it.
    Input("json.cpp", ("-O2", "-gdwarf-4")),
]
# What a front end hands to its optimizer. At -O0, clang would forbid optimizing.
UNOPTIMIZED = [Input(program, ("-O1",), runs_llvm_passes=False)
               for program in ("stb.c", "json.cpp")]


def run_program(llvm_ir: Path) -> bytes:
    """Compile a file of LLVM IR as it stands, run it, and return what it prints."""
    program = llvm_ir.with_suffix(".exe")
    subprocess.run([LLVM_BIN / "clang++", "-w", llvm_ir, "-o", program], check=True)
    try:
        return subprocess.run([program.resolve()], check=True, stdout=subprocess.PIPE).stdout
    finally:
        program.unlink()


def generate_one(item: Input, folder: Path) -> None:
    source = PROGRAMS / item.program
    expected = item.path(folder, ".expected")
    if expected.exists() and expected.stat().st_mtime > source.stat().st_mtime:
        return
    llvm_ir = item.path(folder, ".ll")
    defines = [f'-D{macro}="{path}"' for macro, path in DATA_FILES.items()]
    passes = [] if item.runs_llvm_passes else ["-Xclang", "-disable-llvm-passes"]
    subprocess.run([LLVM_BIN / "clang", "-S", "-emit-llvm", "-w", *item.flags, *passes, *defines,
                    item.program, "-o", llvm_ir.resolve()], check=True, cwd=PROGRAMS)
    subprocess.run([LLVM_BIN / "mlir-translate", "--import-llvm", *item.print_flags, llvm_ir,
                    "-o", item.path(folder, ".mlir")], check=True)
    expected.write_bytes(run_program(llvm_ir))


def generate(folder: Path, items: list[Input] = INPUTS) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda item: generate_one(item, folder), items))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to put them")
    generate(parser.parse_args().folder)
