package clew.run.cache;

import clew.run.cache.Capacity.Account;
import java.util.concurrent.locks.Condition;
import org.jspecify.annotations.Nullable;

/** What one lease waits for, and what it holds. Only {@link Admission} changes it, under its lock. */
final class Claim {
    @Nullable
    Job<?> job;

    long answerBytes;
    boolean slowAnswer;
    long waitingSince;

    @Nullable
    Condition granted;

    /** Whose processor time it is using, or null between turns. */
    Admission.@Nullable Tier tier;

    Account account = Account.SMALL;
    long bytes;
    long uploadBytes;
    Memory.@Nullable Entry entry;

    /** The key of the job that it is computing for everyone who wants it. */
    @Nullable
    String computing;
}
