// The host's allocator fails at each allocation in turn: an error must come back, and the context
// must free everything. Under AddressSanitizer each small piece comes from the host too, so that
// build tries far more places.
#include "../support/workload.h"

#include <mlirc/import.h>
#include <mlirc/llvm_translation.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

typedef struct host {
  size_t failing; // the number of the one allocation that fails
  size_t count;
  size_t bytes_held;
  bool was_told;
} host;

static void *allocate(size_t size, void *user) {
  host *self = user;
  if (self->count++ == self->failing)
    return NULL;
  self->bytes_held += size;
  return malloc(size);
}

static void release(void *memory, size_t size, void *user) {
  ((host *)user)->bytes_held -= size;
  free(memory);
}

static void listen(const mlirc_diagnostic *diagnostic, void *user) {
  ((host *)user)->was_told |= !strcmp(diagnostic->message, "out of memory");
}

// `prepare`, which may be NULL, has all the memory it needs. `work` gets what it returned.
static void fail_each_allocation(mlirc_op *(*prepare)(mlirc_context *ctx),
                                 bool (*work)(mlirc_context *ctx, mlirc_op *prepared)) {
  for (size_t failing = 0;; failing++) {
    host self = {SIZE_MAX};
    mlirc_context *ctx = mlirc_context_create(&(mlirc_allocator){allocate, release, &self});
    mlirc_op *prepared = prepare ? prepare(ctx) : NULL;
    assert_true(prepared || !prepare);
    mlirc_context_on_diagnostic(ctx, listen, &self);
    self.failing = self.count + failing;
    bool succeeded = work(ctx, prepared);
    bool has_failed = self.count > self.failing;
    mlirc_context_destroy(ctx);
    assert_int_equal(self.bytes_held, 0);
    assert_int_equal(self.was_told, has_failed);
    assert_int_equal(succeeded, !has_failed);
    if (succeeded)
      return;
  }
}

static void creating_a_context(void **state) {
  (void)state;
  mlirc_context *ctx = NULL;
  for (size_t failing = 0; !ctx; failing++) {
    host self = {failing};
    ctx = mlirc_context_create(&(mlirc_allocator){allocate, release, &self});
    assert_int_equal(ctx != NULL, self.count <= failing);
    mlirc_context_destroy(ctx);
    assert_int_equal(self.bytes_held, 0);
  }
}

static mlirc_op *worked_module(mlirc_context *ctx) { return run_workload(ctx, &(uint64_t){0}); }

static bool work_on_text(mlirc_context *ctx, mlirc_op *prepared) {
  (void)prepared;
  return worked_module(ctx);
}

static void parsing_passes_and_printing(void **state) {
  (void)state;
  fail_each_allocation(NULL, work_on_text);
}

static mlirc_op *empty_module(mlirc_context *ctx) {
  return mlirc_register_dialect(ctx, &mlirc_llvm_dialect) ? mlirc_module_create(ctx, NULL) : NULL;
}

// Only what the builder itself can't take as NULL is checked on the way.
static mlirc_op *build_function(mlirc_builder *builder, mlirc_op *module) {
  mlirc_context *ctx = mlirc_builder_context(builder);
  mlirc_type *i32 = mlirc_integer_type(ctx, 32);
  mlirc_type *box = mlirc_llvm_named_struct_type(ctx, mlirc_string_of("box"));
  mlirc_llvm_struct_set_body(box, &i32, 1, false);
  mlirc_op *text = mlirc_llvm_add_string(builder, module, "text", mlirc_string_of("hello"));
  mlirc_op *function =
      mlirc_llvm_add_function(builder, module, "f", mlirc_llvm_function_type(i32, &i32, 1, false),
                              MLIRC_LLVM_LINKAGE_EXTERNAL);
  mlirc_block *entry = mlirc_llvm_add_block(function);
  mlirc_block *next = mlirc_llvm_add_block(function);
  mlirc_value *merged = entry && next ? mlirc_block_add_argument(next, i32, NULL) : NULL;
  if (!merged)
    return NULL;
  mlirc_builder_at_end(builder, entry);
  mlirc_builder_set_location(
      builder, mlirc_file_location(mlirc_string_attr(ctx, mlirc_string_of("a.c")), 1, 2));
  mlirc_value *x = mlirc_block_argument(entry, 0);
  mlirc_value *slot =
      mlirc_llvm_build_member_address(builder, box, mlirc_llvm_build_alloca(builder, box, NULL), 0);
  mlirc_op_set_number(mlirc_llvm_build_store(builder, x, slot), "alignment", 4);
  mlirc_value *loaded =
      mlirc_llvm_build_load(builder, i32, mlirc_llvm_build_addressof(builder, text));
  mlirc_llvm_bundle bundle = {"deopt", MLIRC_LLVM_ARGS(x)};
  mlirc_llvm_call call = {function, .arguments = MLIRC_LLVM_ARGS(loaded), .bundles = &bundle,
                          .bundle_count = 1};
  mlirc_value *called = mlirc_llvm_result(mlirc_llvm_build_call(builder, &call));
  mlirc_llvm_case one = {1, MLIRC_LLVM_TO_WITH(next, called)};
  mlirc_llvm_build_switch(builder, x, MLIRC_LLVM_TO_WITH(next, x), &one, 1);
  mlirc_builder_at_end(builder, next);
  mlirc_value *sum = mlirc_llvm_build_binary(builder, MLIRC_LLVM_ADD, merged,
                                             mlirc_llvm_build_integer(builder, i32, 7));
  return mlirc_llvm_build_return(builder, sum) ? function : NULL;
}

