package clew.web.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.trace.listing.Resources;
import clew.web.settings.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.CacheControl;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;

/** The runners, each with this server's address in it, and a program and a maze to try them on. */
@Controller
class DownloadController {
    private static final String SERVER = "SERVER = \"%s\"";
    private static final String DEFAULT_SERVER = SERVER.formatted("http://localhost:8080");

    private final PublicUrl publicUrl;

    DownloadController(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    @GetMapping("/clew.py")
    ResponseEntity<byte[]> python(HttpServletRequest request, Lease lease) {
        return runner("clew.py", request, lease);
    }

    @GetMapping("/Clew.java")
    ResponseEntity<byte[]> java(HttpServletRequest request, Lease lease) {
        return runner("Clew.java", request, lease);
    }

    @GetMapping({"/code/sample.py", "/code/Sample.java", "/code/sample-maze.txt"})
    ResponseEntity<byte[]> sample(HttpServletRequest request) {
        String name = request.getServletPath().substring("/code/".length());
        return download(name, Resources.text("starters/" + name));
    }

    private ResponseEntity<byte[]> runner(String name, HttpServletRequest request, Lease lease) {
        lease.admit(Footprint.CATALOGUE);
        String source = Resources.text("runners/" + name);
        return download(name, source.replace(DEFAULT_SERVER, SERVER.formatted(publicUrl.of(request))));
    }

    /**
     * A file to download, which no cache may keep. A runner sends source code to the server address that is written in
     * it, so it must not be handed to someone who reached Clew by another address.
     */
    private static ResponseEntity<byte[]> download(String name, String source) {
        return ResponseEntity.ok()
                .cacheControl(CacheControl.noStore().cachePrivate())
                .contentType(new MediaType(MediaType.TEXT_PLAIN, UTF_8))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment().filename(name).build().toString())
                .body(source.getBytes(UTF_8));
    }
}
