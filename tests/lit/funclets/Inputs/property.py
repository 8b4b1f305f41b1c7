"""Random nests of try, catch and cleanup, each written as both MLIR and LLVM IR.

  property.py SEED COUNT

The check must accept every nest, and the bundle pass must restore the bundles when they are taken
away. With one edge or token broken, the check must call invalid just what LLVM's verifier refuses.
"""
import copy
import random
import re
import subprocess
import sys
from dataclasses import dataclass, field

WASM = "__gxx_wasm_personality_v0"
MSVC = "__CxxFrameHandler3"


@dataclass
class Op:
    kind: str
    token: str = None  # the parent, the pad to leave or the bundle; None for none
    result: str = None
    targets: list = field(default_factory=list)
    unwind: str = None


@dataclass
class Scope:
    pad: str = None
    unwind: str = None
    in_cleanup: bool = False


class Nest:
    def __init__(self, rng, number):
        self.rng, self.name = rng, f"n{number}_"
        self.personality = rng.choice([MSVC, WASM])
        self.blocks = {}
        self.blocks[self.statements(self.block(), Scope(), 3)].append(Op("return"))

    def block(self, *ops):
        name = f"{self.name}b{len(self.blocks)}"
        self.blocks[name] = list(ops)
        return name

    def pad(self, kind, parent, **fields):
        op = Op(kind, parent, f"{self.name}t{len(self.blocks)}", **fields)
        return self.block(op), op

    def statements(self, at, scope, depth):
        """Each of these adds code to the block `at`, and returns the block where it ends."""
        choices = [self.call, self.with_cleanup, self.with_handlers, self.loop]
        if scope.in_cleanup and self.personality == MSVC:
            choices.remove(self.with_handlers)
        for _ in range(self.rng.randint(1, 2)):
            at = self.rng.choice(choices if depth else choices[:1])(at, scope, depth - 1)
        return at

    def call(self, at, scope, depth):
        if not scope.unwind or self.rng.random() < 0.1:
            self.blocks[at].append(Op("call", scope.pad))
            return at
        after = self.block()
        self.blocks[at].append(Op("invoke", scope.pad, targets=[after], unwind=scope.unwind))
        return after

    def loop(self, at, scope, depth):
        head, after = self.block(), self.block()
        self.blocks[at].append(Op("br", targets=[head]))
        self.blocks[self.statements(head, scope, depth)].append(Op("if", targets=[head, after]))
        return after

    def finish(self, at, op):
        self.blocks[at].append(op if self.rng.random() < 0.85 else Op("unreachable"))

    def with_cleanup(self, at, scope, depth):
        entry, pad = self.pad("cleanuppad", scope.pad)
        end = self.statements(entry, Scope(pad.result, scope.unwind, True), depth)
        self.finish(end, Op("cleanupret", pad.result, unwind=scope.unwind))
        return self.statements(at, Scope(scope.pad, entry, scope.in_cleanup), depth)

    def with_handlers(self, at, scope, depth):
        dispatch, switch = self.pad("catchswitch", scope.pad, unwind=scope.unwind)
        after = self.block()
        for _ in range(1 if self.personality == WASM else self.rng.randint(1, 2)):
            entry, pad = self.pad("catchpad", switch.result)
            switch.targets.append(entry)
            end = self.statements(entry, Scope(pad.result, scope.unwind, scope.in_cleanup), depth)
            self.finish(end, Op("catchret", pad.result, targets=[after]))
        end = self.statements(at, Scope(scope.pad, dispatch, scope.in_cleanup), depth)
        self.blocks[end].append(Op("br", targets=[after]))
        return after

    def ops(self):
        return [op for ops in self.blocks.values() for op in ops]

    def copy(self):
        return copy.deepcopy(self, {id(self.rng): self.rng})

    def broken(self):
        nest, rng = self.copy(), self.rng
        blocks = list(nest.blocks)[1:]
        pads = [name for name in blocks if nest.blocks[name][0].result]
        tokens = [op.result for op in nest.ops() if op.result]
        if not pads:
            return nest
        op = rng.choice([op for op in nest.ops() if op.token or op.unwind or op.result])
        what = rng.random()
        if what < 0.5 and op.kind in ("invoke", "cleanupret", "catchswitch"):
            to_caller = [None] if op.kind != "invoke" else []
            op.unwind = rng.choice(pads + to_caller + [rng.choice(blocks)])
        elif what < 0.6 and op.targets:
            op.targets[rng.randrange(len(op.targets))] = rng.choice(blocks)
        elif op.kind in ("catchpad", "catchret", "cleanupret"):
            op.token = rng.choice(tokens)
        else:
            op.token = rng.choice(tokens + [None])
        return nest

    def without_bundles(self):
        nest = self.copy()
        for op in nest.ops():
            if op.kind in ("call", "invoke"):
                op.token = None
        return nest

    def text(self, label, spell):
        return "".join(f"{label.format(name)}:\n" + "".join(f"  {spell(op)}\n" for op in ops)
                       for name, ops in self.blocks.items())

    def mlir_op(self, op):
        token, targets = f"%{op.token or 'none'}", ", ".join(f"^{name}" for name in op.targets)
        bundle = f'["funclet"({token} : token)]' if op.token else ""
        unwind = f"unwind ^{op.unwind}" if op.unwind else ""
        arguments = ("%null : !llvm.ptr" if self.personality == WASM else
                     "%null, %any, %null : !llvm.ptr, i32, !llvm.ptr")
        return (f"%{op.result} = " if op.result else "") + "llvm." + {
            "call": f"call @work() {bundle} : () -> ()",
            "invoke": f"invoke @work() to {targets} {unwind} {bundle} : () -> ()",
            "cleanuppad": f"cleanuppad within {token}",
            "catchswitch": f"catchswitch within {token} [{targets}] {unwind or 'unwind to caller'}",
            "catchpad": f"catchpad within {token} [{arguments}]",
            "catchret": f"catchret from {token} to {targets}",
            "cleanupret": f"cleanupret {token} {unwind}",
            "br": f"br {targets}",
            "if": f"cond_br %flag, {targets}",
        }.get(op.kind, op.kind)

    def mlir(self):
        return (f"llvm.func @{self.personality}(...) -> i32\nllvm.func @work()\n"
                f"llvm.func @f(%flag: i1) attributes {{personality = @{self.personality}}} {{\n"
                "  %none = llvm.mlir.none : token\n  %null = llvm.mlir.zero : !llvm.ptr\n"
                f"  %any = llvm.mlir.constant(64 : i32) : i32\n  llvm.br ^{self.name}b0\n"
                f"{self.text('^{}', self.mlir_op)}}}\n")

    def llvm_op(self, op):
        token = f"%{op.token}" if op.token else "none"
        targets = ", ".join(f"label %{name}" for name in op.targets)
        bundle = f'["funclet"(token {token})]' if op.token else ""
        unwind = f"unwind label %{op.unwind}" if op.unwind else "unwind to caller"
        return (f"%{op.result} = " if op.result else "") + {
            "call": f"call void @work() {bundle}",
            "invoke": f"invoke void @work() {bundle} to {targets} {unwind}",
            "cleanuppad": f"cleanuppad within {token} []",
            "catchswitch": f"catchswitch within {token} [{targets}] {unwind}",
            "catchpad": f"catchpad within {token} []",
            "catchret": f"catchret from {token} to {targets}",
            "cleanupret": f"cleanupret from {token} {unwind}",
            "br": f"br {targets}",
            "if": f"br i1 %flag, {targets}",
            "return": "ret void",
        }.get(op.kind, op.kind)

    def llvm(self):
        return (f"define void @{self.name}(i1 %flag) personality ptr @{self.personality} {{\n"
                f"  br label %{self.name}b0\n{self.text('{}', self.llvm_op)}}}\n")


