package clew.trace.listing;

import static clew.testing.Highlights.lineOf;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ListingTest {
    @Test
    void showsOnlyTheMarkedRegionsAndFindsEachKindsLine() {
        Listing listing = Listing.parse(Language.JAVA, """
                int hidden;
                    // @begin
                    while (more()) {
                        take();
                        step("take", cell);
                    }
                    return route; // the answer @done @changed
                    // @end
                """);

        assertThat(listing.lines())
                .extracting(Listing.Line::text)
                .containsExactly("while (more()) {", "  take();", "}", "return route; // the answer");
        assertThat(List.of(lineOf(listing, "take"), lineOf(listing, "done"), lineOf(listing, "other")))
                .containsExactly(1, 3, -1);
        assertThat(listing.lines()).extracting(Listing.Line::changed).containsExactly(false, false, false, true);
    }

    /** Taking the markers out must leave code that someone could have written. */
    @Test
    void noAlgorithmShowsAnEmptyBranchAMarkerOrAGapWhereOneStood() throws IOException {
        List<Path> sources;
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/clew"))) {
            sources = files.filter(file -> file.toString().endsWith(".java")).toList();
        }
        int listed = 0;
        for (Path source : sources) {
            String shown = Listing.parse(Language.JAVA, Files.readString(source)).lines().stream()
                    .map(Listing.Line::text)
                    .collect(joining("\n"));
            listed += shown.isEmpty() ? 0 : 1;
            assertThat(shown)
                    .as("%s", source)
                    .doesNotContainPattern("\\{( *//.*)?\\s*}")
                    .doesNotContainPattern("\\{( *//.*)?\n\n")
                    .doesNotContainPattern("\\b(step|expand)\\(| @[a-z]");
        }
        assertThat(listed).isGreaterThan(25);
    }
}
