"""Wrong on purpose: it stores the list that it goes on changing, and not a copy."""


def place(row):
    if row == n:
        boards.append(queens)
        return
    for column in range(n):
        if all(abs(column - queens[r]) not in (0, row - r) for r in range(row)):
            queens[row] = column
            place(row + 1)


n = int(input())
queens = [0] * n
boards = []
place(0)
print(boards)
