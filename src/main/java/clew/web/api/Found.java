package clew.web.api;

import clew.solve.Finding;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Finding} in the answer of /solve. Each solver has only its own fields. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Found(
        @Nullable Integer regions,
        @Nullable Integer rounds,
        @Nullable Integer unreached,
        @Nullable Integer routeCount,
        @Nullable List<String> routes) {
    /** Routes are listed until they take this many characters, since long names could make megabytes of them. */
    private static final int ROOM = 250_000;

    static Found of(Finding finding) {
        if (finding instanceof Finding.Regions regions) {
            return new Found(regions.count(), null, null, null, null);
        }
        if (finding instanceof Finding.Rounds spread) {
            return new Found(null, spread.rounds(), spread.unreached(), null, null);
        }
        List<String> all = ((Finding.Routes) finding).routes();
        List<String> listed = new ArrayList<>();
        int room = ROOM;
        for (String route : all) {
            room -= route.length();
            if (room < 0) {
                break;
            }
            listed.add(route);
        }
        return new Found(null, null, null, all.size(), listed);
    }
}
