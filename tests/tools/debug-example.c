// The worked example of docs/debug-info.md. It prints a module for this program:
//
//   1  enum color { red, green };
//   2  struct node { enum color color; unsigned small : 3; struct node *next; };
//   3  int count = 7;
//   4  int main() {
//   5    struct node n = {green, 5, &n};
//   6    return 0;
//   7  }
#include <mlirc/llvm.h>
#include <mlirc/stream.h>
#include <mlirc/text.h>

#include <stdio.h>

// clang-format off
int main(void) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  mlirc_register_dialect(ctx, &mlirc_llvm_dialect);
  mlirc_op *module = mlirc_module_create(ctx, NULL);
  mlirc_builder *builder = mlirc_builder_create(ctx);
  mlirc_type *i32 = mlirc_integer_type(ctx, 32);
  mlirc_type *i64 = mlirc_integer_type(ctx, 64);

  mlirc_attr *file = mlirc_llvm_di_file(ctx, &(mlirc_di_file){.name = "demo.c", .directory = "."});
  mlirc_attr *unit = mlirc_llvm_di_compile_unit(ctx, &(mlirc_di_compile_unit){
      .language = MLIRC_DW_LANG_C11, .file = file, .producer = "demo"});

  mlirc_attr *int_type = mlirc_llvm_di_basic_type(ctx, &(mlirc_di_basic_type){
      .name = "int", .size = 32, .encoding = MLIRC_DW_ATE_signed});
  mlirc_attr *unsigned_type = mlirc_llvm_di_basic_type(ctx, &(mlirc_di_basic_type){
      .name = "unsigned", .size = 32, .encoding = MLIRC_DW_ATE_unsigned});
  mlirc_attr *color = mlirc_llvm_di_composite_type(ctx, &(mlirc_di_composite_type){
      .tag = MLIRC_DW_TAG_enumeration_type, .name = "color", .base_type = int_type, .size = 32,
      .elements = MLIRC_DI_LIST(mlirc_llvm_di_enumerator(ctx, "red", 0, false),
                                mlirc_llvm_di_enumerator(ctx, "green", 1, false))});

  mlirc_attr *node = mlirc_llvm_di_declare(ctx);
  mlirc_attr *pointer = mlirc_llvm_di_derived_type(ctx, &(mlirc_di_derived_type){
      .tag = MLIRC_DW_TAG_pointer_type, .base_type = node, .size = 64});
  mlirc_attr *members[] = {
      mlirc_llvm_di_derived_type(ctx, &(mlirc_di_derived_type){
          .tag = MLIRC_DW_TAG_member, .name = "color", .base_type = color, .size = 32}),
      mlirc_llvm_di_derived_type(ctx, &(mlirc_di_derived_type){
          .tag = MLIRC_DW_TAG_member, .name = "small", .base_type = unsigned_type, .size = 3,
          .offset = 32, .flags = MLIRC_DI_BIT_FIELD, .extra_data = mlirc_integer_attr(i64, 32)}),
      mlirc_llvm_di_derived_type(ctx, &(mlirc_di_derived_type){
          .tag = MLIRC_DW_TAG_member, .name = "next", .base_type = pointer, .size = 64,
          .offset = 64})};
  mlirc_llvm_di_define(module, node, mlirc_llvm_di_composite_type(ctx, &(mlirc_di_composite_type){
      .tag = MLIRC_DW_TAG_structure_type, .name = "node", .size = 128, .elements = {members, 3}}));

  mlirc_builder_at_end(builder, mlirc_module_body(module));
  mlirc_op *count = mlirc_llvm_add_global(builder, module, "count", i32,
                                          MLIRC_LLVM_LINKAGE_EXTERNAL, mlirc_integer_attr(i32, 7));
  mlirc_llvm_di_describe_global(count, mlirc_llvm_di_global_variable(ctx, &(mlirc_di_global_variable){
      .name = "count", .scope = unit, .file = file, .line = 3, .type = int_type}), NULL);

  mlirc_attr *subprogram = mlirc_llvm_di_subprogram(ctx, &(mlirc_di_subprogram){
      .name = "main", .unit = unit, .file = file, .line = 4, .scope_line = 4,
      .type = mlirc_llvm_di_subroutine_type(ctx, &(mlirc_di_subroutine_type){
          .types = MLIRC_DI_LIST(int_type)})});
  mlirc_builder_set_location(builder, mlirc_llvm_di_location(subprogram, 4, 1));
  mlirc_op *function = mlirc_llvm_add_function(
      builder, module, "main", mlirc_llvm_function_type(i32, NULL, 0, false),
      MLIRC_LLVM_LINKAGE_EXTERNAL);
  mlirc_builder_at_end(builder, mlirc_llvm_add_block(function));

  mlirc_builder_set_location(builder, mlirc_llvm_di_location(subprogram, 5, 15));
  mlirc_value *n = mlirc_llvm_build_entry_alloca(builder, mlirc_llvm_array_type(i64, 2));
  mlirc_llvm_build_dbg_declare(builder, mlirc_llvm_di_local_variable(ctx, &(mlirc_di_local_variable){
      .name = "n", .scope = subprogram, .file = file, .line = 5, .type = node}), n, NULL);

  mlirc_type *words = mlirc_llvm_array_type(i32, 4);
  mlirc_llvm_build_store(builder, mlirc_llvm_build_integer(builder, i32, 1), n);
  mlirc_value *small = mlirc_llvm_build_member_address(builder, words, n, 1);
  mlirc_llvm_build_store(builder, mlirc_llvm_build_integer(builder, i32, 5), small);
  mlirc_llvm_build_store(builder, n, mlirc_llvm_build_member_address(builder, words, n, 2));

  mlirc_builder_set_location(builder, mlirc_llvm_di_location(subprogram, 6, 3));
  mlirc_llvm_build_return(builder, mlirc_llvm_build_integer(builder, i32, 0));

  bool printed = mlirc_verify(module) && mlirc_print(module, 0, mlirc_write_to_stream, stdout);
  mlirc_context_destroy(ctx);
  return !printed;
}
// clang-format on
