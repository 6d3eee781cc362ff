from itertools import permutations

n = int(input())
for columns in permutations(range(n)):
    rising = {row + column for row, column in enumerate(columns)}
    if len(rising) == n:
        print(list(columns))
