package clew.runner.jvm;

import clew.runner.CommandLineContract;
import clew.testing.JavaRunner;
import java.util.List;

class CommandLineTest extends CommandLineContract {
    @Override
    protected List<String> runner() {
        return JavaRunner.command();
    }
}
