// Resizing operands, cloning and splicing, listeners, fresh names, and the order of a block.
#include "../support/fixture.h"

static const char switch_text[] = "llvm.func @f(%a: i32, %b: i32) {\n"
                                  "  llvm.switch %a : i32, ^x [1: ^y(%a : i32), 2: ^z]\n"
                                  "^x:\n  llvm.return\n"
                                  "^y(%p: i32):\n  llvm.return\n"
                                  "^z:\n  llvm.return\n"
                                  "}";

static mlirc_block *entry_of(const mlirc_op *function) {
  return mlirc_region_entry(mlirc_op_region(function, 0));
}

static void assert_has(const char *text, const char *part) {
  if (!strstr(text, part))
    fail_msg("expected \"%s\" in\n%s", part, text);
}

static void pass_to(mlirc_op *branch, size_t successor, mlirc_value *const *values, size_t count) {
  mlirc_block *block = mlirc_op_successor(branch, successor);
  mlirc_block_erase_arguments(block, 0, mlirc_block_argument_count(block));
  for (size_t i = 0; i < count; i++)
    mlirc_block_insert_argument(block, 0, mlirc_value_type(values[i]), NULL);
  assert_true(mlirc_op_set_successor_operands(branch, successor, values, count));
}

static void successor_operands_grow_and_shrink(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, switch_text);
  mlirc_op *branch = mlirc_block_first_op(entry_of(function));
  mlirc_value *values[] = {mlirc_block_argument(entry_of(function), 1),
                           mlirc_block_argument(entry_of(function), 0)};
  pass_to(branch, 2, values, 2);
  pass_to(branch, 0, values, 1);
  pass_to(branch, 1, NULL, 0);
  assert_true(mlirc_verify(function));
  const char *text = printed(self, mlirc_op_clone(function), 0);
  assert_has(text, "^bb1(%arg1 : i32) [");
  assert_has(text, "1: ^bb2,");
  assert_has(text, "2: ^bb3(%arg1, %arg0 : i32, i32)");
  assert_ptr_equal(mlirc_edge_op(mlirc_block_first_edge(mlirc_op_successor(branch, 2))), branch);
  mlirc_op_erase(branch);
  assert_null(mlirc_value_first_use(values[0]));
}

static void a_group_takes_what_its_arity_allows(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, "llvm.func @f(%a: i32) {\n"
                                            "  %s = llvm.add %a, %a : i32\n  llvm.return\n}");
  mlirc_op *sum = mlirc_block_first_op(entry_of(function));
  mlirc_op *exit = mlirc_op_next(sum);
  mlirc_value *values[] = {mlirc_op_result(sum, 0), mlirc_op_result(sum, 0)};
  assert_true(mlirc_op_set_operands(exit, "arg", values, 1));
  assert_ptr_equal(mlirc_use_op(mlirc_value_first_use(values[0])), exit);
  assert_false(mlirc_op_set_operands(exit, "arg", values, 2));
  assert_error(self, "takes one operand as 'arg', not 2");
  assert_false(mlirc_op_set_operands(sum, "lhs", NULL, 0));
  assert_error(self, "takes one operand as 'lhs', not 0");
  assert_false(mlirc_op_set_operands(sum, "left", values, 1));
  assert_error(self, "has no plain group of operands 'left'");
  assert_true(mlirc_op_set_operands(exit, "arg", NULL, 0));
  assert_null(mlirc_value_first_use(values[0]));
  assert_true(mlirc_verify(function));
}

static void a_region_is_cloned_with_its_arguments_bound(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, "llvm.func @f(%a: i32, %b: i32) -> i32 {\n"
                                            "  llvm.br ^make\n"
                                            "^use:\n  llvm.return %sum : i32\n"
                                            "^make:\n  %sum = llvm.add %a, %b : i32\n"
                                            "  llvm.br ^use\n}");
  mlirc_region *body = mlirc_op_region(function, 0);
  mlirc_block *entry = entry_of(function);
  mlirc_mapping *mapping = mlirc_mapping_create(self->ctx);
  assert_true(
      mlirc_map_value(mapping, mlirc_block_argument(entry, 0), mlirc_block_argument(entry, 1)));
  assert_true(mlirc_region_clone(body, body, NULL, mapping));
  assert_int_equal(mlirc_region_block_count(body), 6);
  assert_int_equal(mlirc_block_index(mlirc_mapped_block(mapping, entry)), 3);
  mlirc_mapping_destroy(mapping);
  assert_true(mlirc_verify(function));
  assert_has(printed(self, function, 0), "^bb3(%1: i32):  // no predecessors\n"
                                         "  llvm.br ^bb5\n"
                                         "^bb4:  // pred: ^bb5\n"
                                         "  llvm.return %2 : i32\n"
                                         "^bb5:  // pred: ^bb3\n"
                                         "  %2 = llvm.add %arg1, %1 : i32\n");
}

