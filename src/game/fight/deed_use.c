/* Abilities and traps: what must hold for each, before the engine resolves it. */
#include "game/fight/deeds.h"

#include "base/suggestion.h"
#include "combat/aim.h"
#include "combat/power_use.h"
#include "model/store.h"
#include "rules/name.h"

/* What follows the news that it has no such ability. */
static const char *hint_at_power(const Scene *scene)
{
    const Deed *deed = scene->deed;
    if (deed->source) {
        return text_format(scene->work->arena, " from \"%s\"", deed->source);
    }
    const Powers *powers = &scene->who->profile->powers;
    Suggestion suggestion = suggestion_begin(scene->work->arena, deed->text);
    for (size_t i = 0; i < powers->list.count; i++) {
        suggestion_consider(&suggestion, powers->list.items[i].ability->name);
    }
    return text_or(suggestion_text(&suggestion), "; `gmkit abilities` lists those it has");
}

/* A whole name wins over the start of one. Of its sources, the first that is ready is taken. */
static bool find_power(const Scene *scene, const Power **found)
{
    Arena *arena = scene->work->arena;
    const Powers *powers = &scene->who->profile->powers;
    const char *key = name_key(arena, scene->deed->text);
    const char *source = name_key(arena, text_or(scene->deed->source, ""));
    const AbilityRule *named = ability_named(arena, scene->work->rules, scene->deed->text);
    *found = NULL;
    for (size_t i = 0; *key && i < powers->list.count; i++) {
        const Power *power = &powers->list.items[i];
        bool fits = named ? power->ability == named : text_starts_with(power->ability->key, key);
        if (!fits || (scene->deed->item && power->item != scene->deed->item) ||
            !text_starts_with(name_key(arena, power->source), source)) {
            continue;
        }
        if (*found && (*found)->ability != power->ability) {
            return FAIL(scene->work->error, "\"%s\" could be %s or %s", scene->deed->text,
                        (*found)->ability->name, power->ability->name);
        }
        if (!*found || !power_is_ready(scene->fight, scene->who, *found)) {
            *found = power;
        }
    }
    return *found || FAIL(scene->work->error, "%s has no ability \"%s\"%s",
                          fighter_name(scene->who), scene->deed->text, hint_at_power(scene));
}

static bool check_ready(const Scene *scene, const Power *power)
{
    Error *error = scene->work->error;
    const Fighter *who = scene->who;
    const char *name = power->ability->name;
    if (ability_rides(power->ability)) {
        return FAIL(error, "%s comes with a weapon's hit, so make an attack", name);
    }
    bool is_an_attack =
        power->ability->roll >= ROLL_WEAPON || power->ability->save == SAVE_MANEUVER;
    if (is_an_attack && !scene_check_free_to_attack(scene)) {
        return false;
    }
    if (power->ability->roll >= ROLL_WEAPON && !power_volley(who, power)) {
        return FAIL(error, "%s has no weapon for %s", fighter_name(who), name);
    }
    if (power_uses_left(who, power) == 0) {
        return FAIL(error, "%s has no uses of %s left", fighter_name(who), name);
    }
    return power_is_ready(scene->fight, who, power) ||
           FAIL(error, "%s cannot use %s again until round %d", fighter_name(who), name,
                who->ready_round[power - who->profile->powers.list.items]);
}

static bool settle_target(Scene *scene, const Power *power)
{
    const AbilityRule *ability = power->ability;
    Fighter *who = scene->who;
    Line line = ability->kind == ABILITY_MELEE ? LINE_MELEE : LINE_RANGED;
    if (!scene->target && ability->targets == TARGETS_FOES) {
        scene->target = scene_usual_target(scene, line);
    } else if (!scene->target) {
        scene->target = who;
    }
    if (!scene->target) {
        return FAIL(scene->work->error, "say whom %s uses %s on", fighter_name(who), ability->name);
    }
    if (ability->targets == TARGETS_SELF && scene->target != who) {
        return FAIL(scene->work->error, "%s works only on its user", ability->name);
    }
    if (ability->roll == ROLL_FINISHING && !fighter_is(scene->target, IS_(HELPLESS))) {
        return FAIL(scene->work->error, "%s is not helpless", fighter_name(scene->target));
    }
    return (line == LINE_RANGED || scene_check_rows(scene, scene->target)) &&
           scene_check_range(scene, scene->target, power_range(who, power), ability->name);
}

/* An ability of the same name goes first. */
static bool names_a_maneuver(const Scene *scene, Maneuver *maneuver)
{
    int index = text_index(maneuver_names, scene->deed->text);
    *maneuver = (Maneuver)max_int(0, index);
    return index >= 0 && scene->battle.id &&
           !ability_named(scene->work->arena, scene->work->rules, scene->deed->text);
}

bool deed_use(Scene *scene)
{
    const Power *power = NULL;
    Deed as_maneuver = *scene->deed;
    if (names_a_maneuver(scene, &as_maneuver.maneuver)) {
        Scene maneuver = *scene;
        maneuver.deed = &as_maneuver;
        return deed_maneuver(&maneuver);
    }
    if (!scene_check_able(scene) || !find_power(scene, &power) || !check_ready(scene, power) ||
        !settle_target(scene, power)) {
        return false;
    }
    power_use(scene->fight, scene->who, power, scene->target);
    if (power->ability->timing == TAKES_STANDARD || power->ability->timing == TAKES_FULL) {
        fighter_exert(scene->fight, scene->who);
    }
    return true;
}

bool deed_spring(Scene *scene)
{
    Work *work = scene->work;
    Record *exit = record_new(work->arena, KIND_EXIT);
    if (scene->deed->exit && !store_load(work, KIND_EXIT, scene->deed->exit, &exit)) {
        return false;
    }
    const char *text = text_or(scene->deed->text, record_text(exit, F_TRAP));
    if (!text) {
        return FAIL(work->error, "the exit %s has no trap", record_title(work->arena, exit));
    }
    Fighter *trap = battle_add_trap(&scene->battle, text, record_int(exit, F_TRAP_CR));
    if (!trap) {
        return FAIL(work->error, "the trap \"%s\" is no ability; `gmkit list ability` has those",
                    text);
    }
    trap->side = side_against(scene->who->side);
    trap->position = scene->who->position;
    scene_tell(scene, "%s springs a trap: %s", fighter_name(scene->who), text);
    power_arrive(scene->fight, trap, &trap->profile->powers.list.items[0], scene->who);
    return true;
}
