package clew.learn.worksheet;

import clew.Refusal;
import clew.draw.Surface;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** A link as a QR code, in vector squares. Whoever places it leaves a clear border. */
final class QrCode {
    static final double USUAL_SIDE = 68;

    /** 0.45 mm, in points. A phone can hardly read smaller squares from paper. */
    private static final double LEAST_MODULE = 1.28;

    private final String url;
    private final ByteMatrix modules;
    private final double side;

    /** A long link gets a larger code, up to the room that there is. */
    QrCode(String url, double usualSide, double room) {
        this.url = url;
        this.modules = encode(url);
        this.side = Math.min(room, Math.max(usualSide, LEAST_MODULE * modules.getWidth()));
    }

    double side() {
        return side;
    }

    void draw(Surface surface, double x, double y) {
        Path2D dark = new Path2D.Float();
        for (int row = 0; row < modules.getHeight(); row++) {
            for (int col = 0, from = 0; col <= modules.getWidth(); col++) {
                if (col == modules.getWidth() || modules.get(col, row) == 0) {
                    if (col > from) {
                        dark.append(new Rectangle2D.Float(from, row, col - from, 1), false);
                    }
                    from = col + 1;
                }
            }
        }
        surface.within(x, y, side / modules.getWidth(), () -> surface.fill(dark, 0x000000));
        surface.link(new Rectangle2D.Double(x, y, side, side), url);
    }

    private static ByteMatrix encode(String url) {
        try {
            return Encoder.encode(url, ErrorCorrectionLevel.L).getMatrix();
        } catch (WriterException e) {
            throw new Refusal(
                    "The links are too long for QR codes. Use a shorter address for Clew, or a simpler picture.");
        }
    }
}
