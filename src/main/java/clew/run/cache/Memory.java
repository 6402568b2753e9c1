package clew.run.cache;

import clew.run.cache.Capacity.Account;
import java.lang.ref.SoftReference;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Counts the bytes in use, and caches results in the room that is left. A result that some request is using is counted
 * once and cannot be evicted. It is not thread-safe: {@link Admission} guards it.
 */
final class Memory {
    /** An entry's own objects, beside its key and value. */
    private static final int ENTRY_BYTES = 256;

    static final class Entry {
        final Object value;
        long bytes;
        Account account;
        private final String key;
        private int users;

        private Entry(String key, Object value, long bytes, Account account) {
            this.key = key;
            this.value = value;
            this.bytes = bytes + ENTRY_BYTES + key.length();
            this.account = account;
        }
    }

    /**
     * An entry's place in the cache. The JVM may take an entry that no claim refers to, and does so before it fails an
     * allocation. That matters because G1 in JDK 17 never moves a large array: a few cached ones, scattered over a heap
     * that is mostly free, can leave no gap for the next.
     */
    private record Slot(SoftReference<Entry> entry, long bytes, Account account) {}

    private final Capacity capacity;
    private final Map<Account, Long> used = new EnumMap<>(Account.class);
    private final Map<String, Slot> slots = new HashMap<>();
    private final Map<String, Slot> idle = new LinkedHashMap<>(); // the one used longest ago comes first
    private long idleBytes;
    private long idleLargeBytes;

    Memory(Capacity capacity) {
        this.capacity = capacity;
    }

    long free(Account account) {
        return capacity.of(account) - used(account);
    }

    /** Whether there is room for these bytes, and for using the entry too. */
    boolean fits(Account account, long bytes, @Nullable Entry entry) {
        if (entry == null || entry.users > 0) {
            return bytes <= free(account);
        }
        return entry.account == account
                ? bytes + entry.bytes <= free(account)
                : bytes <= free(account) && entry.bytes <= free(entry.account);
    }

    /** Counts more bytes as used, or fewer if the number is negative, and evicts results to make room. */
    void add(Account account, long bytes) {
        used.merge(account, bytes, Long::sum);
        if (bytes > 0) {
            // Large work takes its room from large results first, so that it does not sweep out a class's small runs.
            evictWhile(() -> idleLargeBytes > free(Account.LARGE), slot -> slot.account == Account.LARGE);
            evictWhile(() -> idleBytes + used() > capacity.total(), slot -> true);
        }
    }

    private void evictWhile(BooleanSupplier crowded, Predicate<Slot> candidate) {
        for (var each = idle.entrySet().iterator(); each.hasNext() && crowded.getAsBoolean(); ) {
            Map.Entry<String, Slot> oldest = each.next();
            Slot slot = oldest.getValue();
            if (candidate.test(slot)) {
                slots.remove(oldest.getKey());
                each.remove();
                countIdle(slot, -slot.bytes);
            }
        }
    }

    @Nullable
    Entry find(String key) {
        Slot slot = slots.get(key);
        return slot == null ? null : slot.entry.get();
    }

    /** Caches a new result, of which the caller is the first user. */
    Entry put(String key, Object value, long bytes, Account account) {
        Entry entry = new Entry(key, value, bytes, account);
        slots.put(key, new Slot(new SoftReference<>(entry), entry.bytes, account));
        pin(entry);
        return entry;
    }

    /** Counts an entry that is in use at another size. */
    void resize(Entry entry, long bytes, Account account) {
        add(entry.account, -entry.bytes);
        entry.bytes = bytes + ENTRY_BYTES + entry.key.length();
        entry.account = account;
        slots.put(entry.key, new Slot(new SoftReference<>(entry), entry.bytes, account));
        add(account, entry.bytes);
    }

    void pin(Entry entry) {
        if (entry.users++ == 0) {
            Slot slot = idle.remove(entry.key); // its own, or that of an earlier result which the JVM took
            if (slot != null) {
                countIdle(slot, -slot.bytes);
            }
            add(entry.account, entry.bytes);
        }
    }

    void unpin(Entry entry) {
        if (--entry.users == 0) {
            add(entry.account, -entry.bytes);
            Slot slot = Objects.requireNonNull(slots.get(entry.key));
            idle.put(entry.key, slot);
            countIdle(slot, slot.bytes);
        }
    }

    private void countIdle(Slot slot, long bytes) {
        idleBytes += bytes;
        idleLargeBytes += slot.account == Account.LARGE ? bytes : 0;
    }

    private long used(Account account) {
        return used.getOrDefault(account, 0L);
    }

    long used() {
        return used(Account.SMALL) + used(Account.LARGE) + used(Account.TRANSFERS);
    }

    long idle() {
        return idleBytes;
    }
}
