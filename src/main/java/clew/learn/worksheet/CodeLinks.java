package clew.learn.worksheet;

import clew.generate.level.MeasuredMaze;
import clew.run.address.Address;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.run.address.Watch;
import clew.run.walk.WalkAddress;
import clew.shape.Tiling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a worksheet's QR codes lead.
 *
 * @param base Clew's address for pupils, with no slash at its end
 */
public record CodeLinks(String base) {
    /** The maze to be walked, unless it is too wide for that. The link holds nothing of the answer. */
    @Nullable
    String toWalk(MeasuredMaze puzzle) {
        Tiling cells = puzzle.recipe().cells();
        if (cells.square().isPresent() && Math.max(cells.rows(), cells.cols()) > WalkAddress.MAX_SIDE) {
            return null;
        }
        return base + "/walk?" + address(puzzle).params().query();
    }

    /** The run in the player that gives the key. */
    String toSearch(MeasuredMaze puzzle, Worksheet sheet) {
        SearchOptions options = SearchOptions.parse(
                Params.NONE.and("order", sheet.order().id()), sheet.exercise().solver());
        return base + new Address(address(puzzle), options, Watch.SOLVER).link();
    }

    private static MazeAddress address(MeasuredMaze puzzle) {
        MazeSource source = new MazeSource.Generated(puzzle.recipe());
        List<String> ends =
                puzzle.ends().stream().map(puzzle.recipe().cells()::id).toList();
        return ends.isEmpty()
                ? new MazeAddress(source)
                : new MazeAddress(source, ends.subList(0, 1), ends.subList(1, 2), List.of());
    }
}
