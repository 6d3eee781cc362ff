"""Wrong on purpose: it leaves out rotations and reflections."""

from itertools import permutations


def images(board):
    for _ in range(4):
        board = tuple(n - 1 - board.index(column) for column in range(n))
        yield from (board, board[::-1])


n = int(input())
for board in permutations(range(n)):
    safe = all(len({c + slope * r for r, c in enumerate(board)}) == n for slope in (1, -1))
    if safe and board == min(images(board)):
        print(*board)
