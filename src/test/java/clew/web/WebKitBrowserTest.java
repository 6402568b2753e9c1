package clew.web;

import clew.testing.driver.Driver;
import clew.testing.driver.WebKit;
import java.nio.file.Path;

class WebKitBrowserTest extends OtherBrowserContract {
    @Override
    Driver start(Path home) {
        return new WebKit(home);
    }
}
