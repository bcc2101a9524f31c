import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.tools.*;

/** Asks javac what each part of a solution is, and puts in calls of Meter348. No line moves. */
public class Rewriter348 {

    final Map<Long, String> before = new HashMap<>(),
        after = new HashMap<>();
    CompilationUnitTree unit;
    Trees trees;
    TreePath here;
    /** A method reference that is kept in a variable may run in any move, so these statements run in each. */
    String stored = "";

    public static String rewrite(JavaFileObject file, int solutionLines) throws Exception {
        var task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
            null,
            null,
            any -> {},
            List.of("-proc:none"),
            null,
            List.of(file)
        );
        var self = new Rewriter348();
        self.trees = Trees.instance(task);
        self.unit = task.parse().iterator().next();
        task.analyze();
        for (Tree type : self.unit.getTypeDecls())
            if (self.line(type) <= solutionLines) self.visit(TreePath.getPath(self.unit, type));
        var edited = new StringBuilder(file.getCharContent(true));
        for (long at = edited.length(); at >= 0; at--) edited.insert(
            (int) at,
            self.after.getOrDefault(at, "") + self.before.getOrDefault(at, "")
        );
        return edited + "\nclass Stored348 { static void charge() { " + self.stored + " } }";
    }

    long start(Tree tree) {
        return trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** What javac adds by itself, such as a default constructor, has no end. */
    long end(Tree tree) {
        return trees.getSourcePositions().getEndPosition(unit, tree);
    }

    long line(Tree tree) {
        return unit.getLineMap().getLineNumber(Math.max(0, start(tree)));
    }

    TypeMirror typeOf(Tree tree) {
        return trees.getTypeMirror(new TreePath(here, tree));
    }

    void around(Tree tree, String opening, String closing) {
        if (end(tree) < 0) return;
        before.merge(start(tree), opening, String::concat);
        after.merge(end(tree), closing, (outer, inner) -> inner + outer);
    }

    /** Puts a statement first in a body, but after any call of this() or super(). */
    void begin(Tree body, String statement) {
        if (!(body instanceof BlockTree)) around(body, "{ " + statement, " }");
        else if (end(body) > 0) {
            long at = start(body) + 1;
            for (Tree each : ((BlockTree) body).getStatements())
                if (each.toString().matches("(?s)(this|super)\\(.*")) at = Math.max(at, end(each));
            after.merge(at, statement, String::concat);
        }
    }

    /** Passes a value through the meter, if it is an object that may have a size. */
    void measure(Tree value, String call, String role) {
        TypeMirror type = typeOf(value);
        boolean isObject = type != null && type.getKind().toString().matches("DECLARED|ARRAY|TYPEVAR|INTERSECTION");
        boolean isFunction = value instanceof LambdaExpressionTree || value instanceof MemberReferenceTree;
        if (!isObject || isFunction) return;
        if (type.toString().matches("java.lang.(Integer|Long|Short|Byte|Character|Boolean|Double)")) return;
        around(value, "Meter348." + role + "(" + line(value) + ", \"" + call + "\", ", ")");
    }

    /** What the present call resolves to, such as java.util.List.remove(int). There is none for the learner's own methods. */
    Optional<String> libraryCall() {
        Element method = trees.getElement(here);
        if (!(method instanceof ExecutableElement)) return Optional.empty();
        var owner = (TypeElement) method.getEnclosingElement();
        boolean isGenerated = trees.getTree(method) == null && method.toString().matches("(equals|hashCode|toString)\\(.*");
        boolean isOwn = trees.getPath(owner) != null;
        if (isOwn && !isGenerated) return Optional.empty();
        String signature = method.getSimpleName() + method.toString().replaceAll("^[^(]*", "");
        return Optional.of((isOwn ? "java.lang.Object" : owner.getQualifiedName()) + "." + signature);
    }

    void measureArguments(List<? extends Tree> arguments, String call) {
        for (Tree each : arguments) measure(each, call, each == arguments.get(0) ? "first" : "other");
    }

    void measureCall(MethodInvocationTree tree, String call) {
        String result = typeOf(tree).toString();
        boolean isStream = result.matches("java.util.stream.\\w*Stream(<.*)?");
        boolean isSource = isStream && !call.matches("java.util.stream.\\w*Stream.(?!range|of|iterate|generate).*");
        if (isSource) around(tree, "", ".peek(item" + end(tree) + "$ -> Meter348.tick(" + line(tree) + "))");
        if (result.matches("java.lang.String|.*\\[]")) measure(tree, call, "result");
        var method = trees.getElement(here);
        if (tree.getMethodSelect() instanceof MemberSelectTree && !method.getModifiers().contains(Modifier.STATIC)) {
            Tree receiver = ((MemberSelectTree) tree.getMethodSelect()).getExpression();
            if (!receiver.toString().endsWith("super")) measure(receiver, call, "receiver");
            else inMethod(call);
        } else if (!method.getModifiers().contains(Modifier.STATIC)) inMethod(call);
        measureArguments(tree.getArguments(), call);
    }

    /** A method reference or an inherited call has no value to measure. It is charged when its method runs. */
    void inMethod(String call) {
        if (end(here.getLeaf()) < 0) return;
        String statement = "Meter348.unseen(" + line(here.getLeaf()) + ", \"" + call + "\");";
        boolean isStored = here.getLeaf() instanceof MemberReferenceTree && !(here.getParentPath().getLeaf() instanceof MethodInvocationTree);
        if (isStored) stored += statement;
        else for (Tree outer : here) if (outer instanceof MethodTree) begin(bodyOf(outer), statement);
    }

    /** Visits each part of the tree before the parts inside it, so that an outer edit encloses an inner one. */
    void visit(TreePath path) {
        here = path;
        Tree tree = path.getLeaf();
        if (tree instanceof AnnotationTree) return;
        if (bodyOf(tree) != null) {
            // How often a hash table calls equals depends on chance collisions, and not on n.
            boolean isEquals = tree instanceof MethodTree && ((MethodTree) tree).getName().contentEquals("equals");
            if (!isEquals) begin(bodyOf(tree), "Meter348.tick(" + line(tree) + ");");
        } else if (tree instanceof MemberReferenceTree) {
            libraryCall().ifPresent(this::inMethod);
        } else if (tree instanceof MethodInvocationTree) {
            libraryCall().ifPresent(call -> measureCall((MethodInvocationTree) tree, call));
        } else if (tree instanceof NewClassTree) {
            libraryCall().ifPresent(call -> measureArguments(((NewClassTree) tree).getArguments(), call));
        } else if (tree instanceof NewArrayTree && !((NewArrayTree) tree).getDimensions().isEmpty()) {
            measure(tree, "new[]", "result");
        } else if (tree instanceof CompoundAssignmentTree || tree instanceof BinaryTree) {
            // Of the operators, only the + that joins strings has an object for its value. Joined literals stay as they are.
            if (!tree.toString().matches("\"[^\"]*\"( \\+ \"[^\"]*\")*")) measure(tree, "+", "result");
        }
        tree.accept(new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree child, Void none) {
                if (child != null) visit(new TreePath(path, child));
                return null;
            }
        }, null);
    }

    static Tree bodyOf(Tree tree) {
        if (tree instanceof MethodTree) return ((MethodTree) tree).getBody();
        if (tree instanceof ForLoopTree) return ((ForLoopTree) tree).getStatement();
        if (tree instanceof EnhancedForLoopTree) return ((EnhancedForLoopTree) tree).getStatement();
        if (tree instanceof WhileLoopTree) return ((WhileLoopTree) tree).getStatement();
        return tree instanceof DoWhileLoopTree ? ((DoWhileLoopTree) tree).getStatement() : null;
    }
}
