package clew.web.api;

import clew.generate.catalogue.Generator;
import clew.solve.catalogue.Guarantee;
import clew.solve.catalogue.Need;
import clew.solve.catalogue.Solver;
import io.swagger.v3.oas.annotations.Operation;
import java.util.Arrays;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CatalogueApi {
    record Catalogue(List<GeneratorEntry> generators, List<SolverEntry> solvers) {}

    record GeneratorEntry(String id, String name, String about, int maxSide) {
        GeneratorEntry(Generator generator) {
            this(generator.id(), generator.title(), generator.about(), generator.maxSide());
        }
    }

    record SolverEntry(
            String id, String name, String about, String order, List<String> guarantees, List<String> needs) {
        SolverEntry(Solver solver) {
            this(
                    solver.id(),
                    solver.title(),
                    solver.about(),
                    solver.defaultOrder().id(),
                    solver.guarantees().stream().map(Guarantee::id).toList(),
                    solver.needs().stream().map(Need::id).toList());
        }
    }

    @Operation(summary = "List the generators and solvers")
    @GetMapping(path = "/api/v1/algorithms", produces = "application/json")
    Catalogue algorithms() {
        return new Catalogue(
                Arrays.stream(Generator.values()).map(GeneratorEntry::new).toList(),
                Arrays.stream(Solver.values()).map(SolverEntry::new).toList());
    }
}
