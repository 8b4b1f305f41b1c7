// Sizes, alignments and offsets of LLVM's types. LLVM itself is the oracle.
#include "../support/fixture.h"

#include <mlirc/builtin.h>
#include <mlirc/translate.h>

#include <llvm-c/Core.h>
#include <llvm-c/Target.h>

typedef struct twin {
  mlirc_type *ours;
  LLVMTypeRef theirs;
} twin;

static unsigned next_random(uint64_t *seed, unsigned limit) {
  *seed = *seed * UINT64_C(6364136223846793005) + 1;
  return (unsigned)(*seed >> 33) % limit;
}

static twin random_scalar(mlirc_context *ctx, LLVMContextRef llvm, uint64_t *seed) {
  static const unsigned widths[] = {1, 7, 8, 16, 24, 32, 33, 64, 65, 128, 200, 256, 1000};
  static const unsigned spaces[] = {0, 0, 1, 3, 7, 10, 270};
  twin floats[] = {{mlirc_float_type(ctx, MLIRC_F16), LLVMHalfTypeInContext(llvm)},
                   {mlirc_float_type(ctx, MLIRC_BF16), LLVMBFloatTypeInContext(llvm)},
                   {mlirc_float_type(ctx, MLIRC_F32), LLVMFloatTypeInContext(llvm)},
                   {mlirc_float_type(ctx, MLIRC_F64), LLVMDoubleTypeInContext(llvm)},
                   {mlirc_float_type(ctx, MLIRC_F80), LLVMX86FP80TypeInContext(llvm)},
                   {mlirc_float_type(ctx, MLIRC_F128), LLVMFP128TypeInContext(llvm)}};
  unsigned width = widths[next_random(seed, sizeof widths / sizeof *widths)];
  unsigned space = spaces[next_random(seed, sizeof spaces / sizeof *spaces)];
  twin kinds[] = {{mlirc_integer_type(ctx, width), LLVMIntTypeInContext(llvm, width)},
                  {mlirc_llvm_pointer_type(ctx, space), LLVMPointerTypeInContext(llvm, space)},
                  floats[next_random(seed, sizeof floats / sizeof *floats)]};
  return kinds[next_random(seed, 3)];
}

static twin random_type(mlirc_context *ctx, LLVMContextRef llvm, uint64_t *seed, unsigned depth) {
  enum { MOST = 5 };
  unsigned count = next_random(seed, MOST);
  switch (next_random(seed, depth ? 5 : 2)) {
  case 0:
    return random_scalar(ctx, llvm, seed);
  case 1: {
    twin lane = random_scalar(ctx, llvm, seed);
    return (twin){mlirc_vector_type(lane.ours, count + 1, false),
                  LLVMVectorType(lane.theirs, count + 1)};
  }
  case 2: {
    twin element = random_type(ctx, llvm, seed, depth - 1);
    return (twin){mlirc_llvm_array_type(element.ours, count),
                  LLVMArrayType2(element.theirs, count)};
  }
  default: {
    mlirc_type *ours[MOST];
    LLVMTypeRef theirs[MOST];
    for (unsigned i = 0; i < count; i++) {
      twin field = random_type(ctx, llvm, seed, depth - 1);
      ours[i] = field.ours;
      theirs[i] = field.theirs;
    }
    bool is_packed = !next_random(seed, 4);
    return (twin){mlirc_llvm_struct_type(ctx, ours, count, is_packed),
                  LLVMStructTypeInContext(llvm, theirs, count, is_packed)};
  }
  }
}

static void compare_with_llvm(mlirc_context *ctx, const char *text) {
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMTargetDataRef data = LLVMCreateTargetData(text);
  mlirc_llvm_layout *layout = mlirc_llvm_layout_of_string(ctx, mlirc_string_of(text));
  uint64_t seed = strlen(text);
  for (int round = 0; round < 500; round++) {
    twin type = random_type(ctx, llvm, &seed, 3);
    const mlirc_llvm_type_layout *ours = mlirc_llvm_layout_of_type(layout, type.ours);
    assert_non_null(ours);
    if (ours->size != LLVMABISizeOfType(data, type.theirs) ||
        ours->store_size != LLVMStoreSizeOfType(data, type.theirs) ||
        ours->bits != LLVMSizeOfTypeInBits(data, type.theirs) ||
        ours->alignment != LLVMABIAlignmentOfType(data, type.theirs))
      fail_msg("%s differs under %s", mlirc_type_text(type.ours), text);
    assert_int_equal(ours->offsets != NULL, LLVMGetTypeKind(type.theirs) == LLVMStructTypeKind);
    for (unsigned i = 0; ours->offsets && i < LLVMCountStructElementTypes(type.theirs); i++)
      assert_int_equal(ours->offsets[i], LLVMOffsetOfElement(data, type.theirs, i));
  }
  mlirc_llvm_layout_destroy(layout);
  LLVMDisposeTargetData(data);
  LLVMContextDispose(llvm);
}

