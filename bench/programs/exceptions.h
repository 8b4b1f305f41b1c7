// What the C++ programs of exceptions.py share.
#ifndef MLIRC_BENCH_EXCEPTIONS_H
#define MLIRC_BENCH_EXCEPTIONS_H

extern "C" int work(int n);
extern "C" void release(int n) noexcept;

struct Guard {
  int resource;
  ~Guard() { release(resource); }
};

#endif
