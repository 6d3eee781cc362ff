"""Reads n and prints the number of boards, as Baekjoon problem 9663 asks."""


def count(queens):
    row = len(queens)
    if row == n:
        return 1
    return sum(
        count(queens + [column])
        for column in range(n)
        if all(abs(column - c) not in (0, row - r) for r, c in enumerate(queens))
    )


n = int(input())
print(count([]))
