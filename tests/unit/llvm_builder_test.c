// The typed builders, used as a front end would use them, and the descriptors behind them.
#include <mlirc/llvm.h>
#include <mlirc/text.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

typedef struct front_end {
  mlirc_context *ctx;
  mlirc_builder *builder;
  mlirc_op *module;
  mlirc_type *i32, *f64, *pointer, *nothing;
  char first_error[256];
} front_end;

static void keep_first_error(const mlirc_diagnostic *diagnostic, void *user) {
  front_end *self = user;
  if (!*self->first_error)
    (void)snprintf(self->first_error, sizeof self->first_error, "%s", diagnostic->message);
}

static int set_up(void **state) {
  front_end *self = *state = calloc(1, sizeof *self);
  self->ctx = mlirc_context_create(NULL);
  mlirc_context_on_diagnostic(self->ctx, keep_first_error, self);
  assert_true(mlirc_register_dialect(self->ctx, &mlirc_llvm_dialect));
  self->builder = mlirc_builder_create(self->ctx);
  self->module = mlirc_module_create(self->ctx, NULL);
  self->i32 = mlirc_integer_type(self->ctx, 32);
  self->f64 = mlirc_float_type(self->ctx, MLIRC_F64);
  self->pointer = mlirc_llvm_pointer_type(self->ctx, 0);
  self->nothing = mlirc_llvm_void_type(self->ctx);
  return 0;
}

static int tear_down(void **state) {
  front_end *self = *state;
  mlirc_context_destroy(self->ctx);
  free(self);
  return 0;
}

static mlirc_op *declare(front_end *self, const char *name, const char *type) {
  return mlirc_llvm_add_function(self->builder, self->module, name,
                                 mlirc_type_from_text(self->ctx, type),
                                 MLIRC_LLVM_LINKAGE_EXTERNAL);
}

static mlirc_block *enter(front_end *self, mlirc_block *block) {
  mlirc_builder_at_end(self->builder, block);
  return block;
}

// The module must verify, and be the one that `expected` spells.
static void assert_module(front_end *self, const char *expected) {
  enum { CAPACITY = 8192 };
  char built[CAPACITY];
  char parsed[CAPACITY];
  mlirc_verify(self->module);
  mlirc_op *reference = mlirc_parse_string(self->ctx, expected);
  assert_string_equal(self->first_error, "");
  assert_in_range(mlirc_print_to_buffer(self->module, MLIRC_PRINT_GENERIC, built, CAPACITY), 1,
                  CAPACITY - 1);
  mlirc_print_to_buffer(reference, MLIRC_PRINT_GENERIC, parsed, CAPACITY);
  assert_string_equal(built, parsed);
}

static void assert_refused(front_end *self, const void *result, const char *message) {
  assert_null(result);
  if (!strstr(self->first_error, message))
    fail_msg("expected '%s' in '%s'", message, self->first_error);
  *self->first_error = '\0';
}

static void every_descriptor_is_sound(void **state) {
  front_end *self = *state;
  assert_true(mlirc_check_dialect(self->ctx, &mlirc_llvm_dialect));
  const char *names[2 * MLIRC_LLVM_FAMILY_INTRINSIC] = {0};
  for (const mlirc_op_def *const *table = mlirc_llvm_dialect.ops; *table; table++)
    for (const mlirc_op_def *def = *table; def->name; def++) {
      assert_in_range(def->kind, 1, sizeof names / sizeof *names - 1);
      assert_null(names[def->kind]);
      names[def->kind] = def->name;
      assert_int_equal(mlirc_llvm_family_of(def->kind), mlirc_llvm_family_of((*table)->kind));
    }
  assert_string_equal(names[MLIRC_LLVM_FREM], "llvm.frem");
  assert_string_equal(names[MLIRC_LLVM_INTR_MEMCPY_INLINE], "llvm.intr.memcpy.inline");
  assert_int_equal(mlirc_llvm_family_of(MLIRC_LLVM_CATCHRET), MLIRC_LLVM_FAMILY_FUNCLET);
  assert_int_equal(mlirc_llvm_op_kind(self->module), MLIRC_LLVM_FOREIGN);
  assert_int_equal(mlirc_llvm_op_kind(NULL), MLIRC_LLVM_FOREIGN);
}

