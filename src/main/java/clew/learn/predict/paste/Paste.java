package clew.learn.predict.paste;

import java.util.List;

/**
 * What a paste holds.
 *
 * @param leftOut how many lines of mail have no link, such as headers and greetings
 */
public record Paste(List<HandIn> handIns, int leftOut) {}
