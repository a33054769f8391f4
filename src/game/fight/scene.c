#include "game/fight/scene.h"

#include "combat/aim.h"
#include "combat/hold.h"
#include "combat/order.h"
#include "game/handlers.h"
#include "rules/time/calendar.h"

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

/* The turn of whoever is on top begins with the first thing that anybody does. */
bool scene_check_able(Scene *scene)
{
    fight_wake(scene->fight);
    if (!scene_check_unhindered(scene, scene->who, CANNOT_STRIKE)) {
        return false;
    }
    if (scene->work->rules->is_crawler && scene->deed->table.attacks.left > 0) {
        return FAIL(scene->work->error,
                    "a blow takes no d20 under the crawler rules, so give no roll");
    }
    return !scene->target || !fighter_is(scene->target, IS_(DEAD)) ||
           FAIL(scene->work->error, "%s is dead", fighter_name(scene->target));
}

bool scene_check_free_to_attack(const Scene *scene)
{
    return !scene->fight->is_cinematic || scene_check_not_in_hold(scene, "attack");
}

bool scene_check_range(const Scene *scene, const Fighter *target, int range, const char *what)
{
    int distance = distance_between(scene->who, target);
    return distance <= range ||
           FAIL(scene->work->error, "%s is %d ft. from %s, and %s reaches %d ft.; move first",
                fighter_name(target), distance, fighter_name(scene->who), what, range);
}

bool scene_check_rows(const Scene *scene, const Fighter *target)
{
    const Fighter *who = scene->who;
    const Fighter *behind = is_screened(scene->fight, who) ? who : target;
    return !scene->battle.id || who->side == target->side || !is_screened(scene->fight, behind) ||
           FAIL(scene->work->error,
                "%s is in the back row, and out of the melee while the front row stands",
                fighter_name(behind));
}

Fighter *scene_usual_target(const Scene *scene, Line line)
{
    Fighter *aim = aim_target(scene->who->aim);
    return aim && aim->counts_as_standing ? aim : choose_target(scene->fight, scene->who, line);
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