static void a_loop_and_a_switch(void **state) {
  front_end *self = *state;
  mlirc_builder *b = self->builder;
  mlirc_op *function = declare(self, "f", "!llvm.func<i32 (i32)>");
  mlirc_value *n = mlirc_block_argument(enter(self, mlirc_llvm_add_block(function)), 0);
  mlirc_block *loop = mlirc_llvm_add_block(function);
  mlirc_block *pick = mlirc_llvm_add_block(function);
  mlirc_block *never = mlirc_llvm_add_block(function);
  mlirc_block *done = mlirc_llvm_add_block(function);
  mlirc_value *i = mlirc_block_add_argument(loop, self->i32, NULL);
  mlirc_value *one = mlirc_llvm_build_integer(b, self->i32, 1);
  mlirc_llvm_build_br(b, MLIRC_LLVM_TO_WITH(loop, mlirc_llvm_build_zero(b, self->i32)));

  enter(self, loop);
  mlirc_value *next = mlirc_llvm_build_binary(b, MLIRC_LLVM_ADD, i, one);
  assert_true(mlirc_op_set_number(mlirc_value_op(next), "overflowFlags", MLIRC_LLVM_OVERFLOW_NSW));
  mlirc_llvm_build_cond_br(b, mlirc_llvm_build_icmp(b, MLIRC_LLVM_ICMP_SLT, next, n),
                           MLIRC_LLVM_TO_WITH(loop, next), MLIRC_LLVM_TO(pick));
  enter(self, pick);
  mlirc_llvm_case cases[] = {{-1, MLIRC_LLVM_TO(never)}, {7, MLIRC_LLVM_TO_WITH(done, one)}};
  mlirc_llvm_build_switch(b, i, MLIRC_LLVM_TO_WITH(done, i), cases, 2);
  enter(self, never);
  mlirc_llvm_build_unreachable(b);
  mlirc_llvm_build_return(b, mlirc_block_add_argument(enter(self, done), self->i32, NULL));

  assert_module(self, "llvm.func @f(%n: i32) -> i32 {\n"
                      "  %one = llvm.mlir.constant(1 : i32) : i32\n"
                      "  %zero = llvm.mlir.zero : i32\n"
                      "  llvm.br ^loop(%zero : i32)\n"
                      "^loop(%i: i32):\n"
                      "  %next = llvm.add %i, %one overflow<nsw> : i32\n"
                      "  %more = llvm.icmp \"slt\" %next, %n : i32\n"
                      "  llvm.cond_br %more, ^loop(%next : i32), ^pick\n"
                      "^pick:\n"
                      "  llvm.switch %i : i32, ^done(%i : i32) [-1: ^never, 7: ^done(%one : i32)]\n"
                      "^never:\n"
                      "  llvm.unreachable\n"
                      "^done(%r: i32):\n"
                      "  llvm.return %r : i32\n"
                      "}");
}

