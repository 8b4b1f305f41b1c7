// Values that a debugger shows truly only if it is told of enumerators, bit-fields, virtual bases,
// static members and methods.
enum Color { Red, Green };
enum class Huge : unsigned long long { Top = ~0ULL };
struct Base {
  int b = 11;
  virtual int kind() { return 1; }
};
struct Mid : virtual Base {
  int m = 22;
  int kind() override { return 2; }
};
struct Other {
  virtual void other() {}
};
struct Both : Other, Base {
  int kind() override { return 3; }
};
struct Bits {
  unsigned lo : 3, hi : 5;
};
struct Point {
  int x = 1, y = 2;
  static int count;
  static constexpr double scale = 2.5;
  int sum() { return x + y; }
};
int Point::count = 7;
template <class T, int N = 2> struct Box {
  T v[N];
};
template <int *P, template <class, int> class C, class... Rest> struct Odd {
  C<char, 1> c;
};
int anchor;
namespace outer::inline inner {
int hidden = 4;
}
using namespace outer;
using outer::hidden;

__attribute__((weak)) int stop() { return 0; }
__attribute__((weak)) void escape(...) {}
static auto adder(int n) {
  return [n](int v) {
    struct Local {
      int v;
    } local{v};
    return local.v + n;
  };
}

int main() {
  Color c = Green;
  Huge huge = Huge::Top;
  Mid mid;
  Both both;
  Bits bits = {5, 17};
  Point p;
  int Point::*member = &Point::y;
  int (Mid::*method)() = &Mid::kind;
  int (Both::*second)() = &Both::kind;
  Box<int> box = {{3, 4}};
  Odd<&anchor, Box, int, char> odd = {};
  int *heap = new int(hidden);
  escape(&c, &mid, &bits, &p, &box, heap);
  return stop() + p.sum() - adder(1)(2);
}
