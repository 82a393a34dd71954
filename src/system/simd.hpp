#pragma once

// Compiles a function, and all that it calls, once for each width of vector, and picks one when the
// program loads. The compiler vectorises plain loops, so the same source also serves the kernels.
// Such a function must not throw: GCC drops its callers' handlers.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__) && \
    !defined(__SANITIZE_THREAD__)
#if __GNUC__ >= 12
#define MANYSTAR_WIDE_LOOPS \
  [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define MANYSTAR_WIDE_LOOPS [[gnu::flatten, gnu::target_clones("avx512f", "avx2", "default")]]
#endif
#else
#define MANYSTAR_WIDE_LOOPS
#endif

// Before a loop whose iterations do not depend on each other, which the compiler cannot prove.
#ifdef __clang__
#define MANYSTAR_NO_OVERLAP _Pragma("clang loop vectorize(assume_safety)")
#else
#define MANYSTAR_NO_OVERLAP _Pragma("GCC ivdep")
#endif
