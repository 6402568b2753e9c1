package clew.learn.testing;

import clew.learn.check.Programs;
import clew.learn.check.Spot;
import java.util.List;

/** What a search has to print. */
record Searched(List<Spot> visits, List<Spot> path, List<Programs.Event> events) {}
