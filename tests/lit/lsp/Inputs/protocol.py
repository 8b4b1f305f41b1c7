"""Drives mlir-c-lsp. In the texts, « stands ahead of a definition and » ahead of each use."""

import random
import re
import unittest

from lsp_client import URI, Client

STRUCTURED = """\
!pair = !llvm.struct<(i32, i32)>
module @outer {
  func.func private @two(i32) -> (i32, f64)
  func.func @f(%n: index, %x: i32) -> f64 {
    %a:2 = call @two(%x) : (i32) -> (i32, f64)
    %sum = scf.for %i = %n to %n step %n iter_args(%t = %a#1) -> (f64) {
      %inner = arith.addf %t, %t : f64 loc("elsewhere.c":9:9)
      scf.yield %inner : f64
    }
    return %sum : f64
  }
}
"""


def place_of(text, index):
    lines = re.split("\r\n|\n", text[:index])
    return len(lines) - 1, len(lines[-1].encode("utf-16-le")) // 2


def start_of(item):
    return item["range"]["start"]["line"], item["range"]["start"]["character"]


class Session(unittest.TestCase):
    command = "mlir-c-lsp"

    def setUp(self):
        self.client = Client(self.command)
        self.client.initialize()

    def tearDown(self):
        self.assertEqual(self.client.stop(), 0)

    def ask_at(self, method, text, marked):
        """Asks where the | of `marked` is."""
        self.client.open(text)
        index = text.index(marked.replace("|", "")) + marked.index("|")
        return self.client.ask(method, *place_of(text, index))

    def hover(self, text, marked):
        return self.ask_at("hover", text, marked)["contents"]["value"].strip()

    def labels(self, text, marked):
        return [item["label"] for item in self.ask_at("completion", text, marked)["items"]]


class Diagnostics(Session):
    def test_each_kind_of_fault_at_once(self):
        found = self.client.open("""\
llvm.func @syntax() {
  llvm.return ???
}
llvm.func @verifier() -> i32 {
  llvm.return
}
llvm.func @calls_them() {
  llvm.call @syntax() : () -> ()
  %0 = llvm.call @verifier() : () -> i32
  llvm.return
}
llvm.func @export(%p: !llvm.ptr) {
  %0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i32 loc("x.c":77:1)
  llvm.return
}
llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @g()
llvm.func @funclet() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @g() to ^done unwind ^pad : () -> ()
^pad:
  %pad = llvm.cleanuppad within %none
  llvm.call @g() : () -> ()
  llvm.cleanupret %pad
^done:
  llvm.return
}
""")
        self.assertEqual([start_of(each)[0] for each in found], [1, 4, 12, 22], found)

    def test_notes_and_edits(self):
        [fault] = self.client.open('%a = "x.y"() : () -> i1\n%a = "x.y"() : () -> i1')
        self.assertEqual(start_of(fault["relatedInformation"][0]["location"]), (0, 0))
        self.assertEqual(self.client.change((1, 1), (1, 2), "b"), [])

    def test_pieces_line_ends_and_wide_characters(self):
        piece = 'llvm.func @f()\n"a.b"() {s = "é😀"} : () -> () ?'
        for start, newline in [("", "\n"), ("", "\r\n"), ("\ufeff", "\r\n")]:
            text = start + f"{piece}\n// -----\n{piece}".replace("\n", newline)
            wanted = [place_of(text, each.start()) for each in re.finditer(r"\?", text)]
            self.assertEqual([start_of(each) for each in self.client.open(text)], wanted)

    def test_structured_code_is_not_checked_for_export(self):
        self.assertEqual(self.client.open(STRUCTURED + '"a.b"() : () -> ()'), [])


