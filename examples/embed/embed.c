// Builds a function with the typed builders, and runs it in place.
#include <mlirc/codegen.h>
#include <mlirc/llvm.h>
#include <mlirc/stream.h>
#include <mlirc/text.h>

// gcd(a, b) { while (b != 0) (a, b) = (b, a % b); return a; }
static mlirc_op *build_gcd(mlirc_context *ctx) {
  mlirc_builder *builder = mlirc_builder_create(ctx);
  mlirc_op *module = mlirc_module_create(ctx, NULL);
  mlirc_type *i32 = mlirc_integer_type(ctx, 32);
  mlirc_type *type = mlirc_llvm_function_type(i32, (mlirc_type *[]){i32, i32}, 2, false);
  mlirc_op *gcd =
      mlirc_llvm_add_function(builder, module, "gcd", type, MLIRC_LLVM_LINKAGE_EXTERNAL);
  mlirc_block *entry = mlirc_llvm_add_block(gcd);
  mlirc_block *test = mlirc_llvm_add_block(gcd);
  mlirc_block *step = mlirc_llvm_add_block(gcd);
  mlirc_block *done = mlirc_llvm_add_block(gcd);
  if (!done)
    return NULL;

  // A block's arguments take the place of phis.
  mlirc_value *a = mlirc_block_add_argument(test, i32, NULL);
  mlirc_value *b = mlirc_block_add_argument(test, i32, NULL);
  mlirc_builder_at_end(builder, entry);
  mlirc_value *zero = mlirc_llvm_build_integer(builder, i32, 0);
  mlirc_llvm_build_br(builder, MLIRC_LLVM_TO_WITH(test, mlirc_block_argument(entry, 0),
                                                  mlirc_block_argument(entry, 1)));
  mlirc_builder_at_end(builder, test);
  mlirc_value *more = mlirc_llvm_build_icmp(builder, MLIRC_LLVM_ICMP_NE, b, zero);
  mlirc_llvm_build_cond_br(builder, more, MLIRC_LLVM_TO(step), MLIRC_LLVM_TO(done));

  mlirc_builder_at_end(builder, step);
  mlirc_value *rest = mlirc_llvm_build_binary(builder, MLIRC_LLVM_UREM, a, b);
  mlirc_llvm_build_br(builder, MLIRC_LLVM_TO_WITH(test, b, rest));

  mlirc_builder_at_end(builder, done);
  mlirc_llvm_build_return(builder, a);
  return mlirc_verify(module) ? module : NULL;
}

int main(void) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  if (!ctx)
    return 1;
  mlirc_context_on_diagnostic(ctx, mlirc_report_to_stream, stderr);
  mlirc_op *module = mlirc_register_dialect(ctx, &mlirc_llvm_dialect) ? build_gcd(ctx) : NULL;
  bool printed = module && mlirc_print(module, 0, mlirc_write_to_stream, stdout);
  mlirc_jit *jit = printed ? mlirc_jit_create(module, NULL) : NULL;
  mlirc_context_destroy(ctx); // the code needs nothing of it

  typedef unsigned gcd_fn(unsigned, unsigned);
  gcd_fn *gcd = (gcd_fn *)mlirc_jit_find_function(jit, "gcd");
  if (gcd)
    printf("gcd(1071, 462) = %u\n", gcd(1071, 462));
  mlirc_jit_destroy(jit);
  return gcd ? 0 : 1;
}
