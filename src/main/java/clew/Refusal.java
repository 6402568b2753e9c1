package clew;

import java.util.Map;

/** Input that Clew cannot use. The message is for the user: it names the cause and what would be accepted. */
public class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String parameter;
    private final String complaint;

    public Refusal(String message) {
        this(message, "", "");
    }

    /**
     * A refusal that one parameter is to blame for.
     *
     * @param complaint the rest of a sentence that begins with the label of the parameter's field
     */
    public Refusal(String message, String parameter, String complaint) {
        super(message);
        this.parameter = parameter;
        this.complaint = complaint;
    }

    /** The same, where the message is the complaint after the parameter's name. */
    public static Refusal ofParameter(String parameter, String complaint) {
        return new Refusal("The parameter " + parameter + " " + complaint, parameter, complaint);
    }

    /** The message for a form whose fields have these labels, by parameter. Its user has never seen their names. */
    public String inTermsOf(Map<String, String> labels) {
        String label = labels.get(parameter);
        return label == null ? String.valueOf(getMessage()) : label + " " + complaint;
    }
}
