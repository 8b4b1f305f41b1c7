// Hints for the compiler, in the few places where a profile shows that it guesses wrong.
#ifndef MLIRC_SUPPORT_HINTS_H
#define MLIRC_SUPPORT_HINTS_H

#ifdef __GNUC__
#define MC_ALWAYS_INLINE static inline __attribute__((always_inline))
#define MC_NO_INLINE __attribute__((noinline))
#define MC_COLD __attribute__((cold, noinline))
#else
#define MC_ALWAYS_INLINE static inline
#define MC_NO_INLINE
#define MC_COLD
#endif

// A hint that memory will be read soon. Any address is allowed.
static inline void fetch_ahead(const void *address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#else
  (void)address;
#endif
}

#endif
