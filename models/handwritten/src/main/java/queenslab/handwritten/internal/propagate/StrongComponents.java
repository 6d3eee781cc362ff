package queenslab.handwritten.internal.propagate;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/** Tarjan's algorithm (1972): which vertices of a directed graph can all reach each other. */
final class StrongComponents {
  private final BitSet[] edges;
  private final int[] order;
  private final int[] component;
  private final Deque<Integer> unassigned = new ArrayDeque<>();
  private int visited;

  private StrongComponents(BitSet[] edges) {
    this.edges = edges;
    order = new int[edges.length];
    component = new int[edges.length];
  }

  /** A number for each vertex, equal just for vertices of the same component. */
  static int[] of(BitSet[] edges) {
    StrongComponents search = new StrongComponents(edges);
    for (int vertex = 0; vertex < edges.length; vertex++) {
      if (search.order[vertex] == 0) {
        search.visit(vertex);
      }
    }
    return search.component;
  }

  /** Returns the order of the earliest unassigned vertex that this one reaches. */
  private int visit(int vertex) {
    order[vertex] = ++visited;
    int earliest = order[vertex];
    unassigned.push(vertex);
    for (int next = edges[vertex].nextSetBit(0);
        next >= 0;
        next = edges[vertex].nextSetBit(next + 1)) {
      if (component[next] == 0) {
        earliest = Math.min(earliest, order[next] == 0 ? visit(next) : order[next]);
      }
    }
    while (earliest == order[vertex] && component[vertex] == 0) {
      component[unassigned.pop()] = earliest;
    }
    return earliest;
  }
}