static void blocks_and_ops_are_spliced(void **state) {
  fixture *self = *state;
  mlirc_op *first = parse_first_op(
      self, "\"t.a\"() ({ \"t.1\"() : () -> ()\n \"t.2\"() : () -> () }) : () -> ()\n"
            "\"t.b\"() ({ \"t.3\"() : () -> () }) : () -> ()");
  mlirc_op *second = mlirc_op_next(first);
  mlirc_block *old_entry = entry_of(second);
  mlirc_region_splice(mlirc_op_region(first, 0), mlirc_op_region(second, 0), old_entry);
  assert_null(entry_of(first));
  mlirc_block_splice(old_entry, entry_of(second), mlirc_block_last_op(entry_of(second)));
  mlirc_block_erase(old_entry);
  assert_has(printed(self, second, 0), "\"t.1\"() : () -> ()\n  \"t.3\"() : () -> ()\n  \"t.2\"");
}

static void log_event(void *user, char event) {
  char *log = user;
  log[strlen(log)] = event;
}

static void on_placed(mlirc_op *op, void *log) { log_event(log, op ? 'p' : '?'); }
static void on_changed(mlirc_op *op, void *log) { log_event(log, op ? 'c' : '?'); }
static void on_lost_use(mlirc_value *value, void *log) { log_event(log, value ? 'l' : '?'); }
static void on_erasing(mlirc_op *op, void *log) { log_event(log, op ? 'e' : '?'); }

static void listeners_hear_each_edit(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, switch_text);
  mlirc_value *argument = mlirc_block_argument(entry_of(function), 1);
  char inner_log[32] = "";
  char outer_log[32] = "";
  mlirc_listener outer = {.erasing = on_erasing, .user = outer_log};
  mlirc_listener inner = {on_placed, on_changed, on_lost_use, on_erasing, inner_log};
  mlirc_add_listener(self->ctx, &outer);
  mlirc_add_listener(self->ctx, &inner);
  mlirc_builder_at_start(self->builder, entry_of(function));
  mlirc_op *sum =
      mlirc_value_op(mlirc_llvm_build_binary(self->builder, MLIRC_LLVM_ADD, argument, argument));
  mlirc_op_set_attribute(sum, "t.mark", mlirc_unit_attr(self->ctx));
  mlirc_op_set_operand(sum, 0, mlirc_block_argument(entry_of(function), 0));
  mlirc_op_erase(sum);
  mlirc_remove_listener(self->ctx, &inner);
  mlirc_op_erase(mlirc_block_last_op(entry_of(function)));
  mlirc_remove_listener(self->ctx, &outer);
  mlirc_op_erase(function);
  assert_string_equal(inner_log, "pcclell");
  assert_string_equal(outer_log, "ee");
}

static void a_builder_comes_back_to_where_it_was(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, switch_text);
  mlirc_op *branch = mlirc_block_last_op(entry_of(function));
  mlirc_builder_before(self->builder, branch);
  mlirc_builder_locate_at(self->builder, branch);
  mlirc_builder_state saved = mlirc_builder_save(self->builder);
  mlirc_builder_at_end(self->builder, NULL);
  mlirc_builder_set_location(self->builder, NULL);
  mlirc_builder_restore(self->builder, saved);
  mlirc_op *zero =
      mlirc_value_op(mlirc_llvm_build_zero(self->builder, mlirc_integer_type(self->ctx, 8)));
  assert_ptr_equal(mlirc_op_next(zero), branch);
  assert_int_equal(mlirc_file_location_line(mlirc_op_location(zero)), 2);
}

static void a_fresh_name_is_one_that_no_symbol_has(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, "llvm.func @f()\nllvm.func @f_1()");
  assert_string_equal(mlirc_attr_text(mlirc_symbol_fresh_name(function, "g")), "\"g\"");
  assert_string_equal(mlirc_attr_text(mlirc_symbol_fresh_name(function, "f")), "\"f_2\"");
}

// If each insertion could renumber the block, this would take minutes.
static void dominance_follows_many_insertions(void **state) {
  enum { COUNT = 200000 };
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, "llvm.func @f() { llvm.return }");
  mlirc_type *type = mlirc_integer_type(self->ctx, 8);
  mlirc_op *anchor = mlirc_block_last_op(entry_of(function));
  for (size_t i = 0; i < COUNT; i++) {
    mlirc_builder_before(self->builder, anchor);
    mlirc_value *made = mlirc_llvm_build_zero(self->builder, type);
    assert_true(mlirc_value_dominates(made, anchor));
    if (i % 3 == 0 || i > COUNT / 2)
      anchor = mlirc_value_op(made);
  }
  for (mlirc_op *op = mlirc_block_first_op(entry_of(function)); mlirc_op_next(op);
       op = mlirc_op_next(op))
    assert_true(mlirc_value_dominates(mlirc_op_result(op, 0), mlirc_op_next(op)));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(successor_operands_grow_and_shrink),
      FIXTURE_TEST(a_group_takes_what_its_arity_allows),
      FIXTURE_TEST(a_region_is_cloned_with_its_arguments_bound),
      FIXTURE_TEST(blocks_and_ops_are_spliced),
      FIXTURE_TEST(listeners_hear_each_edit),
      FIXTURE_TEST(a_builder_comes_back_to_where_it_was),
      FIXTURE_TEST(a_fresh_name_is_one_that_no_symbol_has),
      FIXTURE_TEST(dominance_follows_many_insertions),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
