package queenslab.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Set;
import org.junit.jupiter.api.Test;
import queenslab.compare.check.Verdict;
import queenslab.compare.results.Finding;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Verifier;

/** The rules of docs/architecture.md, held against the compiled classes. */
class ArchitectureTest {
  private static final String TESTS =
      ArchitectureTest.class.getProtectionDomain().getCodeSource().getLocation().getPath();

  private static final String CHECKER = "queenslab.compare.check";
  private static final Set<String> FINDINGS =
      Set.of(Finding.class.getName(), Verdict.Fault.class.getName());

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains(TESTS))
          .importPackages("queenslab");

  @Test
  void noPackageDependsOnItselfThroughOthers() {
    slices().matching("queenslab.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void onlyTheCheckerMakesAFinding() {
    noClasses()
        .that()
        .resideOutsideOfPackage(CHECKER)
        .should()
        .callConstructorWhere(
            DescribedPredicate.describe(
                "makes a finding", call -> FINDINGS.contains(call.getTargetOwner().getName())))
        .check(PRODUCT);
  }

  /** A method that took a sentence or a kind could make a finding of anything that it was told. */
  @Test
  void nothingCanHaveTheCheckerPassAFindingThrough() {
    assertThat(
            PRODUCT.stream()
                .filter(type -> type.getPackageName().equals(CHECKER))
                .flatMap(type -> type.getMethods().stream())
                .filter(
                    method ->
                        method.getModifiers().contains(JavaModifier.PUBLIC)
                            && !method.getModifiers().contains(JavaModifier.BRIDGE)
                            && !method.getName().matches("valueOf|equals")))
        .isNotEmpty()
        .noneMatch(
            method ->
                method.getAllInvolvedRawTypes().stream()
                    .anyMatch(type -> type.isEquivalentTo(Finding.Kind.class)))
        .noneMatch(
            method ->
                method.getRawParameterTypes().stream()
                    .anyMatch(type -> type.isAssignableFrom(String.class) || type.isArray()));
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
