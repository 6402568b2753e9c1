package clew.web.home;

import clew.maze.Refusal;
import clew.play.store.NotKept;
import clew.play.Params;
import clew.play.Rules;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

/** A page that has a {@link RunForm} above what it shows. */
public record FormPage(String path, String template) {
    /** What a sent form asks for: a new maze from its fields, or with {@code same}, the one on screen. */
    public static Params wanted(Params form) {
        return form.has("same") ? Params.parse(form.text("current").orElse("")).and(form.only(Rules.PARAMETERS)) : form;
    }

    public ModelAndView showing(Params run) {
        // The seed is left out, so that the next maze is a new one unless a seed is typed in.
        return new ModelAndView(template).addObject("form", new RunForm(run.without("seed")));
    }

    public ModelAndView redirect(Params params) {
        return new ModelAndView(new RedirectView(path + "?" + params.query(), true));
    }

    /** A refusal is shown beside the form, which is filled as it was sent. */
    public ModelAndView orRefused(Params form, Supplier<ModelAndView> page) {
        try {
            return page.get();
        } catch (NotKept gone) {
            throw gone; // no change to the form would help, so it has a page of its own
        } catch (Refusal refusal) {
            return new ModelAndView(template, HttpStatus.BAD_REQUEST)
                    .addObject("problem", refusal.getMessage())
                    .addObject("form", new RunForm(form));
        }
    }
}
