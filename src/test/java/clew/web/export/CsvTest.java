package clew.web.export;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "+ada",
                "-5",
                "@bo",
                "\tcy",
                " =A1",
                "＝A1",
                "007",
                "3/4",
                "1.50",
                "2026-01-02",
                "1e5",
                "12:30",
                "3 pm",
                "May 5",
                "1-mar",
                "TRUE",
                "50%",
                "123456789012345678"
            })
    void whatASpreadsheetWouldChangeIsKeptAsText(String name) {
        assertThat(Csv.text(name)).isEqualTo("'" + name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ada", "May", "s007", "e5", "3a", "20261234", "Zoë O'Neil", "a=b", "team-3/4", "李"})
    void anyOtherNameIsUnchanged(String name) {
        assertThat(Csv.text(name)).isEqualTo(name);
    }
}
