package clew.web.print;

import clew.Refusal;
import clew.format.PictureFormat;
import clew.generate.level.MeasuredMaze;
import clew.learn.worksheet.ClassSet;
import clew.learn.worksheet.CodeLinks;
import clew.learn.worksheet.Pages;
import clew.learn.worksheet.Worksheet;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.space.Level;
import clew.web.settings.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

@Controller
class PrintController {
    private static final String TYPED_URL = "public-url";

    private final PublicUrl publicUrl;

    PrintController(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    @GetMapping("/print")
    ModelAndView form(Params params, Lease lease, HttpServletRequest request) {
        boolean anotherSet = params.has("another");
        // An address that gives no level keeps the set that it always had, so only the bare one begins with a level.
        Params asked = params.list().isEmpty() ? params.and("level", Level.MEDIUM.id()) : params;
        PrintForm form = new PrintForm(anotherSet ? asked.without("seed") : asked);
        Worksheet sheet = form.worksheet();
        Params address =
                form.address(sheet).andUnless(TYPED_URL, typedUrl(params).orElse(""), "");
        if (anotherSet || !params.has("seed")) {
            return new ModelAndView(new RedirectView("/print?" + address.query(), true));
        }
        boolean lacksAddress = form.wantsCodes() && base(params, request).isEmpty();
        return page(params, HttpStatus.OK, request)
                .addObject("address", "/print?" + address.query())
                .addObject(
                        "preview", PrintPreview.of(sheet, address, choose(sheet, sheet.count(), lease), lacksAddress));
    }

    @GetMapping("/print/mazes.pdf")
    ResponseEntity<byte[]> pdf(Params params, Lease lease, HttpServletRequest request) {
        Worksheet sheet = new PrintForm(params).worksheet();
        String name = "mazes-" + sheet.recipe().seed() + ".pdf";
        Pages pages = pages(sheet, sheet.count(), params, lease, request);
        lease.admit(Footprint.classPdf(
                sheet.pages(),
                pages.cells(),
                sheet.recipe().rooms(),
                sheet.exercise().numbered()));
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_PDF)
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment().filename(name).build().toString())
                .body(pages.pdf());
    }

    @GetMapping("/print/page.svg")
    ResponseEntity<byte[]> svg(Params params, Lease lease, HttpServletRequest request) {
        Worksheet sheet = new PrintForm(params).worksheet();
        int number = params.integer("page", 1, sheet.pages(), 1);
        Pages pages = pages(sheet, sheet.countUpTo(number), params, lease, request);
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(PictureFormat.SVG.mediaType()))
                .body(pages.page(number).svg());
    }

    @ExceptionHandler
    ModelAndView refused(Refusal refusal, HttpServletRequest request) {
        Params filled = asFilled(request);
        return page(filled, HttpStatus.BAD_REQUEST, request)
                .addObject("problem", new PrintForm(filled).explain(refusal));
    }

    /** The form asks for Clew's address if Clew cannot tell one that a phone could follow. */
    private ModelAndView page(Params params, HttpStatus status, HttpServletRequest request) {
        return new ModelAndView("print/page", status)
                .addObject("form", new PrintForm(params))
                .addObject(
                        "asksAddress",
                        params.has(TYPED_URL) || publicUrl.reachable(request).isEmpty())
                .addObject("typedAddress", params.text(TYPED_URL).orElse(""));
    }

    private static List<MeasuredMaze> choose(Worksheet sheet, int count, Lease lease) {
        lease.admit(Footprint.classSet(sheet.count(), sheet.mostCells()));
        return ClassSet.first(count, sheet);
    }

    private static Params asFilled(HttpServletRequest request) {
        try {
            return Params.parse(Objects.requireNonNullElse(request.getQueryString(), ""));
        } catch (Refusal unreadable) {
            return Params.NONE;
        }
    }

    private static Optional<String> typedUrl(Params params) {
        return params.text(TYPED_URL).map(PublicUrl::typed);
    }

    /** Where the QR codes lead. Without it, none is printed. */
    private Optional<String> base(Params params, HttpServletRequest request) {
        return typedUrl(params).or(() -> publicUrl.reachable(request));
    }

    /** The first so many mazes, ready to be drawn. */
    private Pages pages(Worksheet sheet, int count, Params params, Lease lease, HttpServletRequest request) {
        Optional<CodeLinks> links =
                new PrintForm(params).wantsCodes() ? base(params, request).map(CodeLinks::new) : Optional.empty();
        return new Pages(sheet, choose(sheet, count, lease), links.orElse(null));
    }
}
