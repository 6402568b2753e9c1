package clew.learn.gallery;

import clew.draw.Looks;
import clew.draw.Palette;
import clew.draw.Picture;
import clew.draw.Thumbnail;
import clew.format.MazeReader;
import clew.format.reading.ReadOptions;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.trace.Budget;
import clew.trace.Trace;
import clew.trace.listing.Resources;
import clew.view.Cursor;
import clew.view.Window;
import java.util.List;

/**
 * An example under the first page's player.
 *
 * @param link where it runs, from the application's root
 * @param code the lines that stand above its picture, of which the middle one is current; most have none
 */
public record Showcase(String id, String title, String text, String link, Picture picture, List<String> code) {
    private static final int THE_END = Integer.MAX_VALUE;

    public static List<Showcase> all() {
        Address round = generated("shape=round&rows=5&seed=3&solver=bfs&watch=distances");
        Address hexagons = generated("shape=hex&rows=9&cols=8&mask=circle&seed=5&solver=dfs-unwind");
        Address keys = generated("rows=6&cols=6&seed=8&keys=1&solver=dfs");
        Address town = Address.parse(
                Params.parse("start=S&goal=G&solver=dijkstra"),
                MazeSource.of(MazeReader.read(Resources.text("gallery/town.dot"), ReadOptions.DEFAULT)
                        .maze()));
        Address heart = generated("rows=13&cols=13&mask=heart&seed=4&goal=11,6&solver=dfs");
        return List.of(
                watched("round", "Round maze", "See distance spread from the centre like a wave.", round, THE_END),
                watched("hex", "Hexagons", "Six ways out of every cell, and the same algorithm.", hexagons, THE_END),
                watched("keys", "Keys and doors", "Fetch the key first, or the way stays shut.", keys, 8),
                watched("town", "A road map", "No walls at all: find the quickest drive across town.", town, THE_END),
                new Showcase(
                        "walk",
                        "Walk it yourself",
                        "Trace a way through, then see how a solver does it.",
                        "/walk?" + heart.maze().params().query(),
                        pictured(heart, trace(heart), 22),
                        List.of()),
                recorded());
    }

    private static Address generated(String query) {
        Params params = Params.parse(query);
        return Address.parse(params, MazeSource.Generated.parse(params));
    }

    /** Its link opens the pictured step, and asks the page to play the run unless motion is reduced. */
    private static Showcase watched(String id, String title, String text, Address run, int step) {
        Trace<?> trace = trace(run);
        String link = run.link() + "&step=" + trace.clamp(step) + "#autoplay";
        return new Showcase(id, title, text, link, pictured(run, trace, step), List.of());
    }

    private static Trace<?> trace(Address run) {
        return run.playable().program().apply(maze -> maze.load(Budget.DEFAULT)).trace();
    }

    private static Picture pictured(Address run, Trace<?> trace, int step) {
        Cursor cursor = new Cursor(trace).seek(trace.clamp(step));
        Looks looks = Looks.of(
                cursor.board(Window.whole(cursor.view().shape())), cursor.view().walls());
        return Thumbnail.of(looks, cursor.view()).picture(run.title());
    }

    private static Showcase recorded() {
        RecordedExample example = RecordedExample.read();
        return new Showcase(
                "code",
                "Watch your own code",
                "Run your solver, and see its variables move.",
                "/code/run?recording=example",
                new Thumbnail(Looks.of(example.maze(), example.painter()), Palette.USUAL).picture("A recorded program"),
                example.lines(1));
    }
}
