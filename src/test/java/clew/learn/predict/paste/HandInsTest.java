package clew.learn.predict.paste;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import java.net.URLEncoder;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandInsTest {
    private static final String FIRST =
            "https://school.example/mazes/predict?rows=4&cols=6&seed=6&goal=3,4&answers=1.7&show=review";
    private static final String SECOND = "http://10.0.0.2:8080/predict?maze=Ab-_c&solver=dfs&answers=5.12";

    /** In a paste and in what is read from it, {@code $1} and {@code $2} stand for the links. */
    private static List<String> read(String paste) {
        return HandIns.read(paste.replace("$1", FIRST).replace("$2", SECOND)).handIns().stream()
                .map(handIn -> handIn.name() + " = "
                        + handIn.link().replace(FIRST, "$1").replace(SECOND, "$2"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ada Ö $1\nBo $2",
                "$1 Ada Ö\n$2 Bo\n",
                "Ada Ö\t$1\r\n\t\r\nBo\t$2\r\n",
                "\uFEFFName,Review link\r\nAda Ö,$1\r\n,\r\nBo,$2\r\n",
                "sep=;\nLink;Student\n$1;Ada Ö\n$2;Bo",
                "$1,Ada Ö\r$2,Bo",
                "\"Ada Ö\",\"$1\"\n\"Bo\",\"$2\"",
                "\"$1\";\"Ada Ö\"\n'$2' Bo",
                "\"Ada\nÖ\"\t$1\nBo\t$2",
                "Ada\tÖ,$1\nBo,$2",
                "Ada Ö: <$1>\nBo - $2.",
                "1. Ada Ö ($1).\n2. Bo → “$2”!",
                "- $1 (Ada Ö)\n- $2 – Bo",
                "$1: Ada Ö\n$2. Bo",
                "Ada Ö\n$1\n\nBo:\n\n  $2.",
                "> Ada Ö\n> $1\n>\n> Bo\n> $2",
                "Links\n$1\nAda Ö\n$2\nBo",
                "Ada Ö\n$1\nBo $2",
                "Ada Ö $1 Bo $2",
                "$1 Ada Ö, $2 Bo",
                "Ada Ö,$1,Bo,$2",
                "| Name | Link |\n|---|---|\n| Ada Ö | $1 |\n| Bo | $2 |",
                "[Ada Ö]($1)\nBo [$2]($2)",
                "Ada Ö $1<$1>\nBo <$2|$2>",
                "\u200EAda\u00A0Ö\u00A0**$1**\nBo `$2#main`"
            })
    void namesGoWithTheirLinks(String paste) {
        assertThat(read(paste)).containsExactly("Ada Ö = $1", "Bo = $2");
    }

    @Test
    void aLinkIsMendedAfterMailHasHadIt() {
        String encoded = URLEncoder.encode(FIRST, UTF_8);
        assertThat(List.of(
                        FIRST.replace("&", "&amp;"),
                        FIRST.replace("&", "\u200B&"),
                        FIRST.replace("seed", "se\ned").replace("goal", "\ngoal"),
                        "<" + FIRST.replace("1.7", "1\n> .7") + ">",
                        "https://links.mail.example/?url=" + encoded + "&data=05%7C02&reserved=0",
                        "https://search.example/url?q="
                                + encoded.replace("%3A", ":").replace("%2F", "/") + "&sa=D"))
                .allSatisfy(link -> assertThat(read("Ada " + link + "\nBo $2")).containsExactly("Ada = $1", "Bo = $2"));
        assertThat(read("Ada localhost:8080/predict?answers=1"))
                .containsExactly("Ada = localhost:8080/predict?answers=1");
    }

    @Test
    void aLinkIsMendedWhereverItsAnswersAreWrapped() {
        String link = SECOND + ".7.10.3";
        for (int at = link.indexOf("answers") + 1; at < link.length(); at++) {
            for (String wrap : List.of("\n", "\r\n> ")) {
                assertThat(read("Ada " + link.substring(0, at) + wrap + link.substring(at) + "\nBo $1"))
                        .containsExactly("Ada = $2.7.10.3", "Bo = $1");
            }
        }
        assertThat(read("$2\n17\n$2\n18")).containsExactly("17 = $2", "18 = $2");
        assertThat(read("17\n$2\n18\n$2")).containsExactly("17 = $2", "18 = $2");
        assertThat(read("1. Ada\n$2\n2. Bo\n$2")).containsExactly("Ada = $2", "Bo = $2");
    }

    @Test
    void aLinkInMailIsItsSenders() {
        String mail = """
                From: Ada Ö <ada@school.example>
                Subject: homework

                Here is my link:
                $1
                and a better one $2
                Thanks, Ada
                > From: "Ray, Bo" [mailto:bo@school.example]
                > Link: $2
                Cy: $1
                Von: <di@school.example>
                I forgot.
                From: A Tutor
                Ed $1
                Flo van Dam $2
                """;

        assertThat(read(mail))
                .containsExactly(
                        "Ada Ö = $1",
                        "Ada Ö = $2",
                        "Ray, Bo = $2",
                        "Cy = $1",
                        "di@school.example = ",
                        "Ed = $1",
                        "Flo van Dam = $2");
        assertThat(HandIns.read(mail.replaceAll("\\$\\d", SECOND)).leftOut()).isEqualTo(4);
    }

    @Test
    void aHeaderSaysWhichColumnsAreTheName() {
        assertThat(read("Time\tEmail\tName\tLink\n10:01\ta@b.example\tÖ, Ada\t$1\n10:02\tb@b.example\tBo\t\nCy\t$2"))
                .containsExactly("Ö, Ada = $1", "Bo = ", "Cy = $2");
        assertThat(read("Student,First name,Link,Last name\n17,Ada,$1,Ö\n18,,$2,"))
                .containsExactly("Ada Ö = $1", "18 = $2");
    }

    @Test
    void everyOtherColumnIsKeptAsTheName() {
        assertThat(read("\"Ö, Ada \"\"A\"\"\",007,$1,late\n=1+1\t$2\t<b>\n$2,17"))
                .containsExactly("Ö, Ada \"A\", 007, late = $1", "=1+1, <b> = $2", "17 = $2");
    }

    @Test
    void aNameIsNotGivenToSomeoneElsesLink() {
        assertThat(read("Ada\t\n\t$1")).containsExactly("Ada = ", " = $1");
        assertThat(read("Ada\nBo\n$1\n$2\nCy")).containsExactly("Ada = ", "Bo = $1", " = $2", "Cy = ");
        assertThat(read("Ada\nBo $1")).containsExactly("Ada = ", "Bo = $1");
        assertThat(read("$2\n1234\n$1")).containsExactly(" = $2", "1234 = $1");
        assertThat(read("$2\nid=7 $1")).containsExactly(" = $2", "id=7 = $1");
        assertThat(read("Ada $1 $2 Bo $1")).containsExactly("Ada = $1", " = $2", "Bo = $1");
        assertThat(read("Ada: $1 and $2")).containsExactly("Ada = $1", "Ada = $2");
    }

    @Test
    void linesAreCountedAsTheTeacherSeesThem() {
        assertThat(HandIns.read("Name\r\n\r\nAda\r\n" + FIRST + "\r\nBo\t").handIns())
                .extracting(HandIn::line)
                .containsExactly(4, 5);
    }

    @Test
    void theLimitIsAsStated() {
        assertThat(read("Ada\n$1\n".repeat(1000))).hasSize(1000);
        for (String paste :
                List.of("$1\n".repeat(1001), "$1 $2 ".repeat(501), "x\n".repeat(5001), "x".repeat(2_000_001))) {
            assertThatThrownBy(() -> read(paste)).isInstanceOf(Refusal.class).hasMessageContaining(HandIns.LIMIT);
        }
    }

    @Test
    void noPasteBreaksTheReader() {
        List<String> pieces = List.of(
                "$1",
                "$2",
                "http://",
                "/predict?",
                "\"",
                "'",
                ",",
                ";",
                "\t",
                "\n",
                " ",
                "<",
                ">",
                ".",
                "a=",
                "&",
                "%",
                "?url=http",
                "😀",
                "-",
                "|");
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            String paste =
                    random.ints(12, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
            assertThat(read(paste)).as(paste).hasSizeLessThanOrEqualTo(12);
        }
        Stream.of("a", "http://", "/predict", "&a=1", "(", "- ", "\"", "%41", "?url=http")
                .map(piece -> "http://a/predict?" + piece.repeat(300_000 / piece.length()))
                .forEach(paste -> assertThat(read(paste).get(0).indexOf(" = ")).isBetween(0, 200));
    }
}