static void memory_and_aggregates(void **state) {
  front_end *self = *state;
  mlirc_builder *b = self->builder;
  mlirc_type *pair = mlirc_type_from_text(self->ctx, "!llvm.struct<(i32, f64)>");
  mlirc_block *entry = enter(
      self, mlirc_llvm_add_block(declare(self, "f", "!llvm.func<void (i32, vector<2xi32>)>")));
  mlirc_value *n = mlirc_block_argument(entry, 0);
  mlirc_value *one = mlirc_llvm_build_alloca(b, pair, NULL);
  mlirc_value *many = mlirc_llvm_build_alloca(b, pair, n);
  mlirc_value *field = mlirc_llvm_build_gep(
      b, pair, many, MLIRC_LLVM_ARGS(n, mlirc_llvm_build_integer(b, self->i32, 1)));
  mlirc_llvm_build_gep(b, pair, many, MLIRC_LLVM_ARGS(mlirc_block_argument(entry, 1)));
  mlirc_value *x = mlirc_llvm_build_load(b, self->f64, field);
  mlirc_value *negative =
      mlirc_llvm_build_fcmp(b, MLIRC_LLVM_FCMP_OLT, x, mlirc_llvm_build_float(b, self->f64, 0));
  x = mlirc_llvm_build_select(b, negative, mlirc_llvm_build_fneg(b, x), x);
  x = mlirc_llvm_result(
      mlirc_llvm_build_intrinsic(b, MLIRC_LLVM_INTR_SQRT, NULL, MLIRC_LLVM_ARGS(x)));
  mlirc_value *whole = mlirc_llvm_build_insertvalue(b, mlirc_llvm_build_poison(b, pair), 1, x);
  x = mlirc_llvm_build_cast(b, MLIRC_LLVM_FPTOSI, mlirc_llvm_build_extractvalue(b, whole, 1),
                            self->i32);
  mlirc_op *store = mlirc_llvm_build_store(b, x, mlirc_llvm_build_member_address(b, pair, one, 0));
  assert_int_equal(mlirc_op_effects(store), MLIRC_WRITES);
  assert_true(mlirc_op_set_number(store, "volatile_", true));
  assert_int_equal(mlirc_op_effects(store), MLIRC_ANY_EFFECT);
  mlirc_llvm_build_return_void(b);

  assert_module(
      self, "!pair = !llvm.struct<(i32, f64)>\n"
            "llvm.func @f(%n: i32, %v: vector<2xi32>) {\n"
            "  %0 = llvm.mlir.constant(1 : i32) : i32\n"
            "  %one = llvm.alloca %0 x !pair : (i32) -> !llvm.ptr\n"
            "  %many = llvm.alloca %n x !pair : (i32) -> !llvm.ptr\n"
            "  llvm.mlir.constant(1 : i32) : i32\n"
            "  %field = llvm.getelementptr %many[%n, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !pair\n"
            "  llvm.getelementptr %many[%v]\n"
            "      : (!llvm.ptr, vector<2xi32>) -> vector<2x!llvm.ptr>, !pair\n"
            "  %x = llvm.load %field : !llvm.ptr -> f64\n"
            "  %1 = llvm.mlir.constant(0.0) : f64\n"
            "  %negative = llvm.fcmp \"olt\" %x, %1 : f64\n"
            "  %2 = llvm.fneg %x : f64\n"
            "  %3 = llvm.select %negative, %2, %x : i1, f64\n"
            "  %4 = llvm.intr.sqrt(%3) : (f64) -> f64\n"
            "  %5 = llvm.mlir.poison : !pair\n"
            "  %whole = llvm.insertvalue %4, %5[1] : !pair\n"
            "  %6 = llvm.extractvalue %whole[1] : !pair\n"
            "  %7 = llvm.fptosi %6 : f64 to i32\n"
            "  %8 = llvm.getelementptr inbounds %one[0, 0] : (!llvm.ptr) -> !llvm.ptr, !pair\n"
            "  llvm.store volatile %7, %8 : i32, !llvm.ptr\n"
            "  llvm.return\n"
            "}");
}

