"""random_header.py TRIPLE COUNT: prints a module that defines functions of random signatures."""
import sys

from random_c import Generator

triple, count = sys.argv[1:]
generator = Generator(triple, "header")
print(generator.module())
for signature in generator.signatures(int(count)):
    print(generator.function(signature, signature.name, has_body=True), "{ llvm.unreachable }")
print("}")
