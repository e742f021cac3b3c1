package blockstep_host;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The events of a recording, and the texts of the values that they name. */
final class Tape {
    /** The engine's `replay/event.rs` says what follows each. */
    enum Code {
        STEP,
        CALL,
        RETURN,
        VALUE,
        BRANCH,
        SET,
        BIND,
        PRINT,
        NEW,
        SPLICE,
        KEY,
        ITEM,
        ROW,
        CELL,
        FORGET,
        AT_CELL,
        AT_ITEM,
        AT_KEY,
        IN_ROW,
        IN_ITEMS
    }

    final List<String> tokens = new ArrayList<>();
    int length;
    private final Values values;
    private int[] events = new int[1 << 16];
    private final Map<String, Integer> ofText = new HashMap<>();

    Tape(Values values) {
        this.values = values;
    }

    void write(Code code, int... numbers) {
        add(code.ordinal());
        for (int number : numbers) add(number);
    }

    void add(int number) {
        if (length == events.length)
            events = Arrays.copyOf(events, 2 * length);
        events[length++] = number;
    }

    String inBase64() {
        ByteBuffer bytes = ByteBuffer.allocate(4 * length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(events, 0, length);
        return Base64.getEncoder().encodeToString(bytes.array());
    }

    int intern(String text) {
        if (ofText.putIfAbsent(text, tokens.size()) == null)
            tokens.add(text);
        return ofText.get(text);
    }

    int token(Object value) {
        return intern(values.spell(value, 0));
    }
}
