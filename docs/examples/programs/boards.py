"""Takes n as an argument and prints every board, as LeetCode problem 51 asks."""

import sys


def place(queens, sums, differences):
    row = len(queens)
    if row == n:
        yield ["." * c + "Q" + "." * (n - 1 - c) for c in queens]
    for c in range(n):
        if c not in queens and row + c not in sums and row - c not in differences:
            yield from place(queens + [c], sums | {row + c}, differences | {row - c})


n = int(sys.argv[1])
print(list(place([], set(), set())))
