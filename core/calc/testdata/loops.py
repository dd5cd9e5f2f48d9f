"""The loops of BenchmarkLoops, in Python, with the time of each."""

import functools
import sys
import time

sys.setrecursionlimit(100_000)


def integers():
    return sum([len([1 for b in range(1, 2001) if (a * b + a - b) % 7 == 3]) for a in range(1, 2001)])


def fall(s, c):
    return [t for i in range(1, len(s) + 1) if s[i - 1] == c for t in [s[: i - 1], s[i:]]]


def strings():
    return sum([len(fall("xooxxoxoxxxoooxo" + "x" * (k % 5), "x")) for k in range(1, 200_001)])


def lists():
    return sum([len(xs[:2] + [k] + xs[3:]) for k in range(1, 1_000_001) for xs in [[k, 1, 2, 3, 4]]])


@functools.cache
def p(n, k):
    return 1 if n == 0 else 0 if n < 0 or k == 0 else (p(n - k, k) + p(n, k - 1)) % 1_000_003


def memoised():
    return len([p(n, n) for n in range(1, 1201)])


for loop in (integers, strings, lists, memoised):
    start = time.perf_counter()
    answer = loop()
    print(f"{loop.__name__}: {answer} in {time.perf_counter() - start:.2f} s")
