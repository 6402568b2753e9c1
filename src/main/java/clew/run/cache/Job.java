package clew.run.cache;

import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Something to compute and cache, described before any of it is done.
 *
 * @param key equal keys mean equal results
 * @param peak the most heap that computing it takes
 * @param kept the most heap that its result takes
 * @param slow whether it may take long, however little memory it needs
 * @param bytes the heap that a result does take
 */
record Job<T>(String key, long peak, long kept, boolean slow, Supplier<T> compute, ToLongFunction<T> bytes) {}
