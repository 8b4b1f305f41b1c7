// At -O2 this has assignments, records with several values, call sites, and two calls that are
// inlined at one place.
#define TWICE(a, b) put(a), put(b)
#define BLOCKS(n)                                                                                  \
  {                                                                                                \
    int t = n;                                                                                     \
    put(t);                                                                                        \
  }                                                                                                \
  {                                                                                                \
    int t = n + 1;                                                                                 \
    put(t);                                                                                        \
  }
typedef struct list {
  struct list *next;
  union {
    int i;
    float f;
  };
  enum { OFF = -1, ON } state;
} list;
volatile int sink;
static const int folded = 9;
void escape(void *);

static inline void put(int v) {
  sink = v;
  sink = v + 1;
}

int work(list *l, int a, int b, int n) {
  TWICE(a, b);
  BLOCKS(a)
  int sum = a + b;
  list copy = *l;
  copy.i = folded;
  escape(&copy);
  char sized[n];
  escape(sized);
  for (int i = 0; i < n; i++)
    if (!(l = l->next))
      goto out;
  return a;
out:
  return b;
}
