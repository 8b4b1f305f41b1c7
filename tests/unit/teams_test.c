// Parsing and printing on several threads give what one thread gives, also where the threads'
// guesses are wrong. CI runs this under ThreadSanitizer too.
#include "../support/workload.h"

#include "buffer.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void keep_diagnostic(const mlirc_diagnostic *diagnostic, void *text) {
  mlirc_diagnostic_render(diagnostic, false, mc_buffer_write, text);
}

static const char *transcript(mlirc_context *keeper, const char *input, unsigned threads) {
  text_buffer text = {keeper};
  mlirc_context *ctx = mlirc_context_create(NULL);
  mlirc_register_dialect(ctx, &mlirc_llvm_dialect);
  mlirc_context_allow_unregistered(ctx, true);
  mlirc_context_on_diagnostic(ctx, keep_diagnostic, &text);
  mlirc_context_set_threads(ctx, threads);
  mlirc_context_set_shortcuts(ctx, threads > 1 ? MLIRC_SHORTCUTS_ALWAYS : MLIRC_SHORTCUTS_NEVER);
  mlirc_op *module = mlirc_parse_string(ctx, input);
  mlirc_print(module, MLIRC_PRINT_LOCATIONS, mc_buffer_write, &text);
  mlirc_print(module, MLIRC_PRINT_GENERIC, mc_buffer_write, &text);
  mlirc_context_destroy(ctx);
  return mc_buffer_string(&text).data;
}

static void assert_same(mlirc_context *keeper, const char *input, const char *part) {
  const char *alone = transcript(keeper, input, 1);
  if (!strstr(alone, part))
    fail_msg("expected \"%s\" in\n%.2000s", part, alone);
  assert_string_equal(transcript(keeper, input, 2), alone);
  assert_string_equal(transcript(keeper, input, 5), alone);
}

// Each function has aliases above and below, and `middle` stands among the functions.
static const char *module_around(mlirc_context *ctx, const char *middle, const char *ending) {
  enum { COUNT = 400 };
  text_buffer text = {ctx};
  mc_buffer_add_text(&text, "#a0 = 0\n");
  for (int i = 1; i <= COUNT; i++)
    mc_buffer_printf(&text, "#a%d = [#a%d, \"%d\"]\n!t%d = !llvm.struct<\"s%d\", (i8)>\n", i,
                     i % 7 ? i - 1 : 0, i, i, i % 9);
  mc_buffer_add_text(&text, "module {\n");
  for (int i = 1; i <= COUNT; i++)
    mc_buffer_printf(&text,
                     "  llvm.func @f%d(%%x: !t%d) attributes {t.a = #a%d, t.d = distinct[%d]<>} {\n"
                     "    llvm.br ^next\n  ^next:\n    llvm.return loc(#loc%d)\n  }\n%s",
                     i, i, i, (COUNT - i) / 2, i, i == COUNT / 2 ? middle : "");
  mc_buffer_add_text(&text, "}\n");
  for (int i = 1; i <= COUNT; i++)
    mc_buffer_printf(&text, "#loc%d = loc(\"a.c\":%d:1)\n", i, i);
  mc_buffer_add_text(&text, ending);
  return mc_buffer_string(&text).data;
}

static void threads_change_nothing(void **state) {
  static const struct {
    const char *middle;
    const char *ending;
    const char *part;
  } cases[] = {
      {"", "", "distinct[199]<>"},
      {"  %0 = \"t.value\"() : () -> i8\n  \"t.use\"(%0) : (i8) -> ()\n", "", "\"t.use\"(%0)"},
      {"  llvm.func @flat() {\n  llvm.br ^a\n  ^a:\n  llvm.return\n  }\n", "", "@flat"},
      {"}\nmodule {\n", "", "module {\n  module {"},
      {"  \"t.r\"() {r = dense_resource<r> : tensor<1xi8>} : () -> ()\n",
       "{-# dialect_resources: {builtin: {r: \"0x0100000041\"}} #-}", "0x0100000041"},
      {"  llvm.func @token(!llvm.token)\n", "", "@token(!llvm.token)"},
      {"  llvm.func @self(!llvm.struct<\"r\", (array<0 x struct<\"r\">>)>)\n", "", "@self"},
      {"  \"t.o\"() {o = #t.o<\n#fake = 1\n>} : () -> ()\n  \"t.u\"() {u = #fake} : () -> ()\n", "",
       "'#fake' is not defined above"},
      {"  \"t.u\"() {u = #late} : () -> ()\n", "#late = 1\n#later = {u = #late}",
       "'#late' is not defined above"},
      {"  llvm.func @other(!llvm.struct<\"s1\", (i9)>)\n", "", "defined with other fields"},
      {"  \"t.d\"() {d = distinct[0]<1>} : () -> ()\n", "", "distinct[0] already refers to"},
      {"  \"t.l\"() : () -> () loc(#nowhere)\n", "", "never defined"},
      {"  llvm.func @bad() {\n    llvm.nonsense\n  }\n", "#loc1 = 2", "unknown op"},
      {"", "#self = [#self]", "'#self' is not defined above"},
  };
  (void)state;
  mlirc_context *keeper = mlirc_context_create(NULL);
  assert_same(keeper, workload_text, "llvm.func @guard");
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_same(keeper, module_around(keeper, cases[i].middle, cases[i].ending), cases[i].part);
  mlirc_context_destroy(keeper);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(threads_change_nothing)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
