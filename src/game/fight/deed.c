/* The course of every deed: its fight is found, it is done, and the result is written down. */
#include "game/fight/deeds.h"

#include "base/scan.h"
#include "combat/order.h"
#include "game/handlers.h"
#include "model/world/fights.h"

#include <inttypes.h>

bool amount_parse(Work *work, const char *text, Dice *dice)
{
    return (dice_parse(text, dice) && (dice->count > 0 || dice->modifier >= 0)) ||
           FAIL(work->error, "\"%s\" is neither a number from 0 to %d nor dice", text,
                SCAN_COUNT_MAX);
}

bool table_dice_parse(Work *work, const char *text, int most, TableDice *dice)
{
    TextList parts = text_split(work->arena, text, ", ");
    int *rolls = ARENA_ARRAY(work->arena, int, parts.count + 1);
    *dice = (TableDice){rolls, (int)parts.count};
    for (size_t i = 0; i < parts.count; i++) {
        const char *at = parts.items[i];
        if (!scan_count(&at, &rolls[i]) || !scan_end(&at) || rolls[i] < 1 || rolls[i] > most) {
            return FAIL(work->error, "\"%s\" is not a roll from 1 to %d", parts.items[i], most);
        }
    }
    return true;
}

static bool find_fighter(Scene *scene, int64_t id, Fighter **fighter)
{
    Value name;
    *fighter = fight_find(scene->fight, id);
    return !id || *fighter ||
           (db_value(scene->work, "SELECT name FROM character WHERE id = ?1", ARG_ID(id), &name) &&
            FAIL(scene->work->error, "%s is not in this fight; `gmkit fight join` brings one in",
                 text_or(name.text, "that character")));
}

static bool enlist_bystander(Scene *scene, int64_t id)
{
    Side side = SIDE_PARTY;
    Fighter *fighter = NULL;
    if (!id || fight_find(scene->battle.fight, id)) {
        return true;
    }
    if (!side_of_character(scene->work, id, &side) ||
        !battle_enlist(&scene->battle, id, side, &fighter)) {
        return false;
    }
    fighter->last_round = scene->battle.fight->round;
    fight_resume(scene->battle.fight, fighter);
    return true;
}

/* Outside a fight, an area takes in those who stand with the one that it is meant for. */
static bool gather_bystanders(Scene *scene)
{
    const Deed *deed = scene->deed;
    ValueList near = {0};
    bool spreads = deed->type == DEED_USE || deed->type == DEED_SPRING;
    bool ok = (!spreads ||
               db_values(scene->work,
                         "SELECT c.id FROM character it, character c WHERE it.id = ?1 AND c.alive"
                         " AND NOT c.absent"
                         " AND iif(it.foe, c.encounter_group = it.encounter_group, NOT c.foe)"
                         " AND c.id NOT IN (SELECT character_id FROM fighter)"
                         " AND (SELECT location_id FROM character_place WHERE character_id = c.id)"
                         " IS (SELECT location_id FROM character_place WHERE character_id = ?1)",
                         ARG_ID(deed->target ? deed->target : deed->who), &near)) &&
              battle_new(scene->work, near.count + 2, &scene->battle) &&
              enlist_bystander(scene, deed->who) && enlist_bystander(scene, deed->target);
    for (size_t i = 0; ok && i < near.count; i++) {
        ok = enlist_bystander(scene, near.items[i].number);
    }
    return ok;
}

/* Leaves it 0 if nobody that the deed names is fighting. */
static bool fight_of_deed(Work *work, const Deed *deed, int64_t *fight)
{
    *fight = deed->fight;
    return (*fight || fight_of_character(work, deed->who, fight)) &&
           (*fight || fight_of_character(work, deed->target, fight));
}

bool deed_find_fight(Work *work, Deed *deed)
{
    return fight_of_deed(work, deed, &deed->fight) && fight_choose(work, &deed->fight);
}

static bool set_scene(Scene *scene, bool needs_fight)
{
    const Deed *deed = scene->deed;
    Work *work = scene->work;
    int64_t fight = 0;
    if (!fight_of_deed(work, deed, &fight)) {
        return false;
    }
    bool ok = fight || needs_fight
                  ? fight_choose(work, &fight) && battle_load(work, fight, 0, &scene->battle)
                  : gather_bystanders(scene);
    if (!ok) {
        return false;
    }
    scene_open(scene);
    return find_fighter(scene, deed->who, &scene->who) &&
           find_fighter(scene, deed->target, &scene->target);
}

static bool write_down(Scene *scene)
{
    const Battle *battle = &scene->battle;
    if (scene->has_failed || !battle_write_back(battle) || !scene_move_things(scene) ||
        !scene_move_runaways(scene)) {
        return false;
    }
    int rounds = scene->fight->round - battle->stored_round;
    return !battle->id ||
           ((rounds == 0 || scene_pass_rounds(scene, rounds)) && battle_save(battle));
}

typedef enum {
    NEEDS_NO_SCENE,
    NEEDS_FIGHT,
    NEEDS_CHARACTER,
} Needs;

static const struct {
    bool (*apply)(Scene *scene);
    Needs needs;
} deeds[] = {
    [DEED_START] = {deed_start, NEEDS_NO_SCENE},
    [DEED_JOIN] = {deed_join, NEEDS_NO_SCENE},
    [DEED_END] = {deed_end, NEEDS_NO_SCENE},
    [DEED_LEAVE] = {deed_leave, NEEDS_FIGHT},
    [DEED_INITIATIVE] = {deed_initiative, NEEDS_FIGHT},
    [DEED_NEXT] = {deed_next, NEEDS_FIGHT},
    [DEED_DELAY] = {deed_wait, NEEDS_FIGHT},
    [DEED_READY] = {deed_wait, NEEDS_FIGHT},
    [DEED_STEP_IN] = {deed_step_in, NEEDS_FIGHT},
    [DEED_AUTO] = {deed_auto, NEEDS_FIGHT},
    [DEED_MOVE] = {deed_move, NEEDS_FIGHT},
    [DEED_PLAY] = {deed_play, NEEDS_FIGHT},
    [DEED_SETTLE] = {deed_settle, NEEDS_FIGHT},
    [DEED_ATTACK] = {deed_attack, NEEDS_FIGHT},
    [DEED_MANEUVER] = {deed_maneuver, NEEDS_FIGHT},
    [DEED_HURL] = {deed_hurl, NEEDS_FIGHT},
    [DEED_USE] = {deed_use, NEEDS_CHARACTER},
    [DEED_SPRING] = {deed_spring, NEEDS_CHARACTER},
    [DEED_DAMAGE] = {deed_damage, NEEDS_CHARACTER},
    [DEED_HEAL] = {deed_heal, NEEDS_CHARACTER},
    [DEED_REVIVE] = {deed_revive, NEEDS_CHARACTER},
    [DEED_CONDITION] = {deed_condition, NEEDS_CHARACTER},
    [DEED_RELIEVE] = {deed_relieve, NEEDS_CHARACTER},
};

bool handle_deed(Game *game, const Command *command)
{
    Scene scene = {.game = game, .work = game->work, .deed = command->deed};
    Needs needs = deeds[scene.deed->type].needs;
    return (needs == NEEDS_NO_SCENE || set_scene(&scene, needs == NEEDS_FIGHT)) &&
           deeds[scene.deed->type].apply(&scene) && (!scene.fight || write_down(&scene));
}
