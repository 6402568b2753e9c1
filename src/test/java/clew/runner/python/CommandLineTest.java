package clew.runner.python;

import clew.runner.CommandLineContract;
import clew.runner.Terminal;
import clew.testing.Needs;
import java.util.List;

class CommandLineTest extends CommandLineContract {
    @Override
    protected List<String> runner() {
        return List.of(Needs.python().toString(), Terminal.PYTHON_RUNNER.toString());
    }
}
