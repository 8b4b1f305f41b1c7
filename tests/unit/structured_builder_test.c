// The builders of func, cf and scf, and a dialect whose ops stay through the lowering to LLVM.
#include "../support/fixture.h"

#include <mlirc/catalog.h>
#include <mlirc/cf.h>
#include <mlirc/func.h>
#include <mlirc/interfaces.h>
#include <mlirc/scf.h>
#include <mlirc/to_llvm.h>

static void yield_in(mlirc_builder *builder, mlirc_op *op, size_t region, mlirc_value *value) {
  mlirc_builder_at_end(builder, mlirc_scf_block(op, region));
  assert_non_null(mlirc_scf_build_yield(builder, &value, 1));
  mlirc_builder_after(builder, op);
}

static void every_op_is_built_and_lowered(void **state) {
  fixture *self = *state;
  mlirc_builder *b = self->builder;
  assert_true(mlirc_register_all_dialects(self->ctx));
  mlirc_op *module = mlirc_module_create(self->ctx, NULL);
  mlirc_type *index = mlirc_index_type(self->ctx);
  mlirc_type *inputs[] = {index, mlirc_integer_type(self->ctx, 1)};
  mlirc_op *function = mlirc_func_add_function(
      b, module, "f", mlirc_function_type(self->ctx, inputs, 2, &index, 1), false);
  mlirc_block *entry = mlirc_func_add_block(function);
  mlirc_value *x = mlirc_block_argument(entry, 0);
  mlirc_value *flag = mlirc_block_argument(entry, 1);
  mlirc_builder_at_end(b, entry);

  mlirc_op *loop = mlirc_scf_build_for(b, x, x, x, &x, 1);
  yield_in(b, loop, 0, mlirc_scf_for_carried(loop, 0));
  mlirc_op *branch = mlirc_scf_build_if(b, flag, false, &index, 1);
  yield_in(b, branch, MLIRC_SCF_THEN, x);
  yield_in(b, branch, MLIRC_SCF_ELSE, x);
  mlirc_op *choice = mlirc_scf_build_index_switch(b, x, (int64_t[]){7}, 1, &index, 1);
  yield_in(b, choice, MLIRC_SCF_DEFAULT, x);
  yield_in(b, choice, MLIRC_SCF_FIRST_CASE, x);
  yield_in(b, mlirc_scf_build_execute_region(b, &index, 1), 0, x);
  mlirc_op *repeat = mlirc_scf_build_while(b, &x, 1, &index, 1);
  mlirc_builder_at_end(b, mlirc_scf_block(repeat, MLIRC_SCF_BEFORE));
  mlirc_scf_build_condition(b, flag, &x, 1);
  yield_in(b, repeat, MLIRC_SCF_AFTER, x);

  mlirc_value *arguments[] = {x, flag};
  assert_true(mlirc_op_may_unwind(mlirc_func_build_call(b, function, arguments, 2)));
  assert_non_null(
      mlirc_func_build_call_indirect(b, mlirc_func_build_constant(b, function), arguments, 2));
  assert_non_null(mlirc_cf_build_assert(b, flag, mlirc_string_of("holds")));
  mlirc_cf_jump exit = {mlirc_func_add_block(function)};
  mlirc_op *jump = mlirc_cf_build_switch(b, flag, exit, &(mlirc_cf_case){1, exit}, 1);
  mlirc_builder_at_end(b, exit.block);
  mlirc_func_build_return(b, &x, 1);
  assert_true(mlirc_verify(module));

  assert_int_equal(mlirc_op_effects(loop), MLIRC_NO_EFFECT);
  assert_int_equal(mlirc_op_effects(repeat), MLIRC_ANY_EFFECT);
  assert_false(mlirc_op_may_unwind(repeat));
  mlirc_attr *yes = mlirc_bool_attr(self->ctx, true);
  assert_int_equal(mlirc_branch_taken_successor(jump, &yes), 1);
  mlirc_flow flow;
  assert_true(mlirc_op_region_flow(branch, branch, &yes, 0, &flow));
  assert_ptr_equal(flow.region, mlirc_op_region(branch, MLIRC_SCF_THEN));
  assert_false(mlirc_op_region_flow(branch, branch, &yes, 1, &flow));

  assert_true(mlirc_lower_for_export(module));
  assert_false(mlirc_needs_lowering(module));
}

static const mlirc_op_def kept_ops[] = {
    {.name = "kept.scope", .results = MLIRC_VALUES({"result"}), .regions = MLIRC_NAMES("body")},
    {.name = "kept.yield", .traits = MLIRC_TERMINATOR, .operands = MLIRC_VALUES({"value"})},
    {0},
};
static const mlirc_to_llvm_methods keep = {.keeps_ops = true};
static const mlirc_dialect_def kept_dialect = {
    .name = "kept",
    .ops = MLIRC_POINTERS(mlirc_op_def, kept_ops),
    .interfaces = MLIRC_IMPLEMENTS({&mlirc_to_llvm_interface, &keep}),
};

static void kept_ops_change_only_their_types(void **state) {
  fixture *self = *state;
  assert_true(mlirc_register_all_dialects(self->ctx));
  assert_true(mlirc_register_dialect(self->ctx, &kept_dialect));
  mlirc_op *module = mlirc_op_parent(
      parse_first_op(self, "func.func @f(%x: index) -> index {"
                           "  %r = \"kept.scope\"() ({"
                           "    %y = scf.execute_region -> index { scf.yield %x : index }"
                           "    \"kept.yield\"(%y) : (index) -> ()"
                           "  }) : () -> index"
                           "  return %r : index"
                           "}"));
  assert_true(mlirc_convert_to_llvm(module, NULL) && mlirc_verify(module));
  const char *text = printed(self, module, 0);
  assert_non_null(strstr(text, "kept.scope"));
  assert_non_null(strstr(text, "llvm.br"));
  assert_null(strstr(text, "index"));
}

int main(void) {
  const struct CMUnitTest tests[] = {FIXTURE_TEST(every_op_is_built_and_lowered),
                                     FIXTURE_TEST(kept_ops_change_only_their_types)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
