// The builders of debug info that the guide's example doesn't reach.
#include "../support/fixture.h"

#include <mlirc/llvm_check.h>

static void assert_has(const char *text, const char *part) {
  if (!strstr(text, part))
    fail_msg("no '%s' in: %s", part, text);
}

static void assert_node(mlirc_attr *node, const char *part) {
  assert_non_null(node);
  assert_null(mlirc_attr_fault(node));
  assert_has(mlirc_attr_text(node), part);
}

// clang-format off
static void builds_each_kind_of_node(void **state) {
  mlirc_context *ctx = ((fixture *)*state)->ctx;
  mlirc_attr *three = mlirc_integer_attr(mlirc_integer_type(ctx, 32), 3);
  mlirc_attr *file = mlirc_llvm_di_file(ctx, &(mlirc_di_file){"a", "b", MLIRC_DI_MD5, "ff", "text"});
  assert_node(file, "<\"a\" in \"b\" checksum CSK_MD5 \"ff\" source \"text\">");
  mlirc_attr *macro = mlirc_llvm_di_macro(ctx, &(mlirc_di_macro){MLIRC_DW_MACINFO_define, 2, "A", "1"});
  assert_node(macro, "<type = DW_MACINFO_define, line = 2, name = \"A\", value = \"1\">");
  assert_node(mlirc_llvm_di_macro_file(ctx, &(mlirc_di_macro_file){file, 1, MLIRC_DI_LIST(macro)}),
              "nodes = [#llvm.di_macro<");
  assert_node(mlirc_llvm_di_enumerator(ctx, "top", -1, true), "value = -1 : i64, isUnsigned = true");
  assert_node(mlirc_llvm_di_subrange(ctx, &(mlirc_di_subrange){three}), "<count = 3 : i32>");
  assert_node(mlirc_llvm_di_template_param(ctx, &(mlirc_di_template_param){"T", .is_default = true}),
              "di_template_type_parameter<name = \"T\", isDefault = true>");
  assert_node(mlirc_llvm_di_template_param(ctx, &(mlirc_di_template_param){
                  .value = mlirc_array_attr(ctx, NULL, 0)}),
              "<tag = DW_TAG_GNU_template_parameter_pack, value = []>");
  mlirc_attr *space = mlirc_llvm_di_namespace(ctx, &(mlirc_di_namespace){"n", .is_inline = true});
  assert_node(space, "<name = \"n\", exportSymbols = true>");
  mlirc_attr *module = mlirc_llvm_di_module(ctx, &(mlirc_di_module){"m", .is_declaration = true});
  assert_node(mlirc_llvm_di_with(module, "line", (mlirc_param){9}), "line = 9, isDecl = true>");
  assert_node(mlirc_llvm_di_imported_entity(ctx, &(mlirc_di_imported_entity){
                  .scope = space, .entity = module}),
              "tag = DW_TAG_imported_declaration");
  assert_node(mlirc_llvm_di_subprogram(ctx, &(mlirc_di_subprogram){
                  .virtual_index = 2, .this_adjustment = -8,
                  .annotations = MLIRC_DI_LIST(mlirc_llvm_di_annotation(ctx, "k", "v"))}),
              "<name = \"k\", value = \"v\">, virtualIndex = 2, thisAdjustment = -8>");
  const uint64_t words[] = {MLIRC_DW_OP_deref, MLIRC_DW_OP_LLVM_fragment, 8, 16};
  assert_node(mlirc_llvm_di_expression(ctx, words, 4), "[DW_OP_deref, DW_OP_LLVM_fragment(8, 16)]");
}

static void builds_the_nodes_of_other_languages(void **state) {
  mlirc_context *ctx = ((fixture *)*state)->ctx;
  mlirc_attr *three = mlirc_integer_attr(mlirc_integer_type(ctx, 32), 3);
  mlirc_attr *empty = mlirc_llvm_di_expression(ctx, NULL, 0);
  mlirc_attr *f = mlirc_llvm_di_subprogram(ctx, &(mlirc_di_subprogram){"f"});
  assert_node(mlirc_llvm_di_generic_subrange(ctx, &(mlirc_di_subrange){empty, empty, NULL, empty}),
              "di_generic_subrange<count = ");
  assert_node(mlirc_llvm_di_subrange_type(ctx, &(mlirc_di_subrange_type){"r", .size = 8, .bias = three}),
              "<name = \"r\", sizeInBits = 8, bias = 3 : i32>");
  assert_node(mlirc_llvm_di_string_type(ctx, &(mlirc_di_string_type){"s", .length_expression = empty}),
              "<tag = DW_TAG_string_type, name = \"s\", stringLengthExp = ");
  assert_node(mlirc_llvm_di_fixed_point_type(ctx, &(mlirc_di_fixed_point_type){
                  .scale = MLIRC_DI_DECIMAL_SCALE, .factor = -2}),
              "<encoding = DW_ATE_signed_fixed, kind = Decimal, factor = -2>");
  assert_node(mlirc_llvm_di_objc_property(ctx, &(mlirc_di_objc_property){"p", .getter = "g", .attributes = 2}),
              "<name = \"p\", getter = \"g\", attributes = 2>");
  assert_node(mlirc_llvm_di_lexical_block_file(f, NULL, 4), "discriminator = 4>");
  assert_node(mlirc_llvm_di_common_block(ctx, &(mlirc_di_common_block){"c", f, .line = 7}),
              "name = \"c\", line = 7>");
}

