from itertools import permutations

n = int(input())
for board in permutations(range(n)):
    rising = {row + column for row, column in enumerate(board)}
    falling = {row - column for row, column in enumerate(board)}
    # b4 is the fifth row from the top, and the second column.
    if board[4] == 1 and len(rising) == len(falling) == n:
        print(*board)
