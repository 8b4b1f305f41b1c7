"""Tries inputs at and past the limits: limits.py GROUP [--sanitized] [--stack KB] [--only NAME].

Each run has an 8 MB stack, 2 GB of memory and a timeout. It must succeed, or end with a located
error that has the expected words.
"""

import argparse
import re
import resource
import subprocess
import sys

OPT = "mlir-c-opt --allow-unregistered-dialect"
PRINTERS = [OPT + " --mlir-print-debuginfo --cse --symbol-dce",
            OPT + " --mlir-print-debuginfo --mlir-print-local-scope"]
EXPORT = "mlir-c-translate --to-llvmir --allow-unregistered-dialect"
HEADER = "mlir-c-translate --to-c-header"
IMPORT = "mlir-c-translate --from-llvmir --mlir-print-debuginfo"
TRIPLE = 'llvm.target_triple = "x86_64-unknown-linux-gnu"'
EITHER = ""  # it may succeed or be refused
MANY = 200_000


def with_attribute(value):
    return f'"a.b"() {{c = {value}}} : () -> ()\n'


def in_module(text):
    return f"module attributes {{{TRIPLE}}} {{\n{text}\n}}\n"


def nest(shape, core, depth):
    before, after = shape.split("$")
    return before * depth + core + after * depth


def chain(sigil, first, shape, length):
    """Aliases, each made from the one before it. The last is `z`."""
    names = [f"{sigil}a{n}" for n in range(length)] + [sigil + "z"]
    return f"{names[0]} = {first}\n" + "".join(
        f"{name} = {shape.replace('$', names[n]).replace('~', str(n))}\n"
        for n, name in enumerate(names[1:]))


# What can nest as written: the text around it, one level, and what is innermost.
NESTS = [
    ("$", '"a.b"() ({$}) : () -> ()', ""),
    ("$", "module {$}", ""),
    *((with_attribute("$"), shape, core) for shape, core in [
        ("[$]", ""), ("{a = $}", "1"), ("tuple<$>", "i1"), ("($) -> ()", ""), ("() -> ($)", ""),
        ("tensor<1xi1, $>", "1"), ("!llvm.array<1 x $>", "i1"), ("!llvm.struct<($)>", "i1"),
        ('!llvm.target<"t", $>', "i1"), ('#dlti.map<"k" = $>', "1"),
        ("#llvm.di_derived_type<baseType = $>", "#llvm.di_null_type")]),
    (with_attribute("!llvm.array<1 x $>"), "array<1 x $>", "i1"),
    (with_attribute("!llvm.struct<($)>"), "struct<($)>", "i1"),
    *(('"a.b"() : () -> () loc($)', shape, "unknown")
      for shape in ['"n"($)', "callsite($ at unknown)", "fused<1>[$]"]),
    (with_attribute("affine_map<(d) -> ($)>"), "($)", "d"),
    (with_attribute("affine_map<(d) -> ($)>"), "-$", "d"),
    (with_attribute("affine_set<(d) : ($ >= 0)>"), "($)", "d"),
]


def nesting():
    for around, shape, core in NESTS:
        yield shape, around.replace("$", nest(shape, core, MANY)), [OPT], "at most 512 deep"
        yield shape, around.replace("$", nest(shape, core, 250)), PRINTERS, None
    for shape in ["complex<$>", "vector<1x$>", "memref<1x$>", "distinct[0]<$>", "!llvm.func<$ ()>",
                  "1 : tensor<1xi1, $>", "loc(fused<$>[])", "dense<1> : tensor<i1, $>"]:
        yield shape, with_attribute(nest(shape, "i1", MANY)), [OPT], "at most 512 deep"
    yield "dense", with_attribute(f"dense<{nest('[$]', '1', MANY)}> : tensor<1xi1>"), [OPT], "."
    for shape in ["<$>", "($)", "[$]", "{$}"]:
        yield "opaque", with_attribute(f"#x.y<{nest(shape, '', MANY)}>"), [OPT], EITHER
    for step in [" + d floordiv 2", " floordiv s", " * s", " mod 7 + s"]:
        yield step, with_attribute(f"affine_map<(d)[s] -> (d{step * MANY})>"), [OPT], EITHER
        yield step, with_attribute(f"affine_map<(d)[s] -> (d{step * 2000})>"), [OPT], EITHER
    yield "regions", nest("module {$}", "", 510), PRINTERS, None


USE_TYPE = in_module("""llvm.mlir.global @g(#llvm.zero) : !z
  llvm.func @f(%a: !z, %p: !llvm.ptr) -> !z attributes {abi.c} {
    %0 = llvm.load %p atomic monotonic {alignment = 8} : !llvm.ptr -> i64
    %1 = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, !z
    llvm.store %a, %1 : !z, !llvm.ptr
    llvm.return %a : !z
  }""")
