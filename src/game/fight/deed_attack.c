/* An attack: its weapons, and what must hold before the engine resolves it. */
#include "game/fight/deeds.h"

#include "combat/aim.h"
#include "combat/attack.h"
#include "combat/hands.h"
#include "combat/power_use.h"
#include "rules/name.h"

#include <string.h>

/* The rest of the routine that has the weapon, from that weapon on. */
static bool find_weapon(const Scene *scene, Volley *volley)
{
    Arena *arena = scene->work->arena;
    const char *key = name_key(arena, scene->deed->text);
    TextList names = {0};
    for (Line line = scene->deed->ranged ? LINE_RANGED : LINE_MELEE; line < LINE_COUNT; line++) {
        const Armament *arms = &scene->who->profile->arms[line];
        for (size_t i = 0; i < arms->volleys.count; i++) {
            Volley each = arms->volleys.items[i];
            for (size_t j = 0; j < each.count; j++) {
                if (strstr(name_key(arena, each.items[j].name), key)) {
                    *volley = (Volley){each.items + j, each.count - j, 0};
                    return true;
                }
                LIST_PUSH(arena, &names, each.items[j].name);
            }
        }
    }
    return FAIL(scene->work->error, "%s has no attack \"%s\"; it has %s", fighter_name(scene->who),
                scene->deed->text, text_or(text_join(arena, names, ", "), "none"));
}

/* The first melee routine, as the stat block has it; or the first ranged one where that cannot be.
 */
static bool choose_volley(const Scene *scene, Volley *volley)
{
    const Fighter *who = scene->who;
    const Armament *arms = who->profile->arms;
    if (!text_is_empty(scene->deed->text)) {
        return find_weapon(scene, volley);
    }
    bool is_close = arms[LINE_MELEE].best && is_in_reach(who, scene->target) &&
                    !is_screened(scene->fight, who) && !is_screened(scene->fight, scene->target);
    Line line = scene->deed->ranged || (!is_close && hands_shots(who)) ? LINE_RANGED : LINE_MELEE;
    if (!arms[line].best) {
        return FAIL(scene->work->error, "%s has no %s attack", fighter_name(who),
                    line == LINE_MELEE ? "melee" : "ranged");
    }
    *volley = arms[line].volleys.items[0];
    return true;
}

static int swings_allowed(const Scene *scene)
{
    const Deed *deed = scene->deed;
    if (deed->table.attacks.left > 0) {
        return deed->table.attacks.left;
    }
    return deed->single || !fighter_has_whole_turn(scene->fight, scene->who) ? 1 : EVERY_SWING;
}

static bool check_swings(const Scene *scene, const Volley *volley)
{
    int swings = 0;
    for (size_t i = 0; i < volley->count; i++) {
        swings += volley->items[i].count * volley->items[i].bonus_count;
    }
    return scene->deed->table.attacks.left <= swings ||
           FAIL(scene->work->error, "that is %d rolls, and %s has %s",
                scene->deed->table.attacks.left, fighter_name(scene->who),
                text_counted(scene->work->arena, swings, "attack"));
}

bool deed_attack(Scene *scene)
{
    Fighter *who = scene->who;
    Volley volley = {0};
    if (who == scene->target) {
        return FAIL(scene->work->error, "%s cannot be its own target", fighter_name(who));
    }
    if (!scene_check_free_to_attack(scene) || !scene_check_able(scene) ||
        !choose_volley(scene, &volley) || !check_swings(scene, &volley)) {
        return false;
    }
    const Weapon *first = &volley.items[0];
    bool is_melee = first->line == LINE_MELEE;
    if (!is_melee && hands_have_lost(who, first)) {
        return FAIL(scene->work->error, "%s has dropped the %s", fighter_name(who), first->name);
    }
    if ((is_melee && !scene_check_rows(scene, scene->target)) ||
        !scene_check_range(scene, scene->target,
                           is_melee ? who->profile->reach_ft : first->range_ft, first->name)) {
        return false;
    }
    assault_make(scene->fight, &(Assault){who, scene->target, &volley, swings_allowed(scene),
                                          scene->deed->number, .flanking = scene->deed->flanking,
                                          .is_rolled_at_table = scene->deed->table.attacks.left +
                                                                    scene->deed->table.damage.left >
                                                                0});
    fighter_exert(scene->fight, who);
    return true;
}
