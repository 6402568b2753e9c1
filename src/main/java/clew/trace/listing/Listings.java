package clew.trace.listing;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** An algorithm's textbook listings, {@code listings/ID/search.*}, or else the marked part of its own source. */
public record Listings(List<Listing> all) {
    private static final Map<String, Listings> BY_ID = new ConcurrentHashMap<>();

    public static Listings of(String id, Class<?> algorithm) {
        return BY_ID.computeIfAbsent(id, unused -> {
            Listings textbook = textbook(id);
            return textbook.all.isEmpty() ? ownSource(algorithm) : textbook;
        });
    }

    public static Listings textbook(String id) {
        return new Listings(Arrays.stream(Language.values())
                .flatMap(language ->
                        Resources.find(path(id, language)).map(text -> Listing.parse(language, text)).stream())
                .toList());
    }

    /** Where a textbook listing is among the resources. */
    public static String path(String id, Language language) {
        return "listings/" + id + "/search." + language.extension();
    }

    private static Listings ownSource(Class<?> algorithm) {
        String source = Resources.text("sources/" + algorithm.getName().replace('.', '/') + ".java");
        return new Listings(List.of(Listing.parse(Language.JAVA, source)));
    }

    /** The listing in this language, or in Java if there is none. */
    public Listing in(Language language) {
        return all.stream()
                .filter(listing -> listing.language() == language)
                .findFirst()
                .orElse(all.get(0));
    }
}
