// The tags of msvc-tables.mlir, in C++.
namespace eh {
struct Error {
  const void *descriptor;
  int payload;
  Error();
  Error(const Error &);
  ~Error();
};
struct IoError : Error {};
} // namespace eh

void fail() { throw eh::IoError(); }

void attempt(void (*work)()) {
  try {
    work();
  } catch (eh::IoError &) {
  } catch (...) {
  }
}
