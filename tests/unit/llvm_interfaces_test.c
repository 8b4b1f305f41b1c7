// What the LLVM dialect tells general passes, and what its readers give.
#include "../support/fixture.h"

#include <mlirc/interfaces.h>

static mlirc_op *parse(fixture *self, const char *text) {
  return mlirc_op_parent(parse_first_op(self, text));
}

// Spells a question's answers for the ops that have the attribute `t.ask`, one digit each.
static const char *answers(fixture *self, mlirc_op *module, int (*ask)(mlirc_op *op)) {
  char *next = self->printed;
  MLIRC_WALK(op, module)
    if (mlirc_op_attribute(op, "t.ask"))
      *next++ = (char)('0' + ask(op));
  *next = '\0';
  return self->printed;
}

static mlirc_op *find(mlirc_op *module, mlirc_llvm_kind kind) {
  MLIRC_WALK(op, module)
    if (mlirc_llvm_op_kind(op) == kind)
      return op;
  return NULL;
}

static int has_body(mlirc_op *op) { return mlirc_callable_body(op) != NULL; }
static int is_discardable(mlirc_op *op) { return mlirc_symbol_is_discardable(op, true); }
static int may_unwind(mlirc_op *op) { return mlirc_op_may_unwind(op); }
static int is_pad(mlirc_op *op) { return mlirc_op_is_pad(op); }

static int unwind_edges(mlirc_op *op) {
  int edges = 0;
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++)
    edges |= mlirc_op_is_unwind_edge(op, i) << i;
  return edges;
}

static void interposition_hides_bodies(void **state) {
  mlirc_op *module = parse(
      *state, "llvm.func @a() attributes {t.ask} { llvm.return }\n"
              "llvm.func @b() attributes {t.ask, dso_local} { llvm.return }\n"
              "llvm.func internal @c() attributes {t.ask} { llvm.return }\n"
              "llvm.func protected @d() attributes {t.ask} { llvm.return }\n"
              "llvm.module_flags [#llvm.mlir.module_flag<error, \"SemanticInterposition\", 1>]");
  assert_string_equal(answers(*state, module, has_body), "0111");
  mlirc_op *flags = find(module, MLIRC_LLVM_MODULE_FLAGS);
  mlirc_op *previous = mlirc_op_previous(flags);
  mlirc_op_detach(flags);
  assert_string_equal(answers(*state, module, has_body), "1111");
  mlirc_op_move(flags, mlirc_op_block(previous), previous);
  assert_string_equal(answers(*state, module, has_body), "0111");
  mlirc_op_set_property(flags, "flags", mlirc_array_attr(mlirc_op_context(flags), NULL, 0));
  assert_string_equal(answers(*state, module, has_body), "1111");
}

static void linkage_decides_about_symbols(void **state) {
  mlirc_op *module = parse(
      *state, "llvm.comdat @table { llvm.comdat_selector @d any }\n"
              "llvm.func @a() attributes {t.ask, sym_visibility = \"private\"} { llvm.return }\n"
              "llvm.func internal @b() attributes {t.ask} { llvm.return }\n"
              "llvm.func linkonce @c() attributes {t.ask} { llvm.return }\n"
              "llvm.func linkonce_odr @d() comdat(@table::@d) attributes {t.ask} { llvm.return }\n"
              "llvm.func weak @e() attributes {t.ask} { llvm.return }\n"
              "llvm.func @f() attributes {t.ask, passthrough = [\"naked\"]} { llvm.unreachable }\n"
              "llvm.func @g() attributes {t.ask}\n"
              "llvm.mlir.global private @h(1 : i8) comdat(@table::@d) {t.ask} : i8\n"
              "llvm.mlir.global appending @llvm.used() {t.ask} : !llvm.array<0 x ptr>\n"
              "llvm.mlir.global linkonce @i(1 : i8) {t.ask, llvm.dll_storage = \"export\"} : i8");
  assert_string_equal(answers(*state, module, has_body), "1101000000");
  assert_string_equal(answers(*state, module, is_discardable), "0111001100");
  mlirc_attr *group = mlirc_symbol_group(find(module, MLIRC_LLVM_GLOBAL));
  assert_string_equal(mlirc_attr_text(group), "@table::@d");
  assert_null(mlirc_symbol_group(find(module, MLIRC_LLVM_FUNC)));
}

