// Building and editing IR through the public API.
#include "../support/fixture.h"

static const char function_text[] = "llvm.func @f(%arg0: i32, %arg1: i1) -> i32 {\n"
                                    "  %0 = llvm.add %arg0, %arg0 : i32\n"
                                    "  %1 = llvm.mul %0, %0 : i32\n"
                                    "  llvm.cond_br %arg1, ^bb1(%0 : i32), ^bb1(%1 : i32)\n"
                                    "^bb1(%2: i32):  // 2 preds: ^bb0, ^bb0\n"
                                    "  llvm.return %2 : i32\n"
                                    "}";

typedef struct parts {
  mlirc_op *function, *add, *mul, *branch;
  mlirc_block *entry, *exit;
} parts;

static parts parse_function(fixture *self) {
  parts all = {parse_first_op(self, function_text)};
  all.entry = mlirc_region_entry(mlirc_op_region(all.function, 0));
  all.exit = mlirc_block_next(all.entry);
  all.add = mlirc_block_first_op(all.entry);
  all.mul = mlirc_op_next(all.add);
  all.branch = mlirc_block_last_op(all.entry);
  return all;
}

// Also checks that each use on the list really refers to the value.
static size_t count_uses(mlirc_value *value) {
  size_t count = 0;
  MLIRC_EACH_USE(use, value) {
    assert_ptr_equal(mlirc_op_operand(mlirc_use_op(use), mlirc_use_index(use)), value);
    count++;
  }
  return count;
}

static void use_lists_follow_edits(void **state) {
  parts all = parse_function(*state);
  mlirc_value *argument = mlirc_block_argument(all.entry, 0);
  mlirc_value *sum = mlirc_op_result(all.add, 0);
  assert_int_equal(count_uses(sum), 3);
  mlirc_op_set_operand(all.mul, 1, argument);
  assert_int_equal(count_uses(sum), 2);
  mlirc_value_replace_uses(sum, argument);
  assert_int_equal(count_uses(sum), 0);
  assert_int_equal(count_uses(argument), 5);
  mlirc_op_erase(all.add);
  assert_int_equal(count_uses(argument), 3);
  assert_true(mlirc_verify(all.function));
}

static void erasing_what_is_in_use_is_reported(void **state) {
  parts all = parse_function(*state);
  mlirc_op_erase(all.add);
  assert_false(mlirc_verify(all.function));
  assert_error(*state, "erased value");

  all = parse_function(*state);
  mlirc_block_erase(all.exit);
  assert_false(mlirc_verify(all.function));
  assert_error(*state, "erased block");
  assert_non_null(strstr(printed(*state, all.function, MLIRC_PRINT_GENERIC), "^<erased>"));
}

static void moving_an_op_changes_what_it_dominates(void **state) {
  parts all = parse_function(*state);
  // Many insertions at one place use up the gaps in the block's order.
  for (int i = 0; i < 40; i++) {
    mlirc_op *copy = mlirc_op_clone(all.add);
    mlirc_op_move(copy, all.entry, all.mul);
    assert_true(mlirc_value_dominates(mlirc_op_result(copy, 0), all.mul));
    assert_false(mlirc_value_dominates(mlirc_op_result(copy, 0), mlirc_op_previous(copy)));
  }
  mlirc_op_move(all.add, all.entry, all.branch);
  assert_false(mlirc_verify(all.function));
  assert_error(*state, "isn't defined on every path");
}

static void a_clone_outlives_its_original(void **state) {
  parts all = parse_function(*state);
  mlirc_op *clone = mlirc_op_clone(all.function);
  mlirc_op_erase(all.function);
  assert_true(mlirc_verify(clone));
  assert_string_equal(printed(*state, clone, 0), function_text);
}

static void a_split_block_takes_the_later_ops(void **state) {
  fixture *self = *state;
  parts all = parse_function(self);
  mlirc_block *rest = mlirc_block_split(all.mul);
  mlirc_builder_at_end(self->builder, all.entry);
  mlirc_draft *jump = mlirc_build(self->builder, "llvm.br");
  mlirc_draft_add_successor(jump, rest, NULL, 0);
  assert_non_null(mlirc_draft_finish(jump));
  assert_true(mlirc_verify(all.function));
  assert_ptr_equal(mlirc_op_block(all.branch), rest);
  assert_ptr_equal(mlirc_block_immediate_dominator(all.exit), rest);
  assert_int_equal(mlirc_block_index(all.exit), 2);
}

static void a_draft_counts_its_own_segments(void **state) {
  fixture *self = *state;
  parts all = parse_function(self);
  mlirc_block *trap = mlirc_block_create(mlirc_op_region(all.function, 0), NULL);
  mlirc_builder_at_end(self->builder, trap);
  mlirc_draft_finish(mlirc_build(self->builder, "llvm.unreachable"));
  mlirc_builder_before(self->builder, all.branch);
  mlirc_draft *draft = mlirc_build_like(self->builder, all.branch);
  mlirc_value *product = mlirc_op_result(all.mul, 0);
  mlirc_draft_clear_successors(draft);
  mlirc_draft_add_successor(draft, trap, NULL, 0);
  mlirc_draft_add_successor(draft, all.exit, &product, 1);
  mlirc_op *branch = mlirc_draft_finish(draft);
  mlirc_op_erase(all.branch);
  assert_true(mlirc_verify(all.function));
  assert_string_equal(mlirc_attr_text(mlirc_op_property(branch, "operandSegmentSizes")),
                      "array<i32: 1, 0, 1>");
  assert_string_equal(printed(self, branch, 0), "llvm.cond_br %arg1, ^bb2, ^bb1(%1 : i32)");
}

