package queenslab.compare.results;

/** An answer, with the indexes of its instance, its contender and the machine that it ran on. */
public record Cell(int instance, int contender, int machine, CellResult answer) {}
