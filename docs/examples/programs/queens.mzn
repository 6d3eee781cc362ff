% Run with: minizinc --solver gecode -a -D n=8 queens.mzn
include "alldifferent.mzn";

int: n;
array[1..n] of var 1..n: queen;

constraint forall(slope in -1..1)(alldifferent([queen[row] + slope * row | row in 1..n]));
