"""Compares what we know of each triple in triples.txt with what clang does for it."""

import concurrent.futures
import pathlib
import re
import subprocess

import facts

PROGRAM = """
#ifdef __cplusplus
void g();
void f() { try { g(); } catch (...) {} }
#endif
"""
# These four differ from the Itanium model only in the back end, or only under a flag.
PERSONALITIES = {
    "itanium": "__gxx_personality_v0", "ehabi": "__gxx_personality_v0",
    "wasm": "__gxx_personality_v0", "none": "__gxx_personality_v0",
    "seh": "__gxx_personality_seh0", "sjlj": "__gxx_personality_sj0", "msvc": "__CxxFrameHandler3"}
FLOAT_ABIS = {"ilp32": "soft", "lp64": "soft", "lp64s": "soft", "lp64f": "single",
              "ilp32d": "hard", "lp64d": "hard"}


def find(pattern, text):
    found = re.search(pattern, text)
    return found[1] if found else None


def read_sections():
    text = re.sub(r"#.*", "", pathlib.Path(__file__).with_name("triples.txt").read_text())
    return {name: body.split() for name, body in re.findall(r"\[(.*)\]([^[]*)", text)}


def compare(triple, ours, use_driver):
    flags = ([f"--target={triple}", "-v", "-S", "-nostdinc", "-fexceptions", "-xc++"]
             if use_driver else ["-cc1", "-triple", triple, "-xc"])
    run = subprocess.run(["clang", *flags, "-emit-llvm", "-o", "-", "-"], input=PROGRAM, text=True,
                         capture_output=True, check=True)
    layout = find(r'datalayout = "(.*)"', run.stdout)
    pairs = [
        ("spelling", ours.normal, find("Target: (.*)", run.stderr) or
         find('triple = "(.*)"', run.stdout)),
        ("layout", ours.layout, layout),
        ("byte order", ours.order, "big" if layout[0] == "E" else "little"),
        ("pointer", ours.pointer_bits, find(r"-p:(\d+)", layout) or "64")]
    float_abi = (find(r"-mfloat-abi (\S+)", run.stderr) or
                 FLOAT_ABIS.get(find(r"-target-abi (\S+)", run.stderr)))
    if float_abi and "spe" not in triple:  # clang states SPE as a feature
        pairs.append(("float ABI", ours.float_abi, float_abi))
    may_be_unknown = re.search("aix|zos|win.*-(elf|macho)", triple)
    if use_driver and not (may_be_unknown and ours.exceptions == "unknown"):
        pairs.append(("personality", PERSONALITIES.get(ours.exceptions),
                      find(r"personality ptr [^@]*@\"?#?(\w+)", run.stdout)))
    return [(triple, *pair) for pair in pairs if pair[1] != pair[2]]


def main():
    sections = read_sections()
    known = sections["driver"] + sections["front-end"]
    answers = facts.ask(known)
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        differences = sum(pool.map(compare, known, answers,
                                   [triple in sections["driver"] for triple in known]), [])
    for triple, once, twice in zip(known, answers, facts.ask([each.normal for each in answers])):
        if once != twice:
            differences.append((triple, "the normal spelling's meaning", twice, once))
    for triple, ours in zip(sections["unknown"], facts.ask(sections["unknown"])):
        if ours.layout or ours.pointer_bits != "0":
            differences.append((triple, "layout", ours.layout, ""))
    facts.finish(differences)


main()
