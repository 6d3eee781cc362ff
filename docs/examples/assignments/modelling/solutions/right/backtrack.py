def boards(n, placed=()):
    """Yields each way to complete the rows that are placed."""
    if len(placed) == n:
        yield placed
        return
    for column in range(n):
        if all(abs(column - other) not in (0, len(placed) - row) for row, other in enumerate(placed)):
            yield from boards(n, placed + (column,))


for board in boards(int(input())):
    print(*board)
