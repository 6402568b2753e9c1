package clew.solve;

import clew.shape.Graph;
import clew.space.Problem;
import clew.trace.Run;
import clew.view.View;
import java.util.stream.IntStream;

/** Depth-first search as two functions that call each other. The route is collected as the calls return. */
public final class Unwinding extends DepthFirst {
    public Unwinding(Run run, Problem problem) {
        super(run, problem);
    }

    @Override
    Solution arrive() {
        while (!path.isEmpty()) {
            route.push(path.peek());
            step("unwind", path.peek());
            path.pop();
        }
        return done(route.get(0));
    }

    @Override
    int pathLength(View view) {
        return path.size() + route.size() - (view.at("unwind") ? 1 : 0);
    }

    @Override
    void showStack(View view) {
        view.calls(
                "Call stack, top first",
                () -> calls(view),
                () -> IntStream.range(0, calls(view)).mapToObj(below -> call(calls(view) - 1 - below)),
                () -> IntStream.range(0, calls(view)).map(below -> path.get((calls(view) - 1 - below) / 2)));
    }

    /** Each cell of the path has a call of enter and, above it, one of explore; the last may have only the first. */
    private int calls(View view) {
        boolean inEnter = view.at("start") || view.at("move") || view.at("unwind");
        return 2 * path.size() - (inEnter ? 1 : 0);
    }

    private String call(int depth) {
        return (depth % 2 == 0 ? "enter" : "explore") + bracketed(space.name(path.get(depth / 2)));
    }

    private String bracketed(String name) {
        return !name.startsWith("(") || !name.endsWith(")") || shape instanceof Graph ? "(" + name + ")" : name;
    }
}
