// Reading one body at a time, a user's dialect, and files that are cut off.
#include "buffer.h"

#include <mlirc/bytecode.h>
#include <mlirc/dialect.h>
#include <mlirc/llvm.h>
#include <mlirc/pass.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

// Its encoding has `left` alone, so a node with a `right` is beyond what MLIR has.
static const mlirc_attr_def tree_attrs[] = {
    {"tree.node",
     .params = MLIRC_PARAMS({"left", MLIRC_PARAM_ATTR, MLIRC_OPTIONAL},
                            {"right", MLIRC_PARAM_ATTR, MLIRC_OPTIONAL}),
     .format = "`<` struct(params) `>`", .alias = "node"},
    {0}};
static const mlirc_op_def tree_ops[] = {{"tree.root", .properties = MLIRC_PROPERTIES({"top"})},
                                        {0}};
static const mlirc_dialect_def tree_dialect = {
    "tree", .ops = MLIRC_POINTERS(mlirc_op_def, tree_ops),
    .attrs = MLIRC_POINTERS(mlirc_attr_def, tree_attrs),
    .attr_encodings = MLIRC_LIST(mlirc_attr_encoding, {"tree.node", "left?"})};

static const char functions[] = "llvm.func @declared()\n"
                                "llvm.func @first() { llvm.return }\n"
                                "llvm.func @second() { llvm.call @first() : () -> () llvm.return }";

static int set_up(void **state) {
  *state = mlirc_context_create(NULL);
  return !mlirc_register_dialect(*state, &mlirc_llvm_dialect) ||
         !mlirc_register_dialect(*state, &tree_dialect);
}

static int tear_down(void **state) {
  mlirc_context_destroy(*state);
  return 0;
}

static mlirc_string bytecode_of(mlirc_context *ctx, const char *text) {
  text_buffer bytes = {ctx};
  assert_true(mlirc_write_bytecode(mlirc_parse_string(ctx, text), mc_buffer_write, &bytes));
  return mc_buffer_string(&bytes);
}

static mlirc_op *parse(mlirc_context *ctx, mlirc_string bytes, unsigned flags) {
  return mlirc_parse(mlirc_source_create(ctx, "input", bytes, 1), flags);
}

static mlirc_op *find(mlirc_op *module, const char *name) {
  return mlirc_symbol_lookup(module,
                             mlirc_string_attr(mlirc_op_context(module), mlirc_string_of(name)));
}

static void reads_one_body(void **state) {
  mlirc_op *module = parse(*state, bytecode_of(*state, functions), MLIRC_PARSE_LAZILY);
  mlirc_op *second = find(module, "second");
  assert_false(mlirc_op_is_unread(find(module, "declared")));
  assert_null(mlirc_region_entry(mlirc_op_region(second, 0)));
  assert_true(mlirc_op_read_body(second));
  mlirc_op *call = mlirc_block_first_op(mlirc_region_entry(mlirc_op_region(second, 0)));
  assert_string_equal(mlirc_op_name(call), "llvm.call");
  assert_int_equal(mlirc_file_location_line(mlirc_op_location(call)), 3);
  assert_true(mlirc_op_is_unread(find(module, "first")));
  assert_true(mlirc_op_read_body(find(module, "first")));
  assert_true(mlirc_verify(module));
}

static void takes_no_unread_function_for_a_declaration(void **state) {
  mlirc_op *module = parse(*state, bytecode_of(*state, functions), MLIRC_PARSE_LAZILY);
  text_buffer output = {*state};
  assert_false(mlirc_verify(module));
  assert_false(mlirc_print(module, 0, mc_buffer_write, &output));
  assert_false(mlirc_write_bytecode(module, mc_buffer_write, &output));
  assert_false(mlirc_pass_manager_run(mlirc_pass_manager_create(*state), module));
  assert_int_equal(output.count, 0);

  mlirc_op *copy = mlirc_op_clone(find(module, "first"));
  mlirc_op_erase(module);
  assert_true(mlirc_op_is_unread(copy));
  assert_true(mlirc_op_read_body(copy));
  assert_non_null(mlirc_region_entry(mlirc_op_region(copy, 0)));
}

// Together these take more memory than any small file may ask for.
static void reads_back_very_wide_integers(void **state) {
  text_buffer text = {*state};
  mc_buffer_add_text(&text, "module attributes {test.wide = [0");
  for (int i = 0; i < 10; i++)
    mc_buffer_printf(&text, ", %d : i16000000", i);
  mc_buffer_add_text(&text, "]} {}");
  assert_non_null(parse(*state, bytecode_of(*state, mc_buffer_string(&text).data), 0));
}

static void refuses_every_cut(void **state) {
  mlirc_string bytes = bytecode_of(*state, functions);
  while (--bytes.size)
    assert_null(parse(*state, bytes, 0));
}

static mlirc_attr *top_of(mlirc_op *module) {
  return mlirc_op_property(mlirc_block_first_op(mlirc_module_body(module)), "top");
}

// Spelled out, the text would have 2^60 nodes.
static void keeps_shared_parts_shared(void **state) {
  text_buffer text = {*state};
  mc_buffer_add_text(&text, "#n0 = #tree.node<left = 1>\n");
  for (int i = 0; i < 60; i++)
    mc_buffer_printf(&text, "#n%d = #tree.node<left = #n%d, right = #n%d>\n", i + 1, i, i);
  mc_buffer_add_text(&text, "\"tree.root\"() <{top = #n60}> : () -> ()");
  const char *spelled = mc_buffer_string(&text).data;
  mlirc_string bytes = bytecode_of(*state, spelled);
  assert_true(bytes.size < 4096);
  mlirc_attr *top = top_of(parse(*state, bytes, 0));
  assert_non_null(top);
  assert_ptr_equal(top, top_of(mlirc_parse_string(*state, spelled)));
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(reads_one_body),
                                     cmocka_unit_test(takes_no_unread_function_for_a_declaration),
                                     cmocka_unit_test(reads_back_very_wide_integers),
                                     cmocka_unit_test(refuses_every_cut),
                                     cmocka_unit_test(keeps_shared_parts_shared)};
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
