#include "game/fight/balance.h"

#include "combat/simulate.h"
#include "game/fight/battle.h"
#include "game/fight/foresight.h"
#include "game/generate/outfit.h"
#include "model/rulebook/rulebook_load.h"
#include "model/rulebook/stance_load.h"

typedef struct {
    const Stance *stance;
    const char *weapon; /* or NULL */
} Entrant;

typedef LIST(Entrant) Entrants;

/* They all deal 1d8 in one hand, and each has another edge. */
static const char *const weapons[] = {"Longsword", "Battleaxe", "Warhammer", "Trident"};

static Entrants list_entrants(Arena *arena, Stances stances)
{
    Entrants entrants = {0};
    for (size_t i = 0; i < stances.count; i++) {
        const Stance *stance = &stances.items[i];
        for (size_t j = 0; stance->kind == STANCE_ARMED && j < COUNT_OF(weapons); j++) {
            LIST_PUSH(arena, &entrants, (Entrant){stance, weapons[j]});
        }
        if (stance->kind == STANCE_UNARMED || stance->kind == STANCE_MARTIAL) {
            LIST_PUSH(arena, &entrants, (Entrant){stance, NULL});
        }
    }
    return entrants;
}

/* Both are PCs, so that neither runs away. */
static bool make_duelist(Work *work, Entrant entrant, int level, Character **duelist)
{
    Arena *arena = work->arena;
    Assignment given[] = {
        {F_NAME, entrant.stance->name},
        {F_PC, "yes"},
        {F_CLASSES, text_format(arena, "fighter %d", level)},
        {F_STR, "16"},
        {F_DEX, "14"},
        {F_CON, "14"},
        {F_STANCE, assignment_of_id(arena, entrant.stance->id)},
    };
    Record *kit = record_new(arena, KIND_MONSTER);
    Outfit outfit;
    record_put(kit, F_GEAR,
               value_text(text_format(arena, "Breastplate; %s", text_or(entrant.weapon, ""))));
    *duelist = character_new(arena);
    if (!character_assign(work, *duelist, (Assignments){given, COUNT_OF(given), 0}) ||
        !outfit_plan(work, kit, &outfit)) {
        return false;
    }
    (*duelist)->items = outfit_items(arena, &outfit, &(Random){0});
    character_derive(arena, work->rules, *duelist);
    return true;
}

static bool duel(Work *work, const Entrant pair[SIDE_COUNT], const Standings *standings,
                 Random seed, double *share)
{
    Battle battle;
    bool ok = battle_new(work, SIDE_COUNT, &battle) && battle_set_style(&battle, true);
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        Character *duelist = NULL;
        Fighter *fighter = NULL;
        ok = make_duelist(work, pair[side], standings->level, &duelist) &&
             battle_add_stranger(&battle, duelist, side, &fighter);
    }
    if (!ok) {
        return false;
    }
    Simulation simulation = {
        battle.fight,         &(Leg){0}, 1, SQUARE_FT, SIDE_COUNT, standings->runs,
        usual_thread_count(), seed};
    Forecast forecast = simulate(work->arena, &simulation);
    int64_t decided = forecast.wins + forecast.wipes;
    *share = decided > 0 ? (double)forecast.wins / (double)decided : 0.5;
    return true;
}

static void enter(Arena *arena, Entrants entrants, Standings *standings)
{
    for (size_t i = 0; i < entrants.count; i++) {
        Entrant it = entrants.items[i];
        const char *name =
            it.weapon ? text_format(arena, "%s, %s", it.stance->name, text_lower(arena, it.weapon))
                      : it.stance->name;
        LIST_PUSH(arena, &standings->entrants,
                  (Standing){name, ARENA_ARRAY(arena, double, entrants.count), 0});
    }
}

bool balance_stances(Work *work, Random seed, Standings *standings)
{
    Stances stances = {0};
    if (!rulebook_load(work) || !stances_load(work, &stances)) {
        return false;
    }
    Entrants entrants = list_entrants(work->arena, stances);
    bool ok = entrants.count > 1 || FAIL(work->error, "there are not two stances to compare");
    enter(work->arena, entrants, standings);
    Standing *all = standings->entrants.items;
    for (size_t i = 0; i < entrants.count; i++) {
        for (size_t j = 0; ok && j < i; j++) {
            Scratch scratch = scratch_begin(work);
            ok = duel(work, (Entrant[]){entrants.items[i], entrants.items[j]}, standings,
                      random_branch(seed, i * entrants.count + j), &all[i].wins[j]);
            scratch_end(work, scratch);
            all[j].wins[i] = 1 - all[i].wins[j];
            all[i].average += all[i].wins[j] / (double)(entrants.count - 1);
            all[j].average += all[j].wins[i] / (double)(entrants.count - 1);
        }
    }
    return ok;
}