static void a_draft_refuses_mistakes_by_name(void **state) {
  fixture *self = *state;
  mlirc_value *value = mlirc_op_result(parse_function(self).add, 0);
  assert_null(mlirc_draft_finish(mlirc_build(self->builder, "llvm.addd")));
  assert_error(self, "did you mean 'llvm.add'?");

  mlirc_draft *draft = mlirc_build(self->builder, "llvm.load");
  mlirc_draft_set_number(draft, "alignmnt", 4);
  assert_null(mlirc_draft_finish(draft));
  assert_error(self, "has no property 'alignmnt'; did you mean 'alignment'?");

  draft = mlirc_build(self->builder, "llvm.add");
  mlirc_draft_add_operand(draft, "lsh", value);
  assert_null(mlirc_draft_finish(draft));
  assert_error(self, "has no operand 'lsh'");

  draft = mlirc_build(self->builder, "llvm.add");
  mlirc_draft_add_operand(draft, "lhs", value);
  assert_null(mlirc_draft_finish(draft));
  assert_error(self, "takes one operand as 'rhs', but was given 0");

  draft = mlirc_build(self->builder, "llvm.zext");
  mlirc_draft_add_operand(draft, "arg", value);
  assert_null(mlirc_draft_finish(draft));
  assert_error(self, "has no type for its result");
}

static void an_invalid_type_is_reported_where_it_is_used(void **state) {
  fixture *self = *state;
  mlirc_type *invalid = mlirc_vector_type(mlirc_none_type(self->ctx), 4, false);
  assert_non_null(mlirc_type_fault(invalid));
  mlirc_draft *draft = mlirc_build(self->builder, "t.make");
  mlirc_draft_add_result(draft, mlirc_function_type(self->ctx, &invalid, 1, NULL, 0));
  assert_false(mlirc_verify(mlirc_draft_finish(draft)));
  assert_error(self, mlirc_type_fault(invalid));
}

static void symbol_lookup_follows_edits(void **state) {
  fixture *self = *state;
  parts all = parse_function(self);
  mlirc_op *module = mlirc_op_parent(all.function);
  mlirc_attr *old_name = mlirc_symbol_name(all.function);
  mlirc_attr *new_name = mlirc_string_attr(self->ctx, mlirc_string_of("g"));
  assert_ptr_equal(mlirc_symbol_lookup(all.add, old_name), all.function);

  mlirc_op *namesake = mlirc_op_clone(all.function);
  mlirc_op_move(namesake, mlirc_module_body(module), NULL);
  assert_true(mlirc_op_set_property(all.function, "sym_name", new_name));
  assert_ptr_equal(mlirc_symbol_lookup(module, old_name), namesake);
  assert_ptr_equal(mlirc_symbol_lookup(module, new_name), all.function);
  mlirc_op_erase(namesake);
  assert_null(mlirc_symbol_lookup(module, old_name));
}

static void a_walk_visits_ops_in_the_order_of_the_text(void **state) {
  mlirc_op *root = parse_first_op(*state, "\"t.a\"() ({}, {^empty:}, {"
                                          "  \"t.b\"() ({\"t.c\"() : () -> ()}) : () -> ()"
                                          "^next: \"t.d\"() : () -> ()"
                                          "}, {\"t.e\"() : () -> ()}) : () -> ()"
                                          "\"t.outside\"() : () -> ()");
  char order[8] = "";
  size_t count = 0;
  MLIRC_WALK(op, root)
    order[count++] = mlirc_op_name(op)[2];
  assert_string_equal(order, "abcde");
  assert_string_equal(mlirc_op_name(mlirc_walk_skip(root, mlirc_walk_next(root, root))), "t.d");
}

static void a_short_buffer_gets_what_fits(void **state) {
  char buffer[10];
  assert_int_equal(mlirc_print_to_buffer(parse_function(*state).function, MLIRC_PRINT_LOCAL_SCOPE,
                                         buffer, sizeof buffer),
                   strlen(function_text));
  assert_string_equal(buffer, "llvm.func");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(use_lists_follow_edits),
      FIXTURE_TEST(erasing_what_is_in_use_is_reported),
      FIXTURE_TEST(moving_an_op_changes_what_it_dominates),
      FIXTURE_TEST(a_clone_outlives_its_original),
      FIXTURE_TEST(a_split_block_takes_the_later_ops),
      FIXTURE_TEST(a_draft_counts_its_own_segments),
      FIXTURE_TEST(a_draft_refuses_mistakes_by_name),
      FIXTURE_TEST(an_invalid_type_is_reported_where_it_is_used),
      FIXTURE_TEST(symbol_lookup_follows_edits),
      FIXTURE_TEST(a_walk_visits_ops_in_the_order_of_the_text),
      FIXTURE_TEST(a_short_buffer_gets_what_fits),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
