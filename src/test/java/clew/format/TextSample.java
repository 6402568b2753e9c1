package clew.format;

import clew.format.reading.Family;
import java.util.List;

/** A small file of a family, and the maze that it holds in Clew's text. In both, / parts the lines. */
record TextSample(Family family, String lines, String maze) {
    private static final String BLOCKS = "#####/S.#.#/#...G/#####";
    private static final String OPEN = "S.#/#../##G";
    private static final String THIN = "+---+---+---+/| S     |   |/+---+   +   +/|         G |/+---+---+---+";

    static final List<TextSample> ALL = List.of(
            new TextSample(Family.TEXT, "S9G/.#.", "S9G/.#."),
            new TextSample(Family.TEXT, "234/567", "S34/56G"),
            new TextSample(Family.TEXT, "S/./G", "S/./G"),
            new TextSample(Family.TEXT, "S*#/#*./#*G", "S.#/#../#.G"),
            new TextSample(Family.TEXT, "2 3/S.#/#.G", "S.#/#.G"),
            new TextSample(Family.TEXT, "##..##/##..##/##..##", "##S.##/##..##/##.G##"),
            new TextSample(Family.MOVING_AI, "type octile/height 3/width 3/map/.G@/TS./OW.", OPEN),
            new TextSample(Family.GRID, "#####/A # #/#   B/#####", BLOCKS),
            new TextSample(Family.GRID, "#####/S.#.#/#...E/#####", BLOCKS),
            new TextSample(Family.GRID, "█████/S █ █/█   F/█████", BLOCKS),
            new TextSample(Family.GRID, "#####/  # #/#/#####", BLOCKS),
            new TextSample(Family.GRID, "██████████/S   ██  ██/██       G/██████████", BLOCKS),
            new TextSample(Family.GRID, "# # # # #/S . # . #/# . . . G/# # # # #", BLOCKS),
            new TextSample(Family.GRID, "#,#,#,#,#/S,,#,,#/#,,,,G/#,#,#,#,#", BLOCKS),
            new TextSample(Family.GRID, "maze = [/  \"#####\",/  \"S # #\",/  \"#   G\",/  \"#####\",/]", BLOCKS),
            new TextSample(Family.GRID, "grid = [['S','.','#'],['#','.','.'],['#','#','G']]", OPEN),
            new TextSample(Family.GRID, "XXXXX/S X X/X   E/XXXXX", BLOCKS),
            new TextSample(Family.GRID, "*****/S * */*   E/*****", BLOCKS),
            new TextSample(Family.GRID, "#####/S*# #/#***E/#####", BLOCKS),
            new TextSample(Family.GRID, "###  B/#   ##/A ####", "###..G/#...##/S.####"),
            new TextSample(Family.PACMAN, "%%%%%%/%P Go%/%.%%.%/%%%%%%", "######/#S...#/#G##G#/######"),
            new TextSample(Family.CS106B, "--@/@--/@@-", OPEN),
            new TextSample(Family.MATRIX, "[[0,0,1],/ [1,0,0],/ [1,1,0]]", OPEN),
            new TextSample(Family.MATRIX, "int[][] maze = new int[][] {{0,0,1,},{1,0,0},{1,1,0},};", OPEN),
            new TextSample(Family.MATRIX, "int m[3][3] = {/{0,0,1},/{1,0,0},/{1,1,0}/};", OPEN),
            new TextSample(Family.MATRIX, "maze = [ # 1 = wall/['S',0,1], # [top]/[1,0,0],/[1,1,'G']]", OPEN),
            new TextSample(Family.MATRIX, "np.array([[0. 0. 1.]/ [1. 0. 0.]/ [1. 1. 0.]])", OPEN),
            new TextSample(Family.MATRIX, "[[False,False,True],[True,False,False],[True,True,False]]", OPEN),
            new TextSample(Family.MATRIX, "maze = [0 0 1; 1 0 0; 1 1 0]", OPEN),
            new TextSample(Family.MATRIX, "S,0,1/1,0,0/1,1,F", OPEN),
            new TextSample(Family.MATRIX, "S;0;1/;;/1;0;0/1;1;E", OPEN),
            new TextSample(Family.MATRIX, "0\t0\t1/1\t0\t0/1\t1\t0", OPEN),
            new TextSample(Family.MATRIX, "0,1,2/0,0,1/1,0,0/1,1,0", OPEN),
            new TextSample(Family.MATRIX, "3 3/0 0 1/1 0 0/1 1 0", OPEN),
            new TextSample(Family.MATRIX, "S01/100/11G", OPEN),
            new TextSample(Family.LINES, THIN, THIN),
            new TextSample(Family.LINES, "+--+--+--+/      |  |/+--+  +  +/|/+--+--+--+", THIN),
            new TextSample(Family.LINES, "+-+-+-+/|A  | |/+-+ + +/|    B|/+-+-+-+", THIN),
            new TextSample(Family.LINES, "+-------+---+/| @ . . |   |/+---+ . +   +/|     . . $ |/+-----------+", THIN),
            new TextSample(
                    Family.LINES,
                    "  v/+   +---+---+/|       |   |/+---+   +   +/|           |/+---+---+   +/          v",
                    THIN),
            new TextSample(Family.LINES, "  +--+--+--+/>       |  |/  +--+  +  +/  |          >/  +--+--+--+", THIN),
            new TextSample(Family.LINES, "┌───┬─┐/→   │ │/├── ╵ │/│     →/└─────┘", THIN),
            new TextSample(Family.LINES, "╔═══════╦═══╗/║ S     ║   ║/╠═══    ║   ║/║         E ║/╚═══════════╝", THIN),
            new TextSample(Family.LINES, " _____/|_  | |/|_____|", THIN),
            new TextSample(Family.LINES, " __ __ __/|__   |  |/|__ __ __|", THIN),
            new TextSample(
                    Family.LINES,
                    "+--+--+/|  |  |/+  +  +//+--+--+",
                    "+---+---+/|   |   |/+   +   +/| S   G |/+---+---+"),
            new TextSample(
                    Family.MICROMOUSE,
                    "o---o---o---o/|           |/o   o   o   o/|   |   |   |/o   o---o   o/|           |/o---o---o---o",
                    "+---+---+---+/|           |/+   +   +   +/|   | G |   |/+   +---+   +/| S         |/+---+---+---+"),
            new TextSample(
                    Family.JSON,
                    "{\"format\": \"clew-maze\", \"version\": 1, \"rows\": 1, \"cols\": 3, \"walls\": \"block\",/"
                            + "\"start\": [0,2], \"goals\": [[0,0]], \"cells\": [\".4.\"], \"later\": true}",
                    "G4S"));

    String text() {
        return lines.replace('/', '\n') + "\n";
    }
}
