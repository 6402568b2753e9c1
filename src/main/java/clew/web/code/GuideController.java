package clew.web.code;

import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.trace.listing.Language;
import clew.web.settings.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import java.util.function.Supplier;
import org.springframework.stereotype.Controller;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

/** The page that leads a newcomer through watching, testing and marking. */
@Controller
class GuideController {
    private static final Language[] LANGUAGES = {Language.PYTHON, Language.JAVA};

    private final PublicUrl publicUrl;
    private final Supplier<ExamplePicture> example = SingletonSupplier.of(ExamplePicture::draw);

    GuideController(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    @GetMapping("/code")
    ModelAndView guide(Params params, HttpServletRequest request, Lease lease) {
        lease.admit(Footprint.CATALOGUE);
        String server = publicUrl.of(request);
        return new ModelAndView("code/guide")
                .addObject("example", example.get())
                .addObject("server", server)
                .addObject("languages", Commands.at(server))
                .addObject(
                        "chosen", params.choice("lang", LANGUAGES, Language::id).orElse(Language.PYTHON));
    }
}