static void symbols_added_in_mid_function(void **state) {
  front_end *self = *state;
  mlirc_builder *b = self->builder;
  mlirc_op *function = declare(self, "f", "!llvm.func<void (ptr)>");
  mlirc_op_set_number(function, "CConv", MLIRC_LLVM_CC_FAST);
  mlirc_value *p = mlirc_block_argument(enter(self, mlirc_llvm_add_block(function)), 0);
  mlirc_op *greeting = mlirc_llvm_add_string(b, self->module, "greeting", mlirc_string_of("hi"));
  mlirc_op *print = declare(self, "printf", "!llvm.func<i32 (ptr, ...)>");
  mlirc_value *count = mlirc_llvm_result(mlirc_llvm_build_call(
      b, &(mlirc_llvm_call){
             print, .arguments = MLIRC_LLVM_ARGS(mlirc_llvm_build_addressof(b, greeting), p)}));
  mlirc_llvm_build_call(b, &(mlirc_llvm_call){function, .arguments = MLIRC_LLVM_ARGS(p)});
  mlirc_llvm_bundle bundles[] = {{"deopt", MLIRC_LLVM_ARGS(count, p)}, {"empty"}};
  mlirc_llvm_call indirect = {.address = p,
                              .type = mlirc_llvm_function_type(self->nothing, NULL, 0, false),
                              .bundles = bundles,
                              .bundle_count = 2};
  assert_null(mlirc_llvm_result(mlirc_llvm_build_call(b, &indirect)));
  mlirc_llvm_build_return_void(b);

  mlirc_op *slot = mlirc_llvm_add_global(b, self->module, "slot", self->pointer,
                                         MLIRC_LLVM_LINKAGE_INTERNAL, NULL);
  enter(self, mlirc_llvm_add_block(slot));
  mlirc_llvm_build_return(b, mlirc_llvm_build_addressof(b, function));

  assert_module(self, "llvm.func fastcc @f(%p: !llvm.ptr) {\n"
                      "  %0 = llvm.mlir.addressof @greeting : !llvm.ptr\n"
                      "  %1 = llvm.call @printf(%0, %p) vararg(!llvm.func<i32 (ptr, ...)>)\n"
                      "      : (!llvm.ptr, !llvm.ptr) -> i32\n"
                      "  llvm.call fastcc @f(%p) : (!llvm.ptr) -> ()\n"
                      "  llvm.call %p() [\"deopt\"(%1, %p : i32, !llvm.ptr), \"empty\"()]\n"
                      "      : !llvm.ptr, () -> ()\n"
                      "  llvm.return\n"
                      "}\n"
                      "llvm.mlir.global private unnamed_addr constant @greeting(\"hi\\00\")\n"
                      "llvm.func @printf(!llvm.ptr, ...) -> i32\n"
                      "llvm.mlir.global internal @slot() : !llvm.ptr {\n"
                      "  %0 = llvm.mlir.addressof @f : !llvm.ptr\n"
                      "  llvm.return %0 : !llvm.ptr\n"
                      "}");
}

static void a_landingpad(void **state) {
  front_end *self = *state;
  mlirc_builder *b = self->builder;
  mlirc_op *function = declare(self, "f", "!llvm.func<void ()>");
  assert_true(
      mlirc_llvm_set_personality(function, declare(self, "unwinder", "!llvm.func<i32 (...)>")));
  enter(self, mlirc_llvm_add_block(function));
  mlirc_block *done = mlirc_llvm_add_block(function);
  mlirc_block *pad = mlirc_llvm_add_block(function);
  mlirc_value *any = mlirc_llvm_build_zero(b, self->pointer);
  mlirc_llvm_build_invoke(b, &(mlirc_llvm_call){function}, MLIRC_LLVM_TO(done), MLIRC_LLVM_TO(pad));
  enter(self, done);
  mlirc_llvm_build_return_void(b);
  enter(self, pad);
  mlirc_llvm_build_resume(b, mlirc_llvm_build_landingpad(b, self->i32, true, MLIRC_LLVM_ARGS(any)));

  assert_module(self, "llvm.func @f() attributes {personality = @unwinder} {\n"
                      "  %any = llvm.mlir.zero : !llvm.ptr\n"
                      "  llvm.invoke @f() to ^done unwind ^pad : () -> ()\n"
                      "^done:\n"
                      "  llvm.return\n"
                      "^pad:\n"
                      "  %e = llvm.landingpad cleanup (catch %any : !llvm.ptr) : i32\n"
                      "  llvm.resume %e : i32\n"
                      "}\n"
                      "llvm.func @unwinder(...) -> i32");
}

