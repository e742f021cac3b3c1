package blockstep_host;

import static blockstep_host.Listing.hook;

import com.sun.source.tree.*;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/** Rewrites Java's statements, so that they report to the Recorder as they run. */
final class Rewriter extends Expressions {
    /** Collections call these all the time, and they tell nothing of the algorithm. */
    private static final List<String> UNRECORDED =
        Arrays.asList("equals", "hashCode", "compareTo", "compare", "toString");

    private final Map<Tree, Integer> sites = new IdentityHashMap<>();
    private int scopeCount;

    private Rewriter(Analysis code) {
        super(code);
    }

    /** Compiles the rewritten solution, and prints its variables and its sites. */
    public static void main(String[] arguments) throws IOException {
        Rewriter rewriter = new Rewriter(new Analysis(Compile.source()));
        rewriter.scan(rewriter.code.unit.getTypeDecls(), null);
        Listing listing = rewriter.listing;
        if (!new Compile().into(Compile.RECORDED, listing.finish()))
            System.exit(1);
        System.out.println(
            Json.write(Json.object("variables", listing.variables, "sites", listing.sites)));
    }

    private int siteOf(Tree node) {
        if (sites.containsKey(node))
            return sites.get(node);
        Tree body = Analysis.bodyOf(node);
        List<Integer> span = body == null ? listing.span(node) : listing.head(node, body);
        if (node instanceof DoWhileLoopTree)
            span = listing.span(((DoWhileLoopTree) node).getCondition());
        List<List<Integer>> inner =
            innerOf(node).stream().map(listing::span).collect(Collectors.toList());
        sites.put(node, listing.step(roleOf(node), span, workedOutBy(node), inner));
        return sites.get(node);
    }

    private static String roleOf(Tree node) {
        if (node instanceof IfTree)
            return "choice";
        if (Analysis.isLoop(node))
            return node instanceof EnhancedForLoopTree ? "each" : "loop";
        if (node instanceof BreakTree || node instanceof ContinueTree)
            return "jump";
        return node instanceof ReturnTree ? "return" : "statement";
    }

    private static List<Tree> innerOf(Tree node) {
        if (node instanceof IfTree)
            return Arrays.asList(node, ((IfTree) node).getThenStatement());
        Tree part = node instanceof ReturnTree ? ((ReturnTree) node).getExpression() : node;
        return part == null ? Collections.emptyList() : Collections.singletonList(part);
    }

    /** All of a statement but its body. */
    private List<? extends Tree> workedOutBy(Tree node) {
        if (node instanceof WhileLoopTree)
            return Arrays.asList(((WhileLoopTree) node).getCondition());
        if (node instanceof DoWhileLoopTree)
            return Arrays.asList(((DoWhileLoopTree) node).getCondition());
        if (node instanceof EnhancedForLoopTree) {
            EnhancedForLoopTree loop = (EnhancedForLoopTree) node;
            return Arrays.asList(loop.getVariable(), loop.getExpression());
        }
        return headOf((StatementTree) node);
    }

    /** The parts are what runs before the next step does. */
    private String step(Tree node, List<? extends Tree> parts) {
        return hook("step", siteOf(node), code.mayMutate(parts));
    }

    /** Declares those that are variables, and reports those of them that have a value. */
    private List<String> sets(List<? extends Tree> nodes, boolean areGiven) {
        List<String> reports = new ArrayList<>();
        for (Tree node : nodes) {
            if (!(node instanceof VariableTree))
                continue;
            VariableTree declared = (VariableTree) node;
            if (declared.getName().length() == 0)
                continue;
            listing.declare(node);
            if (areGiven || declared.getInitializer() != null)
                reports.add(listing.set(code.element(node), declared.getName().toString()));
        }
        return reports;
    }

    private static String statements(List<String> calls) {
        return calls.stream().map(call -> call + ";").collect(Collectors.joining());
    }

    /** A field is reported by an initialiser block, put straight after its declaration. */
    @Override
    public Void visitClass(ClassTree node, Void none) {
        List<Tree> members =
            node.getMembers().stream().filter(code::isWritten).collect(Collectors.toList());
        boolean outside = reportsValues;
        reportsValues = false;
        String reports = "";
        for (int index = 0; index < members.size(); index++) {
            Tree member = members.get(index);
            scan(member, null);
            if (member instanceof VariableTree && node.getKind() == Tree.Kind.CLASS)
                reports += fieldReport((VariableTree) member);
            if (continues(members, index) || reports.isEmpty())
                continue;
            listing.insert(code.end(member), reports);
            reports = "";
        }
        reportsValues = outside;
        return null;
    }