static void agrees_with_llvm(void **state) {
  static const char *const triples[] = {
      "x86_64-linux", "i686-linux", "i686-windows", "armv7-apple-ios", "s390x-linux", "avr",
      "amdgcn",       "hexagon",    "m68k-linux",   "wasm32",          "nvptx64"};
  fixture *self = *state;
  for (size_t i = 0; i < sizeof triples / sizeof *triples; i++)
    compare_with_llvm(self->ctx, mlirc_triple_parse(mlirc_string_of(triples[i])).data_layout);
  compare_with_llvm(self->ctx, "");
  compare_with_llvm(self->ctx, "p1:16:16-p:32:32-a:64-i24:64-i256:8-i128:128-i64:64-i64:16-v32:8");
}

static mlirc_llvm_layout *layout_of(fixture *self, const char *attributes) {
  const char *text = mlirc_format(self->ctx, "module attributes {%s} {}", attributes);
  return mlirc_llvm_layout_of_module(mlirc_parse_string(self->ctx, text));
}

static void guesses_nothing(void **state) {
  static const char *const unknown[] = {
      "", "llvm.data_layout = \"\"", "llvm.target_triple = \"z80-none-elf\"",
      "dlti.dl_spec = #dlti.dl_spec<\"dlti.endianness\" = \"big\">"};
  fixture *self = *state;
  mlirc_type *i64 = mlirc_integer_type(self->ctx, 64);
  for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++) {
    mlirc_llvm_layout *layout = layout_of(self, unknown[i]);
    assert_non_null(layout);
    assert_false(mlirc_llvm_layout_is_known(layout));
    assert_null(mlirc_llvm_layout_of_type(layout, i64));
  }
  mlirc_llvm_layout *whole =
      layout_of(self, "dlti.dl_spec = #dlti.dl_spec<\"dlti.endianness\" = \"big\""
                      ", i64 = dense<16> : vector<2xi64>, "
                      "!llvm.ptr = dense<16> : vector<3xi64>>");
  assert_int_equal(mlirc_llvm_layout_of_type(whole, i64)->alignment, 2);
  assert_string_equal(self->first_error, "");
}

static void refuses_what_is_faulty(void **state) {
  fixture *self = *state;
  assert_null(layout_of(self, "dlti.dl_spec = #dlti.dl_spec<i8 = dense<16> : vector<2xi64>>"));
  assert_error(self, "i8 must be aligned to 8 bits");
  assert_null(mlirc_llvm_layout_of_string(self->ctx, mlirc_string_of("e-")));
  assert_null(mlirc_llvm_layout_spec(self->ctx, mlirc_string_of("p:1")));
  assert_null(mlirc_llvm_layout_of_module(NULL));
  assert_null(mlirc_llvm_layout_data(NULL));
  assert_null(mlirc_llvm_layout_of_type(NULL, mlirc_integer_type(self->ctx, 8)));
  assert_int_equal(mlirc_llvm_module_triple(NULL).arch, MLIRC_ARCH_UNKNOWN);
}

static void gives_no_size_to_what_has_none(void **state) {
  static const char *const types[] = {"!llvm.void",
                                      "!llvm.func<void ()>",
                                      "index",
                                      "vector<[4]xi32>",
                                      "vector<2x2xi32>",
                                      "!llvm.struct<(i8, vector<[4]xi32>)>",
                                      "!llvm.array<0 x struct<\"o\", opaque>>",
                                      "!llvm.array<4611686018427387904 x i64>",
                                      "!llvm.struct<\"self\", (i8, struct<\"self\">)>"};
  fixture *self = *state;
  mlirc_llvm_layout *layout = layout_of(self, "llvm.target_triple = \"x86_64-linux\"");
  for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
    mlirc_type *type = mlirc_type_from_text(self->ctx, types[i]);
    assert_non_null(type);
    assert_null(mlirc_llvm_layout_of_type(layout, type));
  }
  assert_null(mlirc_llvm_layout_of_type(layout, NULL));
}

// Each level names the next twice, so only a cache makes this quick.
static void follows_a_long_chain_once_it_ends(void **state) {
  enum { LENGTH = 50000 };
  fixture *self = *state;
  mlirc_llvm_layout *layout = layout_of(self, "llvm.target_triple = \"x86_64-linux\"");
  mlirc_type *first = mlirc_llvm_named_struct_type(self->ctx, mlirc_string_of("first"));
  mlirc_type *last = first;
  for (int i = 0; i < LENGTH; i++) {
    mlirc_string name = mlirc_string_of(mlirc_format(self->ctx, "%d", i));
    mlirc_type *next = mlirc_llvm_named_struct_type(self->ctx, name);
    mlirc_type *fields[] = {next, mlirc_llvm_array_type(next, 0)};
    assert_true(mlirc_llvm_struct_set_body(last, fields, 2, false));
    last = next;
  }
  for (int i = 0; i < LENGTH; i++)
    assert_null(mlirc_llvm_layout_of_type(layout, first));
  mlirc_type *field = mlirc_integer_type(self->ctx, 16);
  assert_true(mlirc_llvm_struct_set_body(last, &field, 1, false));
  assert_int_equal(mlirc_llvm_layout_of_type(layout, first)->offsets[1], 2);
  mlirc_llvm_layout_destroy(layout);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FIXTURE_TEST(agrees_with_llvm),
      FIXTURE_TEST(guesses_nothing),
      FIXTURE_TEST(refuses_what_is_faulty),
      FIXTURE_TEST(gives_no_size_to_what_has_none),
      FIXTURE_TEST(follows_a_long_chain_once_it_ends),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
