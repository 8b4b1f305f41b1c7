// The builders and readers of the `eh` dialect.
#include "../support/fixture.h"

#include <mlirc/catalog.h>
#include <mlirc/eh.h>
#include <mlirc/func.h>
#include <mlirc/to_llvm.h>

static void end_with(mlirc_builder *builder, mlirc_block *block, mlirc_value *value) {
  mlirc_builder_at_end(builder, block);
  assert_non_null(mlirc_eh_build_yield(builder, &value, value ? 1 : 0));
}

static void every_op_is_built_and_lowered(void **state) {
  fixture *self = *state;
  mlirc_builder *b = self->builder;
  assert_true(mlirc_register_all_dialects(self->ctx));
  mlirc_op *module = mlirc_module_create(self->ctx, NULL);
  mlirc_op_set_attribute(module, "llvm.target_triple",
                         mlirc_string_attr(self->ctx, mlirc_string_of("wasm32")));
  mlirc_type *index = mlirc_index_type(self->ctx);
  mlirc_type *type = mlirc_function_type(self->ctx, &index, 1, &index, 1);
  mlirc_op *function = mlirc_func_add_function(b, module, "f", type, false);
  mlirc_op *error = mlirc_eh_add_tag(b, module, "Error", &index, 1, function);
  mlirc_op *io_error = mlirc_eh_add_subtag(b, error, "IoError");
  assert_ptr_equal(mlirc_eh_tag_root(io_error), error);
  assert_ptr_equal(mlirc_eh_tag_drop(io_error), function);
  assert_ptr_equal(mlirc_eh_payload_type(io_error, 0), index);

  mlirc_block *entry = mlirc_func_add_block(function);
  mlirc_value *x = mlirc_block_argument(entry, 0);
  mlirc_builder_at_end(b, entry);
  mlirc_op *block = mlirc_eh_build_block(b, &index, 1);
  mlirc_value *result = mlirc_op_result(block, 0);
  mlirc_func_build_return(b, &result, 1);
  mlirc_builder_at_end(b, mlirc_eh_body(block));
  mlirc_op *scope = mlirc_eh_build_scope(b, MLIRC_EH_FINALLY, NULL, 0);
  end_with(b, mlirc_eh_body(block), x);
  mlirc_builder_at_end(b, mlirc_eh_action(scope));
  mlirc_eh_build_exit(b, mlirc_eh_label(block), &x, 1);
  end_with(b, mlirc_eh_action(scope), NULL);
  mlirc_builder_at_end(b, mlirc_eh_body(scope));
  mlirc_op *attempt = mlirc_eh_build_try(b, &error, 1, true, NULL, 0);
  end_with(b, mlirc_eh_body(scope), NULL);
  mlirc_builder_at_end(b, mlirc_eh_body(attempt));
  assert_ptr_equal(mlirc_eh_thrown_tag(mlirc_eh_build_throw(b, io_error, &x, 1)), io_error);
  end_with(b, mlirc_eh_body(attempt), NULL);
  mlirc_value *payload = mlirc_block_argument(mlirc_eh_handler(attempt, 0), 0);
  mlirc_builder_at_end(b, mlirc_eh_handler(attempt, 0));
  assert_true(mlirc_eh_never_returns(mlirc_eh_build_rethrow(b, &payload, 1)));
  end_with(b, mlirc_eh_handler(attempt, 0), NULL);
  end_with(b, mlirc_eh_catch_all(attempt), NULL);

  assert_true(mlirc_verify(module));
  assert_true(mlirc_lower_for_export(module));
  MLIRC_WALK(op, module)
    assert_int_equal(mlirc_eh_op_kind(op), MLIRC_EH_FOREIGN);
}

// docs/eh.md shows the middle of this.
static void a_try_gives_its_payload(void **state) {
  fixture *self = *state;
  mlirc_builder *b = self->builder;
  assert_true(mlirc_register_all_dialects(self->ctx));
  mlirc_op *module = mlirc_module_create(self->ctx, NULL);
  mlirc_type *i32 = mlirc_integer_type(self->ctx, 32);
  mlirc_type *type = mlirc_function_type(self->ctx, &i32, 1, &i32, 1);
  mlirc_block *entry = mlirc_func_add_block(mlirc_func_add_function(b, module, "f", type, false));
  mlirc_value *code = mlirc_block_argument(entry, 0);
  mlirc_builder_at_end(b, entry);

  mlirc_op *error = mlirc_eh_add_tag(b, module, "Error", &i32, 1, NULL);
  mlirc_op *attempt = mlirc_eh_build_try(b, &error, 1, false, &i32, 1);

  mlirc_builder_at_end(b, mlirc_eh_body(attempt));
  mlirc_eh_build_throw(b, error, &code, 1);
  mlirc_eh_build_yield(b, NULL, 0);

  mlirc_block *handler = mlirc_eh_handler(attempt, 0);
  mlirc_value *payload = mlirc_block_argument(handler, 0);
  mlirc_builder_at_end(b, handler);
  mlirc_eh_build_yield(b, &payload, 1);

  mlirc_builder_after(b, attempt);
  mlirc_value *result = mlirc_op_result(attempt, 0);
  mlirc_func_build_return(b, &result, 1);
  assert_ptr_equal(mlirc_eh_handler_tag(attempt, 0), error);
  assert_true(mlirc_verify(module));
}

int main(void) {
  const struct CMUnitTest tests[] = {FIXTURE_TEST(every_op_is_built_and_lowered),
                                     FIXTURE_TEST(a_try_gives_its_payload)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