class Navigation(Session):
    def check(self, marked):
        text = re.sub("[«»]", "", marked)
        places = {"«": [], "»": []}
        for earlier, mark in enumerate(re.finditer("[«»]", marked)):
            places[mark[0]].append(place_of(text, mark.start() - earlier))
        self.client.open(text)
        for place in places["«"] + places["»"]:
            found = self.client.ask("definition", *place)
            self.assertEqual([start_of(each) for each in found], places["«"], marked)
            found = self.client.ask("references", *place, context={"includeDeclaration": False})
            self.assertEqual([start_of(each) for each in found], places["»"], marked)

    def test_values(self):
        self.check("llvm.func @f(%a: i1)\nllvm.func @g(«%a: i1 {b.c}) {\n llvm.return »%a : i1\n}\n"
                   "llvm.func @h(%a: i1) {\n llvm.return %a : i1 // %a\n}")
        self.check("func.func @f() {\n cf.br ^b(»%x : i1)\n^b(%y: i1):\n"
                   ' %p, «%x:2 = "a.b"() {s = "%x"}\n return »%x#1 : i1\n}')
        self.check("func.func @f() {\n^b(%w: i1, «%y: i1):\n cf.br ^b(»%y, »%y : i1, i1)\n}")
        self.check("scf.if %c {\n %v = a.b\n a.c %v\n} else {\n «%v = a.b\n a.c »%v\n}")
        self.check("«%n = a.b\nscf.for %i = »%n to »%n step »%n : i32 {\n a.c »%n : i32\n}")
        self.check("%r = scf.for %i = %n iter_args(%s = %z,\n  «%t = %z) {\n scf.yield »%t : i1\n}")
        self.check("a.try {\n} catch(%e: i1) {\n a.b %e\n} catch(«%e: i1) {\n a.b »%e\n}")
        self.check("eh.block %l {\n eh.exit %l\n}\neh.block «%l {\n eh.exit »%l\n}")
        self.check("%r = eh.block «%l -> i1 {\n scf.if %c { eh.exit »%l(%c : i1) }\n}")
        self.check("«%c = a.b\nscf.if »%c {\n scf.if »%c -> i1 {\n a.c »%c\n}\n}")

    def test_blocks(self):
        self.check("llvm.func @f() {\n^b:\n}\nllvm.func @g() {\n llvm.invoke @f() to ^a unwind »^b"
                   " : () -> ()\n«^b:\n llvm.indirectbr %p : !llvm.ptr, [\n»^b(%p : i1)\n]\n}")

    def test_symbols(self):
        self.check('llvm.func «@f()\nllvm.func @g() attributes {personality = »@f} {\n'
                   ' llvm.call »@"f"()\n}\nmodule {\n llvm.func @f()\n a.b @f\n}')
        self.check("llvm.comdat @c {\n llvm.comdat_selector «@f any\n}\n"
                   "llvm.func @f() comdat(@c::»@f)")
        self.check('"llvm.func"() <{sym_name = «"f"}> ({\n "llvm.call"() <{callee = »@f}>\n})')

    def test_aliases_stay_in_their_piece(self):
        self.check("!t = i1\n// -----\n«!t = i8\n#t = 1\nllvm.func @f(»!t)\n// -----\na.b !t")
        self.check("a.b loc(»#l)\r\n«#l = loc(unknown)")

    def test_a_missing_brace_keeps_functions_apart(self):
        self.check("llvm.func @f(%a: i1) {\n ((( %a\nllvm.func @g(«%a: i1) {\n ? »%a\n}")

    def test_a_comment_ends_at_any_line_end(self):
        for newline in "\n", "\r\n", "\r":
            self.client.open(f"// note{newline}llvm.func @f(){newline}llvm.func @g()")
            found = self.client.ask("documentSymbol", 0, 0)
            self.assertEqual([each["name"] for each in found], ["f", "g"])

    def test_document_symbols(self):
        self.client.open(STRUCTURED + "llvm.mlir.global @g() : i32\n")
        module, variable = self.client.ask("documentSymbol", 0, 0)
        self.assertEqual([(each["name"], each["kind"]) for each in [*module["children"], variable]],
                         [("two", 12), ("f", 12), ("g", 13)])
        self.assertEqual(module["children"][1]["range"]["end"], {"line": 10, "character": 3})


class LargeTexts(Session):
    """Large enough that an answer in quadratic time would stall the tests."""

    count = 30_000

    def uses_of(self, text, marked):
        self.client.open(text)
        return self.client.ask("references", *place_of(text, text.index(marked)))

    def test_many_uses_in_one_line(self):
        text = '%a = "a.😀"() : () -> i1 "a.b"(' + "%a, " * self.count + "%a)"
        found = self.uses_of(text, "%a")
        self.assertEqual(len(found), self.count + 1)
        self.assertEqual(start_of(found[-1]), place_of(text, text.rindex("%a")))

    def test_many_uses_of_a_symbol_in_a_large_table(self):
        text = ("module @m {\nfunc.func private @f()\n" + "a.b\n" * self.count + "}\n" +
                "a.c @m::@f\n" * self.count)
        self.assertEqual(len(self.uses_of(text, "@f")), self.count)


