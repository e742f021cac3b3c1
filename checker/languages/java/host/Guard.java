package blockstep_host;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Refuses a class that calls anything that writes a file, starts a process or uses the network.
 * JDK 24 has no security manager to ask at the call.
 */
final class Guard {
    private static final boolean IS_ON = Boolean.getBoolean("blockstep.guarded");
    private static final Pattern FORBIDDEN = Pattern.compile(String.join("|",
        "java/io/(FileOutputStream|FileWriter|RandomAccessFile) <init> .(?!Ljava/io/FileDesc)",
        "java/(io/PrintStream|io/PrintWriter|util/Formatter) <init> .Ljava/(lang/String|io/File);",
        "java/io/File (create|delete|mkdir|rename|set)",
        "java/nio/file/Files (copy|create|delete|move|new(BufferedW|Byte|Output)|set|write)",
        "java/lang/(Process|Runtime exec|(Runtime|System) load)",
        "java/(net/(?!URI |URL(En|De)coder)|nio/channels/|rmi/|sql/Driver|awt/Desktop)",
        "java/util/(logging/(File|Socket)Handler|prefs/)", "javax/(imageio|naming|net)/"));

    /** The tags of a class file's constants, and the bytes that follow each. */
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, METHOD = 10, INTERFACE_METHOD = 11;
    private static final int[] LENGTHS = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4};
    private static final int HEADER_LENGTH = 8;

    private Guard() {}

    /** Its message is the call. */
    static final class Refused extends Error {
        private static final long serialVersionUID = 1;

        Refused(String call) {
            super(call);
        }
    }

    static void inspect(byte[] classFile) {
        if (!IS_ON)
            return;
        for (String method : methodsCalledBy(classFile)) {
            if (!FORBIDDEN.matcher(method).lookingAt())
                continue;
            String[] parts = method.split(" ");
            String owner = parts[0].substring(parts[0].lastIndexOf('/') + 1);
            throw new Refused(parts[1].equals("<init>") ? owner : owner + "." + parts[1]);
        }
    }

    /** Each as `owner name descriptor`. */
    private static List<String> methodsCalledBy(byte[] classFile) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile))) {
            in.skipBytes(HEADER_LENGTH);
            int count = in.readUnsignedShort();
            String[] texts = new String[count];
            int[][] references = new int[count][2];
            List<int[]> methods = new ArrayList<>();
            for (int index = 1; index < count; index++) {
                int tag = in.readUnsignedByte();
                if (tag == TEXT)
                    texts[index] = in.readUTF();
                else if (LENGTHS[tag] == 2 || LENGTHS[tag] == 4)
                    for (int part = 0; part < LENGTHS[tag] / 2; part++)
                        references[index][part] = in.readUnsignedShort();
                else
                    in.skipBytes(LENGTHS[tag]);
                if (tag == METHOD || tag == INTERFACE_METHOD)
                    methods.add(references[index]);
                // These take two places.
                if (tag == LONG || tag == DOUBLE)
                    index++;
            }
            List<String> called = new ArrayList<>();
            for (int[] method : methods) {
                int owner = references[method[0]][0];
                int[] nameAndType = references[method[1]];
                called.add(
                    texts[owner] + " " + texts[nameAndType[0]] + " " + texts[nameAndType[1]]);
            }
            return called;
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}
