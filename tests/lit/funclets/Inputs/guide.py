"""guide.py GUIDE FOLDER RUN_TARGET: runs or checks each MLIR example of the guide.

The word after an example's opening fence says what it is. A `linux`, `windows` or `wasm` one must
print what its `// prints:` comments say. An `invalid` or `unsafe` one goes into the `frame`, and
must draw just the diagnostics that its `// error:` comments mark.
"""
import re
import subprocess
import sys
from pathlib import Path

WINDOWS = "x86_64-pc-windows-msvc"
guide, folder, run_target = Path(sys.argv[1]).read_text(), Path(sys.argv[2]), sys.argv[3]
examples = re.findall(r"^```mlir ?(\w*)\n(.*?)^```", guide, re.M | re.S)
shared = dict(examples)


def run(*command, text=None):
    return subprocess.run(command, input=text, capture_output=True, text=True)


def output_of(*command, text=None):
    done = run(*command, text=text)
    assert not done.returncode and not done.stderr, done.stdout + done.stderr
    return done.stdout


def module(triple, body):
    """Aliases must stand outside the module."""
    aliases = re.findall(r"^!\w+ = .*\n", body, re.M)
    body = re.sub(r"^!\w+ = .*\n", "", body, flags=re.M)
    return f'{"".join(aliases)}module attributes {{llvm.target_triple = "{triple}"}} {{\n{body}}}\n'


def try_on_host(_, text):
    output_of("mlir-c-translate", "--to-llvmir", "-o", folder / "program.ll", text=text)
    output_of("clang++", "-Wno-override-module", folder / "program.ll", "-o", folder / "program")
    assert output_of(folder / "program").split() == re.findall(r"// prints: (.*)", text)


def try_program(target, text):
    triple, prelude = ("wasm32", "") if target == "wasm" else (WINDOWS, shared["prelude"])
    source = module(triple, prelude + text)
    source = output_of("mlir-c-opt", "--llvm-add-funclet-bundles", text=source)
    output_of("mlir-c-translate", "--to-llvmir", "-o", folder / "program.ll", text=source)
    printed = output_of(sys.executable, run_target, target, folder / "program.ll")
    assert printed.split() == re.findall(r"// prints: (.*)", text), printed


def try_fault(group, text):
    settings = dict(re.findall(r"// (personality|target): (.*)", text))
    personality = settings.get("personality", "__CxxFrameHandler3")
    body = shared["frame"].replace("  ...\n", text).replace("__CxxFrameHandler3", personality)
    body = body.replace("attributes {personality = @none} ", "")
    body = f"llvm.func @{personality}(...) -> i32\n{body}"
    source = module(settings.get("target", WINDOWS), body)
    marked = {str(number): line.partition("// error: ")[2]
              for number, line in enumerate(source.split("\n"), 1) if "// error: " in line}
    assert marked, text
    for command, severity in [
        (["mlir-c-translate", "--to-llvmir"], "error"),
        (["mlir-c-translate", "--to-llvmir", "--allow-unsafe-eh"],
         "error" if group == "invalid" else "warning"),
        (["mlir-c-opt"], "warning"),
    ]:
        done = run(*command, text=source)
        found = re.findall(r"^\S+:(\d+):\d+: (error|warning): (.*)", done.stderr, re.M)
        assert sorted(line for line, _, _ in found) == sorted(marked), text + done.stderr
        assert all(kind == severity and marked[line] in message
                   for line, kind, message in found), text + done.stderr
        assert done.returncode == (severity == "error"), done.stderr


folder.mkdir(exist_ok=True)
ACTIONS = {"linux": try_on_host, "windows": try_program, "wasm": try_program,
           "invalid": try_fault, "unsafe": try_fault}
for kind, example in examples:
    if kind not in ("prelude", "frame"):
        ACTIONS[kind](kind, example)
        print("tried", kind)
