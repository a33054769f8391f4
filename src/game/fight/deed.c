/* What all deeds share: finding the fight, telling what happens, and writing it down. */
#include "game/fight/deeds.h"

#include "base/scan.h"
#include "combat/hold.h"
#include "combat/order.h"
#include "game/handlers.h"
#include "model/world/fights.h"
#include "rules/time/calendar.h"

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

static void log_line(Scene *scene, const char *text, int64_t character, int hp_change)
{
    game_tell(scene->game, EVENT_NOTE, character, "%s", text);
    if (scene->battle.id && !scene->has_failed) {
        scene->has_failed =
            !db_run(scene->work,
                    "INSERT INTO fight_log (fight_id, round, text, character_id, hp_change)"
                    " VALUES (?1, ?2, ?3, ?4, ?5)",
                    ARGS(value_number(scene->battle.id), value_number(scene->fight->round),
                         value_text(text), value_reference(character, NULL),
                         character ? value_number(hp_change) : value_null()));
    }
}

void scene_tell(Scene *scene, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *text = text_vformat(scene->work->arena, format, values);
    va_end(values);
    log_line(scene, text, 0, 0);
}

static void hear(void *listener, const Happening *happening)
{
    Scene *scene = listener;
    bool is_loss = happening->type == HAPPENS_HURT && !harm_is_to_score(happening->harm);
    bool is_gain = happening->type == HAPPENS_HEALED && happening->harm == HARM_HEALING;
    log_line(scene, happening_text(scene->work->arena, happening),
             is_loss || is_gain ? happening->target->profile->id : 0,
             is_loss ? -happening->amount : happening->amount);
    Happening *kept = ARENA_NEW(scene->game->event_arena, Happening);
    *kept = *happening;
    scene->game->events.items[scene->game->events.count - 1].happening = kept;
}

void scene_open(Scene *scene)
{
    Fight *fight = scene->fight = scene->battle.fight;
    fight->random = (Random){random_bits(&scene->game->random)};
    fight->table = scene->deed->table;
    fight->listen = hear;
    fight->find_way_out = scene_find_way_out;
    fight->listener = scene;
}

bool scene_check_unhindered(const Scene *scene, const Fighter *fighter, Conditions hindrances)
{
    return !fighter_is(fighter, hindrances) ||
           FAIL(scene->work->error, "%s is %s, and cannot act", fighter_name(fighter),
                condition_names[condition_to_blame(fighter->conditions, hindrances)]);
}

bool scene_check_not_in_hold(const Scene *scene, const char *verb)
{
    return !fighter_is_in_hold(scene->who) ||
           FAIL(scene->work->error, "%s is caught up in a hold, and cannot %s until it ends",
                fighter_name(scene->who), verb);
}

/* Fights that run side by side share their seconds. One that the clock has left behind for any
 * other reason goes on from the clock. */
bool scene_pass_rounds(Scene *scene, int rounds)
{
    Battle *battle = &scene->battle;
    int64_t now = 0;
    int64_t is_shared = 0;
    if (scene->deed->holds_clock) {
        return true;
    }
    if (!db_number(scene->work, "SELECT clock FROM campaign", NO_ARGS, &now) ||
        !db_number(scene->work, "SELECT count(*) FROM fight WHERE id <> ?1 AND clock = ?2",
                   ARGS(value_number(battle->id), value_number(now)), &is_shared)) {
        return false;
    }
    battle->clock = (is_shared && battle->clock < now ? battle->clock : now) +
                    (int64_t)rounds * SECONDS_PER_ROUND;
    return battle->clock <= now || clock_move(scene->game, battle->clock);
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