    private String fieldReport(VariableTree field) {
        Element variable = code.element(field);
        boolean isUnset =
            field.getInitializer() == null && variable.getModifiers().contains(Modifier.FINAL);
        if (isUnset || !code.isShown(variable))
            return "";
        String block = "{" + listing.set(variable, field.getName().toString()) + ";}";
        return variable.getModifiers().contains(Modifier.STATIC) ? " static " + block : block;
    }

    /** Whether the next node is of the same declaration, as in `int rows = 1, cols = 2;`. */
    private boolean continues(List<? extends Tree> nodes, int index) {
        return index + 1 < nodes.size()
            && code.start(nodes.get(index + 1)) == code.start(nodes.get(index));
    }

    @Override
    public Void visitMethod(MethodTree node, Void none) {
        if (!code.isWritten(node.getBody()) || UNRECORDED.contains(node.getName().toString()))
            return null;
        function(node, node.getReturnType() == null ? node : node.getReturnType(),
            node.getParameters(), node.getBody());
        return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree node, Void none) {
        boolean outside = reportsValues;
        reportsValues = false;
        if (node.getBody() instanceof BlockTree)
            function(node, node, node.getParameters(), (BlockTree) node.getBody());
        else
            scan(node.getBody(), none);
        reportsValues = outside;
        return null;
    }

    private void function(Tree node, Tree head, List<? extends Tree> parameters, BlockTree block) {
        int outerScope = listing.scope;
        listing.scope = ++scopeCount;
        reportsValues = true;
        List<StatementTree> body =
            block.getStatements().stream().filter(code::isWritten).collect(Collectors.toList());
        // `this(…)` or `super(…)` cannot be within a `try`, so recording starts after it.
        int first = body.size();
        while (first > 0 && !code.text(body.get(first - 1)).matches("(?s)(this|super)\\s*\\(.*"))
            first--;
        int opening = first == 0 ? code.start(block) + 1 : code.end(body.get(first - 1));
        int site = listing.site(
            "function", listing.head(head, block), Collections.singletonList(listing.span(node)));
        String start = hook("step", site, false) + ";" + statements(sets(parameters, true));
        listing.insert(opening, hook("call", listing.scope) + "; try {" + start);
        sequence(body.subList(first, body.size()));
        String thrown = "blockstep_thrown" + listing.scope;
        String onThrow = "} catch (Throwable " + thrown + ") {" + hook("threw", thrown) + "; throw "
            + thrown + ";}";
        listing.insert(code.end(block) - 1, onThrow + " finally {" + hook("leave") + ";}");
        reportsValues = false;
        listing.scope = outerScope;
    }

    @Override
    public Void visitBlock(BlockTree node, Void none) {
        sequence(node.getStatements());
        return null;
    }

    /** A case with an arrow has a body in place of statements. */
    @Override
    public Void visitCase(CaseTree node, Void none) {
        if (node.getStatements() == null)
            return super.visitCase(node, none);
        sequence(node.getStatements());
        return null;
    }

    private void sequence(List<? extends StatementTree> nodes) {
        int first = 0;
        for (int last = 0; last < nodes.size(); last++) {
            if (continues(nodes, last))
                continue;
            List<? extends StatementTree> parts = nodes.subList(first, last + 1);
            StatementTree whole = nodes.get(last);
            StatementTree node = Analysis.unlabelled(whole);
            List<? extends Tree> head = node instanceof VariableTree ? parts : headOf(node);
            listing.insert(
                code.start(whole), (head == null ? "" : step(node, head) + ";") + before(node));
            String reports = statements(sets(parts, false));
            scan(parts, null);
            listing.insert(code.end(whole),
                node instanceof EnhancedForLoopTree
                    ? hook("endLoop", siteOf(node), walkOf(node)) + ";"
                    : reports);
            first = last + 1;
        }
    }

    private String walkOf(Tree loop) {
        return "blockstep_walk" + siteOf(loop);
    }

    /** A for-each loop must tell running out from being left. */
    private String before(StatementTree node) {
        if (node instanceof EnhancedForLoopTree)
            return Listing.READS + "Walk " + walkOf(node) + " = new " + Listing.READS + "Walk();";
        Tree left = node instanceof BreakTree ? code.leftBy((BreakTree) node) : null;
        return left instanceof EnhancedForLoopTree ? walkOf(left) + ".isLeft = true;" : "";
    }

