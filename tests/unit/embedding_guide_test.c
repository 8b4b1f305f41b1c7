// Runs the code that docs/embedding.md shows, less what it takes from the examples.
#include "../support/fixture.h"

#include <mlirc/arithmetic.h>
#include <mlirc/import.h>
#include <mlirc/stream.h>
#include <mlirc/syntax.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>

// --- The guide's code ---

static bool reprint(const char *text, FILE *output, FILE *errors) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  if (!ctx)
    return false;
  mlirc_context_on_diagnostic(ctx, mlirc_report_to_stream, errors);
  bool ready = mlirc_register_dialect(ctx, &mlirc_llvm_dialect);
  mlirc_op *module = ready ? mlirc_parse_string(ctx, text) : NULL;
  bool printed = module && mlirc_print(module, 0, mlirc_write_to_stream, output);
  mlirc_context_destroy(ctx);
  return printed;
}

static void count_errors(const mlirc_diagnostic *diagnostic, void *user) {
  if (diagnostic->severity == MLIRC_ERROR)
    ++*(int *)user;
}

static void *allocate(size_t size, void *user) {
  size_t *budget = user;
  void *memory = size <= *budget ? malloc(size) : NULL;
  *budget -= memory ? size : 0;
  return memory;
}

static void release(void *memory, size_t size, void *user) {
  *(size_t *)user += size;
  free(memory);
}

static mlirc_context *create_limited_context(size_t *budget) {
  return mlirc_context_create(&(mlirc_allocator){allocate, release, budget});
}

static size_t count_calls(mlirc_op *module, mlirc_op *function) {
  size_t count = 0;
  MLIRC_WALK(op, module) {
    mlirc_attr *callee = mlirc_op_property(op, "callee");
    if (callee && mlirc_symbol_lookup(op, callee) == function)
      count++;
  }
  return count;
}

// x & x is x.
static void drop_needless_ands(mlirc_block *block) {
  for (mlirc_op *op = mlirc_block_first_op(block), *next; op; op = next) {
    next = mlirc_op_next(op);
    if (mlirc_llvm_op_kind(op) == MLIRC_LLVM_AND &&
        mlirc_op_operand(op, 0) == mlirc_op_operand(op, 1)) {
      mlirc_value_replace_uses(mlirc_op_result(op, 0), mlirc_op_operand(op, 0));
      mlirc_op_erase(op);
    }
  }
}

// catch (...) { handle(); }
static bool build_catch_all(mlirc_builder *builder, mlirc_block *dispatch, mlirc_block *handler,
                            mlirc_op *handle, mlirc_block *after) {
  mlirc_context *ctx = mlirc_builder_context(builder);
  mlirc_builder_at_end(builder, dispatch);
  mlirc_value *choice =
      mlirc_llvm_build_catchswitch(builder, NULL, &MLIRC_LLVM_TO(handler), 1, MLIRC_LLVM_TO_CALLER);

  mlirc_builder_at_end(builder, handler);
  mlirc_value *null = mlirc_llvm_build_zero(builder, mlirc_llvm_pointer_type(ctx, 0));
  mlirc_value *any = mlirc_llvm_build_integer(builder, mlirc_integer_type(ctx, 32), 64);
  mlirc_value *pad = mlirc_llvm_build_catchpad(builder, choice, MLIRC_LLVM_ARGS(null, any, null));
  return mlirc_llvm_build_call(builder, &(mlirc_llvm_call){.function = handle, .funclet = pad}) &&
         mlirc_llvm_build_catchret(builder, pad, MLIRC_LLVM_TO(after));
}

// NULL if the sum is unknown, or if `nsw` makes it poison.
static mlirc_attr *fold_add(mlirc_attr *left, mlirc_attr *right, bool is_nsw) {
  unsigned status;
  mlirc_attr *sum = mlirc_integer_binary(MLIRC_INT_ADD, left, right, &status);
  return is_nsw && status & MLIRC_STATUS_SIGNED_OVERFLOW ? NULL : sum;
}

static mlirc_op *build_atomic_add(mlirc_builder *builder, mlirc_value *address, mlirc_value *step) {
  mlirc_draft *draft = mlirc_build(builder, "llvm.atomicrmw");
  mlirc_draft_add_operand(draft, "ptr", address);
  mlirc_draft_add_operand(draft, "val", step);
  mlirc_draft_set_number(draft, "bin_op", MLIRC_LLVM_ATOMIC_ADD);
  mlirc_draft_set_number(draft, "ordering", MLIRC_LLVM_ORDERING_SEQ_CST);
  return mlirc_draft_finish(draft);
}

static mlirc_op *through_llvm(mlirc_op *module) {
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef exported = mlirc_export_llvm(module, llvm, 0);
  mlirc_op *imported = exported ? mlirc_import_llvm(mlirc_op_context(module), exported) : NULL;
  LLVMContextDispose(llvm); // and with it the exported module
  return imported;
}

// note ::= `demo.note` (symbol | string)
static void parse_note(mlirc_parser *parser, mlirc_draft *draft) {
  bool is_symbol = mlirc_parser_peek(parser) == '@';
  mlirc_attr *text = is_symbol ? mlirc_parse_symbol_name(parser) : mlirc_parse_quoted(parser);
  mlirc_draft_set_property(draft, "text", text);
  mlirc_parse_attr_dict(parser, false);
}

static void print_note(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {"text", NULL};
  mlirc_print_text(printer, " ");
  mlirc_print_quoted(printer, mlirc_string_attr_value(mlirc_op_property(op, "text")));
  mlirc_print_attr_dict(printer, op, omitted, false);
}

