// Calls the function that the macro KERNEL names, and prints a digest of all that it did.
#include "exceptions.h"

#include <cstdio>

static unsigned digest;

extern "C" int KERNEL(int n);

extern "C" int work(int n) {
  digest = digest * 31 + n;
  return n;
}

extern "C" void release(int n) noexcept { digest = digest * 37 + n; }

int main() {
  for (int n = 0; n < 100; n++)
    work(KERNEL(n));
  std::printf("%u\n", digest);
}
