package queenslab.core.internal.engine;

/** The rules by which a search may prune squares, the plainest first. */
public enum Pruning {
  /** A placed queen attacks them. Every search that prunes has this rule. */
  ATTACK,
  /** A row's last square is a queen, which attacks like a placed one. */
  FORCED_QUEENS,
  /** A column's last square is its row's queen. */
  LAST_IN_COLUMN,
  /** Some rows use up as many adjacent columns: bounds consistency on allDifferent. */
  ROW_INTERVALS,
  /** The same for columns that use up rows. */
  COLUMN_INTERVALS,
  /** Some rows use up any columns: domain consistency on allDifferent. */
  ROW_SETS,
  COLUMN_SETS,
  /** The search's intervals and sets use up diagonals too. */
  USED_DIAGONALS,
  /** Arc consistency between two rows. */
  NO_SUPPORT,
  /** The symmetries that the search was told to break. */
  SYMMETRY
}