static void calls_and_pads_say_how_they_unwind(void **state) {
  mlirc_op *module =
      parse(*state, "llvm.func @g(i32)\n"
                    "llvm.func @f(%p: !llvm.ptr, %n: i32) attributes {personality = @g} {\n"
                    "  %none = llvm.mlir.none : token\n"
                    "  llvm.call %p(%n) {t.ask} : !llvm.ptr, (i32) -> ()\n"
                    "  llvm.call @g(%n) {t.ask, no_unwind} : (i32) -> ()\n"
                    "  llvm.store volatile %n, %p {t.ask} : i32, !llvm.ptr\n"
                    "  llvm.invoke @g(%n) to ^done unwind ^switch {t.ask} : (i32) -> ()\n"
                    "^switch:\n"
                    "  %s = llvm.catchswitch within %none [^catch] unwind ^cleanup {t.ask}\n"
                    "^catch:\n"
                    "  %c = llvm.catchpad within %s {t.ask}\n"
                    "  llvm.catchret from %c to ^done {t.ask}\n"
                    "^cleanup:\n"
                    "  %u = llvm.cleanuppad within %none {t.ask}\n"
                    "  llvm.cleanupret %u {t.ask}\n"
                    "^done:\n"
                    "  llvm.return\n"
                    "}");
  assert_string_equal(answers(*state, module, may_unwind), "100110001");
  assert_string_equal(answers(*state, module, is_pad), "000011010");
  assert_string_equal(answers(*state, module, unwind_edges), "000230000");
  mlirc_op *indirect = find(module, MLIRC_LLVM_CALL);
  assert_null(mlirc_call_target(indirect));
  assert_int_equal(mlirc_call_arguments(indirect).first, 1);
  assert_ptr_equal(mlirc_call_target(find(module, MLIRC_LLVM_INVOKE)),
                   find(module, MLIRC_LLVM_FUNC));
  assert_true(mlirc_callable_is_return(mlirc_op_parent(indirect), find(module, MLIRC_LLVM_RETURN)));
}

static size_t taken(fixture *self, mlirc_op *branch, const char *constant) {
  return mlirc_branch_taken_successor(branch,
                                      (mlirc_attr *[]){mlirc_attr_from_text(self->ctx, constant)});
}

static void a_constant_picks_the_successor(void **state) {
  mlirc_op *module = parse(*state, "llvm.func @f(%c: i1, %n: i8, %p: !llvm.ptr) {\n"
                                   "  llvm.cond_br %c, ^a, ^b\n"
                                   "^a:\n"
                                   "  llvm.switch %n : i8, ^a [3: ^b, -1: ^b]\n"
                                   "^b:\n"
                                   "  llvm.indirectbr %p : !llvm.ptr, [^a]\n"
                                   "}");
  assert_int_equal(taken(*state, find(module, MLIRC_LLVM_COND_BR), "true"), 0);
  assert_int_equal(taken(*state, find(module, MLIRC_LLVM_COND_BR), "false"), 1);
  assert_int_equal(taken(*state, find(module, MLIRC_LLVM_COND_BR), "#llvm.undef"), MLIRC_NO_INDEX);
  assert_int_equal(taken(*state, find(module, MLIRC_LLVM_SWITCH), "255 : i8"), 2);
  assert_int_equal(taken(*state, find(module, MLIRC_LLVM_SWITCH), "4 : i8"), 0);
  assert_false(mlirc_op_is_branch(find(module, MLIRC_LLVM_INDIRECTBR)));
}

