"""Tries each kind of pad under each personality on each target.

Export must accept just the pairings that are listed here, and llc must write both the handler and
an exception table for each of those.
"""
import re
import subprocess

V0, SEH0, SJ0 = (f"__gxx_personality_{version}" for version in ("v0", "seh0", "sj0"))
OWN = "a_language_personality"
CXX, SEH, SEH_X86 = "__CxxFrameHandler3", "__C_specific_handler", "_except_handler3"
WASM = "__gxx_wasm_personality_v0"
ACCEPTED = {  # triple: the personalities for landingpads, and those for funclets
    "x86_64-linux-gnu": ([V0, OWN], []),
    "armv7-linux-gnueabihf": ([V0, OWN], []),
    "arm64-apple-macos": ([V0, OWN], []),
    "armv7-apple-ios": ([SJ0, OWN], []),
    "x86_64-pc-windows-msvc": ([SEH0, OWN], [CXX, SEH]),
    "x86_64-w64-windows-gnu": ([SEH0, OWN], [CXX, SEH]),
    "aarch64-pc-windows-msvc": ([SEH0, OWN], [CXX, SEH]),
    "x86_64-unknown-uefi": ([SEH0, OWN], [CXX, SEH]),
    "thumbv7-pc-windows-msvc": ([SEH0, OWN], []),
    "i686-pc-windows-msvc": ([], [CXX, SEH_X86]),
    "i686-w64-windows-gnu": ([V0, OWN], []),
    "i686-unknown-windows-itanium": ([V0, OWN], []),
    "wasm32-unknown-wasi": ([], [WASM]),
    "nvptx64-nvidia-cuda": ([], []),
    "amdgcn-amd-amdhsa": ([], []),
}
ARGUMENTS = {CXX: "%null, %any, %null : !llvm.ptr, i32, !llvm.ptr", WASM: "%null : !llvm.ptr"}
TABLE = "except_table|cppxdata|ehtable|lsda|catch_all"
LANDINGPAD = """
  %e = llvm.landingpad (catch %null : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  llvm.call @handle() : () -> ()
  llvm.br ^done"""
FUNCLET = """
  %s = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %s [{}]
  llvm.call @handle() ["funclet"(%p : token)] : () -> ()
  llvm.catchret from %p to ^done"""


def module(triple, personality, is_funclet):
    pad = FUNCLET.format(ARGUMENTS.get(personality, "%filter : !llvm.ptr"))
    return f"""module attributes {{llvm.target_triple = "{triple}"}} {{
llvm.func @{personality}(...) -> i32
llvm.func @work()
llvm.func @handle()
llvm.func @f() attributes {{personality = @{personality}}} {{
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %any = llvm.mlir.constant(64 : i32) : i32
  %filter = llvm.mlir.addressof @work : !llvm.ptr
  llvm.invoke @work() to ^done unwind ^pad : () -> ()
^pad:{pad if is_funclet else LANDINGPAD}
^done:
  llvm.return
}} }}
"""


def run(command, text):
    return subprocess.run(command, input=text, capture_output=True, text=True)


refused = []
for triple, accepted in ACCEPTED.items():
    for is_funclet, personalities in enumerate(accepted):
        for personality in (V0, SEH0, SJ0, OWN, CXX, SEH, SEH_X86, WASM):
            source = module(triple, personality, is_funclet)
            if personality not in personalities:
                refused.append(source)
                continue
            exported = run(["mlir-c-translate", "--to-llvmir"], source)
            assert not exported.returncode, source + exported.stderr
            flags = ["-wasm-enable-eh", "-exception-model=wasm", "-mattr=+exception-handling"]
            code = run(["llc", "-O0", *flags * (personality == WASM)], exported.stdout).stdout
            assert re.search(r"\b_?handle\b", code), source + code
            assert re.search(TABLE, code), source + code

for source in refused:
    checked = run(["mlir-c-opt", "--verify-export"], source)
    assert re.search(r"error: 'llvm.(landingpad|catchswitch)'", checked.stderr), source
print(f"{len(refused)} pairings refused")
