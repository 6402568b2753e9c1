package clew.web.lease;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.tomcat.util.http.fileupload.FileItemIterator;
import org.apache.tomcat.util.http.fileupload.FileUpload;
import org.apache.tomcat.util.http.fileupload.UploadContext;
import org.jspecify.annotations.Nullable;

/** A file as {@code curl -F} or an HTML form sends it. Spring's own reader would have a thread wait for the client. */
record MultipartForm(String contentType) {
    /** Null unless the type is that of a multipart form. */
    static @Nullable MultipartForm of(@Nullable String contentType) {
        return contentType != null && contentType.matches("(?is)multipart/form-data.*boundary=.*")
                ? new MultipartForm(contentType)
                : null;
    }

    byte[] read(byte[] body, int length) {
        try {
            FileItemIterator parts = new FileUpload().getItemIterator(new Source(body, length));
            byte[] file = parts.hasNext() ? parts.next().openStream().readAllBytes() : new byte[0];
            if (parts.hasNext()) {
                throw new Refusal(
                        "This form has several parts. Send the file alone, and put parameters in the address.");
            }
            return file;
        } catch (IOException | IllegalArgumentException damaged) {
            throw new Refusal("This multipart form is damaged or cut short.");
        }
    }

    private final class Source implements UploadContext {
        private final InputStream in;
        private final int length;

        Source(byte[] body, int length) {
            this.in = new ByteArrayInputStream(body, 0, length);
            this.length = length;
        }

        @Override
        public String getCharacterEncoding() {
            return UTF_8.name();
        }

        @Override
        public String getContentType() {
            return contentType;
        }

        @Override
        public InputStream getInputStream() {
            return in;
        }

        @Override
        public long contentLength() {
            return length;
        }
    }
}