static void memory_ops_say_what_they_do_to_an_operand(void **state) {
  mlirc_op *module = parse(*state, "llvm.func @f(%p: !llvm.ptr, %n: i32) {\n"
                                   "  llvm.store %p, %p : !llvm.ptr, !llvm.ptr\n"
                                   "  %v = llvm.load volatile %p : !llvm.ptr -> i8\n"
                                   "  \"llvm.intr.memcpy\"(%p, %p, %n) <{isVolatile = false}>\n"
                                   "      : (!llvm.ptr, !llvm.ptr, i32) -> ()\n"
                                   "  llvm.return\n"
                                   "}");
  assert_int_equal(mlirc_op_effects_on(find(module, MLIRC_LLVM_STORE), 0), MLIRC_ANY_EFFECT);
  assert_int_equal(mlirc_op_effects_on(find(module, MLIRC_LLVM_STORE), 1), MLIRC_WRITES);
  assert_int_equal(mlirc_op_effects_on(find(module, MLIRC_LLVM_LOAD), 0), MLIRC_ANY_EFFECT);
  assert_int_equal(mlirc_op_effects_on(find(module, MLIRC_LLVM_INTR_MEMCPY), 0), MLIRC_WRITES);
  assert_int_equal(mlirc_op_effects_on(find(module, MLIRC_LLVM_INTR_MEMCPY), 1), MLIRC_READS);
}

static void constants_fold_and_are_built_again(void **state) {
  static const char *const cases[][2] = {
      {"%0 = llvm.mlir.constant(-1 : index) : i32", "-1 : i32"},
      {"%0 = llvm.mlir.constant(true) : i8", "1 : i8"},
      {"%0 = llvm.mlir.constant(\"a\") : !llvm.array<1 x i8>", "\"a\""},
      {"%0 = llvm.mlir.zero : i16", "0 : i16"},
      {"%0 = llvm.mlir.zero : !llvm.ptr", "#llvm.zero"},
      {"%0 = llvm.mlir.undef : i8", "#llvm.undef"},
      {"%0 = llvm.mlir.poison : f32", "#llvm.poison"},
  };
  fixture *self = *state;
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    mlirc_value *value = mlirc_op_result(parse_first_op(self, cases[i][0]), 0);
    mlirc_attr *folded = mlirc_value_constant(value);
    assert_ptr_equal(folded, mlirc_attr_from_text(self->ctx, cases[i][1]));
    mlirc_value *built =
        mlirc_build_constant(self->builder, &mlirc_llvm_dialect, folded, mlirc_value_type(value));
    assert_true(mlirc_verify(mlirc_value_op(built)));
    assert_ptr_equal(mlirc_value_constant(built), folded);
  }
  mlirc_type *index = mlirc_index_type(self->ctx);
  assert_null(mlirc_build_constant(self->builder, &mlirc_llvm_dialect, mlirc_integer_attr(index, 1),
                                   index));
  assert_string_equal(self->first_error, "");
}

static void an_entry_alloca_dominates_any_insertion_point(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, "llvm.func @f() { llvm.br ^a ^a: llvm.br ^a }");
  mlirc_type *i8 = mlirc_integer_type(self->ctx, 8);
  assert_null(mlirc_llvm_build_entry_alloca(self->builder, i8));
  assert_error(self, "an insertion point in a function");
  mlirc_region *body = mlirc_op_region(function, 0);
  MLIRC_EACH_BLOCK(block, body) {
    mlirc_builder_at_start(self->builder, block);
    mlirc_value *slot = mlirc_llvm_build_entry_alloca(self->builder, i8);
    assert_ptr_equal(mlirc_value_block(slot), mlirc_region_entry(body));
    assert_ptr_equal(mlirc_value_block(mlirc_llvm_build_load(self->builder, i8, slot)), block);
  }
  assert_true(mlirc_verify(function));
}

