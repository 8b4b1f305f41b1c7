// Uses much of what clang writes for C, and no header, so that it compiles for any target.
struct P {
  int x;
  double y;
  char n[8];
};
union U {
  int i;
  const char *s;
  float f;
};
extern int printf(const char *, ...);
extern void *malloc(__SIZE_TYPE__);
static _Thread_local int calls;
union U table[] = {{.i = 1}, {.s = "two"}, {.f = 3}};
_Bool flag(const _Bool *p) { return *p; }
void copy(struct P *a, const struct P *b) {
  *a = *b;
  calls++;
}
void init(struct P *p) {
  p->x = 1;
  p->y = 2;
}
int sum(const int *restrict v, int *restrict w, int n) {
  int s = 0;
  for (int i = 0; i < n; i++) {
    s += v[i];
    w[i] = v[i] > 3 ? v[i] : 3;
  }
  return s;
}
double dot(const float *a, int n) {
  double s = 0;
  for (int i = 0; i < n; i++)
    s += a[i] * a[i];
  return s;
}
int pick(int k, int a) {
  switch (k) {
  case 1:
  case 5:
  case 9:
    return a;
  case 2:
    printf("x%d", calls);
    return 7;
  default:
    return __builtin_expect(a > 3, 0) ? printf("y") : 0;
  }
}
int jump(int x) {
  int y;
  __asm__ goto("" : "=r"(y) : "r"(x) : : out);
  return y;
out:
  return y + 1;
}
int dead(int x) {
  return x;
again:
  x++;
  goto again;
}
void *fresh(unsigned n) {
  __asm__ volatile("nop" ::: "memory");
  return malloc(n);
}
