// Prints the CPU seconds that LLVM alone takes to build, verify and print the module in a file:
// the least that any export could take.
//
// To build is here to copy the module, which finds its types, constants and most metadata made
// already. So the floor errs on the low side.
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>

#include <stdio.h>
#include <time.h>

static int fail(const char *message) {
  fprintf(stderr, "mlirc-llvm-floor: %s\n", message);
  return 1;
}

int main(int argc, char **argv) {
  if (argc != 2)
    return fail("name one file of LLVM IR");
  LLVMMemoryBufferRef buffer = NULL;
  LLVMModuleRef module = NULL;
  char *message = NULL;
  if (LLVMCreateMemoryBufferWithContentsOfFile(argv[1], &buffer, &message) ||
      LLVMParseIRInContext(LLVMContextCreate(), buffer, &module, &message))
    return fail(message);

  clock_t start = clock();
  LLVMModuleRef copy = LLVMCloneModule(module);
  if (LLVMVerifyModule(copy, LLVMReturnStatusAction, &message) ||
      LLVMPrintModuleToFile(copy, "/dev/null", &message))
    return fail(message);
  printf("%f\n", (double)(clock() - start) / CLOCKS_PER_SEC);
  return 0;
}
