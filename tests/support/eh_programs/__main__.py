"""Runs random `eh` programs, and compares their output with the interpreter's."""

import argparse
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from . import module

RUN_TARGET = Path(__file__).resolve().parent.parent / "run_target.py"
SECONDS = 1200
BATCH = 250  # programs in a module

# Each platform's triple, and how run_target.py runs it. "jit" is mlir-c-run.
PLATFORMS = {
    "linux": ("x86_64-linux-gnu", ["linux", "x86_64-linux-gnu"]),
    "aarch64": ("aarch64-linux-gnu", ["linux", "aarch64-linux-gnu"]),
    "arm": ("arm-linux-gnueabihf", ["linux", "arm-linux-gnueabihf"]),
    "riscv64": ("riscv64-linux-gnu", ["linux", "riscv64-linux-gnu"]),
    "mingw": ("x86_64-w64-mingw32", ["mingw"]),
    "msvc": ("x86_64-pc-windows-msvc", ["windows"]),
    "wasm": ("wasm32", ["wasm"]),
}


def output_on(platform: str, level: str, source: Path) -> str:
    command = ["mlir-c-run", f"-O{level}", str(source)]
    if platform != "jit":
        triple, runner = PLATFORMS[platform]
        compiled = str(source.with_suffix(".o"))
        subprocess.run(["mlir-c-compile", f"-O{level}", f"--target={triple}", source,
                        "-o", compiled], check=True, timeout=SECONDS)
        command = [sys.executable, str(RUN_TARGET), *runner, compiled]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=SECONDS)
    return done.stdout + (f"exit status {done.returncode}\n" if done.returncode else "")


def report(title: str, actual: str, expected: str) -> None:
    wanted, got = expected.split("program ")[1:], actual.split("program ")[1:]
    faults = [(want, have) for want, have in zip(wanted, got + [""]) if want != have]
    print(f"{title}: {len(faults)} of the {len(got)} programs that started differ")
    for want, have in faults[:3]:
        print(f"  program {want.split()[0]} should print", *want.split()[1:])
        print("    but prints", *have.split()[1:])


def optimized_module(seeds: range, flags: str) -> tuple[str, str]:
    text, expected = module(seeds)
    if flags:
        text = subprocess.run(["mlir-c-opt", *shlex.split(flags)], input=text, text=True,
                              stdout=subprocess.PIPE, check=True, timeout=SECONDS).stdout
    return text, expected


def check(seeds: range, options: argparse.Namespace, source: Path) -> bool:
    text, expected = optimized_module(seeds, options.opt_flags)
    source.write_text(text)
    all_agree = True
    for platform in options.platform:
        for level in options.levels:
            title = f"{platform} -O{level}, seeds {seeds[0]} to {seeds[-1]}"
            actual = output_on(platform, level, source)
            if actual == expected:
                print(f"{title}: {len(seeds)} programs agree", flush=True)
            else:
                report(title, actual, expected)
                all_agree = False
    return all_agree


def main() -> int:
    parser = argparse.ArgumentParser(prog="eh_programs", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first program")
    parser.add_argument("--programs", type=int, default=24)
    parser.add_argument("--platform", nargs="+", choices=["jit", *PLATFORMS], default=["jit"])
    parser.add_argument("--levels", nargs="+", choices="0123", default=["0", "2"])
    parser.add_argument("--opt-flags", default="", help="passes for mlir-c-opt to run first")
    parser.add_argument("--print", action="store_true", help="only print the module")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.programs)
    if options.print:
        print(optimized_module(seeds, options.opt_flags)[0])
        return 0
    with tempfile.TemporaryDirectory() as folder:
        verdicts = [check(seeds[first:first + BATCH], options, Path(folder) / "programs.mlir")
                    for first in range(0, len(seeds), BATCH)]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
