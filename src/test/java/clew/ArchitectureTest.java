package clew;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import clew.format.MazeLink;
import clew.format.MazeReader;
import clew.format.SaveFile;
import clew.generate.Recipe;
import clew.play.MazeSource;
import clew.play.Recorder;
import clew.play.lease.Admission;
import clew.play.lease.Capacity;
import clew.play.lease.Jobs;
import clew.trace.Budget;
import clew.trace.Program;
import clew.trace.Trace;
import com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;

@AnalyzeClasses(packages = "clew", importOptions = DoNotIncludeTests.class)
class ArchitectureTest {
    @ArchTest
    static final ArchRule packagesDependOnlyOnEarlierOnes = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .withOptionalLayers(true)
            .ensureAllClassesAreContainedInArchitecture()
            .layer("maze")
            .definedBy("clew.maze..")
            .layer("trace")
            .definedBy("clew.trace..")
            .layer("generate")
            .definedBy("clew.generate..")
            .layer("solve")
            .definedBy("clew.solve..")
            .layer("format")
            .definedBy("clew.format..")
            .layer("play")
            .definedBy("clew.play..")
            .layer("learn")
            .definedBy("clew.learn..")
            .layer("web")
            .definedBy("clew.web..", "clew")
            .whereLayer("maze")
            .mayNotAccessAnyLayer()
            .whereLayer("trace")
            .mayOnlyAccessLayers("maze")
            .whereLayer("generate")
            .mayOnlyAccessLayers("maze", "trace")
            .whereLayer("solve")
            .mayOnlyAccessLayers("maze", "trace")
            .whereLayer("format")
            .mayOnlyAccessLayers("maze", "trace", "generate", "solve")
            .whereLayer("play")
            .mayOnlyAccessLayers("maze", "trace", "generate", "solve", "format")
            .whereLayer("learn")
            .mayOnlyAccessLayers("maze", "trace", "generate", "solve", "format", "play");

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
