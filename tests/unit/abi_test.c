// The C ABI library through its public header. lit/abi compares it with clang at large.
#include <mlirc/abi.h>
#include <mlirc/builtin.h>
#include <mlirc/llvm.h>
#include <mlirc/llvm_abi.h>
#include <mlirc/text.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static const char linux64[] = "x86_64-unknown-linux-gnu";
static const char windows64[] = "x86_64-pc-windows-msvc";

static mlirc_abi *open_abi(const char *triple) {
  mlirc_abi *abi = mlirc_abi_create(mlirc_string_of(triple), NULL);
  assert_non_null(abi);
  return abi;
}

static const mlirc_abi_type *parse(mlirc_abi *abi, const char *text) {
  return mlirc_abi_parse_type(abi, mlirc_string_of(text), false);
}

static void assert_refused(mlirc_abi *abi, const void *result, const char *reason) {
  assert_null(result);
  if (!strstr(mlirc_abi_error(abi), reason))
    fail_msg("'%s' lacks '%s'", mlirc_abi_error(abi), reason);
}

// The signature of `type f(type)`.
static const mlirc_abi_signature *identity(mlirc_abi *abi, const mlirc_abi_type *type) {
  return mlirc_abi_classify(abi, &(mlirc_abi_function){type, &type, 1});
}

static void triples_choose_the_data_model(void **state) {
  (void)state;
  static const struct {
    const char *triple;
    uint64_t long_size;
    uint64_t long_double_size;
  } cases[] = {
      {"x86_64-linux-gnu", 8, 16},
      {"x86_64-alpine-linux-musl", 8, 16},
      {"x86_64-pc-linux", 8, 16},
      {"x86_64-pc-windows-msvc19.33.0", 4, 8},
      {"x86_64-pc-windows", 4, 8},
      {"x86_64-pc-win32", 4, 8},
      {"x86_64-w64-mingw32", 4, 16},
      {"x86_64-pc-windows-gnu", 4, 16},
      {"arm64-apple-darwin23.1.0", 8, 8},
      {"arm64-apple-ios17.0-simulator", 8, 8},
      {"i386-pc-linux-gnu", 4, 12},
      {"wasm32", 4, 16},
      {"wasm32-wasip1", 4, 16},
      {"wasm32-unknown-wasi", 4, 16},
      {"x86_64-unknown-linux-gnu", 8, 16},
      {"aarch64-none-linux-gnu", 8, 16},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    mlirc_abi *abi = open_abi(cases[i].triple);
    if (mlirc_abi_error(abi))
      fail_msg("%s", mlirc_abi_error(abi));
    assert_int_equal(parse(abi, "long")->size, cases[i].long_size);
    assert_int_equal(mlirc_abi_long_double_type(abi)->size, cases[i].long_double_size);
    mlirc_abi_destroy(abi);
  }
}

static void other_triples_are_refused(void **state) {
  (void)state;
  static const char *const triples[] = {
      "",
      "-",
      "powerpc64-linux-gnu",
      "arm-linux-gnu",
      "mips64-linux-gnuabin32",
      "nvptx-nvidia-cuda",
      "x86_64-unknown-linux-gnux32",
      "x86_64-linux-android",
      "x86_64-pc-windows-cygnus",
      "aarch64_be-linux-gnu",
      "aarch64-linux-gnu_ilp32",
      "i686-w64-windows-gnu",
      "wasm64",
      "wasm32-unknown-emscripten",
      "x86_64-unknown-uefi",
  };
  for (size_t i = 0; i < COUNT_OF(triples); i++) {
    mlirc_abi *abi = open_abi(triples[i]);
    assert_refused(abi, parse(abi, "int"), "x86_64-windows-msvc, ");
    assert_refused(abi, mlirc_abi_scalar_type(abi, MLIRC_ABI_FLOAT), ", wasm32");
    assert_refused(abi, mlirc_abi_record_type(abi, &(mlirc_abi_record){0}), "not supported");
    mlirc_abi_destroy(abi);
  }
}

