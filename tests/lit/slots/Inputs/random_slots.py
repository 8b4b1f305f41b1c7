"""random_slots.py SEED COUNT: prints a module of COUNT functions that work on slots at random.

Its main prints what each returns. Half have a tangle of blocks and access bytes in every way, and
half have nests of scf ops. No function reads what it hasn't written.
"""

import random
import sys

SCALARS = {"i8": 1, "i16": 2, "i32": 4, "i64": 8, "f32": 4, "f64": 8, "vector<2xi32>": 8}
PAIR = "!llvm.struct<(i16, i32)>"
SLOTS = {"i64": 8, "f64": 8, "i32": 4, "!llvm.array<3 x i32>": 12, PAIR: 8,
         f"!llvm.struct<(i8, {PAIR}, f32)>": 16}


class Function:
    def __init__(self, rng):
        self.rng = rng
        self.count = 0

    def value(self, text):
        self.count += 1
        print(f"  %v{self.count} = {text}")
        return f"%v{self.count}"

    def number(self, number, kind="i64"):
        return self.value(f"llvm.mlir.constant({number} : {kind}) : {kind}")

    def read(self, name):
        return self.value(f"llvm.load {name} : !llvm.ptr -> i64")

    def mix(self, value):
        product = self.value(f"llvm.mul {self.read('%sum')}, {self.number(1000003)} : i64")
        total = self.value(f"llvm.add {product}, {value} : i64")
        print(f"  llvm.store {total}, %sum : i64, !llvm.ptr")

    def choice(self, bound):
        high = self.value(f"llvm.lshr {self.read('%sum')}, {self.number(9)} : i64")
        return self.value(f"llvm.urem {high}, {self.number(bound)} : i64")

    def coin(self):
        return self.value(f'llvm.icmp "eq" {self.choice(2)}, {self.number(0)} : i64')

    def start(self):
        print("  %one = llvm.mlir.constant(1 : i32) : i32")
        print("  %sum = llvm.alloca %one x i64 : (i32) -> !llvm.ptr")
        print("  llvm.store %seed, %sum : i64, !llvm.ptr")


class Tangle(Function):
    def address(self, slot, size):
        step = self.rng.choice([1, size, size])
        offset = self.rng.randrange(0, self.sizes[slot] - size + 1, step)
        if not offset:
            return f"%s{slot}"
        return self.value(f"llvm.getelementptr %s{slot}[{offset}] : (!llvm.ptr) -> !llvm.ptr, i8")

    def fill(self, address, size):
        byte = self.rng.choice([self.number(0, "i8"), self.bits("i8")])
        print(f'  "llvm.intr.memset"({address}, {byte}, {self.number(size)}) '
              "<{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()")

    def bits(self, kind):
        if kind == PAIR:
            pair = self.value(f"llvm.mlir.zero : {PAIR}")
            return self.value(f"llvm.insertvalue {self.bits('i32')}, {pair}[1] : {PAIR}")
        value, integer = self.read("%sum"), f"i{SCALARS[kind] * 8}"
        if integer != "i64":
            value = self.value(f"llvm.trunc {value} : i64 to {integer}")
        return self.value(f"llvm.bitcast {value} : {integer} to {kind}")

    def load(self, address, kind):
        value = self.value(f"llvm.load {address} {{alignment = 1 : i64}} : !llvm.ptr -> {kind}")
        if kind == PAIR:
            value, kind = self.value(f"llvm.extractvalue {value}[1] : {PAIR}"), "i32"
        integer = f"i{SCALARS[kind] * 8}"
        value = self.value(f"llvm.bitcast {value} : {kind} to {integer}")
        self.mix(value if integer == "i64" else self.value(f"llvm.zext {value} : {integer} to i64"))

    def statement(self):
        slot, other = (self.rng.randrange(len(self.sizes)) for _ in range(2))
        kind = self.rng.choice([k for k, size in SCALARS.items() if size <= self.sizes[slot]])
        size = self.rng.randint(1, min(self.sizes[slot], self.sizes[other]))
        action = self.rng.randrange(10)
        if action < 4:
            print(f"  llvm.store {self.bits(kind)}, {self.address(slot, SCALARS[kind])} "
                  f"{{alignment = 1 : i64}} : {kind}, !llvm.ptr")
        elif action < 7:
            self.load(self.address(slot, SCALARS[kind]), kind)
        elif action == 7 and self.sizes[slot] >= 8:
            self.load(self.address(slot, 8), PAIR)
        elif action == 8:
            self.fill(self.address(slot, size), size)
        elif slot != other or self.rng.random() < 0.2:
            print(f'  "llvm.intr.memmove"({self.address(slot, size)}, {self.address(other, size)}, '
                  f"{self.number(size)}) <{{isVolatile = false}}> "
                  ": (!llvm.ptr, !llvm.ptr, i64) -> ()")

    def write(self):
        self.start()
        print("  %fuel = llvm.alloca %one x i64 : (i32) -> !llvm.ptr")
        print(f"  llvm.store {self.number(40)}, %fuel : i64, !llvm.ptr")
        kinds = self.rng.choices(list(SLOTS), k=3)
        self.sizes = [SLOTS[kind] for kind in kinds]
        for slot, kind in enumerate(kinds):
            print(f"  %s{slot} = llvm.alloca %one x {kind} : (i32) -> !llvm.ptr")
            self.fill(f"%s{slot}", SLOTS[kind])
        print("  llvm.br ^b0")
        blocks = self.rng.randint(2, 7)
        for block in range(blocks):
            print(f"^b{block}:")
            for _ in range(self.rng.randrange(4)):
                self.statement()
            fuel = self.value(f"llvm.sub {self.read('%fuel')}, {self.number(1)} : i64")
            print(f"  llvm.store {fuel}, %fuel : i64, !llvm.ptr")
            self.mix(fuel)
            done = self.value(f'llvm.icmp "eq" {fuel}, {self.number(0)} : i64')
            print(f"  llvm.cond_br {done}, ^exit, ^next{block}\n^next{block}:")
            targets = [f"^b{self.rng.randrange(blocks)}" for _ in range(self.rng.choice([2, 2, 6]))]
            cases = ", ".join(f"{i}: {target}" for i, target in enumerate(targets[1:]))
            print(f"  llvm.switch {self.choice(len(targets))} : i64, {targets[0]} [{cases}]")
        print("^exit:")
        print(f"  return {self.read('%sum')} : i64")