static void the_five_funclet_ops(void **state) {
  front_end *self = *state;
  mlirc_builder *b = self->builder;
  mlirc_op *function = declare(self, "f", "!llvm.func<void (i32)>");
  mlirc_llvm_set_personality(function, declare(self, "unwinder", "!llvm.func<i32 (...)>"));
  mlirc_value *n = mlirc_block_argument(enter(self, mlirc_llvm_add_block(function)), 0);
  mlirc_block *dispatch = mlirc_llvm_add_block(function);
  mlirc_block *handler = mlirc_llvm_add_block(function);
  mlirc_block *caught = mlirc_llvm_add_block(function);
  mlirc_block *cleanup = mlirc_llvm_add_block(function);
  mlirc_block *done = mlirc_llvm_add_block(function);
  mlirc_llvm_call call = {function, .arguments = MLIRC_LLVM_ARGS(n)};
  mlirc_llvm_build_invoke(b, &call, MLIRC_LLVM_TO(done), MLIRC_LLVM_TO(dispatch));

  enter(self, dispatch);
  mlirc_value *choice = mlirc_llvm_build_catchswitch(b, NULL, &MLIRC_LLVM_TO(handler), 1,
                                                     MLIRC_LLVM_TO_WITH(cleanup, n));
  enter(self, handler);
  call.funclet = mlirc_llvm_build_catchpad(b, choice, MLIRC_LLVM_ARGS(n));
  mlirc_llvm_build_invoke(b, &call, MLIRC_LLVM_TO(caught), MLIRC_LLVM_TO_WITH(cleanup, n));
  enter(self, caught);
  mlirc_llvm_build_catchret(b, call.funclet, MLIRC_LLVM_TO(done));
  mlirc_block_add_argument(enter(self, cleanup), self->i32, NULL);
  mlirc_llvm_build_cleanupret(b, mlirc_llvm_build_cleanuppad(b, NULL, MLIRC_LLVM_NO_ARGS),
                              MLIRC_LLVM_TO_CALLER);
  enter(self, done);
  mlirc_llvm_build_return_void(b);

  assert_module(self,
                "llvm.func @f(%n: i32) attributes {personality = @unwinder} {\n"
                "  llvm.invoke @f(%n) to ^done unwind ^dispatch : (i32) -> ()\n"
                "^dispatch:\n"
                "  %0 = llvm.mlir.none : token\n"
                "  %choice = llvm.catchswitch within %0 [^handler] unwind ^cleanup(%n : i32)\n"
                "^handler:\n"
                "  %pad = llvm.catchpad within %choice [%n : i32]\n"
                "  llvm.invoke @f(%n) to ^caught unwind ^cleanup(%n : i32)\n"
                "      [\"funclet\"(%pad : token)] : (i32) -> ()\n"
                "^caught:\n"
                "  llvm.catchret from %pad to ^done\n"
                "^cleanup(%x: i32):\n"
                "  %1 = llvm.mlir.none : token\n"
                "  %2 = llvm.cleanuppad within %1\n"
                "  llvm.cleanupret %2\n"
                "^done:\n"
                "  llvm.return\n"
                "}\n"
                "llvm.func @unwinder(...) -> i32");
}

static void mistakes_are_reported_and_build_nothing(void **state) {
  front_end *self = *state;
  mlirc_builder *b = self->builder;
  mlirc_op *function = declare(self, "f", "!llvm.func<void (i32, ptr)>");
  mlirc_block *entry = enter(self, mlirc_llvm_add_block(function));
  mlirc_value *n = mlirc_block_argument(entry, 0);
  mlirc_value *p = mlirc_block_argument(entry, 1);

  assert_refused(self, declare(self, "g", "i32"), "an LLVM function type");
  assert_refused(self, mlirc_llvm_add_global(b, function, "g", self->i32, 0, NULL), "a module");
  assert_refused(self, mlirc_llvm_add_global(b, self->module, "g", NULL, 0, NULL), "a type");
  assert_refused(self, mlirc_llvm_add_block(self->module), "no function or global");
  assert_refused(self, mlirc_llvm_build_integer(b, self->f64, 1), "an integer type");
  assert_refused(self, mlirc_llvm_build_float(b, self->i32, 1), "a float type");
  assert_refused(self, mlirc_llvm_build_zero(b, NULL), "NULL result type");
  assert_refused(self, mlirc_llvm_build_addressof(b, NULL), "a symbol");
  assert_refused(self, mlirc_llvm_build_binary(b, MLIRC_LLVM_ZEXT, n, n), "a kind such as");
  assert_refused(self, mlirc_llvm_build_cast(b, MLIRC_LLVM_ADD, n, self->f64), "a kind such as");
  assert_refused(self, mlirc_llvm_build_extractvalue(b, n, 0), "a struct or array");
  assert_refused(self, mlirc_llvm_build_member_address(b, self->i32, p, 0), "a member");
  assert_refused(self, mlirc_llvm_build_gep(b, self->i32, p, MLIRC_LLVM_NO_ARGS), "an index");
  assert_refused(self, mlirc_llvm_build_gep(b, self->i32, p, MLIRC_LLVM_ARGS(NULL)),
                 "NULL operand");
  assert_refused(self, mlirc_llvm_build_br(b, MLIRC_LLVM_TO(NULL)), "NULL successor");
  assert_refused(self, mlirc_llvm_build_switch(b, p, MLIRC_LLVM_TO(entry), NULL, 0), "an integer");
  assert_refused(self, mlirc_llvm_build_call(b, &(mlirc_llvm_call){.address = p}),
                 "either a function");
  assert_refused(
      self,
      mlirc_llvm_build_call(
          b, &(mlirc_llvm_call){function, .bundles = &(mlirc_llvm_bundle){0}, .bundle_count = 1}),
      "a tag");
  assert_refused(self,
                 mlirc_llvm_build_intrinsic(b, MLIRC_LLVM_INTR_TRAP, NULL, MLIRC_LLVM_ARGS(n)),
                 "fewer operands");
  assert_refused(self, mlirc_llvm_build_catchpad(b, NULL, MLIRC_LLVM_NO_ARGS), "NULL operand");

  // The innermost mistake is the one to be reported first, and the outermost call fails too.
  mlirc_value *bad = mlirc_llvm_build_integer(b, self->pointer, 1);
  assert_refused(self,
                 mlirc_llvm_build_return(b, mlirc_llvm_build_binary(b, MLIRC_LLVM_ADD, n, bad)),
                 "an integer type");
  assert_null(mlirc_block_first_op(entry));
}

