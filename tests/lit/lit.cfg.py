"""How lit runs the tools' tests. To run one: lit-22 -v build/tests/lit/AREA/FILE."""

import os
import sys

import lit.formats

config = globals()["config"]
support = f"{config.project_root}/tests/support"

config.name = "mlir-c"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".ll", ".c", ".cpp", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = f"{config.project_root}/tests/lit"
config.test_exec_root = f"{config.build_root}/tests/lit"

config.environment["PATH"] = os.pathsep.join([
    f"{config.build_root}/bin", f"{config.build_root}/tests/bin", config.llvm_tools,
    os.environ["PATH"]])
config.environment["MLIRC_WINE_HOME"] = os.environ.get(
    "MLIRC_WINE_HOME", f"{config.build_root}/tests/wine")
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

# A sanitizer's finding must not pass for the exit status 1 that `not` expects.
for variable in ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"):
    config.environment[variable] = "abort_on_error=1"
config.available_features.add("sanitizers" if config.is_sanitized else "no-sanitizers")

# With --param shortcuts=always or never, small files take the paths of large ones, or none at all.
shortcuts = globals()["lit_config"].params.get("shortcuts")
if shortcuts:
    config.test_exec_root += f"-{shortcuts}"
    for tool in ("mlir-c-opt", "mlir-c-translate", "calc-opt", "lower-opt"):
        config.substitutions.append((rf"(?<![\w/'\"]){tool}(?= )",
                                     f"{tool} --shortcuts={shortcuts} --threads=3"))

config.substitutions += [
    ("%python", sys.executable),
    ("%root", config.project_root),
    ("%build", config.build_root),
    ("%run_windows", f"{sys.executable} {support}/run_target.py windows"),
    ("%run_wasm", f"{sys.executable} {support}/run_target.py wasm"),
]