static bool build(mlirc_context *ctx, mlirc_op *module) {
  mlirc_builder *builder = mlirc_builder_create(ctx);
  return builder && build_function(builder, module) && mlirc_verify(module);
}

static void building_outside_a_protected_call(void **state) {
  (void)state;
  fail_each_allocation(empty_module, build);
}

static bool edit(mlirc_context *ctx, mlirc_op *module) {
  mlirc_op *copy = mlirc_op_clone(module);
  mlirc_op *guard = copy ? mlirc_symbol_lookup(copy, mlirc_attr_from_text(ctx, "@guard")) : NULL;
  if (!guard)
    return false;
  mlirc_block *entry = mlirc_region_entry(mlirc_op_region(guard, 0));
  mlirc_op *last = mlirc_block_last_op(entry);
  mlirc_value_dominates(mlirc_block_argument(entry, 0),
                        mlirc_block_last_op(mlirc_block_next(entry)));
  mlirc_block_immediate_dominator(mlirc_block_next(entry));
  mlirc_op_location(last);
  mlirc_op_properties(last);
  mlirc_type_text(mlirc_op_operand_type(last, 0));
  mlirc_op_set_attribute(last, "a.b", mlirc_float_attr(mlirc_float_type(ctx, MLIRC_F80), 0.1));
  mlirc_op_error(last, "is %s", mlirc_format(ctx, "%600s", "reported"));
  mlirc_block_split(last);
  mlirc_op_erase(copy);
  return mlirc_verify(module);
}

static void editing_outside_a_protected_call(void **state) {
  (void)state;
  fail_each_allocation(worked_module, edit);
}

static bool read_op(mlirc_builder *builder, mlirc_op *op, mlirc_llvm_attribute_list *list) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_FUNC:
    return mlirc_llvm_property_attributes(op, list) &&
           !mlirc_llvm_type_fault(mlirc_llvm_symbol_type(op));
  case MLIRC_LLVM_CALL:
    mlirc_builder_before(builder, op);
    return mlirc_llvm_call_type(op) &&
           mlirc_llvm_build_entry_alloca(builder, mlirc_integer_type(mlirc_op_context(op), 24));
  case MLIRC_LLVM_SWITCH:
    return mlirc_llvm_case_value(op, 1);
  default:
    return true;
  }
}

static bool use_llvm_dialect(mlirc_context *ctx, mlirc_op *module) {
  mlirc_builder *builder = mlirc_builder_create(ctx);
  mlirc_llvm_attribute_list list = {0};
  mlirc_attr *passthrough = mlirc_attr_from_text(ctx, "[\"cold\", [\"key\", \"value\"]]");
  bool succeeded = builder && passthrough && !mlirc_llvm_listed_attributes(passthrough, &list);
  MLIRC_WALK(op, module)
    succeeded = succeeded && read_op(builder, op, &list);
  mlirc_type *namesake = mlirc_llvm_defined_struct_type(mlirc_string_of("pair"),
                                                        mlirc_llvm_struct_type(ctx, NULL, 0, true));
  return succeeded && namesake &&
         mlirc_llvm_target_type(ctx, mlirc_string_of("t"), &namesake, 1, (unsigned[]){1}, 1) &&
         mlirc_llvm_layout_of_type(mlirc_llvm_layout_of_module(module), namesake) &&
         mlirc_verify(module);
}

static void using_the_llvm_dialect_outside_a_protected_call(void **state) {
  (void)state;
  fail_each_allocation(worked_module, use_llvm_dialect);
}

static bool export_and_import(mlirc_context *ctx, mlirc_op *module) {
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef exported = mlirc_export_llvm(module, llvm, 0);
  bool succeeded = exported && mlirc_import_llvm(ctx, exported);
  LLVMContextDispose(llvm);
  return succeeded;
}

static void translating(void **state) {
  (void)state;
  fail_each_allocation(worked_module, export_and_import);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(creating_a_context),
      cmocka_unit_test(parsing_passes_and_printing),
      cmocka_unit_test(building_outside_a_protected_call),
      cmocka_unit_test(editing_outside_a_protected_call),
      cmocka_unit_test(using_the_llvm_dialect_outside_a_protected_call),
      cmocka_unit_test(translating),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