static void a_function_is_declared_once(void **state) {
  front_end *self = *state;
  mlirc_type *type = mlirc_type_from_text(self->ctx, "!llvm.func<i32 (ptr)>");
  mlirc_op *first = mlirc_llvm_declare_function(self->builder, self->module, "puts", type);
  assert_ptr_equal(mlirc_llvm_declare_function(self->builder, self->module, "puts", type), first);
  assert_module(self, "llvm.func @puts(!llvm.ptr) -> i32");
  mlirc_type *other = mlirc_type_from_text(self->ctx, "!llvm.func<void ()>");
  assert_refused(self, mlirc_llvm_declare_function(self->builder, self->module, "puts", other),
                 "takes the name 'puts'");
  assert_refused(self, mlirc_llvm_declare_function(self->builder, self->module, "puts", NULL),
                 "an LLVM function type");
}

// Parses a function whose entry block holds `ops`, and gives the first of them.
static mlirc_op *parse_calls(front_end *self, const char *ops) {
  self->module = mlirc_parse_string(
      self->ctx,
      mlirc_format(self->ctx,
                   "llvm.func @f(%%n: i32, %%p: !llvm.ptr) -> i32 attributes {personality = @f} {"
                   "  %s\n"
                   "^pad(%%seen: i32):"
                   "  %%e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>"
                   "  llvm.return %%seen : i32 }",
                   ops));
  assert_string_equal(self->first_error, "");
  mlirc_op *function = mlirc_block_first_op(mlirc_module_body(self->module));
  return mlirc_block_first_op(mlirc_region_entry(mlirc_op_region(function, 0)));
}

static mlirc_llvm_jump to_pad(mlirc_op *op, mlirc_value **argument) {
  *argument = mlirc_block_argument(mlirc_op_block(op), 0);
  return (mlirc_llvm_jump){mlirc_block_next(mlirc_op_block(op)), {argument, 1}};
}

#define HINTS                                                                                      \
  "will_return, convergent, no_inline, kept, "                                                     \
  "access_groups = [], memory_effects = #llvm.memory_effects<other = read, argMem = read, "        \
  "inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>"