class Hover(Session):
    def test_types_of_values(self):
        text = "llvm.func @broken() {\n ?\n}\n" + STRUCTURED
        for marked, wanted in [("%|a#1", "%a: f64"), ("%|a:2", "%a: i32"), ("%|i =", "%i: index"),
                               ("yield %|inner", "%inner: f64"), ("(%|x)", "%x: i32")]:
            self.assertEqual(self.hover(text, marked).splitlines()[0], wanted)

    def test_a_broken_function_shows_the_definition(self):
        self.assertEqual(self.hover("llvm.func @f() {\n %a = ?\n %b = a.b\n a.c %b\n}", "a.c %|b"),
                         "%b = a.b")

    def test_ops(self):
        self.assertRegex(self.hover(STRUCTURED, "|call @"), r"^func\.call .*\n\n\w")
        self.assertIsNone(self.ask_at("hover", STRUCTURED, "st|ep"))


class Completion(Session):
    def test_values_in_scope(self):
        self.assertEqual(self.labels(STRUCTURED, "addf %|t"), ["%n", "%x", "%a", "%i", "%t"])
        self.assertEqual(self.labels(STRUCTURED, "return %|s"), ["%n", "%x", "%a", "%sum"])
        self.assertEqual(self.labels(STRUCTURED, "call @|two"), ["@two", "@f"])

    def test_op_names(self):
        self.assertIn("llvm.catchswitch", self.labels("llvm.func @f() {\n %0 = llvm.cat", "m.cat|"))
        self.assertEqual(self.labels(STRUCTURED, "  retu|rn"), ["return"])
        self.assertEqual(self.labels(STRUCTURED, "%n t|o"), [])


class OwnDialect(Session):
    command = "greeting-lsp"

    def test_its_ops_are_known(self):
        text = "func.func @f(%n: i1) {\n greeting.wave %n\n return\n}"
        self.assertIn("i32", self.client.open(text)[0]["message"])
        self.assertRegex(self.hover(text, "gr|eeting"), r"\$times attr-dict\n\nWaves")
        self.assertEqual(self.labels(text, "greeting.|"), ["greeting.wave"])


class Faults(Session):
    def code(self):
        return self.client.receive()["error"]["code"]

    def test_malformed_messages(self):
        for body, code in [(b"{", -32700), (b'"\xff"', -32700), (b"[" * 100000, -32700),
                           (b"", -32700), (b"[]", -32600), (b'{"id":1}', -32600),
                           (b'{"id":{},"method":"x"}', -32600), (b'{"id":1,"method":"x"}', -32601),
                           (b'{"id":1,"method":"initialize"}', -32600),
                           (b'{"id":1,"method":"textDocument/hover"}', -32602)]:
            self.client.send_bytes(body)
            self.assertEqual(self.code(), code, body[:40])
        for header in (b"Content-Length: x", b"Content-Length: 99999999999", b"Other: 1"):
            self.client.write(header + b"\r\n\r\n{}")
            self.assertEqual(self.code(), -32700)

    def test_faulty_notifications(self):
        self.client.open("")
        self.client.send(method="$/unknown")
        self.client.send(method="textDocument/didChange",
                         params={"textDocument": {"uri": URI}, "contentChanges": [{"text": 1}]})
        self.assertEqual(self.client.receive()["method"], "window/logMessage")

    def test_the_order_of_life(self):
        early = Client(self.command)
        self.assertEqual(early.request("shutdown", None)["error"]["code"], -32002)
        early.send(method="exit")
        early.process.communicate()
        self.assertEqual(early.process.returncode, 1)

    def test_random_edits(self):
        """After each, the server says what it would say of that text afresh."""
        generator = random.Random(1)
        fresh = Client(self.command)
        fresh.initialize()
        scraps = [*'{}()"%^@#!:=,\\\n\0é😀', "::", "// -----", "module", "sym_name =", "^b:", ""]
        for edit in range(120):
            if edit % 12 == 0:
                self.client.open(text := STRUCTURED)
            start = generator.randrange(len(text))
            end = min(len(text), start + generator.choice([0, 1, 9]))
            scrap = generator.choice(scraps)
            found = self.client.change(place_of(text, start), place_of(text, end), scrap)
            text = text[:start] + scrap + text[end:]
            self.assertEqual(found, fresh.open(text))
            for method in ("references", "hover", "completion", "documentSymbol"):
                place = place_of(text, start + generator.randrange(3))
                self.assertEqual(self.client.ask(method, *place), fresh.ask(method, *place))
        fresh.stop()


unittest.main()
