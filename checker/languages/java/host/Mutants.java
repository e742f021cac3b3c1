package blockstep_host;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** Compiles many mutants at once. Each has a file and a package of its own name. */
final class Mutants {
    private Mutants() {}

    /** Returns the names of those that compile, whose classes are left in `NAME.classes`. */
    static List<String> build(List<?> names) throws IOException {
        List<JavaFileObject> sources = new ArrayList<>();
        for (Object name : names) sources.add(Compile.sourceIn(name + ".java"));
        // One error stops the compiler's output, so it runs again without those that had any.
        while (!sources.isEmpty()) {
            Set<JavaFileObject> broken = new HashSet<>();
            DiagnosticListener<JavaFileObject> listener = said -> {
                if (said.getKind() == Diagnostic.Kind.ERROR)
                    broken.add(said.getSource());
            };
            Compile compile = new Compile();
            if (compile.task(sources, listener).call())
                return saved(compile.classes);
            if (!sources.removeAll(broken))
                break;
        }
        return new ArrayList<>();
    }

    private static List<String> saved(Map<String, byte[]> classes) throws IOException {
        Map<String, Map<String, byte[]>> byMutant = new TreeMap<>();
        classes.forEach((name, bytes) -> {
            String mutant = name.substring(0, name.indexOf('.'));
            byMutant.computeIfAbsent(mutant, unused -> new TreeMap<>()).put(name, bytes);
        });
        for (String name : byMutant.keySet()) Compile.save(byMutant.get(name), name + ".classes");
        return new ArrayList<>(byMutant.keySet());
    }
}
