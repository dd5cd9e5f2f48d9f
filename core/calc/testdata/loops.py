"""The loops of BenchmarkLoops, in Python, with the time of each."""

import functools
import itertools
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


def mex(values):
    present, least = set(values), 0
    while least in present:
        least += 1
    return least


def subtraction():
    @functools.cache
    def g(n):
        return mex([g(n - k) for k in [1, 3, 4, 9, 14] if k <= n])

    return sum([g(n) for n in range(300_001)])


def splitting():
    def splits(h):
        return [
            tuple(sorted(h[:i] + (a, h[i] - a) + h[i + 1 :]))
            for i in range(len(h))
            for a in range(1, (h[i] - 1) // 2 + 1)
        ]

    @functools.cache
    def g(h):
        return mex([g(after) for after in splits(h)])

    return sum([g((n,)) for n in range(1, 37)])


def rewriting():
    def hops(s, before, after):
        return [s[:i] + after + s[i + 3 :] for i in range(len(s) - 2) if s[i : i + 3] == before]

    @functools.cache
    def g(s):
        return mex([g(t) for t in hops(s, "xx.", "..x") + hops(s, ".xx", "x..")])

    return sum([g("".join(s)) for s in itertools.product("x.", repeat=16)])


def ruleset():
    def takes(h):
        return [tuple(sorted(h[:i] + (h[i] - k,) + h[i + 1 :])) for i in range(len(h)) for k in range(1, min(h[i], 3) + 1)]

    @functools.cache
    def g(h):
        return mex([g(after) for after in takes(h)])

    return g((23, 25, 26, 29))


for loop in (integers, strings, lists, memoised, subtraction, splitting, rewriting, ruleset):
    start = time.perf_counter()
    answer = loop()
    print(f"{loop.__name__}: {answer} in {time.perf_counter() - start:.3f} s")
