package clew.bench.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/**
 * One browser's connection, with its cookie. A general client costs more for each request than the server does, and
 * on shared cores that would flatter every ratio.
 */
public final class Connection implements AutoCloseable {
    /** The body is as it was sent, compressed or not. */
    @SuppressWarnings("ArrayRecordComponent") // never compared as a record, and a copy would be timed
    public record Reply(int status, byte[] body, boolean gzip, String location) {
        public String text() throws IOException {
            return new String(gzip ? new GZIPInputStream(new ByteArrayInputStream(body)).readAllBytes() : body, UTF_8);
        }
    }

    private final int port;
    private Socket socket;
    private InputStream in;
    private String cookie = "";

    public Connection(int port) {
        this.port = port;
    }

    public Reply get(String path) throws IOException {
        if (socket == null) {
            socket = new Socket(InetAddress.getLoopbackAddress(), port);
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(60_000);
            in = new BufferedInputStream(socket.getInputStream());
        }
        String request = "GET " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n" + cookie + "\r\n";
        socket.getOutputStream().write(request.getBytes(ISO_8859_1));
        int status = Integer.parseInt(line().substring(9, 12));
        int length = -1;
        boolean gzip = false;
        boolean last = false;
        String location = "";
        for (String header = line(); !header.isEmpty(); header = line()) {
            int colon = header.indexOf(':');
            String value = header.substring(colon + 1).strip();
            switch (header.substring(0, colon).toLowerCase(Locale.ROOT)) {
                case "content-length" -> length = Integer.parseInt(value);
                case "content-encoding" -> gzip = value.equals("gzip");
                case "connection" -> last = value.equals("close");
                case "location" -> location = value;
                case "set-cookie" -> cookie = "Cookie: " + value.substring(0, value.indexOf(';')) + "\r\n";
                default -> {}
            }
        }
        byte[] body = length < 0 ? chunks() : in.readNBytes(length);
        if (last) {
            close();
        }
        return new Reply(status, body, gzip, location);
    }

    private byte[] chunks() throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        int size;
        do {
            size = Integer.parseInt(line(), 16);
            body.write(in.readNBytes(size));
            line();
        } while (size > 0);
        return body.toByteArray();
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c != '\n'; c = in.read()) {
            if (c < 0) {
                throw new EOFException("The server closed the connection");
            }
            line.append((char) c);
        }
        return line.substring(0, line.length() - 1);
    }

    /** The next request opens it again. */
    @Override
    public void close() throws IOException {
        if (socket != null) {
            socket.close();
            socket = null;
        }
    }
}
