/* It is linked with --wrap, so that each call to an allocator comes here first. */
#include "creatures.h"

#include "combat/simulate.h"

static int allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
#define COUNTED(name, parameters, arguments) \
    void *__real_##name parameters;          \
    void *__wrap_##name parameters;          \
    void *__wrap_##name parameters           \
    {                                        \
        allocations++;                       \
        return __real_##name arguments;      \
    }

COUNTED(arena_alloc, (Arena * from, size_t size), (from, size))
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *block, size_t size), (block, size))
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

enum {
    ROOM = 8,
    RUNS = 300,
};

static Fighter *enlist(Fight *fight, Side side, Creature creature, const char *abilities)
{
    give(&creature, "Longsword", PLACE_MAIN_HAND);
    creature.words.abilities = abilities;
    ProfileSource source = {fight->count + 1, "Somebody", side == SIDE_PARTY,
                            .creature = &creature};
    Fighter *fighter = fight_add(arena, fight, profile_new(arena, rules, &source), side);
    fighter_refresh(fight, fighter);
    return fighter;
}

/* Two fights in a row, with spells, auras, shots in flight and healing. */
static Simulation eventful_route(void)
{
    static const Leg legs[] = {{.group = 1}, {.group = 2}};
    Fight *fight = fight_new(arena, rules, ROOM);
    enlist(fight, SIDE_PARTY, person("human", "barbarian 3/rogue 2", "16 14 14"), NULL);
    enlist(fight, SIDE_PARTY, person("dwarf", "cleric 5", "12 10 14 10 16 14"), NULL);
    enlist(fight, SIDE_PARTY, person("elf", "wizard 5", "8 14 12 18"), NULL)->in_back_row = true;
    enlist(fight, SIDE_FOES, monster("dragon", 5, "5d12", "18 10 14"), "Breath weapon; Ember");
    enlist(fight, SIDE_FOES, monster("undead", 4, "6d8", "16 12 -"), "Hunting spark; Dreadful cry")
        ->wave = 1;
    return (Simulation){
        fight,     legs,        COUNT_OF(legs), .distance_ft = 70, .surprised = SIDE_COUNT,
        .runs = 1, .threads = 1};
}

TEST(a_run_allocates_nothing)
{
    Simulation simulation = eventful_route();
    Forecast forecast = simulate(arena, &simulation);
    int before_the_copy = allocations;
    Fight *fight = fight_copy(arena, simulation.start);
    assert_true(allocations > before_the_copy);

    int before_the_runs = allocations;
    for (uint64_t run = 0; run < RUNS; run++) {
        fight_restore(fight, simulation.start);
        fight->random = random_branch(simulation.seed, run);
        simulate_once(&simulation, fight, &forecast);
    }
    assert_int_equal(allocations, before_the_runs);
    assert_true(forecast.legs.items[1].reached > 0 && forecast.any_falls > 0);
}

TEST(a_run_leaves_nothing_behind_for_the_next)
{
    Simulation simulation = eventful_route();
    Forecast reusing = simulate(arena, &simulation);
    Forecast afresh = simulate(arena, &simulation);
    Fight *reused = fight_copy(arena, simulation.start);
    for (uint64_t run = 0; run < RUNS; run++) {
        Fight *fresh = fight_copy(arena, simulation.start);
        fight_restore(reused, simulation.start);
        reused->random = fresh->random = random_branch(simulation.seed, run);
        simulate_once(&simulation, reused, &reusing);
        simulate_once(&simulation, fresh, &afresh);
        assert_memory_equal(&reused->random, &fresh->random, sizeof(Random));
    }
    assert_int_equal(reusing.rounds, afresh.rounds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_allocates_nothing),
        cmocka_unit_test(a_run_leaves_nothing_behind_for_the_next),
    };
    return RUN_WITH_RULES(tests);
}
