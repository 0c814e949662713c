package ttt;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("ttt");

  @ParameterizedTest
  @CsvSource({
    "game, ''",
    "platform, ''",
    "ai, game",
    "club, game ai",
    "match, game ai club",
    "store, game ai club",
    "protocol, game ai club match",
    "bot, game ai club match protocol",
    "terminal, game ai club match protocol",
    "server, game ai club match protocol",
    "client, game ai club match protocol"
  })
  void dependenciesPointOneWay(String layer, String below) {
    String[] allowed =
        Stream.of(("platform " + layer + " " + below).strip().split(" ", -1))
            .map(name -> "ttt." + name + "..")
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage("ttt." + layer + "..")
        .should()
        .onlyDependOnClassesThat(resideInAnyPackage(allowed).or(resideOutsideOfPackage("ttt..")))
        .check(SOURCE);
  }

  @Test
  void theEngineNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("ttt.game")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("ttt.game", "java..", "org.jspecify..")
        .check(SOURCE);
  }

  @Test
  void nothingPrintsToTheStreamsThatSwallowErrors() {
    noClasses()
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(SOURCE);
  }

  @Test
  void theLearnerNeverAsksTheSolver() {
    noClasses()
        .that()
        .resideInAPackage("ttt.ai.learning")
        .or()
        .haveSimpleName("TrainedComputer")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("ttt\\.ai\\.(Solver|engine\\..*|solver\\.(?!Symmetries$).*)")
        .check(SOURCE);
  }
}
