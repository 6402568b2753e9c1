package clew.trace.listing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
        assertThat(List.of(listing.lineOf("take"), listing.lineOf("done"), listing.lineOf("other")))
                .containsExactly(1, 3, -1);
        assertThat(listing.lines()).extracting(Listing.Line::changed).containsExactly(false, false, false, true);
    }
}
