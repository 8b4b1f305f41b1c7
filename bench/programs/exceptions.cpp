// The functions of exceptions.mlir, as a C++ programmer would write them.
#include "exceptions.h"

namespace eh {
struct Error {
  int code;
};
struct IoError : Error {};
} // namespace eh

extern "C" int cleanups(int n) {
  Guard first{1};
  int a = work(n);
  Guard second{2};
  int b = work(a);
  Guard third{3};
  return work(b);
}

extern "C" int handlers(int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    try {
      sum += work(i);
    } catch (eh::IoError &error) {
      sum += error.code;
    } catch (...) {
      release(0);
      throw;
    }
  }
  return sum;
}

extern "C" int exits(int n) {
  Guard outer{1};
  for (int i = 0; i < n; i++) {
    Guard inner{i};
    int x = work(i);
    if (x & 1)
      continue;
    if (x == 60)
      break;
    if (x == n - 8)
      return x;
    work(x);
  }
  return 0;
}

extern "C" int finally(int n) {
  int result = 0;
  try {
    result = work(n);
    if (!(result & 1))
      result = work(result);
  } catch (...) {
    work(0);
    throw;
  }
  work(0);
  return result;
}

extern "C" int checks(int n) {
  int x = work(n);
  if (x < 0)
    throw eh::IoError{{x}};
  return x + n;
}