DEBUG = """#file = #llvm.di_file<"a" in "b">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
  isOptimized = false, emissionKind = Full>
#sub = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f",
  file = #file, subprogramFlags = Definition>
#here = loc(fused<#sub>["a":1:1])
"""
IN_FUNCTION = "llvm.func @f(%p: !llvm.ptr) {\n$\n} loc(#here)\n"
USE_LOCATION = IN_FUNCTION.replace("$", "llvm.return loc(#z)")
USE_SCOPE = IN_FUNCTION.replace("$", 'llvm.return loc(fused<#z>["a":1:1])')
USE_DI_TYPE = IN_FUNCTION.replace("$", """llvm.intr.dbg.value
  #llvm.di_local_variable<scope = #sub, name = "v", type = #z> = %p : !llvm.ptr loc(#here)
  llvm.return""")
USE_TBAA = IN_FUNCTION.replace("$", """llvm.store %p, %p
  {tbaa = [#llvm.tbaa_tag<base_type = #z, access_type = #z, offset = 0>]} : !llvm.ptr, !llvm.ptr
  llvm.return""")
USE_LOOP = IN_FUNCTION.replace("$", "llvm.br ^a\n^a: llvm.br ^a {loop_annotation = #z}")
TBAA = '#llvm.tbaa_type_desc<id = "t~", members = {%s}>'
TYPE_TOOLS = [*PRINTERS, EXPORT, HEADER]
TOOLS = [*PRINTERS, EXPORT]

# What can nest through aliases: the first, a step that uses it once and one that uses it twice.
ALIASES = [
    ("#", "@f", "[$]", "[$, $]", with_attribute("#z"), PRINTERS),
    ("#", "1", "{a = $}", "{a = $, b = $}", with_attribute("#z"), PRINTERS),
    ("#", "1", "distinct[1~]<$>", "distinct[1~]<[$, $]>", with_attribute("#z"), PRINTERS),
    ("#", "1", '#dlti.map<"a" = $>', '#dlti.map<"a" = $, "b" = $>', with_attribute("#z"), PRINTERS),
    ("!", "i1", "tuple<$>", "($) -> ($)", with_attribute("!z"), PRINTERS),
    ("!", "i8", "!llvm.array<1 x $>", "!llvm.struct<($, $)>", USE_TYPE, TYPE_TOOLS),
    ("!", "!llvm.struct<()>", "!llvm.struct<($)>", "!llvm.struct<($, $)>", USE_TYPE, TYPE_TOOLS),
    ("!", "i8", '!llvm.struct<"s~", ($)>', '!llvm.struct<"s~", ($, $)>', USE_TYPE, TYPE_TOOLS),
    ("#", "loc(#here)", "loc(callsite(#here at $))", "loc(callsite($ at $))", USE_LOCATION, TOOLS),
    ("#", "loc(unknown)", 'loc("n"($))', 'loc(fused<~>["a"($), "b"($)])', USE_LOCATION, TOOLS),
    ("#", "loc(unknown)", "loc(fused<~>[$])", "loc(callsite($ at $))",
     '"a.b"() : () -> () loc(#z)', PRINTERS),
    ("#", "#sub", "#llvm.di_lexical_block<scope = $>", None, USE_SCOPE, TOOLS),
    ("#", "#llvm.di_null_type", "#llvm.di_derived_type<tag = DW_TAG_const_type, baseType = $>",
     "#llvm.di_subroutine_type<types = $, $>", USE_DI_TYPE, TOOLS),
    ("#", '#llvm.tbaa_root<id = "r">', TBAA % "<$, 0>", TBAA % "<$, 0>, <$, 8>", USE_TBAA, TOOLS),
    ("#", "#llvm.loop_annotation<>", "#llvm.loop_annotation<unroll = <followupUnrolled = $>>",
     "#llvm.loop_annotation<unroll = <followupUnrolled = $, followupAll = $>>", USE_LOOP, TOOLS),
]


def chains():
    for sigil, first, step, _, use, tools in ALIASES:
        yield step, DEBUG + chain(sigil, first, step, 20_000) + use, tools[:1], "at most 4096 deep"
        yield step, DEBUG + chain(sigil, first, step, 400) + use, tools[:1], None
        for length in [1000, 2040, 4080]:
            yield f"{step} {length}", DEBUG + chain(sigil, first, step, length) + use, tools, EITHER
    yield "renaming", chain("#", "1", "$", MANY) + with_attribute("#z"), [OPT], None
    yield "forward", '"a.b"() : () -> () loc(#a)\n#a = loc(#b)\n#b = loc(#a)', [OPT], "."
    ring = '!z = !llvm.struct<"a", (struct<"b", (struct<"a">)>)>\n' + USE_TYPE
    yield "ring", ring, PRINTERS, None
    yield "ring", ring, [EXPORT, HEADER], "."


