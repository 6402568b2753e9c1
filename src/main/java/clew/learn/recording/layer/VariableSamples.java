package clew.learn.recording.layer;

import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects samples of what each variable holds. It looks at the first few runs of each line and then ever more rarely,
 * so it meets every variable without reading them all at every step.
 */
final class VariableSamples {

    private static final int FIRST_RUNS = 24;
    private static final int MAX_VALUES = 48;
    private static final int MAX_HOLDERS = 6;
    private static final int MAX_PLACES = 300;
    private static final int MAX_FIELD_DEPTH = 3;
    private static final int MAX_FIELDS = 100;
    private static final int MAX_WORK = 400_000;

    /**
     * What one place was seen to hold.
     *
     * @param style that of its names, if it is two numbers
     * @param holders some that had it as a variable or a field
     * @param names its own, and those of the parameters that it is handed to
     */
    record Sighting(
            VariablePath place,
            CellReader.Style style,
            Set<Value> values,
            Set<HeapObject> holders,
            Set<String> names) {}

    private final SourceText source;
    private final boolean yFirst;
    private final Map<VariablePath, Sighting> sightings = new LinkedHashMap<>();
    private final Map<String, List<NameHints.Axes>> partners = new HashMap<>();
    private final Map<Value, VariablePath> met = new HashMap<>(); // each object's first name at this step
    private int work;

    private VariableSamples(SourceText source) {
        this.source = source;
        yFirst = source.writesYFirst();
    }

    /** In the order in which they first appear. */
    static List<Sighting> of(Recording recording, SourceText source) {
        VariableSamples survey = new VariableSamples(source);
        Map<List<Integer>, Integer> runs = new HashMap<>();
        for (int step = 1; step <= recording.total(); step++) {
            Moment moment = recording.moment(step);
            int run = runs.merge(List.of(moment.call().file(), moment.line()), 1, Integer::sum);
            int often = survey.work < MAX_WORK / 2 ? FIRST_RUNS : 2;
            if (survey.work < MAX_WORK && (run <= often || Integer.bitCount(run) == 1)) {
                recording.seek(step);
                survey.look(recording.scopes());
            }
        }
        recording.seek(recording.total());
        return survey.withoutAliases();
    }

    /** Outermost first, so that a list that is handed to a function keeps the name that it had. */
    private void look(List<HeapObject> scopes) {
        met.clear();
        for (int i = scopes.size() - 1; i >= 0; i--) {
            lookInto(scopes.get(i), VariablePath.SCOPE, false);
        }
    }

    /** A node's own numbers and its parent are not layers, but a collection in it may be. */
    private void lookInto(HeapObject holder, VariablePath place, boolean isNode) {
        holder.entries().limit(MAX_FIELDS).forEach(field -> {
            work++;
            Value value = field.value();
            if (value instanceof Value.Num) {
                if (!isNode) {
                    lookForPartner(holder, place, field);
                }
            } else if (!isNode || (value instanceof HeapObject && CellReader.exact(value) == null)) {
                see(holder, place.field(field.name()), value);
            }
        });
    }

    private void lookForPartner(HeapObject holder, VariablePath place, HeapObject.Entry field) {
        if (partners.size() > MAX_PLACES * 10) {
            return;
        }
        for (NameHints.Axes axes : partners.computeIfAbsent(field.name(), this::partners)) {
            if (holder.get(axes.second()) instanceof Value.Num second) {
                if (yFirst && axes.style() == CellReader.Style.X_Y) {
                    // The two numbers are put in the order that the program's tuples have.
                    VariablePath both = place.field(axes.second()).with(field.name());
                    note(holder, both, CellReader.Style.UNNAMED, new Value.Tuple(List.of(second, field.value())));
                } else {
                    VariablePath both = place.field(field.name()).with(axes.second());
                    note(holder, both, axes.style(), new Value.Tuple(List.of(field.value(), second)));
                }
                return;
            }
        }
    }

    /** Two numbers that index a grid are a cell, whatever their names. */
    private List<NameHints.Axes> partners(String name) {
        List<NameHints.Axes> axes = new ArrayList<>(NameHints.partners(name));
        String column = source.columnOf(name);
        if (column != null && !NameHints.arePartners(name, column)) {
            axes.add(new NameHints.Axes(name, column, CellReader.Style.INDEXES));
        }
        return axes;
    }

    private void see(HeapObject holder, VariablePath place, Value value) {
        boolean isCell = CellReader.exact(value) != null;
        if (value instanceof Value.Word && !isCell) {
            return;
        }
        VariablePath earlier = value instanceof HeapObject ? met.putIfAbsent(value, place) : null;
        boolean isNew = earlier == null;
        if (isCell || isNew) {
            note(holder, place, CellReader.Style.UNNAMED, value);
        }
        Sighting named = sightings.get(isNew ? place : earlier);
        if (named != null && named.names.size() < MAX_HOLDERS) {
            named.names.add(place.last());
        }
        if (isNew
                && value instanceof HeapObject object
                && object.kind() == HeapObject.Kind.OBJECT
                && place.path().size() < MAX_FIELD_DEPTH) {
            lookInto(object, place, isCell);
        }
    }

    private void note(HeapObject holder, VariablePath place, CellReader.Style style, Value value) {
        Sighting sighting = sightings.get(place);
        if (sighting == null && sightings.size() < MAX_PLACES) {
            sighting = new Sighting(place, style, new LinkedHashSet<>(), new LinkedHashSet<>(), new HashSet<>());
            sightings.put(place, sighting);
        }
        // Hashing a long tuple at every look would cost its length each time.
        if (sighting != null && sighting.values.size() < MAX_VALUES) {
            work += value instanceof Value.Tuple ? value.items().size() / 8 : 0;
            sighting.values.add(value);
            if (sighting.holders.size() < MAX_HOLDERS) {
                sighting.holders.add(holder);
            }
        }
    }

    /** While it is being made, an object has no name but "self". That name is dropped if it gets another. */
    private List<Sighting> withoutAliases() {
        Set<Value> named = new HashSet<>();
        sightings.values().stream().filter(each -> !isOwn(each.place)).forEach(each -> named.addAll(each.values));
        return sightings.values().stream()
                .filter(each -> !isOwn(each.place) || !isAlias(each, named))
                .toList();
    }

    private static boolean isAlias(Sighting own, Set<Value> named) {
        return own.place.path().size() == 1
                || named.containsAll(own.values)
                || (own.values.size() > 2 && own.values.stream().allMatch(value -> CellReader.exact(value) != null));
    }

    private static boolean isOwn(VariablePath place) {
        return Set.of("self", "this").contains(place.path().get(0));
    }
}
