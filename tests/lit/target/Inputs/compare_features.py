"""Compares the features of x86 with clang's, and the registers that they allow with llc's."""

import re
import subprocess

import facts

REGISTERS = {"avx512f": "zmm", "avx": "ymm", "sse2": "xmm"}


def run(command, text=""):
    return subprocess.run(command.split(), input=text, text=True, capture_output=True, check=False)


def llvm_names():
    text = run("llc -mtriple=x86_64 -mattr=help").stderr
    parts = text.split("Available features")[:2]
    return [re.findall(r"^  (\S+) +- ", part, re.M) for part in parts]


def clang_features(targets):
    source = "".join(f'__attribute__((target("{target}"))) void f{i}(void) {{}}\n'
                     for i, target in enumerate(targets))
    module = run("clang -cc1 -triple i386-linux -emit-llvm -o - -xc -", source).stdout
    groups = dict(re.findall(r'attributes (#\d+) = .*"target-features"="([^"]*)"', module))
    return [set(re.findall(r"\+([^,]+)", groups[group]))
            for group in re.findall(r"define .*\(\) (#\d+)", module)]


def compare_with_clang(features):
    listing = run("clang -cc1 -triple i386-linux -target-cpu none -xc -").stderr
    cpus = re.search("values are: (.*)", listing)[1].split(", ")
    # clang adds these four beside SSE and AVX, but to LLVM they don't follow from them.
    base, base_list = "arch=i386,no-mmx,no-popcnt,no-crc32,no-xsave", "i386-linux i386 "
    # clang lacks some names, and differs from LLVM on what follows from the others.
    names = [name for name in features
             if not re.search("cmov|cx8|soft-float|-512|cx16|amx-avx512", name)]
    cases = [(f"i386-linux {cpu}", f"arch={cpu}") for cpu in cpus]
    cases += [(f"{base_list}+{name}", f"{base},{name}") for name in names]
    cases += [(f"i386-linux diamondrapids -amx-avx512,-{name}",
               f"arch=diamondrapids,no-amx-avx512,no-{name}") for name in names]
    lines, targets = zip(*cases)
    for line, ours, theirs in zip(lines, facts.ask(lines, features), clang_features(targets),
                                  strict=True):
        found = set(ours.features.split())
        # Debian's clang is patched to leave SSE2 out of these. llc checks them below.
        if re.search(r" (pentium-m|pentium4m?|x86-64)$", line):
            theirs.add("sse2")
        if ours.is_known != "known" or found != theirs:
            yield line, "what differs", sorted(found - theirs), sorted(theirs - found)


def compare_with_llc(triple, cases, features):
    module = "".join(
        f'define void @f{i}(ptr %p) "target-cpu"="{cpu}" "target-features"="{flags}" {{\n'
        "  %v = load volatile <8 x double>, ptr %p\n  %w = fadd <8 x double> %v, %v\n"
        "  store volatile <8 x double> %w, ptr %p\n  ret void\n}\n"
        for i, (cpu, flags) in enumerate(cases))
    bodies = re.split(r"^f\d+:", run(f"llc -mtriple={triple}", module).stdout, flags=re.M)[1:]
    lines = [f"{triple} {cpu} {flags}" for cpu, flags in cases]
    for line, ours, body in zip(lines, facts.ask(lines, features), bodies, strict=True):
        widest = next((name for name, register in REGISTERS.items()
                       if re.search(f"addpd.*%{register}", body)), None)
        found = next((name for name in REGISTERS if name in ours.features.split()), None)
        if widest != found or (ours.is_known != "known" and line.endswith(" ")):
            yield line, "the widest of its features", found, widest


def main():
    cpus, all_features = llvm_names()
    answers = facts.ask([f"x86_64 generic +{name}" for name in all_features])
    features = [name for name, ours in zip(all_features, answers) if ours.is_known == "known"]
    names = [name for name in all_features if not re.search("bit-mode|soft-float|64bit|x32", name)]
    cases = [("x86-64", f"+{name}") for name in names]
    cases += [("x86-64-v4", f"-{name}") for name in names if name != "x87"]
    cases += [("generic", ""), ("haswell", "-avx,+fma"), ("haswell", "+fma,-avx")]
    facts.finish([*compare_with_clang(features),
                  *compare_with_llc("i386-linux", [(cpu, "") for cpu in cpus], features),
                  *compare_with_llc("x86_64-linux", cases, features)])


main()
