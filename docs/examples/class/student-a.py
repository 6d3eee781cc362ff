from itertools import permutations

n = int(input())
for columns in permutations(range(n)):
    rising = {row + column for row, column in enumerate(columns)}
    falling = {row - column for row, column in enumerate(columns)}
    if len(rising) == n and len(falling) == n:
        print(list(columns))
