package clew.run.address;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a seed: a number is itself, and any other text stands for a number. Saved links rely on this never changing. */
final class Seeds {
    private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]+");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    private Seeds() {}

    static long parse(String typed) {
        // A later Java may give a new character a lower case, which would change its seed.
        if (!typed.codePoints().allMatch(Character::isDefined)) {
            throw Params.refusal("seed", typed, "a number, or words in characters that Clew knows");
        }
        // A class that is told a word aloud must all get one maze, however each of them types it.
        String text = SPACES.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll(" ")
                .strip()
                .toLowerCase(Locale.ROOT);
        if (!NUMBER.matcher(text).matches()) {
            return ofWords(text);
        }
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException tooLong) {
            // A number that is too long is refused. Taking it as a word would hide an overflow in the program that sent
            // it.
            throw Params.refusal("seed", typed, "a whole number of up to 18 digits, or a word");
        }
    }

    /** The first four bytes of the SHA-256, which make a number short enough to copy from a printed sheet. */
    private static long ofWords(String words) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(words.getBytes(UTF_8));
            return Integer.toUnsignedLong(ByteBuffer.wrap(digest).getInt());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