def expansion():
    yield ("one large location on many ops",
           chain("#", "loc(unknown)", "loc(callsite($ at $))", 17) + "llvm.func @f() {\n" +
           "llvm.call @f() : () -> () loc(#z)\n" * 20_000 + "llvm.return\n} loc(#z)",
           [OPT + " --inline"], None)
    for sigil, first, _, step, use, tools in ALIASES:
        for length in [64, 1000] if step else []:
            yield f"{step} {length}", DEBUG + chain(sigil, first, step, length) + use, tools, EITHER
    doubling = "".join(f"%{n + 1} = llvm.add %{n}, %{n} : i64\n" for n in range(100))
    yield "expression", f"""llvm.mlir.global @g() : i64 {{
      %p = llvm.mlir.addressof @g : !llvm.ptr
      %0 = llvm.ptrtoint %p : !llvm.ptr to i64
      {doubling} llvm.return %100 : i64 }}""", [EXPORT], "."


def constants():
    yield "width", with_attribute("i16777216"), [OPT], "16777215"
    yield "width", with_attribute("-1 : i16777215"), [OPT], None
    yield "width", with_attribute("i" + "9" * MANY), [OPT], "16777215"
    yield "digits", with_attribute("9" * MANY + " : i16777215"), [OPT], "40000"
    yield "digits", with_attribute("9" * 40_000 + " : i16777215"), [OPT], None
    yield "hex", with_attribute("0x" + "7" * 4_000_000 + " : i16777215"), [OPT], None
    yield "float", with_attribute(f"{'1' * MANY}.{'1' * MANY}e-{MANY} : f128"), [OPT], None
    yield "exponent", with_attribute(f"1.0e{'9' * MANY} : f128"), [OPT], EITHER
    numbers = ", ".join(map(str, range(20_000)))
    for value in [f"dense<[{numbers}]> : tensor<20000xi16777215>", f"array<i16777208: {numbers}>",
                  "[" + numbers.replace(",", " : i16777215,") + "]"]:
        yield "wide " + value[:8], with_attribute(value), [OPT], "."
    yield "results", '%a:4000000000 = "a.b"() : () -> ()', [OPT], "."
    yield ("number", '%4000000000 = "a.b"() : () -> i1\n"a.b"(%x#4000000000) : (i1) -> ()',
           [OPT], ".")
    yield "rank", with_attribute(f"dense<1> : tensor<{'1x' * MANY}i8>"), [OPT], EITHER
    yield "rank", with_attribute(f"dense<\"0x0102\"> : tensor<{'1x' * MANY}2xi8>"), [OPT], EITHER
    yield "empty", with_attribute("dense<> : tensor<4000000000x0xi8>"), [OPT], None
    for size in [4_000_000_000, 60_000_000]:
        for element in ["i8", "i128", "i8388608"]:
            for value in ["dense<1>", "sparse<[[5]], [1]>"]:
                array = f"!llvm.array<{size} x {element}>"
                yield (f"{value} {size} {element}",
                       f"llvm.mlir.global @g({value} : tensor<{size}x{element}>) : {array}",
                       [EXPORT + " -o /dev/null"], "." if size > 1e9 or element != "i8" else EITHER)
    array = "!llvm.array<4000000000 x i8>"
    yield ("zeros", f"llvm.mlir.global @g(dense<0> : tensor<4000000000xi8>) : {array}",
           [EXPORT], None)
    yield "insertion", f"""llvm.mlir.global @g() : {array} {{
      %0 = llvm.mlir.zero : {array}
      %1 = llvm.mlir.constant(1 : i8) : i8
      %2 = llvm.insertvalue %1, %0[7] : {array}
      llvm.return %2 : {array} }}""", [EXPORT], "."
    vector = "vector<4000000000xi8>"
    for body in [f"%0 = llvm.mlir.constant(dense<1> : {vector}) : {vector}",
                 f"%z = llvm.mlir.zero : {vector}\n%0 = llvm.sub %z, %z : {vector}",
                 f"%z = llvm.mlir.undef : {vector}\n%0 = llvm.xor %z, %z : {vector}",
                 f"%z = llvm.mlir.zero : {vector}\n%i = llvm.mlir.constant(1 : i8) : i8\n"
                 f"%0 = llvm.insertelement %i, %z[%i : i8] : {vector}"]:
        for head in [f"llvm.func @f() -> {vector}", f"llvm.mlir.global @g() : {vector}"]:
            yield (head[:9] + body[-50:], f"{head} {{\n{body}\nllvm.return %0 : {vector} }}",
                   [EXPORT], EITHER)
    yield "printed", "llvm.mlir.global @g(-2 : i8388608) : i8388608", [EXPORT], EITHER


