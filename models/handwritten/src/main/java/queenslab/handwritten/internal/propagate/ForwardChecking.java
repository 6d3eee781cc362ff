package queenslab.handwritten.internal.propagate;

/** Once a queen is fixed, the squares that it attacks leave the other rows' domains. */
final class ForwardChecking implements Propagator {
  @Override
  public boolean propagate(Domains domains) {
    for (int row = domains.takeNewlyFixed(); row >= 0; row = domains.takeNewlyFixed()) {
      int column = domains.min(row);
      for (int other = 0; other < domains.rows(); other++) {
        int distance = other - row;
        if (distance != 0
            && !(domains.remove(other, column)
                && domains.remove(other, column + distance)
                && domains.remove(other, column - distance))) {
          return false;
        }
      }
    }
    return true;
  }
}
