package clew.web.testing;

import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.learn.testing.TerminalText;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Reads a request's body into a record. Fields that it does not have are skipped, and no tree is built. */
final class JsonBody {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private JsonBody() {}

    /** @param example a right body, for the refusal */
    static <T> T read(byte[] body, Class<T> type, String example, Lease lease) {
        lease.admit(Footprint.form(body.length));
        String fault = "";
        try {
            T read = MAPPER.readValue(body, type);
            if (read != null) {
                return read;
            }
        } catch (JacksonException wrong) {
            if (wrong.getCause() instanceof Refusal refusal) {
                throw refusal;
            }
            fault = wrong.getPath().stream()
                    .map(step ->
                            step.getPropertyName() == null ? "[" + step.getIndex() + "]" : "." + step.getPropertyName())
                    .collect(joining());
        }
        throw new Refusal(
                (fault.isEmpty() ? "" : "The field " + TerminalText.line(fault.substring(1), 80) + " is wrong. ")
                        + "The body must be a JSON object such as " + example + ".");
    }
}
