"""many_pads.py nested|row|shared COUNT: a function with that many cleanups, and no bundles.

nested: each is within the one before. row: each unwinds to the next. shared: they are in a row, and
all may branch to one tail of as many blocks.
"""
import sys

shape, count = sys.argv[1], int(sys.argv[2])
print("""llvm.func @__gxx_wasm_personality_v0(...) -> i32
llvm.func @work()
llvm.func @f(%flag: i1) attributes {personality = @__gxx_wasm_personality_v0} {
  %p0 = llvm.mlir.none : token
  llvm.invoke @work() to ^end unwind ^pad1 : () -> ()""")
for i in range(1, count + 1):
    print(f"^pad{i}:\n  %p{i} = llvm.cleanuppad within %p{i - 1 if shape == 'nested' else 0}")
    if i == count:
        print(f"  llvm.call @work() : () -> ()\n  llvm.cleanupret %p{i}")
    elif shape == "shared":
        print(f"  llvm.invoke @work() to ^tail1 unwind ^pad{i + 1} : () -> ()")
        print(f"^tail{i}:\n  llvm.br ^tail{i + 1}")
    else:
        print(f"  llvm.invoke @work() to ^end unwind ^pad{i + 1} : () -> ()")
if shape == "shared":
    print(f"^tail{count}:\n  llvm.call @work() : () -> ()\n  llvm.unreachable")
print("^end:\n  llvm.unreachable\n}")
