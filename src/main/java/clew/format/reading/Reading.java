package clew.format.reading;

import clew.maze.Maze;
import clew.space.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A maze, and how its file was read.
 *
 * @param families the families that the file could be read as, this one among them
 * @param layout how the file was divided into cells, or null where there is one way only
 * @param layouts the ways to choose from, this one among them; empty where there is one way only
 * @param grids where each of the text's grids stands, or null if it has only one
 * @param remarks sentences for the user on what was left out or filled in
 * @param directionOpen whether it is a graph whose file does not say which way its edges run
 * @param search what a save file keeps of its run
 */
public record Reading(
        Maze maze,
        Family family,
        List<Family> families,
        @Nullable Layout layout,
        List<Layout> layouts,
        @Nullable Alternatives<String> grids,
        Ends ends,
        Legend legend,
        List<String> remarks,
        boolean directionOpen,
        SavedSearch search) {

    public Reading {
        families = List.copyOf(families);
        layouts = List.copyOf(layouts);
        remarks = List.copyOf(remarks);
    }

    public Reading(
            Maze maze,
            Family family,
            List<Family> families,
            @Nullable Layout layout,
            List<Layout> layouts,
            @Nullable Alternatives<String> grids,
            Ends ends,
            Legend legend,
            List<String> remarks,
            boolean directionOpen) {
        this(maze, family, families, layout, layouts, grids, ends, legend, remarks, directionOpen, SavedSearch.NONE);
    }

    public Rules rules() {
        return search.rules();
    }

    public Reading withSearch(SavedSearch saved) {
        return new Reading(maze, family, families, layout, layouts, grids, ends, legend, remarks, directionOpen, saved);
    }

    public Reading withRemark(String remark) {
        List<String> more = Stream.concat(Stream.of(remark), remarks.stream()).toList();
        return new Reading(maze, family, families, layout, layouts, grids, ends, legend, more, directionOpen, search);
    }

    /** With one more family on offer. */
    public Reading or(Family other) {
        List<Family> more =
                Stream.concat(families.stream(), Stream.of(other)).distinct().toList();
        return new Reading(maze, family, more, layout, layouts, grids, ends, legend, remarks, directionOpen, search);
    }

    /** Every choice that was made, in sentences. */
    public List<String> notes() {
        return notes(maze);
    }

    /** The same, for this maze with the ends that the user chose. */
    public List<String> notes(Maze used) {
        List<String> notes = new ArrayList<>(remarks);
        legend.sentence().ifPresent(notes::add);
        notes.add(ends.sentence(used));
        return notes;
    }
}
