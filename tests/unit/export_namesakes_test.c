// Two structs of one name meet in a module when its ops come from separate texts.
#include "../support/fixture.h"

#include <mlirc/translate.h>

#include <llvm-c/Core.h>

// Exports two functions that do `body` with a struct `!s`, which has one field or two.
static void assert_both_are_kept(fixture *self, const char *body) {
  mlirc_op *functions[2];
  for (int i = 0; i < 2; i++)
    functions[i] =
        parse_first_op(self, mlirc_format(self->ctx,
                                          "!s = !llvm.struct<\"s\", (%s)>\n"
                                          "llvm.func @f%d(%%n: i32, %%v: !s) {\n%s\nllvm.return\n}",
                                          i ? "i16, i16" : "i8", i, body));
  mlirc_op_move(functions[1], mlirc_op_block(functions[0]), NULL);
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef module = mlirc_export_llvm(mlirc_op_parent(functions[0]), llvm, 0);
  assert_string_equal(self->first_error, "");
  LLVMTypeRef first = LLVMTypeOf(LLVMGetParam(LLVMGetFirstFunction(module), 1));
  LLVMTypeRef second = LLVMTypeOf(LLVMGetParam(LLVMGetNamedFunction(module, "f1"), 1));
  assert_string_equal(LLVMGetStructName(first), "s");
  assert_memory_equal(LLVMGetStructName(second), "s.", 2);
  assert_int_equal(LLVMCountStructElementTypes(first), 1);
  assert_int_equal(LLVMCountStructElementTypes(second), 2);
  LLVMContextDispose(llvm);
}

static void the_later_gets_a_suffix(void **state) { assert_both_are_kept(*state, ""); }

// Only LLVM's parser can make this alloca.
static void also_in_text(void **state) {
  assert_both_are_kept(*state, "%p = llvm.alloca inalloca %n x !s : (i32) -> !llvm.ptr");
}

static void also_in_the_name_of_an_intrinsic(void **state) {
  assert_both_are_kept(*state, "%c = llvm.call_intrinsic \"llvm.is.constant\"(%v) : (!s) -> i1");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(the_later_gets_a_suffix),
      FIXTURE_TEST(also_in_text),
      FIXTURE_TEST(also_in_the_name_of_an_intrinsic),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
