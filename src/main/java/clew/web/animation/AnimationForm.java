package clew.web.animation;

import clew.run.address.Params;

/**
 * What the form for an animation offers.
 *
 * @param run the parameters that name the run or comparison
 * @param step the one that was on screen
 * @param frames the most that a GIF can have
 * @param pages the most that a PDF can have
 * @param slideExtras what its slides show and a plain GIF does not
 * @param back the page that it came from, from the application's root
 */
public record AnimationForm(
        String title, Params run, int step, int total, int frames, int pages, String slideExtras, String back) {
    static AnimationForm of(Footage footage, int wanted) {
        int step = Math.min(wanted, footage.total());
        return new AnimationForm(
                footage.home().title(),
                footage.params(),
                step,
                footage.total(),
                Animation.limit(footage, Animation.FileType.GIF),
                Animation.limit(footage, Animation.FileType.PDF),
                String.join(", ", footage.slideExtras()).replaceFirst(", (?=[^,]*$)", " and "),
                footage.home().link(step));
    }

    /** Whether the step that was on screen divides the run. */
    public boolean midway() {
        return step > 1 && step < total;
    }
}
