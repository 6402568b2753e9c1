package clew.learn.predict.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** In mail, a link is its sender's, and the words around it are seldom a name. */
final class Mail {
    private static final int LONGEST_HEADER = 300;

    /** In another language the word could be a name, so an address must follow. */
    private static final Pattern FROM =
            Pattern.compile("(?i)[> *]*+(?:from|(?:von|de|van|da|från|fra|od)(?=.*@)) ?:[*\\s]*+(\\S.*)");

    private static final Pattern ADDRESS = Pattern.compile("[<\\[(](?:mailto:)?([^\\s@]++@[^\\s>\\])]++).*");

    /**
     * A person's name: up to four words, of which the first and last begin with a capital or are in a script without
     * capitals.
     */
    private static final Pattern NAME =
            Pattern.compile("(?:[\\p{Lu}\\p{Lo}]\\S*+ (?:\\S++ ){0,2})?[\\p{Lu}\\p{Lo}]\\S*+");

    private static final Pattern NO_NAME = Pattern.compile("(?i)\\b(?:link|url|hi|hello|dear|thanks|homework|try)\\b");

    private Mail() {}

    /** Of the message that begins with this line, if one does. */
    static Optional<String> sender(String line) {
        Matcher from = FROM.matcher(line);
        if (line.length() > LONGEST_HEADER || !from.matches()) {
            return Optional.empty();
        }
        String name = StudentNames.of(ADDRESS.matcher(from.group(1)).replaceFirst(""));
        return Optional.of(
                name.isEmpty() ? StudentNames.of(ADDRESS.matcher(from.group(1)).replaceFirst("$1")) : name);
    }

    /** @param senders by the line where each one's message begins */
    static List<HandIn> signed(List<HandIn> handIns, NavigableMap<Integer, String> senders) {
        if (senders.isEmpty()) {
            return handIns;
        }
        List<HandIn> signed = new ArrayList<>(between(handIns, 0, senders.firstKey()));
        senders.forEach((line, sender) -> {
            Integer next = senders.higherKey(line);
            List<HandIn> links = between(handIns, line, next == null ? Integer.MAX_VALUE : next).stream()
                    .filter(handIn -> !handIn.link().isEmpty())
                    .toList();
            if (links.isEmpty()) {
                signed.add(new HandIn(line, sender, ""));
            }
            // A message may pass on other people's links, each with its name.
            boolean passesOn = links.size() > 1 && links.stream().allMatch(Mail::isNamed);
            for (int i = 0; i < links.size(); i++) {
                HandIn one = links.get(i);
                signed.add(passesOn || (i > 0 && isNamed(one)) ? one : new HandIn(one.line(), sender, one.link()));
            }
        });
        return signed;
    }

    private static List<HandIn> between(List<HandIn> handIns, int from, int to) {
        return handIns.stream()
                .filter(handIn -> handIn.line() >= from && handIn.line() < to)
                .toList();
    }

    private static boolean isNamed(HandIn handIn) {
        String first = handIn.name().split(",", 2)[0];
        return NAME.matcher(first).matches() && !NO_NAME.matcher(first).find();
    }
}
