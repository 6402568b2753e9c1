package clew;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.MazeReader;
import clew.format.saved.MazeLink;
import clew.format.saved.SaveFile;
import clew.generate.catalogue.Recipe;
import clew.run.address.MazeSource;
import clew.run.cache.Admission;
import clew.run.cache.Capacity;
import clew.run.cache.Jobs;
import clew.run.cache.Recorder;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.space.SquareMoves;
import clew.trace.Budget;
import clew.trace.Program;
import clew.trace.Trace;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Arrays;
import java.util.List;

@AnalyzeClasses(packages = "clew", importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "shape", "maze", "space", "trace", "view", "generate", "solve", "draw", "format", "run", "learn", "web");

    @ArchTest
    static void packagesDependOnlyOnEarlierOnes(JavaClasses classes) {
        String[] all = LAYERS.stream().map(layer -> "clew." + layer + "..").toArray(String[]::new);
        noClasses()
                .that()
                .resideOutsideOfPackage("clew")
                .should()
                .resideOutsideOfPackages(all)
                .check(classes);
        for (int i = 0; i + 1 < all.length; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(all[i])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(all, i + 1, all.length))
                    .check(classes);
        }
    }

    @ArchTest
    static final ArchRule noPackagesFormACycle =
            slices().matching("clew.(**)").should().beFreeOfCycles();

    /** One name has one meaning, so that a reader need not look at the imports. */
    @ArchTest
    static void noTwoClassesShareAName(JavaClasses classes) {
        assertThat(classes.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    /** A catalogue may name a square, to say which algorithms need one. */
    @ArchTest
    static final ArchRule onlySquareAlgorithmsKnowRowsColumnsOrTheCompass = noClasses()
            .that()
            .resideInAnyPackage("clew.generate", "clew.solve", "clew.trace..")
            .should()
            .dependOnClassesThat()
            .belongToAnyOf(Grid.class, Direction.class, SquareMoves.class)
            .orShould()
            .accessTargetWhere(JavaAccess.Predicates.target(nameMatching("rows?|cols?|cellOrNone")));

    /** A constant such as MazeReader.MAX_BYTES is copied by the compiler, so the names of fields are checked too. */
    @ArchTest
    static final ArchRule noControllerKnowsAByteCount = noFields()
            .that()
            .areDeclaredInClassesThat()
            .resideInAPackage("clew.web..")
            .and()
            .areDeclaredInClassesThat()
            .resideOutsideOfPackages("clew.web.lease", "clew.web.session")
            .should()
            .haveNameMatching("(?i).*bytes.*");

    @ArchTest
    static final ArchRule onlyTheFilterCountsBytes = noClasses()
            .that()
            .resideInAPackage("clew.web..")
            .and()
            .resideOutsideOfPackages("clew.web.lease", "clew.web.hosting", "clew.web.session")
            .should()
            .dependOnClassesThat()
            .belongToAnyOf(Admission.class, Capacity.class, Jobs.class, Budget.class)
            .orShould()
            .callMethodWhere(target(owner(resideInAPackage("clew..")))
                    .and(target(nameMatching("(?i).*bytes|receiving|writing|sending|close"))));

    @ArchTest
    static final ArchRule onlyALeaseLeadsToAMazeOrATrace = noClasses()
            .that()
            .resideInAPackage("clew.web..")
            .should()
            .dependOnClassesThat()
            .belongToAnyOf(Recorder.class)
            .orShould()
            .callMethodWhere(target(owner(belongToAnyOf(
                            Program.class,
                            Recipe.class,
                            MazeSource.class,
                            MazeLink.class,
                            MazeReader.class,
                            SaveFile.class,
                            Trace.class)))
                    .and(target(nameMatching("run|trace|make|load|decode|unpack|read|cursor"))));

    @ArchTest
    static final ArchRule onlyWebKnowsSpringOrServlets = noClasses()
            .that()
            .resideOutsideOfPackage("clew.web..")
            .and(not(belongToAnyOf(ClewApplication.class)))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("org.springframework..", "jakarta.servlet..");
}