def run(command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        sys.exit(f"{command[0]} crashed:\n{done.stderr[-3000:]}")
    return done


def run_on(nests, *command):
    return run([*command, "--split-input-file"], "// -----\n".join(nest.mlir() for nest in nests))


def refused_by_us(nests, *flags):
    owners = [i for i, nest in enumerate(nests) for _ in range(nest.mlir().count("\n") + 1)]
    messages = run_on(nests, "mlir-c-opt", "--verify-export", *flags).stderr
    return {owners[int(line) - 1]: message
            for line, message in re.findall(r":(\d+):\d+: error: (.*)", messages)}


def refused_by_llvm(nests):
    """The verifier goes on to the end of a module, and prints the values at fault."""
    declarations = "".join(f"declare void @{name}()\n" for name in ("work", WASM, MSVC))
    done = run(["llvm-as", "--disable-output"], declarations + "".join(n.llvm() for n in nests))
    assert not done.returncode or "does not verify" in done.stderr, done.stderr
    return {int(number) for number in re.findall(r"%n(\d+)_", done.stderr)}


def expect_none(numbers, nests, fault):
    if numbers:
        smallest = min((nests[number].mlir() for number in numbers), key=len)
        sys.exit(f"{len(numbers)} nests {fault}, such as:\n{smallest}")


def main():
    rng, count = random.Random(int(sys.argv[1])), int(sys.argv[2])
    nests = [Nest(rng, number) for number in range(count)]
    expect_none(refused_by_llvm(nests), nests, "were made invalid")
    expect_none(refused_by_us(nests), nests, "are sound but refused")
    exported = run_on(nests, "mlir-c-translate", "--to-llvmir")
    assert not exported.returncode and not exported.stderr, exported.stderr

    stripped = [nest.without_bundles() for nest in nests]
    expect_none(refused_by_us(stripped, "--llvm-add-funclet-bundles"), stripped, "weren't mended")
    # Dead code is in no funclet, so only the nests that have none come back exactly.
    complete = [nest for nest in nests if "unreachable" not in nest.mlir()]
    expected = run_on(complete, "mlir-c-opt").stdout
    stripped = [nest.without_bundles() for nest in complete]
    restored = run_on(stripped, "mlir-c-opt", "--llvm-add-funclet-bundles")
    assert '"funclet"' in expected and restored.stdout == expected, restored.stderr

    broken = [nest.broken() for nest in nests]
    theirs, ours = refused_by_llvm(broken), refused_by_us(broken, "--allow-unsafe-eh")
    assert count // 4 < len(theirs) < count
    expect_none(theirs - set(ours), broken, "are invalid but accepted")
    # LLVM forbids every cycle of parents, but its verifier misses a few.
    acyclic = {number for number, message in ours.items() if "within itself" not in message}
    expect_none(acyclic - theirs, broken, "are valid but called invalid")
    print(f"{count} nests accepted, {len(complete)} restored, {len(theirs)} refused when broken")


if __name__ == "__main__":
    main()
