def complete(rows, placed=()):
    """Returns a board that starts with the rows that are placed, or None."""
    if len(placed) == len(rows):
        return placed
    squares = rows[len(placed)]
    for column, square in enumerate(squares):
        safe = all(abs(column - other) not in (0, len(placed) - row) for row, other in enumerate(placed))
        if square != "x" and safe and (board := complete(rows, placed + (column,))):
            return board
    return None


board = complete([input() for _ in range(int(input()))])
if board:
    print(*board)
