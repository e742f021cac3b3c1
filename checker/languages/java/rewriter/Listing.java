package blockstep_host;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;

/**
 * The rewritten source, and the sites and variables that have been found in it. The source is
 * copied from start to end, with text added on the way, so every statement keeps its line.
 */
final class Listing {
    static final String RECORDER = "blockstep_host.Recorder.";
    static final String READS = "blockstep_host.Reads.";

    final List<Map<String, Object>> variables = new ArrayList<>();
    final List<Map<String, Object>> sites = new ArrayList<>();
    /** The method that is being rewritten. 0 is the file. */
    int scope;
    private final Analysis code;
    private final StringBuilder written = new StringBuilder();
    private int copied;
    private final Map<Element, Map<String, Object>> declared = new HashMap<>();

    Listing(Analysis code) {
        this.code = code;
    }

    String finish() {
        insert(code.source.length(), "");
        return written.toString();
    }

    void insert(int position, String text) {
        written.append(code.source, copied, position).append(text);
        copied = position;
    }

    void replace(int from, int to, String text) {
        insert(from, text + code.source.substring(from, to).replaceAll("[^\n]", ""));
        copied = to;
    }

    static String hook(String method, Object... given) {
        return RECORDER + method
            + Arrays.stream(given).map(String::valueOf).collect(Collectors.joining(", ", "(", ")"));
    }

    List<Integer> span(Tree node) {
        return Arrays.asList(code.start(node), code.end(node));
    }

    /** From the start of one node up to another, which is its body. */
    List<Integer> head(Tree node, Tree body) {
        int start = code.start(node);
        return Arrays.asList(
            start, start + code.source.substring(start, code.start(body)).trim().length());
    }

    int site(String role, List<Integer> span, List<List<Integer>> inner) {
        sites.add(Json.object("role", role, "span", span, "inner", inner));
        return sites.size() - 1;
    }

    /** A site that is run as a step. The parts are what it works out by itself. */
    int step(
        String role, List<Integer> span, List<? extends Tree> parts, List<List<Integer>> inner) {
        int site = site(role, span, inner);
        sites.get(site).put("reads", Analysis.namesRead(parts));
        sites.get(site).put("sets", Analysis.namesSet(parts));
        return site;
    }

    /** Its name means it from here to the end of what it is declared in. */
    void declare(Tree node) {
        Tree owner = code.parent(node);
        if (owner instanceof CaseTree)
            owner = code.parent(owner);
        boolean isInHead = !(owner instanceof BlockTree);
        List<Integer> span = Arrays.asList(code.start(isInHead ? owner : node), code.end(owner));
        declared.put(code.element(node), variable(code.element(node), scope, span));
    }

    private static Map<String, Object> variable(Element variable, int scope, List<Integer> span) {
        return Json.object(
            "name", variable.getSimpleName().toString(), "scope", scope, "span", span);
    }

    /** A field outlives the call that sets it, so it belongs to the file. */
    String set(Element variable, String expression) {
        Map<String, Object> known = declared.getOrDefault(
            variable, variable(variable, 0, Arrays.asList(0, code.source.length())));
        if (!variables.contains(known))
            variables.add(known);
        return hook("set", variables.indexOf(known), known.get("scope"), expression);
    }
}
