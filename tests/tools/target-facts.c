// target-facts: reads a line `TRIPLE [CPU [FEATURES]]` at a time, and prints what the library knows
// of each as fields with `|` between them. Each argument is a feature to look for.
#include <mlirc/target.h>

#include <stdio.h>

static const char *const float_abis[] = {"unknown", "soft", "single", "hard"};
static const char *const exception_models[] = {"unknown", "none", "itanium", "ehabi",
                                               "seh",     "sjlj", "msvc",    "wasm"};

int main(int argc, char **argv) {
  char line[1024];
  while (fgets(line, sizeof line, stdin)) {
    char text[256] = "";
    char cpu[256] = "";
    char list[256] = "";
    char normal[512];
    (void)sscanf(line, "%255s %255s %255s", text, cpu, list);
    mlirc_triple triple = mlirc_triple_parse(mlirc_string_of(text));
    mlirc_triple_normalize(mlirc_string_of(text), normal, sizeof normal);
    printf("%s|%s|%u|%s|%s|%s|", normal, triple.data_layout ? triple.data_layout : "",
           triple.pointer_bits, triple.is_big_endian ? "big" : "little",
           float_abis[triple.float_abi], exception_models[triple.exception_model]);
    mlirc_features features = mlirc_features_default(&triple);
    bool is_known = (!*cpu || mlirc_features_set_cpu(&features, mlirc_string_of(cpu))) &&
                    mlirc_features_apply(&features, mlirc_string_of(list));
    printf("%s|", is_known ? "known" : "unknown");
    for (int i = 1; i < argc; i++)
      if (mlirc_features_has(&features, mlirc_string_of(argv[i])))
        printf("%s ", argv[i]);
    printf("\n");
  }
  return 0;
}