static void a_call_becomes_an_invoke(void **state) {
  front_end *self = *state;
  mlirc_op *call = parse_calls(self, "%r = llvm.call fastcc tail %p(%n) [\"a\"(%n : i32), \"b\"()]"
                                     "  {" HINTS "} : !llvm.ptr, (i32 {llvm.noundef}) -> i32"
                                     "  llvm.return %r : i32");
  mlirc_value *n;
  mlirc_op *next = mlirc_op_next(call);
  mlirc_block *rest = mlirc_llvm_call_to_invoke(call, to_pad(call, &n));
  assert_ptr_equal(rest, mlirc_op_block(next));
  assert_module(self, "llvm.func @f(%n: i32, %p: !llvm.ptr) -> i32 attributes {personality = @f} {"
                      "  %r = llvm.invoke fastcc %p(%n) to ^rest unwind ^pad(%n : i32)"
                      "    [\"a\"(%n : i32), \"b\"()] {" HINTS
                      "} : !llvm.ptr, (i32 {llvm.noundef}) -> i32\n"
                      "^rest: llvm.return %r : i32\n"
                      "^pad(%seen: i32):"
                      "  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>"
                      "  llvm.return %seen : i32 }");
}

static void some_calls_cannot_become_invokes(void **state) {
  front_end *self = *state;
  mlirc_op *tail = parse_calls(
      self, "%r = llvm.call musttail @f(%n, %p) : (i32, !llvm.ptr) -> i32"
            "  %x = llvm.call %p() {fastmathFlags = #llvm.fastmath<nnan>} : !llvm.ptr, () -> f32"
            "  llvm.call %p() {tbaa = [#llvm.tbaa_tag<base_type = <id = \"t\", members = "
            "{<#llvm.tbaa_root<>, 0>}>,"
            "    access_type = <id = \"t\", members = {<#llvm.tbaa_root<>, 0>}>, offset = 0>]} : "
            "!llvm.ptr, () -> ()"
            "  llvm.call %p() : !llvm.ptr, () -> ()"
            "  llvm.return %r : i32");
  mlirc_op *fast = mlirc_op_next(tail);
  mlirc_op *tagged = mlirc_op_next(fast);
  mlirc_op *plain = mlirc_op_next(tagged);
  mlirc_value *n;
  mlirc_llvm_jump pad = to_pad(tail, &n);
  assert_refused(self, mlirc_llvm_call_to_invoke(tail, pad), "musttail");
  assert_refused(self, mlirc_llvm_call_to_invoke(fast, pad), "fast-math");
  assert_refused(self, mlirc_llvm_call_to_invoke(tagged, pad), "tbaa");
  assert_refused(self, mlirc_llvm_call_to_invoke(mlirc_op_next(plain), pad), "no llvm.call");
  assert_refused(self, mlirc_llvm_call_to_invoke(plain, MLIRC_LLVM_TO_CALLER), "NULL");
  assert_null(mlirc_llvm_call_to_invoke(NULL, pad));
  assert_int_equal(mlirc_region_block_count(mlirc_block_region(pad.block)), 2);
  assert_true(mlirc_verify(self->module));
}

static void a_value_must_fit_its_type(void **state) {
  front_end *self = *state;
  mlirc_builder *builder = self->builder;
  mlirc_type *i8 = mlirc_integer_type(self->ctx, 8);
  mlirc_block *entry = enter(self, mlirc_llvm_add_block(declare(self, "f", "!llvm.func<void ()>")));
  assert_refused(self, mlirc_llvm_build_integer(builder, i8, 256), "256 doesn't fit in i8");
  assert_refused(self, mlirc_llvm_build_integer(builder, i8, -129), "-129 doesn't fit in i8");
  assert_refused(self, mlirc_llvm_build_constant(builder, i8, mlirc_integer_attr(self->i32, 300)),
                 "300 : i32, which doesn't fit");
  assert_refused(self,
                 mlirc_llvm_build_float(builder, mlirc_float_type(self->ctx, MLIRC_F32), 1e39),
                 "doesn't fit in f32");
  mlirc_attr *dense = mlirc_attr_from_text(self->ctx, "dense<[1, 300]> : tensor<2xi32>");
  assert_refused(self,
                 mlirc_llvm_add_global(builder, self->module, "g", mlirc_llvm_array_type(i8, 2),
                                       MLIRC_LLVM_LINKAGE_INTERNAL, dense),
                 "300 : i32, which doesn't fit");
  assert_null(mlirc_block_first_op(entry));
  assert_null(mlirc_op_next(mlirc_block_first_op(mlirc_module_body(self->module))));

  assert_non_null(mlirc_llvm_build_integer(builder, i8, -128));
  mlirc_value *most = mlirc_llvm_build_integer(builder, i8, 255);
  mlirc_llvm_case wide = {256, MLIRC_LLVM_TO(entry)};
  assert_refused(self, mlirc_llvm_build_switch(builder, most, wide.jump, &wide, 1),
                 "256 doesn't fit in i8");
}

