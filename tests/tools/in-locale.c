// A host program that takes its locale from the environment, and prints a digest of the workload's
// output and then a number in that locale.
#include "../support/workload.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>

int main(void) {
  uint64_t digest = 0;
  mlirc_context *ctx = setlocale(LC_ALL, "") ? mlirc_context_create(NULL) : NULL;
  bool succeeded = ctx && run_workload(ctx, &digest);
  mlirc_context_destroy(ctx);
  printf("digest %" PRIu64 ", half %.1f\n", digest, 0.5);
  return !succeeded;
}
