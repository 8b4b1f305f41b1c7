// abi-layout TRIPLE [VECTOR_BITS]: reads a C type from each line of the input, and prints its size,
// its alignment and the offsets of its fields in bits, or "error" and why the target can't have it.
#include <mlirc/abi.h>

#include <stdio.h>
#include <stdlib.h>

static void print_layout(const mlirc_abi_type *type) {
  printf("%llu %u", (unsigned long long)type->size, (unsigned)type->alignment);
  for (size_t i = 0; type->record && i < type->record->field_count; i++)
    printf(" %llu", (unsigned long long)type->bit_offsets[i]);
  printf("\n");
}

int main(int argc, char **argv) {
  static char line[1 << 20];
  mlirc_abi *abi = argc >= 2 ? mlirc_abi_create(mlirc_string_of(argv[1]), NULL) : NULL;
  if (!abi)
    return 2;
  if (argc > 2)
    mlirc_abi_set_vector_bits(abi, (unsigned)strtoul(argv[2], NULL, 10));
  while (fgets(line, sizeof line, stdin)) {
    const mlirc_abi_type *type = mlirc_abi_parse_type(abi, mlirc_string_of(line), false);
    if (type)
      print_layout(type);
    else
      printf("error: %s\n", mlirc_abi_error(abi));
  }
  mlirc_abi_destroy(abi);
  return 0;
}
