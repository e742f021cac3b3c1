package blockstep_host;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/**
 * The solution's standard streams, and the replies that share its output. `HostProcess` reads
 * them.
 */
final class Console extends OutputStream {
    private static final String MARKER = "\036blockstep\036";

    private final OutputStream out =
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    private final int kept;
    private final int most;
    private long written;
    volatile boolean wasRead;

    Console(int kept, int most) {
        this.kept = kept;
        this.most = most;
    }

    boolean hasFlooded() {
        return written > most;
    }

    /** Afresh for each board, since a solution may have closed or replaced them. */
    void giveStreams() throws IOException {
        written = 0;
        wasRead = false;
        PrintStream printer = new PrintStream(this, false, "UTF-8");
        System.setOut(printer);
        System.setErr(printer);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                wasRead = true;
                throw new Error("There is no input.");
            }
        });
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    /** What may be shown is sent at once, so that an endless loop does not take it along. */
    @Override
    public synchronized void write(byte[] bytes, int from, int length) throws IOException {
        boolean isShown = written < kept;
        written += length;
        // The host would be killed for printing more, and its recording lost.
        if (hasFlooded())
            throw new Error("Too much output.");
        out.write(bytes, from, length);
        if (isShown) {
            out.flush();
            Recorder.print(new String(bytes, from, length, StandardCharsets.UTF_8));
        }
    }

    synchronized void reply(Map<String, Object> reply) {
        try {
            out.write((MARKER + Json.write(reply) + "\n").getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
