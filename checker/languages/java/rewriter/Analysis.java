package blockstep_host;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What the compiler knows of the source: where each node is, what it names, and its type. */
final class Analysis {
    private static final List<String> LIST_METHODS = Arrays.asList("get", "set", "remove");
    private static final List<String> TEXT_METHODS =
        Arrays.asList("charAt", "setCharAt", "deleteCharAt");
    private static final List<String> SLICE_METHODS = Arrays.asList("substring", "subList");
    private static final List<String> KEY_METHODS =
        Arrays.asList("get", "getOrDefault", "containsKey", "contains", "put");
    private static final List<String> WHOLE_METHODS = Arrays.asList(
        "contains", "indexOf", "lastIndexOf", "toCharArray", "split", "chars", "stream", "clone");
    private static final List<String> READING_METHODS =
        Arrays.asList("get", "getOrDefault", "charAt", "substring", "subList", "length", "size",
            "isEmpty", "equals", "contains", "containsKey", "max", "min", "abs");

    /** `base[index]`, or a call such as `base.get(index)` or `base.charAt(index)`. */
    static final class Indexing {
        ExpressionTree base;
        /** One, or the two bounds of a slice. */
        List<ExpressionTree> indices;
        /** Null for brackets. */
        String method;

        boolean changesBase() {
            return method != null && !READING_METHODS.contains(method);
        }
    }

    final String source;
    final CompilationUnitTree unit;
    private final JavacTask task;
    private final Trees trees;
    private final Map<Tree, TreePath> paths = new IdentityHashMap<>();

    Analysis(String source) throws IOException {
        this.source = source;
        task = (JavacTask) new Compile().task(source);
        trees = Trees.instance(task);
        unit = task.parse().iterator().next();
        task.analyze();
        new TreePathScanner<Void, Void>() {
            @Override
            public Void scan(Tree node, Void none) {
                if (node != null)
                    paths.put(node, new TreePath(getCurrentPath(), node));
                return super.scan(node, none);
            }
        }.scan(new TreePath(unit), null);
    }

    int start(Tree node) {
        int start = (int) trees.getSourcePositions().getStartPosition(unit, node);
        // JDK 8 has a lambda's block start where the lambda does.
        boolean isLambdaBlock =
            node instanceof BlockTree && parent(node) instanceof LambdaExpressionTree;
        return isLambdaBlock ? source.indexOf('{', start) : start;
    }

