package clew.web.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.web.lease.Upload;
import clew.web.practice.SmallMazes;

/** Reads the page's form. Tomcat's own reading of a form stops at 2 MB, well short of the longest output that Clew reads. */
final class PostedForm {
    private static final int MAX_FIELDS = 100;

    private PostedForm() {}

    /** Its fields, and after them the query's. */
    static Params params(Params query, Lease lease, Upload upload) {
        byte[] body = upload.take();
        lease.admit(Footprint.form(body.length));
        String text = new String(body, UTF_8);
        // Each field costs far more memory than its few characters.
        if (text.chars().filter(symbol -> symbol == '&').count() > MAX_FIELDS) {
            throw new Refusal("This form has more than " + MAX_FIELDS + " fields.");
        }
        Params form = Params.parse(text);
        // The ticked lines belong to the output that was checked last. They count only when their own button was
        // pressed, since the output may have been changed otherwise.
        return SmallMazes.orSample(
                (form.has("choose") ? form : form.without("lines")).and(query).without("watch"));
    }

    /** A text box as it was sent, with the blanks around it. */
    static String text(Params params, String name) {
        return params.list().stream()
                .filter(field -> field.name().equals(name))
                .map(Params.Param::value)
                .findFirst()
                .orElse("");
    }

    /** A pasted maze takes the place of the address's, ends and all. */
    static Address address(Params params, OwnMaze own, SolverSession session) {
        MazeSource pasted = own.source();
        return pasted == null ? Address.parse(params, session) : Address.parse(params.without("start", "goal"), pasted);
    }
}
