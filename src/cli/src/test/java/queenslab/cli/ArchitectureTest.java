package queenslab.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Verifier;

/** The rules of docs/architecture.md, held against the compiled classes. */
class ArchitectureTest {
  private static final String TESTS =
      ArchitectureTest.class.getProtectionDomain().getCodeSource().getLocation().getPath();

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains(TESTS))
          .importPackages("queenslab");

  @Test
  void noPackageDependsOnItselfThroughOthers() {
    slices().matching("queenslab.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void aComparisonKnowsCourseworkOnlyThroughItsInterface() {
    noClasses()
        .that()
        .resideInAPackage("queenslab.compare..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("queenslab.coursework..", "queenslab.tools..")
        .check(PRODUCT);
  }

  @Test
  void theCheckerSharesNothingWithTheEngines() {
    noClasses()
        .that()
        .resideInAPackage("queenslab.compare.check")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "queenslab.core.internal.engine",
            "queenslab.core.internal.board",
            "queenslab.handwritten..")
        .check(PRODUCT);
  }

  /** The readers ask the verifier which reading of a text makes sense, which is no verdict. */
  @Test
  void onlyTheCheckerAndTheReadersAskWhetherABoardIsValid() {
    noClasses()
        .that()
        .resideOutsideOfPackages("queenslab.compare.check", "queenslab.formats..")
        .should()
        .callMethod(Verifier.class, "check", Puzzle.class, Board.class)
        .check(PRODUCT);
  }
}
