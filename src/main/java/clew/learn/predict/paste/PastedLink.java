package clew.learn.predict.paste;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A link in a line of text. Its start and end take in the brackets, quotes and full stop around it. */
record PastedLink(String address, int start, int end) {
    private static final String PLACE =
            "(?:https?://[\\w.:\\[\\]~%@+/-]++" + "|(?<![\\w.:~%/-])(?=[\\w.:~%/-]*+(?<=/predict)\\?)[\\w.:~%/-]++)";

    /** Only a cell or a place may hold a comma. Anywhere else it ends the link, as in a row of CSV. */
    private static final String PARAMETER =
            "(?:(?:start|goal|place)=[\\w.,%+*~-]*+" + "|[\\w-]++=https?:[\\w.%+*~:/?-]*+" + "|[\\w.%+*~=-]*+)";

    private static final Pattern LINK = Pattern.compile("(?i)[<(\\[“‘«*`]{0,3}(" + PLACE + "(?:\\?" + PARAMETER
            + "(?:&(?:amp;)?" + PARAMETER + ")*+)?)(?:#[\\w-]*+)?[>)\\]”’»*`.!?…]*+");

    /** Mail services put a link inside one of their own, which leads to it. */
    private static final Pattern REDIRECT = Pattern.compile("(?i)[?&](?:url|q|u)=(http(?:[^&%]|%\\p{XDigit}{2})*+)");

    /** Enough for a whole paste on one line, with each link written twice, and one more to exceed the limit. */
    private static final int MOST = 2 * HandIns.MAX_LINKS + 2;

    static List<PastedLink> in(String line) {
        return LINK.matcher(line)
                .results()
                .limit(MOST)
                .map(found -> of(found, line))
                .toList();
    }

    private static PastedLink of(MatchResult found, String line) {
        String address = found.group(1).replace("&amp;", "&");
        int end = address.length();
        while (".,*_~-".indexOf(address.charAt(end - 1)) >= 0) {
            end--;
        }
        boolean quoted = found.start() > 0
                && found.end() < line.length()
                && line.charAt(found.start() - 1) == line.charAt(found.end())
                && "\"'".indexOf(line.charAt(found.end())) >= 0;
        int quotes = quoted ? 1 : 0;
        return new PastedLink(unwrapped(address.substring(0, end)), found.start() - quotes, found.end() + quotes);
    }

    private static String unwrapped(String address) {
        return REDIRECT.matcher(address)
                .results()
                .findFirst()
                .map(inner -> URLDecoder.decode(inner.group(1), UTF_8))
                .orElse(address);
    }
}