static void a_variant_suits_its_triple(void **state) {
  (void)state;
  mlirc_abi *abi = open_abi("riscv64-linux-gnu");
  assert_string_equal(mlirc_abi_variant(abi), "lp64d");
  assert_true(mlirc_abi_set_variant(abi, mlirc_string_of("lp64f")));
  assert_false(mlirc_abi_set_variant(abi, mlirc_string_of("ilp32")));
  assert_non_null(strstr(mlirc_abi_error(abi), "takes lp64, lp64f, lp64d"));
  assert_string_equal(mlirc_abi_variant(abi), "lp64f");
  mlirc_abi_destroy(abi);
  assert_false(mlirc_abi_set_variant(NULL, mlirc_string_of("lp64")));
}

static void big_endian_has_a_bit_int_at_its_end(void **state) {
  (void)state;
  mlirc_abi *abi = open_abi("mips-linux-gnu");
  const mlirc_abi_type *type = parse(abi, "struct { _BitInt(24) n; }");
  assert_false(mlirc_abi_has_data(type, 0, 8));
  assert_true(mlirc_abi_has_data(type, 24, 8));
  mlirc_abi_destroy(abi);
}

static void bit_fields_follow_the_system(void **state) {
  (void)state;
  static const struct {
    const char *triple;
    uint64_t size;
    uint64_t second_offset;
  } cases[] = {{linux64, 4, 3}, {windows64, 8, 32}};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    mlirc_abi *abi = open_abi(cases[i].triple);
    mlirc_abi_field fields[] = {{mlirc_abi_integer_type(abi, 8, false), .bit_width = 3},
                                {mlirc_abi_integer_type(abi, 32, true), .bit_width = 5}};
    const mlirc_abi_type *type = mlirc_abi_record_type(abi, &(mlirc_abi_record){fields, 2});
    memset(fields, 0, sizeof fields);
    assert_int_equal(type->size, cases[i].size);
    assert_int_equal(type->bit_offsets[1], cases[i].second_offset);
    assert_int_equal(type->record->fields[1].bit_width, 5);
    mlirc_abi_destroy(abi);
  }
}

static void windows_passes_by_size(void **state) {
  (void)state;
  mlirc_abi *abi = open_abi(windows64);
  const mlirc_abi_passing *pair = identity(abi, parse(abi, "struct { float a, b; }"))->arguments[0];
  assert_int_equal(pair->mode, MLIRC_ABI_DIRECT);
  assert_int_equal(pair->pieces[0].kind, MLIRC_ABI_INTEGER);
  assert_int_equal(pair->pieces[0].bits, 64);
  const mlirc_abi_passing *odd = identity(abi, parse(abi, "struct { char a[3]; }"))->arguments[0];
  assert_int_equal(odd->mode, MLIRC_ABI_INDIRECT);
  assert_false(odd->is_byval);
  assert_int_equal(identity(abi, parse(abi, "bool"))->result->mode, MLIRC_ABI_EXTEND);
  assert_int_equal(identity(abi, parse(abi, "short"))->result->mode, MLIRC_ABI_DIRECT);

  const mlirc_abi_type *this = parse(abi, "struct Widget *");
  const mlirc_abi_signature *method =
      mlirc_abi_classify(abi, &(mlirc_abi_function){parse(abi, "struct { int a; }"), &this, 1,
                                                    .is_instance_method = true});
  assert_int_equal(method->result->mode, MLIRC_ABI_INDIRECT);
  assert_true(method->result_after_this);
  mlirc_abi_destroy(abi);
}

static void i386_expands_plain_records(void **state) {
  (void)state;
  mlirc_abi *abi = open_abi("i686-linux-gnu");
  const mlirc_abi_passing *passing =
      identity(abi, parse(abi, "struct { int a; double b; }"))->arguments[0];
  assert_int_equal(passing->mode, MLIRC_ABI_EXPAND);
  assert_int_equal(passing->piece_count, 2);
  assert_int_equal(passing->pieces[1].kind, MLIRC_ABI_DOUBLE);
  assert_int_equal(passing->pieces[1].offset, 4);
  mlirc_abi_destroy(abi);
}

static void a_nontrivial_field_makes_its_record_so(void **state) {
  (void)state;
  mlirc_abi *abi = open_abi(linux64);
  mlirc_abi_field value = {parse(abi, "int")};
  mlirc_abi_field fields[] = {
      {parse(abi, "char")},
      {mlirc_abi_record_type(abi, &(mlirc_abi_record){&value, 1, .is_nontrivial = true})}};
  const mlirc_abi_type *outer =
      mlirc_abi_record_type(abi, &(mlirc_abi_record){fields, 2, .is_packed = true});
  assert_int_equal(outer->bit_offsets[1], 32);
  assert_int_equal(identity(abi, outer)->arguments[0]->mode, MLIRC_ABI_INDIRECT);
  assert_false(identity(abi, outer)->arguments[0]->is_byval);
  mlirc_abi_destroy(abi);
}

