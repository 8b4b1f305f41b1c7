#include "codegen_flags.h"

// The last level that is given wins.
static void take_level(const tool_flag *flag) {
  mlirc_codegen_options *options = flag->user;
  options->optimization = (unsigned)(flag->name[1] - '0');
}

void list_codegen_flags(codegen_flags *asked, tool_flag *table) {
  mlirc_codegen_options *options = &asked->options;
  bool *is_set = &asked->has_level;
  const tool_flag flags[CODEGEN_FLAG_COUNT] = {
      {"O0", "don't optimize; the default", is_set, .on_use = take_level, .user = options},
      {"O1", "optimize a little", is_set, .on_use = take_level, .user = options},
      {"O2", "optimize, and vectorize loops", is_set, .on_use = take_level, .user = options},
      {"O3", "optimize, even into larger code", is_set, .on_use = take_level, .user = options},
      {"target", "the triple, if the module has none; by default the host's", NULL,
       &options->triple, "TRIPLE", "mtriple"},
      {"cpu", "the processor, or 'native' for the host's", NULL, &options->cpu, "NAME", "mcpu"},
      {"features", "turn the processor's features on or off", NULL, &options->features, "+A,-B",
       "mattr"},
  };
  memcpy(table, flags, sizeof flags);
}

mlirc_codegen_options codegen_options_of(const codegen_flags *asked, const tool_job *job) {
  mlirc_codegen_options options = asked->options;
  options.export_flags = job->allow_unsafe_eh ? MLIRC_EXPORT_ALLOW_UNSAFE_EH : 0;
  return options;
}
