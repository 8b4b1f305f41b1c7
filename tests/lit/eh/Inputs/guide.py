"""guide.py GUIDE SOURCE: runs each MLIR example of the guide, and finds its C one in the source.

An example must print what follows each `prints:` in it.
"""
import re
import subprocess
import sys
from pathlib import Path

guide, source = (Path(name).read_text() for name in sys.argv[1:])


def blocks(kind):
    found = re.findall(rf"^```{kind}\n(.*?)^```", guide, re.M | re.S)
    assert found, kind
    return found


for example in blocks("mlir"):
    printed = subprocess.run(["mlir-c-run"], input=blocks("mlir prelude")[0] + example, text=True,
                             stdout=subprocess.PIPE, check=True).stdout
    assert printed.split() == " ".join(re.findall(r"prints: (.*)", example)).split(), printed
for excerpt in blocks("c"):
    assert excerpt in source, excerpt