static void faulty_types_are_refused(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"", "expected a type at the end"},
      {"int int", "the end of the type"},
      {"struct { int a; ", "expected a type"},
      {"struct Tag", "expected '{'"},
      {"struct { void v; }", "field 'v' is void"},
      {"struct { float f : 3; }", "must be an integer"},
      {"struct { char c : 9; }", "wider than its type"},
      {"struct { int named : 0; }", "can't have a name"},
      {"struct { _Alignas(8) int a : 1; }", "can't have an alignment"},
      {"struct { _Alignas(3) int a; }", "power of two"},
      {"struct __attribute__((pack(3))) {}", "power of two"},
      {"struct __attribute__((may_alias)) {}", "expected 'packed', 'aligned' or 'pack'"},
      {"struct { int a[]; int b; }", "only the last field"},
      {"int[2][]", "must have a size"},
      {"int[010]", "a decimal number"},
      {"int[99999999999999999999999]", "a smaller number"},
      {"int[1000000000][1000000000]", "too large"},
      {"_BitInt(1)", "from 2 to"},
      {"_Complex bool", "a complex number must be"},
      {"int __attribute__((vector_size(6)))", "a multiple"},
      {"__float128", "has no 128-bit float"},
  };
  mlirc_abi *abi = open_abi(windows64);
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_refused(abi, parse(abi, cases[i][0]), cases[i][1]);
  // A failure passes through what is built on it.
  assert_refused(abi,
                 identity(abi, mlirc_abi_array_type(abi, mlirc_abi_integer_type(abi, 7, true), 2)),
                 "must be a _BitInt");
  mlirc_abi_destroy(abi);
}

static void faulty_signatures_are_refused(void **state) {
  (void)state;
  mlirc_abi *abi = open_abi(linux64);
  const mlirc_abi_type *type = parse(abi, "int");
  assert_refused(abi, identity(abi, parse(abi, "void")), "can't be void");
  assert_refused(abi, identity(abi, parse(abi, "int[2]")), "put it in a struct");
  assert_refused(abi, mlirc_abi_classify(abi, &(mlirc_abi_function){type, &type, 1, 1}),
                 "variadic");
  assert_refused(abi,
                 mlirc_abi_classify(abi, &(mlirc_abi_function){type, .is_instance_method = true}),
                 "'this'");
  mlirc_abi_destroy(abi);
}

static void nesting_is_bounded(void **state) {
  (void)state;
  mlirc_abi *abi = open_abi(linux64);
  // Each level doubles the fields that a walk would meet.
  const mlirc_abi_type *type = parse(abi, "float");
  for (int i = 0; i < 512; i++) {
    mlirc_abi_field fields[] = {{type}, {type}};
    type = mlirc_abi_record_type(abi, &(mlirc_abi_record){fields, 2, .is_union = true});
  }
  assert_int_equal(type->size, 4);
  assert_refused(abi, identity(abi, type), "nested fields");
  assert_refused(abi, mlirc_abi_array_type(abi, type, 1), "nests more than 512");

  static char text[800001];
  for (size_t i = 0; i + 1 < sizeof text; i++)
    text[i] = "struct {"[i % 8];
  assert_refused(abi, parse(abi, text), "nests more than 512");
  mlirc_abi_destroy(abi);
}

typedef struct budget {
  size_t allocations_left;
  size_t bytes_held;
} budget;

static void *allocate(size_t size, void *user) {
  budget *memory = user;
  if (!memory->allocations_left)
    return NULL;
  memory->allocations_left--;
  memory->bytes_held += size;
  return malloc(size);
}

static void release(void *block, size_t size, void *user) {
  ((budget *)user)->bytes_held -= size;
  free(block);
}

