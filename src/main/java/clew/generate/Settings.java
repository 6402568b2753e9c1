package clew.generate;

/**
 * What a generator is given.
 *
 * @param loops the percentage of dead ends to open
 * @param terrain the percentage of the floor that costs more than 1
 * @param rule how the growing tree picks its cell
 * @param density the percentage of obstacles that scatter places
 */
public record Settings(RoomLayout layout, long seed, int loops, int terrain, GrowthRule rule, int density) {}