static void refuses_what_a_node_cant_do_without(void **state) {
  fixture *self = *state;
  assert_null(mlirc_llvm_di_local_variable(self->ctx, &(mlirc_di_local_variable){.name = "x"}));
  assert_error(self, "needs its 'scope'");
  assert_null(mlirc_llvm_di_subroutine_type(self->ctx, &(mlirc_di_subroutine_type){
      .types = MLIRC_DI_LIST(NULL)}));
  assert_error(self, "needs a node for each of its 'types'");
  assert_null(mlirc_llvm_di_with(mlirc_llvm_di_void(self->ctx), "line", (mlirc_param){1}));
  assert_error(self, "no field of debug info called 'line'");
}

static void builds_records_that_pass_the_export_check(void **state) {
  fixture *self = *state;
  mlirc_context *ctx = self->ctx;
  mlirc_op *function = parse_first_op(self, "llvm.func @f(%v: i32, %p: !llvm.ptr) {\n"
                                            "  llvm.store %v, %p : i32, !llvm.ptr\n"
                                            "  llvm.return\n}");
  mlirc_attr *file = mlirc_llvm_di_file(ctx, &(mlirc_di_file){"a"});
  mlirc_attr *unit = mlirc_llvm_di_compile_unit(ctx, &(mlirc_di_compile_unit){MLIRC_DW_LANG_C, file});
  mlirc_attr *f = mlirc_llvm_di_subprogram(ctx, &(mlirc_di_subprogram){"f", .unit = unit, .file = file});
  mlirc_attr *block = mlirc_llvm_di_lexical_block(ctx, &(mlirc_di_lexical_block){f, .is_unique = true});
  mlirc_attr *x = mlirc_llvm_di_local_variable(ctx, &(mlirc_di_local_variable){"x", block});
  mlirc_attr *place = mlirc_llvm_di_location(block, 2, 3);
  assert_ptr_not_equal(mlirc_llvm_di_inlined_call(place), mlirc_llvm_di_inlined_call(place));
  mlirc_op_set_location(function, mlirc_llvm_di_location(f, 1, 1));

  mlirc_op *store = mlirc_block_first_op(mlirc_llvm_body(function));
  mlirc_value *values[] = {mlirc_op_operand(store, 0), mlirc_op_operand(store, 1)};
  mlirc_builder *builder = self->builder;
  mlirc_builder_after(builder, store);
  mlirc_builder_set_location(builder, mlirc_call_site_location(place, mlirc_llvm_di_inlined_call(place)));
  mlirc_op *assign = mlirc_llvm_build_dbg_assign(builder, x, values[0], NULL, store, values[1]);
  assert_ptr_equal(mlirc_op_property(assign, "assignId"), mlirc_op_attribute(store, MLIRC_LLVM_ASSIGN_ID));
  mlirc_llvm_build_dbg_declare_value(builder, x, values[1], NULL);
  mlirc_llvm_build_dbg_value(builder, x, values[0], NULL);
  mlirc_llvm_build_dbg_value_list(builder, x, values, 2,
                                  mlirc_llvm_di_expression(ctx, (uint64_t[]){MLIRC_DW_OP_LLVM_arg, 1}, 2));
  mlirc_llvm_build_dbg_label(builder, mlirc_llvm_di_label(ctx, &(mlirc_di_label){"out", f}));

  mlirc_op *module = mlirc_op_parent(function);
  assert_true(mlirc_verify(module) && mlirc_verify_export(module, 0));
  const char *text = printed(self, function, MLIRC_PRINT_NO_LOCATIONS);
  assert_has(text, "<[DW_OP_LLVM_arg(1)]> = (%arg0, %arg1 : i32, !llvm.ptr)");
  assert_has(text, "llvm.intr.dbg.declare_value #");
  assert_has(text, "llvm.intr.dbg.value #");
  assert_has(text, "llvm.intr.dbg.label <");
}
// clang-format on

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(builds_each_kind_of_node),
      FIXTURE_TEST(builds_the_nodes_of_other_languages),
      FIXTURE_TEST(refuses_what_a_node_cant_do_without),
      FIXTURE_TEST(builds_records_that_pass_the_export_check),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
