package clew.draw;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** Pictures as the pages of a vector PDF, with real text in an embedded font. */
public final class Pdf {
    private Pdf() {}

    /** The same pages give the same bytes. */
    public static byte[] write(String title, List<Picture> pages) {
        try (PDDocument document = new PDDocument();
                TrueTypeFont file = Typeface.open()) {
            PDType0Font font = PDType0Font.load(document, file, true);
            for (Picture picture : pages) {
                PDPage page = new PDPage(new PDRectangle((float) picture.width(), (float) picture.height()));
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    new PdfSurface(page, content, font).draw(picture);
                }
            }
            document.getDocumentInformation().setTitle(title);
            document.getDocumentInformation().setCreator("Clew");
            document.setDocumentId(0L); // otherwise taken from the clock
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }
}