static void a_call_takes_the_convention_of_its_callee(void **state) {
  front_end *self = *state;
  mlirc_op *function = declare(self, "f", "!llvm.func<void ()>");
  assert_true(mlirc_op_set_number(function, "CConv", MLIRC_LLVM_CC_FAST));
  enter(self, mlirc_llvm_add_block(function));
  mlirc_llvm_call calls[] = {{.function = function},
                             {.address = mlirc_llvm_build_addressof(self->builder, function),
                              .type = mlirc_type_from_text(self->ctx, "!llvm.func<void ()>")}};
  for (size_t i = 0; i < 2; i++)
    assert_int_equal(mlirc_op_number(mlirc_llvm_build_call(self->builder, &calls[i]), "CConv"),
                     MLIRC_LLVM_CC_FAST);
}

static void arguments_and_results_are_marked(void **state) {
  front_end *self = *state;
  mlirc_attr *unit = mlirc_unit_attr(self->ctx);
  mlirc_op *callee = declare(self, "g", "!llvm.func<i32 (i32, i32, ...)>");
  assert_true(mlirc_llvm_set_argument_attribute(callee, 1, "llvm.signext", unit));
  assert_true(mlirc_llvm_set_argument_attribute(callee, 1, "llvm.inreg", unit));
  assert_true(mlirc_llvm_set_argument_attribute(callee, 1, "llvm.noundef", unit));
  assert_true(mlirc_llvm_set_argument_attribute(callee, 1, "llvm.inreg", NULL));
  assert_true(mlirc_llvm_set_result_attribute(callee, "llvm.zeroext", unit));
  mlirc_op *caller = declare(self, "f", "!llvm.func<void (i32)>");
  mlirc_value *x = mlirc_block_argument(enter(self, mlirc_llvm_add_block(caller)), 0);
  mlirc_op *call = mlirc_llvm_build_call(
      self->builder, &(mlirc_llvm_call){callee, .arguments = MLIRC_LLVM_ARGS(x, x, x)});
  assert_true(mlirc_llvm_set_argument_attribute(call, 2, "llvm.signext", unit));
  mlirc_llvm_build_return_void(self->builder);
  assert_module(self,
                "llvm.func @g(i32, i32 {llvm.noundef, llvm.signext}, ...) -> (i32 {llvm.zeroext})\n"
                "llvm.func @f(%x: i32) {\n"
                "  %0 = llvm.call @g(%x, %x, %x) vararg(!llvm.func<i32 (i32, i32, ...)>)\n"
                "      : (i32, i32, i32 {llvm.signext}) -> i32\n"
                "  llvm.return\n"
                "}");

  assert_false(mlirc_llvm_set_argument_attribute(callee, 2, "llvm.signext", unit));
  assert_non_null(strstr(self->first_error, "has no argument 2"));
  assert_false(mlirc_llvm_set_result_attribute(caller, "llvm.signext", unit));
  assert_false(mlirc_llvm_set_result_attribute(self->module, "llvm.signext", unit));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
  const struct CMUnitTest tests[] = {
      TEST(every_descriptor_is_sound),
      TEST(a_loop_and_a_switch),
      TEST(memory_and_aggregates),
      TEST(symbols_added_in_mid_function),
      TEST(a_landingpad),
      TEST(the_five_funclet_ops),
      TEST(a_function_is_declared_once),
      TEST(a_call_becomes_an_invoke),
      TEST(some_calls_cannot_become_invokes),
      TEST(a_value_must_fit_its_type),
      TEST(a_call_takes_the_convention_of_its_callee),
      TEST(arguments_and_results_are_marked),
      TEST(mistakes_are_reported_and_build_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
