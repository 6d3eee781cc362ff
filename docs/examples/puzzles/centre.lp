% No queen on the four central squares.
board(1..8).
block(4,4). block(4,5). block(5,4). block(5,5).
