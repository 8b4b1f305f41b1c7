// The parts of <mlirc/target.h> that the comparisons with clang in tests/lit/target can't see.
#include "../support/fixture.h"

#include <mlirc/target.h>

static mlirc_triple parse(const char *text) { return mlirc_triple_parse(mlirc_string_of(text)); }

static void reads_each_part(void **state) {
  (void)state;
  mlirc_triple arm = parse("thumbv8.1m.maineb-none-eabihf");
  assert_int_equal(arm.arch, MLIRC_ARCH_ARM);
  assert_int_equal(arm.sub_arch, MLIRC_SUB_ARCH_ARM_M);
  assert_int_equal(arm.arm_version, 8);
  assert_true(arm.is_thumb && arm.is_big_endian && arm.is_eabi);
  assert_int_equal(arm.os, MLIRC_OS_NONE);
  assert_int_equal(arm.environment, MLIRC_ENVIRONMENT_NONE);

  mlirc_triple phone = parse("arm64e-apple-ios17.2-simulator");
  assert_int_equal(phone.vendor, MLIRC_VENDOR_APPLE);
  assert_true(mlirc_triple_is_darwin(&phone));
  assert_int_equal(phone.os_version, 17);
  assert_int_equal(phone.environment, MLIRC_ENVIRONMENT_SIMULATOR);
  assert_int_equal(phone.object_format, MLIRC_OBJECT_MACHO);

  assert_int_equal(parse("x86_64-windows-elf").environment, MLIRC_ENVIRONMENT_MSVC);
  assert_int_equal(parse("x86_64-windows-gnu-elf").object_format, MLIRC_OBJECT_ELF);
  assert_int_equal(parse("x86_64-unknown-redox").os, MLIRC_OS_UNKNOWN);
  assert_int_equal(parse("x86_64-linux-uclibc").environment, MLIRC_ENVIRONMENT_UNKNOWN);
  assert_int_equal(parse("z80-linux").os, MLIRC_OS_LINUX);
  assert_int_equal(parse("z80-linux").exception_model, MLIRC_EXCEPTIONS_UNKNOWN);
  assert_int_equal(mlirc_triple_parse((mlirc_string){0}).arch, MLIRC_ARCH_UNKNOWN);
}

static void tells_unwinders_apart(void **state) {
  (void)state;
  assert_int_equal(parse("arm-linux-gnueabi").exception_model, MLIRC_EXCEPTIONS_ARM_EHABI);
  assert_int_equal(parse("arm-netbsd-eabi").exception_model, MLIRC_EXCEPTIONS_ITANIUM);
  assert_int_equal(parse("wasm32-wasip1").exception_model, MLIRC_EXCEPTIONS_WASM);
  assert_int_equal(parse("nvptx64-cuda").exception_model, MLIRC_EXCEPTIONS_NONE);
  assert_int_equal(parse("x86_64-uefi").exception_model, MLIRC_EXCEPTIONS_MSVC);
}

static void normalizes_into_any_buffer(void **state) {
  (void)state;
  char buffer[64];
  mlirc_string text = mlirc_string_of("x86_64-linux");
  assert_int_equal(mlirc_triple_normalize(text, NULL, 0), strlen("x86_64-unknown-linux"));
  assert_int_equal(mlirc_triple_normalize(text, buffer, 9), strlen("x86_64-unknown-linux"));
  assert_string_equal(buffer, "x86_64-u");
  assert_int_equal(mlirc_triple_normalize(mlirc_string_of(""), buffer, sizeof buffer), 0);
  mlirc_triple_normalize(mlirc_string_of("gnu-a-b-c-d-e-f-g-h-i-j"), buffer, sizeof buffer);
  assert_string_equal(buffer, "unknown-unknown-unknown-gnu-a-b-c-d-e-f-g-h-i-j");
}

static void reads_a_layout(void **state) {
  (void)state;
  mlirc_data_layout layout;
  assert_true(mlirc_data_layout_parse(
      mlirc_string_of("E-m:o-S64-A5-P1-G2-p:32:32-pu3:64:64-p7:160:256:256:32-ni:1:2:4:5:6:7"),
      &layout));
  assert_true(layout.is_big_endian && layout.mangling == 'o' && layout.stack_alignment == 8);
  assert_int_equal(layout.alloca_address_space, 5);
  assert_int_equal(layout.program_address_space, 1);
  assert_int_equal(layout.global_address_space, 2);
  mlirc_pointer_layout fat = mlirc_data_layout_pointer(&layout, 7);
  assert_true(fat.bits == 160 && fat.index_bits == 32 && fat.alignment == 32 && !fat.is_integral);
  assert_false(mlirc_data_layout_pointer(&layout, 3).is_integral);
  mlirc_pointer_layout other = mlirc_data_layout_pointer(&layout, 9);
  assert_true(other.bits == 32 && other.index_bits == 32 && other.is_integral);

  assert_false(mlirc_data_layout_parse(mlirc_string_of("e-i32:24-S8"), &layout));
  assert_true(mlirc_string_is(layout.faulty_item, "i32:24"));
}

static bool has(const mlirc_features *features, const char *name) {
  return mlirc_features_has(features, mlirc_string_of(name));
}

static void tells_unknown_names_from_known_ones(void **state) {
  (void)state;
  mlirc_triple x86 = parse("x86_64");
  mlirc_triple arm = parse("aarch64");
  mlirc_features features = mlirc_features_default(&x86);
  assert_true(mlirc_features_set_cpu(&features, mlirc_string_of("haswell")));
  assert_false(mlirc_features_set_cpu(&features, mlirc_string_of("haswel")));
  assert_false(mlirc_features_set_cpu(&features, mlirc_string_of("")));
  assert_true(has(&features, "avx2"));
  assert_false(mlirc_features_apply(&features, mlirc_string_of("+avx3,sse,+,-avx")));
  assert_true(has(&features, "sse4.2") && !has(&features, "fma") && !has(&features, "avx3"));

  features = mlirc_features_default(&arm);
  assert_false(mlirc_features_set_cpu(&features, mlirc_string_of("haswell")));
  assert_false(mlirc_features_apply(&features, mlirc_string_of("+avx")));
  assert_false(has(&features, "avx"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reads_each_part),
      cmocka_unit_test(tells_unwinders_apart),
      cmocka_unit_test(normalizes_into_any_buffer),
      cmocka_unit_test(reads_a_layout),
      cmocka_unit_test(tells_unknown_names_from_known_ones),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
