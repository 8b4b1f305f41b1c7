"""Checks which layer uses which, on the symbols of a build's objects. Include paths can't do that,
since a call through a public header needs no private one.

usage: check_layers.py BUILD_FOLDER
"""

import graphlib
import re
import subprocess
import sys
from pathlib import Path

LIBRARY = "support target core printer verifier parser bytecode"

# For each layer: those whose private names it may use, and those whose public names it may use.
ARROWS = {
    "support": ("support", ""),
    "target": ("support", ""),
    "abi": ("support", "target"),
    "core": ("support", ""),
    "printer": ("support core", ""),
    "verifier": ("support core", "printer"),
    "parser": ("support core verifier bytecode", "printer"),
    "bytecode": ("support core verifier", "printer"),
    "passes": ("support", LIBRARY),
    "algebra": ("support", f"{LIBRARY} passes dialects"),
    "dialects": ("support target algebra", f"{LIBRARY} passes dialects"),
    "conversions": ("support", f"{LIBRARY} abi passes dialects conversions"),
    "translate": ("support", f"{LIBRARY} passes dialects conversions translate"),
    "driver": ("support", f"{LIBRARY} passes"),
    "tools": ("support driver", f"{LIBRARY} dialects conversions catalog"),
    "catalog": ("support driver", f"{LIBRARY} passes dialects conversions"),
}


def folder_of(path: Path) -> str:
    """The part that an object belongs to: a layer, or one dialect or conversion."""
    name = next(part for part in path.parts if part.endswith(".dir"))
    return re.sub(r"^mlirc_|\.dir$", "", name).replace("_", "/", 1)


def layer_of(folder: str) -> str:
    return folder.partition("/")[0]


def is_allowed(user: str, owner: str, symbol: str) -> bool:
    private, public = (names.split() for names in ARROWS[layer_of(user)])
    is_public = symbol.startswith("mlirc_") and not symbol.startswith("mlirc_private_")
    return user == owner or layer_of(owner) in private or (is_public and layer_of(owner) in public)


def read_symbols(build: Path) -> tuple[dict[str, str], set[tuple[str, str]]]:
    """The folder that defines each symbol, and each use of one by a folder."""
    objects = [str(path) for path in build.glob("**/CMakeFiles/mlirc_*.dir/**/*.o")]
    listing = subprocess.check_output(["nm", "-APg", *objects], text=True)
    owners, uses = {}, set()
    for path, symbol, kind in re.findall(r"^(.*): (\S+) (\w)", listing, re.MULTILINE):
        if kind == "U":
            uses.add((folder_of(Path(path)), symbol))
        else:
            owners[symbol] = folder_of(Path(path))
    return owners, uses


def main() -> None:
    owners, uses = read_symbols(Path(sys.argv[1]))
    faults = []
    graph: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for user, symbol in sorted(uses):
        owner = owners.get(symbol, user)
        if not is_allowed(user, owner, symbol):
            faults.append(f"{user} may not use {symbol} of {owner}")
        if user != owner:
            graph.add(user, owner)
    try:
        graph.prepare()
    except graphlib.CycleError as error:
        faults.append(f"these use each other in a circle: {', '.join(error.args[1])}")
    print("\n".join(faults) or f"{len(uses)} uses of symbols follow the arrows")
    sys.exit(bool(faults) or not uses)


if __name__ == "__main__":
    main()
