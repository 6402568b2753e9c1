package clew.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Recordings that no runner made: short ones written by hand, and the hungriest that fit the limits. */
public final class Recordings {
    private static final String BEGIN = "['call','p.py',0,1],1,";

    private Recordings() {}

    /** Events are written with single quotes. The program has twenty lines. */
    public static byte[] of(String events) {
        return of(events, "finished");
    }

    public static byte[] of(String events, String reason) {
        return ("{'version':1,'language':'python','files':[{'name':'p.py','text':'" + "pass\\n".repeat(20)
                        + "'}],'events':[" + events + "],'end':{'reason':'" + reason + "','message':''}}")
                .replace('\'', '"')
                .getBytes(UTF_8);
    }

    /** A breadth-first search of an open room, as far as so many bytes reach. */
    public static byte[] search(int side, int bytes) {
        StringBuilder events = new StringBuilder(BEGIN + "['new',1,'list','deque'],['global','queue',{'ref':1}],"
                + "['splice',1,0,0,[[0,0]]],['new',2,'set','set'],['global','seen',{'ref':2}],['put',2,[0,0],null],"
                + "['global','maze',[" + repeat(side, row -> "'" + (row == 0 ? "S" : ".") + ".".repeat(side - 1) + "'")
                + "]],");
        int waiting = 1;
        for (int sum = 0; sum <= 2 * side - 2; sum++) {
            for (int row = Math.max(0, sum - side + 1);
                    row <= Math.min(sum, side - 1) && events.length() < bytes;
                    row++) {
                int col = sum - row;
                events.append("2,['splice',1,0,1,[]],['var','r',%d],['var','c',%d],3,4,3,4,".formatted(row, col));
                waiting--;
                if (row == 0 && col + 1 < side) {
                    events.append(push(waiting++, row, col + 1));
                }
                if (row + 1 < side) {
                    events.append(push(waiting++, row + 1, col));
                }
            }
        }
        return of(events + "['return']");
    }

    private static String push(int at, int row, int col) {
        return "5,['splice',1,%d,0,[[%d,%d]]],6,['put',2,[%2$d,%3$d],null],".formatted(at, row, col);
    }

    /** Each is hard on another part of Clew. They are about so many bytes long, or as long as a limit lets them be. */
    public static Map<String, byte[]> hungriest(int bytes) {
        String list = BEGIN + "['new',1,'list','list'],['global','queue',{'ref':1}],";
        Map<String, byte[]> all = new LinkedHashMap<>();
        all.put("a long search", search(500, bytes));
        all.put("bare lines", of(BEGIN + repeat(bytes / 2, i -> "" + (1 + i % 9))));
        all.put(
                "a long list of cells",
                of(list + "['splice',1,0,0,[" + repeat(bytes / 10, Recordings::cell) + "]],2,3"));
        all.put("a long list of zeros", of(list + "['splice',1,0,0,[" + repeat(bytes / 2, i -> "0") + "]],2,3"));
        all.put(
                "a long tuple",
                of(BEGIN + "['var','path',[" + repeat(bytes / 20, Recordings::cell) + "]]," + lines(bytes / 6)));
        all.put("empty objects", of(BEGIN + repeat(bytes / 25, i -> "['new'," + (i + 1) + ",'map','d']")));
        all.put(
                "many variables",
                of(BEGIN + repeat(bytes / 32, i -> "['var','r" + i + "'," + cell(i) + "]," + (1 + i % 20))));
        all.put("many calls", of(BEGIN + repeat(bytes / 50, i -> "['call','f',0,2],['var','p',[0,1]],['return',0]")));
        all.put(
                "deep calls",
                of(BEGIN + repeat(1050, i -> "['call','f" + i + "',0,2],['var','p'," + cell(i) + "]") + ","
                        + lines(bytes / 3)));
        all.put(
                "a long list that shifts",
                of(list + "['splice',1,0,0,[" + repeat(bytes / 40, Recordings::cell) + "]],"
                        + repeat(bytes / 70, i -> "2,['splice',1,0,1,[]],3,['splice',1,0,0,[" + cell(i) + "]]")));
        all.put(
                "one list under many names",
                of(list + "['splice',1,0,0,[" + repeat(bytes / 40, Recordings::cell) + "]],"
                        + repeat(200, i -> "2,['var','v" + i + "',{'ref':1}],3,['var','v" + i + "']")));
        all.put(
                "many large grids",
                of(list + "['splice',1,0,0,[" + repeat(500, i -> "" + i % 2) + "]],"
                        + repeat(
                                Math.min(60, bytes / 6000),
                                i ->
                                        "['new',%d,'list','list'],['splice',%1$d,0,0,[%s]],['var','grid%1$d',{'ref':%1$d}],2"
                                                .formatted(i + 2, repeat(500, row -> "{'ref':1}")))));
        all.put(
                "a row that is written whole",
                of(list
                        + "['splice',1,0,0,[0,0,0]],['new',2,'list','list'],['splice',2,0,0,[{'ref':1},{'ref':1}]],['var','maze',{'ref':2}],2,"
                        + "['splice',1,0,3,[" + repeat(2000, i -> "0") + "]],"
                        + repeat(
                                bytes / 4100,
                                i -> "3,['splice',1,0,2000,[" + repeat(2000, col -> "" + (1 - i % 2)) + "]]")));
        all.put(
                "many long tuples",
                of(BEGIN
                        + repeat(
                                30,
                                i -> "['var','p" + i + "',["
                                        + repeat(bytes / 200, cell -> "[" + i % 9 + "," + cell % 9 + "]") + "]]")
                        + ",2,3"));
        all.put("much output", of(BEGIN + repeat(bytes / 1020, i -> "2,['print','" + "<".repeat(1000) + "']")));
        return all;
    }

    private static String cell(int number) {
        return "[" + number / 900 + "," + number % 900 + "]";
    }

    private static String lines(int count) {
        return repeat(count, i -> "" + (1 + i % 20));
    }

    private static String repeat(int count, IntFunction<String> each) {
        return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining(","));
    }
}
