package queenslab.core.internal.engine;

/** A solver library's engine, which can run a user's formulation as it runs its own. */
public interface ModelHost extends Engine {
  /** The name of the library's class that holds a model. */
  String modelApi();

  LibraryCalls calls();

  /** This engine with the user's formulation in place of the built-in ones. */
  Engine hosting(UserModel model);
}