static const mlirc_op_def demo_ops[] = {
    {.name = "demo.note",
     .properties = MLIRC_PROPERTIES({.name = "text", .constraint = &mlirc_is_string_attr}),
     .parse = parse_note,
     .print = print_note},
    {0},
};

static const mlirc_dialect_def demo_dialect = {.name = "demo",
                                               .ops = MLIRC_POINTERS(mlirc_op_def, demo_ops)};

// --- The tests ---

static void assert_has(const char *text, const char *part) {
  if (!strstr(text, part))
    fail_msg("expected \"%s\" in \"%s\"", part, text);
}

static FILE *open_scratch(void) {
  FILE *stream = tmpfile();
  if (!stream)
    abort();
  return stream;
}

static void assert_written(FILE *stream, const char *part) {
  char text[256] = "";
  assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
  assert_in_range(fread(text, 1, sizeof text - 1, stream), 1, sizeof text - 1);
  assert_has(text, part);
  fclose(stream);
}

static mlirc_block *entry_of(mlirc_op *function) {
  return mlirc_region_entry(mlirc_op_region(function, 0));
}

static void a_first_program(void **state) {
  (void)state;
  FILE *output = open_scratch();
  FILE *errors = open_scratch();
  assert_true(reprint("llvm.func   @f( )", output, errors));
  assert_false(reprint("llvm.nonsense", output, errors));
  assert_written(output, "  llvm.func @f()\n");
  assert_written(errors, ":1:1: error: ");
}

static void a_handler_and_an_allocator(void **state) {
  (void)state;
  enum { BUDGET = 1 << 22 };
  size_t budget = BUDGET;
  int errors = 0;
  mlirc_context *ctx = create_limited_context(&budget);
  mlirc_context_on_diagnostic(ctx, count_errors, &errors);
  assert_null(mlirc_parse_string(ctx, "nonsense"));
  assert_int_equal(errors, 1);
  assert_null(mlirc_alloc(ctx, BUDGET));
  mlirc_context_destroy(ctx);
  assert_int_equal(budget, BUDGET);
}

static void walking_and_editing(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, "llvm.func @f(%x: i32) -> i32 {"
                                            "  %a = llvm.and %x, %x : i32"
                                            "  %b = llvm.call @f(%a) : (i32) -> i32"
                                            "  %c = llvm.and %a, %b : i32"
                                            "  llvm.return %c : i32 }");
  assert_int_equal(count_calls(mlirc_op_parent(function), function), 1);
  drop_needless_ands(entry_of(function));
  assert_true(mlirc_verify(function));
  assert_has(printed(self, function, 0), "%1 = llvm.and %arg0, %0");
}

static void typed_builders(void **state) {
  fixture *self = *state;
  mlirc_op *function =
      parse_first_op(self, "llvm.func @f() attributes {personality = @__CxxFrameHandler3} {"
                           "  llvm.return }"
                           "llvm.func @__CxxFrameHandler3(...) -> i32");
  mlirc_block *after = entry_of(function);
  mlirc_block *entry = mlirc_block_create(mlirc_block_region(after), after);
  mlirc_block *dispatch = mlirc_llvm_add_block(function);
  mlirc_builder_at_end(self->builder, entry);
  mlirc_llvm_build_invoke(self->builder, &(mlirc_llvm_call){.function = function},
                          MLIRC_LLVM_TO(after), MLIRC_LLVM_TO(dispatch));
  assert_true(
      build_catch_all(self->builder, dispatch, mlirc_llvm_add_block(function), function, after));
  assert_true(mlirc_verify(mlirc_op_parent(function)));
  mlirc_op *imported = through_llvm(mlirc_op_parent(function));
  assert_string_equal(self->first_error, "");
  assert_has(printed(self, imported, 0), "llvm.call @f() [\"funclet\"(");
}

static void the_generic_builder(void **state) {
  fixture *self = *state;
  mlirc_op *function = parse_first_op(self, "llvm.func @f(%p: !llvm.ptr, %n: i32) { llvm.return }");
  mlirc_block *entry = entry_of(function);
  mlirc_builder_before(self->builder, mlirc_block_first_op(entry));
  build_atomic_add(self->builder, mlirc_block_argument(entry, 0), mlirc_block_argument(entry, 1));
  assert_true(mlirc_verify(function));
  assert_has(printed(self, function, 0), "llvm.atomicrmw add %arg0, %arg1 seq_cst");
}

static void numbers(void **state) {
  fixture *self = *state;
  mlirc_attr *hundred = mlirc_attr_from_text(self->ctx, "100 : i8");
  assert_ptr_equal(fold_add(hundred, hundred, false), mlirc_attr_from_text(self->ctx, "-56 : i8"));
  assert_null(fold_add(hundred, hundred, true));
  assert_null(fold_add(hundred, NULL, false));
}

static void syntax_hooks(void **state) {
  fixture *self = *state;
  assert_true(mlirc_register_dialect(self->ctx, &demo_dialect));
  assert_true(mlirc_check_dialect(self->ctx, &demo_dialect));
  assert_string_equal(printed(self, parse_first_op(self, "demo.note @hello {loud}"), 0),
                      "demo.note \"hello\" {loud}");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_first_program), cmocka_unit_test(a_handler_and_an_allocator),
      FIXTURE_TEST(walking_and_editing), FIXTURE_TEST(typed_builders),
      FIXTURE_TEST(the_generic_builder), FIXTURE_TEST(numbers),
      FIXTURE_TEST(syntax_hooks),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