    /** What a statement runs before the next step does. Null if it does not start with one. */
    private List<? extends Tree> headOf(StatementTree node) {
        if (node instanceof IfTree)
            return Arrays.asList(((IfTree) node).getCondition());
        if (node instanceof SwitchTree)
            return Arrays.asList(((SwitchTree) node).getExpression());
        if (node instanceof ForLoopTree)
            return partsOf((ForLoopTree) node);
        if (node instanceof EnhancedForLoopTree)
            return Arrays.asList(((EnhancedForLoopTree) node).getExpression());
        boolean isNoStep = node instanceof BlockTree || node instanceof ClassTree
            || node instanceof EmptyStatementTree || node instanceof TryTree
            || node instanceof WhileLoopTree || node instanceof DoWhileLoopTree;
        return isNoStep ? null : Arrays.asList(node);
    }

    private static List<Tree> partsOf(ForLoopTree node) {
        List<Tree> parts = new ArrayList<>(node.getInitializer());
        parts.add(node.getCondition());
        parts.addAll(node.getUpdate());
        return parts;
    }

    /** The body of an `if` or a loop, in braces whether it had them or not. */
    private void body(StatementTree node, List<String> reports) {
        listing.insert(code.start(node), "{" + statements(reports));
        sequence(Arrays.asList(node));
        listing.insert(code.end(node), "}");
    }

    /** Puts the reports into a loop's test if it can, and returns what is left for its body. */
    private List<String> test(Tree loop, ExpressionTree node, List<String> reports) {
        List<String> left = new ArrayList<>();
        // The compiler reasons about a test that is constant or has a pattern, so those stay as
        // they are.
        if (node == null || code.isConstant(node) || code.matches(node)) {
            scan(node, null);
            left.addAll(reports);
            left.add(hook("branch", siteOf(loop), true));
            return left;
        }
        ExpressionTree test =
            node instanceof ParenthesizedTree ? ((ParenthesizedTree) node).getExpression() : node;
        // With `|| true` and `&& false`, the compiler still knows which variables the test assigns.
        listing.insert(code.start(test),
            reports.isEmpty() ? "(" : "(" + String.join(" && ", reports) + " || true) && (");
        scan(test, null);
        String entered = hook("branch", siteOf(loop), true);
        listing.insert(code.end(test),
            ") && (" + entered + " || true) || " + hook("branch", siteOf(loop), false)
                + " && false");
        return left;
    }

    @Override
    public Void visitIf(IfTree node, Void none) {
        String otherwise = hook("choose", siteOf(node), false);
        scan(node.getCondition(), none);
        body(node.getThenStatement(), Arrays.asList(hook("choose", siteOf(node), true)));
        if (node.getElseStatement() == null)
            listing.insert(code.end(node), " else {" + otherwise + ";}");
        else
            body(node.getElseStatement(), Arrays.asList(otherwise));
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree node, Void none) {
        String step = step(node, Arrays.asList(node.getCondition()));
        body(node.getStatement(), test(node, node.getCondition(), Arrays.asList(step)));
        return null;
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree node, Void none) {
        String step = step(node, Arrays.asList(node.getCondition()));
        // With a constant test and an empty body, nothing else would meet the limits.
        boolean isUntested = code.isConstant(node.getCondition());
        body(node.getStatement(), isUntested ? Arrays.asList(step) : Collections.emptyList());
        test(node, node.getCondition(), Arrays.asList(step));
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree node, Void none) {
        String step = step(node, partsOf(node));
        List<String> reports = sets(node.getInitializer(), false);
        // A turn's step starts at the update, if there is one.
        if (node.getUpdate().isEmpty())
            reports.add(0, step);
        scan(node.getInitializer(), none);
        List<String> left = test(node, node.getCondition(), reports);
        if (!node.getUpdate().isEmpty())
            listing.insert(code.start(node.getUpdate().get(0)), step + ", ");
        scan(node.getUpdate(), none);
        body(node.getStatement(), left);
        return null;
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree node, Void none) {
        List<String> reports = sets(Arrays.asList(node.getVariable()), true);
        reports.add(0, hook("turn", siteOf(node), walkOf(node)));
        swept(node.getExpression(), walkOf(node));
        body(node.getStatement(), reports);
        return null;
    }
}