// Each property of a descriptor can be spelled with MLIRC_LLVM_PROP, and nothing else can.
static void the_checked_names_are_those_of_the_descriptors(void **state) {
  (void)state;
#define NAME(name) MLIRC_LLVM_PROP(name),
  static const char *const names[] = {MLIRC_LLVM_PROPS(NAME)};
  enum { COUNT = sizeof names / sizeof *names };
  bool is_used[COUNT] = {0};
  for (const mlirc_op_def *const *table = mlirc_llvm_dialect.ops; *table; table++)
    for (const mlirc_op_def *def = *table; def->name; def++)
      for (const mlirc_property_def *each = def->properties; each && each->name; each++) {
        size_t i = 0;
        while (i < COUNT && strcmp(names[i], each->name) != 0)
          i++;
        if (i < COUNT)
          is_used[i] = true;
        else
          fail_msg("MLIRC_LLVM_PROPS lacks %s", each->name);
      }
  for (size_t i = 0; i < COUNT; i++)
    if (!is_used[i])
      fail_msg("no op has %s", names[i]);
}

static void readers_give_what_an_op_holds(void **state) {
  fixture *self = *state;
  mlirc_op *module = parse(
      self,
      "llvm.func internal @f(%p: !llvm.ptr, %n: i32) {\n"
      "  %q = llvm.getelementptr %p[%n, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>\n"
      "  llvm.store volatile %n, %q atomic release {alignment = 8} : i32, !llvm.ptr\n"
      "  %c = llvm.cmpxchg %q, %n, %n acquire monotonic : !llvm.ptr, i32\n"
      "  llvm.call @f(%p, %n) [\"deopt\"(%n : i32)] : (!llvm.ptr, i32) -> ()\n"
      "  llvm.return\n"
      "}");
  mlirc_op *function = find(module, MLIRC_LLVM_FUNC);
  assert_int_equal(mlirc_llvm_symbol_linkage(function), MLIRC_LLVM_LINKAGE_INTERNAL);
  mlirc_value *n = mlirc_block_argument(mlirc_llvm_body(function), 1);

  mlirc_op *gep = find(module, MLIRC_LLVM_GETELEMENTPTR);
  assert_int_equal(mlirc_llvm_member_count(mlirc_llvm_element_type(gep)), 2);
  mlirc_llvm_index index = {0};
  assert_true(mlirc_llvm_next_index(gep, &index) && index.value == n);
  assert_true(mlirc_llvm_next_index(gep, &index) && !index.value && index.constant == 1);
  assert_false(mlirc_llvm_next_index(gep, &index));

  mlirc_llvm_access store = mlirc_llvm_access_of(find(module, MLIRC_LLVM_STORE));
  assert_ptr_equal(store.address, mlirc_op_result(gep, 0));
  assert_ptr_equal(store.type, mlirc_value_type(n));
  assert_true(store.is_volatile && store.alignment == 8);
  mlirc_llvm_access exchange = mlirc_llvm_access_of(find(module, MLIRC_LLVM_CMPXCHG));
  assert_true(exchange.address == store.address && exchange.type == store.type);
  assert_int_equal(exchange.ordering, MLIRC_LLVM_ORDERING_ACQUIRE);

  mlirc_op *call = find(module, MLIRC_LLVM_CALL);
  assert_ptr_equal(mlirc_llvm_call_type(call), mlirc_llvm_symbol_type(function));
  assert_string_equal(mlirc_llvm_bundle_tag(call, 0).data, "deopt");
  assert_null(mlirc_llvm_callee(gep));
  assert_null(mlirc_llvm_symbol_type(call));
  assert_null(mlirc_llvm_access_of(NULL).address);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(the_checked_names_are_those_of_the_descriptors),
      FIXTURE_TEST(readers_give_what_an_op_holds),
      FIXTURE_TEST(interposition_hides_bodies),
      FIXTURE_TEST(linkage_decides_about_symbols),
      FIXTURE_TEST(calls_and_pads_say_how_they_unwind),
      FIXTURE_TEST(a_constant_picks_the_successor),
      FIXTURE_TEST(memory_ops_say_what_they_do_to_an_operand),
      FIXTURE_TEST(constants_fold_and_are_built_again),
      FIXTURE_TEST(an_entry_alloca_dominates_any_insertion_point),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
