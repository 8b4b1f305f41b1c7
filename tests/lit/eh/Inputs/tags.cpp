// The tags of msvc-tables.mlir, in C++.
namespace eh {
inline namespace tag_52c9762d16293da9 {
struct Error {
  const void *descriptor;
  int payload;
  Error();
  Error(const Error &);
  ~Error();
};
} // namespace tag_52c9762d16293da9
inline namespace tag_9897d7ed2294f6d7 {
struct IoError : Error {};
} // namespace tag_9897d7ed2294f6d7
} // namespace eh

void fail() { throw eh::IoError(); }

void attempt(void (*work)()) {
  try {
    work();
  } catch (eh::IoError &) {
  } catch (...) {
  }
}
