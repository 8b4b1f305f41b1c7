// Calling the methods of an interface from a protected call.
#ifndef MLIRC_PASSES_HOOKS_H
#define MLIRC_PASSES_HOOKS_H

#include <mlirc/dialect.h>

// Runs a statement that calls a method of `implementation`.
#define IN_HOOK(ctx, implementation, ...)                                                          \
  do {                                                                                             \
    mlirc_context *hook_ctx = (ctx);                                                               \
    mlirc_hook_frame frame = mlirc_enter_hook(hook_ctx, (implementation)->data, false);            \
    __VA_ARGS__;                                                                                   \
    mlirc_leave_hook(hook_ctx, frame);                                                             \
  } while (0)

#endif
