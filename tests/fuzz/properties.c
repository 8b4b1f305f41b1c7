#include "properties.h"
#include "buffer.h"

#include <mlirc/arith.h>
#include <mlirc/cf.h>
#include <mlirc/func.h>
#include <mlirc/llvm.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

mlirc_context *create_full_context(void) {
  mlirc_context *ctx = mlirc_context_create(NULL);
  if (!ctx || !mlirc_register_dialect(ctx, &mlirc_arith_dialect) ||
      !mlirc_register_dialect(ctx, &mlirc_cf_dialect) ||
      !mlirc_register_dialect(ctx, &mlirc_func_dialect) ||
      !mlirc_register_dialect(ctx, &mlirc_llvm_dialect))
    abort();
  mlirc_context_allow_unregistered(ctx, true);
  return ctx;
}

const char *finding(const char *format, ...) {
  static char text[1024];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  return text;
}

bool write_if_short(const char *data, size_t size, void *buffer) {
  enum { LONGEST_OUTPUT = 1 << 20 };
  return mc_buffer_string(buffer).size + size < LONGEST_OUTPUT &&
         mc_buffer_write(data, size, buffer);
}
