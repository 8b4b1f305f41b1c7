"""inline_random.py COUNT: random structured programs print the same after --inline."""
import sys

from random_programs import export, generate, run

FORCED = "--inline=size-limit=100000 growth-limit=100000"

for seed in range(int(sys.argv[1])):
    source = generate(seed, 4).replace("attributes {no_inline}", "")
    inlined = export(source, [FORCED])
    assert "call void @print" not in inlined
    assert run(inlined, "-O0") == run(export(source), "-O0"), f"seed {seed}"
print("all agree")
