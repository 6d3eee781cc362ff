from itertools import permutations

n = int(input())
for board in permutations(range(n)):
    rising = {row + column for row, column in enumerate(board)}
    falling = {row - column for row, column in enumerate(board)}
    if len(rising) == len(falling) == n:
        print(*board)
