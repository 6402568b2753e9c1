package clew.format.text;

import clew.Refusal;
import clew.format.legend.Evidence;
import clew.format.legend.Legends;
import clew.format.legend.MatrixEvidence;
import clew.format.legend.OnesQuestion;
import clew.format.legend.ReadyLegend;
import clew.format.legend.SymbolGrid;
import clew.format.legend.UnclearLegend;
import clew.format.reading.Alternatives;
import clew.format.reading.Cell;
import clew.format.reading.Draft;
import clew.format.reading.Family;
import clew.format.reading.Layout;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.reading.Role;
import clew.shape.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a table of symbols as a maze of blocks, by a family's ready legend or by one that its evidence proposes. */
final class GridReader {
    private final ReadOptions options;
    private final List<String> notes;
    private final boolean couldBeWide;
    private final boolean wide;
    private final boolean plain;
    private final SymbolGrid grid;

    /** @param notes what has been left out so far, to which it adds */
    GridReader(Table table, Alphabet alphabet, ReadOptions options, List<String> notes) {
        this.options = options;
        this.notes = notes;
        WideCells pairs = WideCells.of(table);
        couldBeWide = pairs.isPossible();
        wide = options.layout() == Layout.DOUBLE
                ? table.isCharacters()
                : options.layout() != Layout.SINGLE && couldBeWide && pairs.isLikely();
        plain = table.form() == Table.Form.BARE && !wide;
        if (wide) {
            notes.add("Each cell is drawn two characters wide, and was read as one cell.");
        }
        grid = symbols(wide ? pairs.halved() : table, alphabet);
    }

    /**
     * The table as a rectangle of symbols. Short rows of characters are padded with floor, since editors trim the
     * spaces at their ends. In any other table a row of another length is refused.
     */
    private SymbolGrid symbols(Table table, Alphabet alphabet) {
        CharacterCounts cells = new CharacterCounts(table.rows());
        boolean numbers = 3 * cells.count(Character::isDigit) > cells.total() - cells.of(' ');
        boolean pads = table.isCharacters() && cells.count(" #█") > 0 && !numbers;
        int width = pads ? table.width() : table.usualWidth();
        table.rows().stream().filter(row -> row.length() != width).findFirst().ifPresent(row -> {
            if (!pads) {
                throw row.refusal("has a row of %d %s where other rows have %d. Every row must be the same length."
                        .formatted(row.length(), row.length() == 1 ? "cell" : "cells", width));
            }
            notes.add("Line " + row.number() + " is shorter than the longest. Short lines end in floor.");
        });
        Grid size = new Grid(table.rows().size(), width);
        return new SymbolGrid(
                size, cell -> alphabet.symbol(table.rows().get(size.row(cell)).at(size.col(cell))));
    }

    /** @param drawn whether it could be read as a line drawing too */
    Reading read(Surroundings around, @Nullable Alternatives<String> grids, boolean drawn) {
        StatedEnds stated = new StatedEnds(around, grid.grid(), notes);
        Map<String, Role> known = new HashMap<>(options.roles());
        // What the user says of wall or floor outweighs what the text says.
        boolean groundIsOpen = options.ones() == null
                && !known.containsValue(Role.WALL)
                && !known.containsKey("0")
                && !known.containsKey("1");
        Predicate<Role> unsaid = role -> role == Role.WALL
                ? groundIsOpen
                : !options.roles().containsValue(Role.START) && !options.roles().containsValue(Role.GOAL);
        StatedRoles.in(around, grid, unsaid, notes).forEach(known::putIfAbsent);
        if (groundIsOpen && !known.containsValue(Role.WALL)) {
            OnesQuestion.floorUnder(stated.everyMeaning(), grid)
                    .ifPresent(floor -> known.putIfAbsent(floor, Role.FLOOR));
        }
        Optional<ReadyLegend> ready = readyLegend();
        ready.ifPresent(legend -> known.putAll(Legends.overridden(legend.roles(grid), grid.own(known))));
        Map<String, Role> roles = Evidence.propose(grid, known, options.ones());
        Optional<OnesQuestion> ones =
                options.ones() == null ? OnesQuestion.about(grid, roles, known.keySet()) : Optional.empty();

        Draft draft = Legends.draft(grid, roles, options, List.of());
        List<Cell> statedCells = draft.isMarked() ? List.of() : stated.cells();
        ones.ifPresent(question -> question.askIfOnOnes(statedCells, !stated.areBlocked(draft)));
        Optional<String> doubt = stated.place(draft);
        if (doubt.isPresent() && options.ends().size() < statedCells.size()) {
            throw new UnclearLegend(doubt.get(), "the parameters start and goal", grid, grid.legend(roles));
        }
        Stream.concat(notes.stream(), around.notes().stream()).forEach(draft::note);
        draft.layout(
                wide ? Layout.DOUBLE : Layout.SINGLE,
                couldBeWide || wide ? List.of(Layout.SINGLE, Layout.DOUBLE) : List.of());
        draft.grids(grids);
        Family family = options.family() == null
                ? ready.map(ReadyLegend::family).orElseGet(() -> family(roles))
                : Family.parse(options.family());
        Reading reading = draft.finish(family, families(family, drawn));
        List<Cell> named = options.ends().isEmpty() ? statedCells : options.ends();
        return ones.flatMap(question -> question.askIfDoubtful(reading.maze(), named))
                .map(reading::withRemark)
                .orElse(reading);
    }

    private Optional<ReadyLegend> readyLegend() {
        if (options.family() == null) {
            return ReadyLegend.recognise(grid);
        }
        Family family = Family.parse(options.family());
        Optional<ReadyLegend> ready = ReadyLegend.of(family);
        if (ready.isPresent()
                && 2 * ready.get().roles(grid).size() <= grid.symbols().size()) {
            throw new Refusal("Too few symbols of this grid belong to the family “" + family.label() + "”.");
        }
        return ready;
    }

    private Family family(Map<String, Role> roles) {
        return plain && ReadyLegend.TEXT.roles(grid).equals(roles) ? Family.TEXT : general();
    }

    private Family general() {
        return MatrixEvidence.isMatrix(grid) ? Family.MATRIX : Family.GRID;
    }

    private List<Family> families(Family taken, boolean drawn) {
        return Stream.concat(
                        ReadyLegend.familiesThatExplain(grid).stream(),
                        Stream.of(taken, general(), drawn ? Family.LINES : taken))
                .distinct()
                .sorted()
                .toList();
    }
}