class Nest(Function):
    def index(self, number):
        return self.value(f"arith.constant {number} : index")

    def element(self, slots):
        name, rank = self.rng.choice(slots)
        indices = ", ".join(self.index(self.rng.randrange(2)) for _ in range(rank))
        return f"{name}[{indices}] : memref<{'2x' * rank}i64>"

    def local(self):
        name = self.value("memref.alloca() : memref<i64>")
        print(f"  memref.store {self.read('%sum')}, {name}[] : memref<i64>")
        return name

    def region(self, head, slots, depth, tail="}"):
        print(f"  {head}")
        self.block(slots, depth + 1)
        print(f"  {tail}")

    def block(self, slots, depth):
        for _ in range(self.rng.randint(0 if depth else 4, 4)):
            action = self.rng.randrange(12 if depth < 3 else 6)
            if action < 2:
                print(f"  memref.store {self.read('%sum')}, {self.element(slots)}")
            elif action < 4:
                self.mix(self.value(f"memref.load {self.element(slots)}"))
            elif action == 4:
                slots = slots + [(self.local(), 0)]
            elif action == 5:
                divisor = self.value(f"arith.andi %seed, {self.number(1)} : i64")
                odd = self.value(f"arith.trunci {divisor} : i64 to i1")
                print(f"  scf.if {odd} {{")
                self.mix(self.value(f"arith.divui %seed, {divisor} : i64"))
                print("  }")
            else:
                self.construct(action - 6, slots, depth)

    def construct(self, kind, slots, depth):
        if kind == 0:
            self.region(f"scf.if {self.coin()} {{", slots, depth)
        elif kind == 1:
            self.region(f"scf.if {self.coin()} {{", slots, depth, "} else")
            self.region("{", slots, depth)
        elif kind == 2:
            bounds = f"{self.number(0)} to {self.choice(3)} step {self.number(1)}"
            self.region(f"scf.for %i{depth} = {bounds} : i64 {{", slots, depth)
        elif kind == 3:
            first = self.choice(3)
            self.region(f"%w{self.count} = scf.while (%n{depth} = {first}) : (i64) -> i64 {{",
                        slots, depth, "")
            more = self.value(f"arith.cmpi ne, %n{depth}, {self.number(0)} : i64")
            self.region(f"scf.condition({more}) %n{depth} : i64 }} do {{ ^body(%m{depth}: i64):",
                        slots, depth, "")
            rest = self.value(f"arith.subi %m{depth}, {self.number(1)} : i64")
            print(f"  scf.yield {rest} : i64 }}")
        elif kind == 4:
            case = self.value(f"arith.index_cast {self.choice(3)} : i64 to index")
            self.region(f"scf.index_switch {case} case 0 {{", slots, depth, "scf.yield }")
            self.region("case 1 {", slots, depth, "scf.yield }")
            self.region("default {", slots, depth, "scf.yield }")
        else:
            self.region("scf.execute_region {", slots, depth, "")
            self.region(f"cf.cond_br {self.coin()}, ^a, ^b\n^a:", slots, depth, "")
            self.region(f"cf.cond_br {self.coin()}, ^b, ^c\n^b:", slots, depth, "scf.yield")
            self.region("^c:", slots, depth, "scf.yield }")

    def write(self):
        self.start()
        print("  %grid = memref.alloca() : memref<2x2xi64>")
        for row in range(2):
            for column in range(2):
                print(f"  memref.store %seed, %grid[{self.index(row)}, {self.index(column)}] "
                      ": memref<2x2xi64>")
        slots = [("%grid", 2), (self.local(), 0)]
        self.block(slots, 0)
        for _ in range(3):
            self.mix(self.value(f"memref.load {self.element(slots)}"))
        print(f"  return {self.read('%sum')} : i64")


def main():
    rng, count = random.Random(int(sys.argv[1])), int(sys.argv[2])
    print('module attributes {llvm.data_layout = "e-i64:64"} {')
    print('llvm.mlir.global private constant @format("%llx\\0A\\00")')
    print("llvm.func @printf(!llvm.ptr, ...) -> i32")
    for i in range(count):
        print(f"func.func @f{i}(%seed: i64) -> i64 {{")
        (Tangle, Nest)[i % 2](rng).write()
        print("}")
    print("func.func @main() -> i32 {\n  %format = llvm.mlir.addressof @format : !llvm.ptr")
    caller = Function(rng)
    for i in range(count * 3):
        seed = caller.number(rng.getrandbits(63))
        result = caller.value(f"call @f{i // 3}({seed}) : (i64) -> i64")
        caller.value(f"llvm.call @printf(%format, {result}) vararg(!llvm.func<i32 (ptr, ...)>) "
                     ": (!llvm.ptr, i64) -> i32")
    print(f"  return {caller.number(0, 'i32')} : i32\n}}\n}}")


main()
