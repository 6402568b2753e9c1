package clew.play.lease;

import clew.play.lease.Capacity.Account;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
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
        final long bytes;
        final Account account;
        private final String key;
        private int users;

        private Entry(String key, Object value, long bytes, Account account) {
            this.key = key;
            this.value = value;
            this.bytes = bytes + ENTRY_BYTES + key.length();
            this.account = account;
        }
    }

    private final Capacity capacity;
    private final Map<Account, Long> used = new EnumMap<>(Account.class);
    private final Map<String, Entry> entries = new HashMap<>();
    private final Set<Entry> idle = new LinkedHashSet<>(); // the one used longest ago comes first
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
            evictWhile(() -> idleLargeBytes > free(Account.LARGE), entry -> entry.account == Account.LARGE);
            evictWhile(() -> idleBytes + used() > capacity.total(), entry -> true);
        }
    }

    private void evictWhile(BooleanSupplier crowded, Predicate<Entry> candidate) {
        for (Iterator<Entry> oldest = idle.iterator(); oldest.hasNext() && crowded.getAsBoolean(); ) {
            Entry entry = oldest.next();
            if (candidate.test(entry)) {
                oldest.remove();
                entries.remove(entry.key);
                countIdle(entry, -entry.bytes);
            }
        }
    }

    @Nullable
    Entry find(String key) {
        return entries.get(key);
    }

    /** Caches a new result, of which the caller is the first user. */
    Entry put(String key, Object value, long bytes, Account account) {
        Entry entry = new Entry(key, value, bytes, account);
        entries.put(key, entry);
        pin(entry);
        return entry;
    }

    void pin(Entry entry) {
        if (entry.users++ == 0) {
            if (idle.remove(entry)) {
                countIdle(entry, -entry.bytes);
            }
            add(entry.account, entry.bytes);
        }
    }

    void unpin(Entry entry) {
        if (--entry.users == 0) {
            add(entry.account, -entry.bytes);
            idle.add(entry);
            countIdle(entry, entry.bytes);
        }
    }

    private void countIdle(Entry entry, long bytes) {
        idleBytes += bytes;
        idleLargeBytes += entry.account == Account.LARGE ? bytes : 0;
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