def imports():
    def numbered(first, step, count):
        return first + "".join(step.replace("~", str(n + 1)).replace("$", str(n)) + "\n"
                               for n in range(count))

    debug = """!llvm.dbg.cu = !{!1000000}
      !llvm.module.flags = !{!1000001}
      !1000000 = distinct !DICompileUnit(language: DW_LANG_C, file: !1000002)
      !1000001 = !{i32 2, !"Debug Info Version", i32 3}
      !1000002 = !DIFile(filename: "a", directory: "b")
      !1000003 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !1000000)
      define void @f(ptr %p) !dbg !1000003 {\n$\n}\n"""
    for depth in [300, 5000, MANY]:
        for around, shape, core in [("@g = external global $", "[1 x $]", "i8"),
                                    ("@g = global ptr $", "getelementptr (i8, ptr $, i64 1)", "@g"),
                                    ("!a = !{!0}\n!0 = $", "!{$}", "")]:
            text = around.replace("$", nest(shape, core, depth))
            yield f"{shape} {depth}", text, [IMPORT], EITHER
    for depth in [64, 5000]:
        for fields in ["%s$", "%s$, %s$"]:
            yield (f"struct {fields} {depth}",
                   numbered("%s0 = type {i8}\n", "%s~ = type {" + fields + "}", depth) +
                   f"declare void @f(%s{depth})", [IMPORT], EITHER)
        variable = (f"#dbg_value(ptr %p, !DILocalVariable(scope: !1000003, type: !{depth}),"
                    " !DIExpression(), !DILocation(scope: !1000003))\nret void")
        for first, step, use in [
                ("!DIBasicType()", "!DIDerivedType(tag: DW_TAG_const_type, baseType: !$)",
                 variable),
                ("!DIBasicType()", "!DISubroutineType(types: !{!$, !$})", variable),
                ("!DILocation(scope: !1000003)", "!DILocation(scope: !1000003, inlinedAt: !$)",
                 f"ret void, !dbg !{depth}"),
                ("!DILexicalBlock(scope: !1000003)", "!DILexicalBlock(scope: !$)",
                 f"ret void, !dbg !DILocation(scope: !{depth})"),
                ('!{!"r"}', '!{!"t", !$, i64 0}',
                 f"store i8 0, ptr %p, !tbaa !{{!{depth}, !{depth}, i64 0}}\nret void"),
                ("!{}", 'distinct !{!~, !{!"llvm.loop.unroll.followup_all", !$}}',
                 f"br label %a\na: br label %a, !llvm.loop !{depth}")]:
            yield (f"{step} {depth}", numbered(f"!0 = {first}\n", "!~ = " + step, depth) +
                   debug.replace("$", use), [IMPORT], EITHER)
    yield "zeros", "@g = global [4000000000 x [9 x i8]] zeroinitializer", [IMPORT], None
    yield ("splat", "@g = global <4000000000 x i8> zeroinitializer\n"
           "@h = global {i8, [4000000000 x i8]} {i8 1, [4000000000 x i8] zeroinitializer}",
           [IMPORT], None)


def fault_of(command, text, expected, options):
    def limit():
        # The frames of an unoptimized, sanitized build are many times as large.
        stack = options.stack << (14 if options.sanitized else 10)
        resource.setrlimit(resource.RLIMIT_STACK, (stack, stack))
        resource.setrlimit(resource.RLIMIT_CPU, (options.seconds, options.seconds))
        if not options.sanitized:
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))

    run = subprocess.run(command.split(), input=text.encode(), stdout=subprocess.DEVNULL,
                         stderr=subprocess.PIPE, preexec_fn=limit, check=False)
    message = run.stderr[:300].decode(errors="replace").partition("\n")[0]
    if options.verbose:
        print("   ", run.returncode, message[:150])
    if run.returncode == 0 and not expected:
        return None
    # LLVM keeps no line for a type.
    place = "" if command == IMPORT else r"^\S+:\d+:\d+: "
    if run.returncode == 1 and expected is not None and re.search(
            f"{place}error: .*{expected}", run.stderr.decode(errors="replace"), re.M):
        return None
    return f"status {run.returncode}: {message}"


def main():
    groups = {group.__name__: group for group in [nesting, chains, expansion, constants, imports]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", choices=groups)
    parser.add_argument("--sanitized", action="store_true")
    parser.add_argument("--verbose", action="store_true")
    parser.add_argument("--stack", type=int, default=8192)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--only", default="")
    options = parser.parse_args()
    failed = False
    for name, text, commands, expected in groups[options.group]():
        for command in commands if options.only in name else []:
            if fault := fault_of(command, text, expected, options):
                print(f"{name!r}: {command}: {fault}", flush=True)
                failed = True
    return failed


if __name__ == "__main__":
    sys.exit(main())
