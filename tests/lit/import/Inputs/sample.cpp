// Uses much of what clang writes for C++, and no header, so that it compiles for any target.
extern "C" int puts(const char *);
struct Base {
  virtual ~Base() {}
  virtual int f() { return 1; }
};
struct Derived : virtual Base {
  bool on = true;
  int f() override { return on ? 2 : 3; }
};
struct Guard {
  ~Guard() { puts("out"); }
};
int risky(int);
template <class T>
concept Small = sizeof(T) <= 8;
template <Small T> T twice(T &x) { return x + x; }
int &reference(int **p) { return **p; }
int attempt(int x) {
  Guard g;
  int r;
  try {
    r = x ? risky(x) : risky(1) + 1;
  } catch (const Base &) {
    r = -1;
  } catch (...) {
    throw;
  }
  return r + twice(x);
}
Base *make() {
  static Derived only;
  return new Derived(only);
}
int kind(Base *b) { return dynamic_cast<Derived *>(b) ? b->f() : 0; }
thread_local Guard per_thread;