    int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(unit, node);
    }

    /** False for what the compiler has added, such as a default constructor. */
    boolean isWritten(Tree node) {
        return node != null && end(node) > start(node) && start(node) >= 0;
    }

    String text(Tree node) {
        return source.substring(start(node), end(node));
    }

    Tree parent(Tree node) {
        return paths.get(node).getParentPath().getLeaf();
    }

    Element element(Tree node) {
        return trees.getElement(paths.get(node));
    }

    TypeKind kindOf(Tree node) {
        TypeMirror type = trees.getTypeMirror(paths.get(node));
        return type == null ? TypeKind.NONE : type.getKind();
    }

    /**
     * Not the `x` and `y` of each small object, which would show as variables of the whole file.
     */
    boolean isShown(Element variable) {
        if (!(variable instanceof VariableElement)
            || ((VariableElement) variable).getConstantValue() != null)
            return false;
        if (variable.getKind() != ElementKind.FIELD
            || variable.getModifiers().contains(Modifier.STATIC))
            return true;
        List<? extends Element> members = variable.getEnclosingElement().getEnclosedElements();
        return !variable.asType().getKind().isPrimitive()
            || members.stream().anyMatch(
                member -> member.getSimpleName().contentEquals("solution"));
    }

    static boolean isLoop(Tree node) {
        return node.getKind().name().endsWith("_LOOP");
    }

    /** What follows a statement's head. Null if it has none. */
    static Tree bodyOf(Tree node) {
        if (node instanceof IfTree)
            return ((IfTree) node).getThenStatement();
        if (node instanceof WhileLoopTree)
            return ((WhileLoopTree) node).getStatement();
        if (node instanceof ForLoopTree)
            return ((ForLoopTree) node).getStatement();
        if (node instanceof EnhancedForLoopTree)
            return ((EnhancedForLoopTree) node).getStatement();
        return node instanceof SwitchTree
            ? ((SwitchTree) node).getCases().stream().findFirst().orElse(null)
            : null;
    }

    static StatementTree unlabelled(StatementTree node) {
        return node instanceof LabeledStatementTree
            ? unlabelled(((LabeledStatementTree) node).getStatement())
            : node;
    }

    Tree leftBy(BreakTree jump) {
        for (Tree outer = parent(jump);; outer = parent(outer)) {
            if (jump.getLabel() == null && (isLoop(outer) || outer instanceof SwitchTree))
                return outer;
            if (outer instanceof LabeledStatementTree
                && ((LabeledStatementTree) outer).getLabel().equals(jump.getLabel()))
                return unlabelled((StatementTree) outer);
        }
    }

    private boolean isOfType(Tree node, String name) {
        TypeMirror type = trees.getTypeMirror(paths.get(node));
        TypeMirror wanted =
            task.getTypes().erasure(task.getElements().getTypeElement(name).asType());
        return type != null && task.getTypes().isSubtype(task.getTypes().erasure(type), wanted);
    }

    /** Null if the node indexes nothing. */
    Indexing indexing(Tree node) {
        Indexing found = new Indexing();
        if (node instanceof ArrayAccessTree) {
            found.base = ((ArrayAccessTree) node).getExpression();
            found.indices = Arrays.asList(((ArrayAccessTree) node).getIndex());
            return found;
        }
        if (!(node instanceof MethodInvocationTree))
            return null;
        MethodInvocationTree call = (MethodInvocationTree) node;
        found.base = receiverOf(call);
        if (found.base == null || call.getArguments().isEmpty() || text(found.base).equals("super"))
            return null;
        found.method = methodName(call);
        boolean isSlice = SLICE_METHODS.contains(found.method) && call.getArguments().size() == 2;
        found.indices = new ArrayList<>(call.getArguments().subList(0, isSlice ? 2 : 1));
        boolean isOnList = (isSlice || LIST_METHODS.contains(found.method))
            && isOfType(found.base, "java.util.List");
        boolean isOnText = (isSlice || TEXT_METHODS.contains(found.method))
            && isOfType(found.base, "java.lang.CharSequence");
        // `remove(Integer)` takes an item, not an index.
        boolean isByIndex =
            !found.method.equals("remove") || kindOf(found.indices.get(0)) == TypeKind.INT;
        return (isOnList || isOnText) && isByIndex ? found : null;
    }

    /** Whether it is a call such as `cells.get(key)`, on a map or a set that has a name. */
    boolean isKeyed(Tree node) {
        if (!(node instanceof MethodInvocationTree))
            return false;
        MethodInvocationTree call = (MethodInvocationTree) node;
        ExpressionTree base = receiverOf(call);
        if (!isName(base) || call.getArguments().isEmpty()
            || !KEY_METHODS.contains(methodName(call)) || text(base).equals("super"))
            return false;
        return isOfType(base, "java.util.Map") || isOfType(base, "java.util.Set");
    }

    /** Whether it is the row of a call such as `row.indexOf(0)`. */
    boolean isReadWhole(Tree node) {
        if (!(parent(node) instanceof MemberSelectTree))
            return false;
        boolean isHeld = indexing(node) != null
            || element(node) instanceof VariableElement && !text(node).equals("super");
        if (!isHeld
            || !WHOLE_METHODS.contains(
                ((MemberSelectTree) parent(node)).getIdentifier().toString()))
            return false;
        return kindOf(node) == TypeKind.ARRAY || isOfType(node, "java.util.List")
            || isOfType(node, "java.lang.CharSequence");
    }

    /** Null if it is called on nothing. */
    static ExpressionTree receiverOf(MethodInvocationTree call) {
        ExpressionTree name = call.getMethodSelect();
        return name instanceof MemberSelectTree ? ((MemberSelectTree) name).getExpression() : null;
    }

    static String methodName(MethodInvocationTree call) {
        ExpressionTree name = call.getMethodSelect();
        return name instanceof MemberSelectTree
            ? ((MemberSelectTree) name).getIdentifier().toString()
            : name.toString();
    }

    /** What an assignment, `++` or `--` writes to. Null for any other node. */
    static ExpressionTree target(Tree node) {
        if (node instanceof AssignmentTree)
            return ((AssignmentTree) node).getVariable();
        if (node instanceof CompoundAssignmentTree)
            return ((CompoundAssignmentTree) node).getVariable();
        return node.getKind().name().endsWith("CREMENT") ? ((UnaryTree) node).getExpression()
                                                         : null;
    }

    /** Whether it is a name such as `i` or `this.board`, which can be read again at no cost. */
    static boolean isName(Tree node) {
        return node instanceof IdentifierTree
            || node instanceof MemberSelectTree
            && isName(((MemberSelectTree) node).getExpression());
    }

    boolean isConstant(Tree node) {
        if (node instanceof ParenthesizedTree)
            return isConstant(((ParenthesizedTree) node).getExpression());
        if (node instanceof TypeCastTree)
            return isConstant(((TypeCastTree) node).getExpression());
        if (node instanceof UnaryTree)
            return isConstant(((UnaryTree) node).getExpression());
        if (node instanceof BinaryTree)
            return isConstant(((BinaryTree) node).getLeftOperand())
                && isConstant(((BinaryTree) node).getRightOperand());
        if (!isName(node))
            return node instanceof LiteralTree;
        return element(node) instanceof VariableElement
            && ((VariableElement) element(node)).getConstantValue() != null;
    }

    /** These nodes, and all within them. */
    private static List<Tree> within(List<? extends Tree> nodes) {
        List<Tree> all = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree node, Void none) {
                if (node != null)
                    all.add(node);
                return super.scan(node, none);
            }
        }.scan(nodes, null);
        return all;
    }

    private static boolean holds(List<? extends Tree> nodes, Predicate<Tree> isWanted) {
        return within(nodes).stream().anyMatch(isWanted);
    }

    /** A field is known by its own name, whatever its owner. Null if the node is no name. */
    private static String nameOf(Tree node) {
        if (node instanceof VariableTree)
            return ((VariableTree) node).getName().toString();
        if (node instanceof MemberSelectTree)
            return ((MemberSelectTree) node).getIdentifier().toString();
        return node instanceof IdentifierTree ? node.toString() : null;
    }

    private static List<String> namesOf(Stream<Tree> nodes) {
        return nodes.map(Analysis::nameOf)
            .filter(Objects::nonNull)
            .distinct()
            .collect(Collectors.toList());
    }

    static List<String> namesRead(List<? extends Tree> parts) {
        List<Tree> read = within(parts);
        for (Tree node : within(parts))
            if (node instanceof AssignmentTree)
                read.remove(target(node));
        return namesOf(read.stream().filter(node -> !(node instanceof VariableTree)));
    }

    static List<String> namesSet(List<? extends Tree> parts) {
        return namesOf(
            within(parts).stream().map(node -> node instanceof VariableTree ? node : target(node)));
    }

    /** Whether it has a pattern in it. The kind is named, as older compilers lack it. */
    boolean matches(Tree node) {
        return holds(Arrays.asList(node), inner -> inner.getKind().name().endsWith("_PATTERN"));
    }

    boolean assignsOrMatches(Tree node) {
        return matches(node)
            || holds(Arrays.asList(node), inner -> inner instanceof AssignmentTree);
    }

    /** Whether running these could change a container. */
    boolean mayMutate(List<? extends Tree> nodes) {
        return holds(nodes, node -> {
            if (node instanceof MethodInvocationTree)
                return !changesNothing((MethodInvocationTree) node);
            ExpressionTree target = target(node);
            if (target == null || !isName(target))
                return target != null;
            Element variable = element(target);
            return variable != null && variable.getKind() == ElementKind.FIELD
                && !variable.getModifiers().contains(Modifier.STATIC);
        });
    }

    /** The program's own methods report their own changes. */
    private boolean changesNothing(MethodInvocationTree call) {
        Element method = element(call);
        return READING_METHODS.contains(methodName(call))
            || method != null && trees.getTree(method) != null;
    }
}
