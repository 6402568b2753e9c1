package clew.web;

import clew.testing.driver.Driver;
import clew.testing.driver.Firefox;
import java.nio.file.Path;

class FirefoxBrowserTest extends OtherBrowserContract {
    @Override
    Driver start(Path home) {
        return new Firefox(home);
    }
}