static void running_out_of_memory_is_reported(void **state) {
  (void)state;
  for (size_t limit = 0; limit < 40; limit++) {
    budget memory = {limit};
    mlirc_abi *abi =
        mlirc_abi_create(mlirc_string_of(linux64), &(mlirc_allocator){allocate, release, &memory});
    assert_true(!abi == !limit);
    while (abi && identity(abi, parse(abi, "struct S { int a : 3; union { float f[2]; } u; }")))
      continue;
    if (abi)
      assert_string_equal(mlirc_abi_error(abi), "out of memory");
    mlirc_abi_destroy(abi);
    assert_int_equal(memory.bytes_held, 0);
  }
}

static void va_arg_follows_the_call(void **state) {
  (void)state;
  mlirc_abi *abi = open_abi(linux64);
  const mlirc_abi_va_arg *mixed =
      mlirc_abi_classify_va_arg(abi, parse(abi, "struct { double d; int i; }"));
  assert_int_equal(mixed->bank_count, 2);
  assert_int_equal(mixed->parts[0]->bank->position_offset, 4);
  assert_int_equal(mixed->parts[1]->bank->limit, 48);
  assert_int_equal(mixed->parts[1]->offset, 8);
  assert_int_equal(mixed->stack_size, 16);
  assert_int_equal(mlirc_abi_classify_va_arg(abi, parse(abi, "float"))->type->kind,
                   MLIRC_ABI_DOUBLE);
  assert_int_equal(mlirc_abi_classify_va_arg(abi, parse(abi, "long double"))->bank_count, 0);
  assert_refused(abi, mlirc_abi_classify_va_arg(abi, parse(abi, "void")), "can't be void");
  assert_null(mlirc_abi_classify_va_arg(abi, NULL));
  mlirc_abi_destroy(abi);
}

static void modules_give_their_va_list(void **state) {
  (void)state;
  static const struct {
    const char *triple;
    const char *type;
  } cases[] = {
      {linux64, "!llvm.struct<(i32, i32, ptr, ptr)>"},
      {"aarch64-linux-gnu", "!llvm.struct<(ptr, ptr, ptr, i32, i32)>"},
      {windows64, "!llvm.ptr"},
      {"arm64-apple-macosx", "!llvm.ptr"},
      {"wasm32", "!llvm.ptr"},
      {"s390x-linux-gnu", NULL},
  };
  mlirc_context *ctx = mlirc_context_create(NULL);
  assert_true(mlirc_register_dialect(ctx, &mlirc_llvm_dialect));
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    mlirc_op *module = mlirc_module_create(ctx, NULL);
    mlirc_op_set_attribute(module, "llvm.target_triple",
                           mlirc_string_attr(ctx, mlirc_string_of(cases[i].triple)));
    assert_ptr_equal(mlirc_llvm_va_list_type(module),
                     cases[i].type ? mlirc_type_from_text(ctx, cases[i].type) : NULL);
  }
  assert_null(mlirc_llvm_va_list_type(NULL));
  mlirc_context_destroy(ctx);
}

static void padding_is_known_to_the_bit(void **state) {
  (void)state;
  mlirc_abi *abi = open_abi(linux64);
  const mlirc_abi_type *type = parse(abi, "struct { char a : 3, : 2, b : 1; long double c[2]; }");
  assert_true(mlirc_abi_has_data(type, 2, 1));
  assert_false(mlirc_abi_has_data(type, 3, 2));
  assert_false(mlirc_abi_has_data(type, 6, 122));
  assert_false(mlirc_abi_has_data(type, 208, 48));
  assert_true(mlirc_abi_has_data(type, 208, UINT64_MAX));
  mlirc_abi_destroy(abi);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(triples_choose_the_data_model),
      cmocka_unit_test(other_triples_are_refused),
      cmocka_unit_test(a_variant_suits_its_triple),
      cmocka_unit_test(big_endian_has_a_bit_int_at_its_end),
      cmocka_unit_test(bit_fields_follow_the_system),
      cmocka_unit_test(windows_passes_by_size),
      cmocka_unit_test(i386_expands_plain_records),
      cmocka_unit_test(a_nontrivial_field_makes_its_record_so),
      cmocka_unit_test(va_arg_follows_the_call),
      cmocka_unit_test(modules_give_their_va_list),
      cmocka_unit_test(padding_is_known_to_the_bit),
      cmocka_unit_test(faulty_types_are_refused),
      cmocka_unit_test(faulty_signatures_are_refused),
      cmocka_unit_test(nesting_is_bounded),
      cmocka_unit_test(running_out_of_memory_is_reported),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
