/* Starting and ending a fight, and coming into one or leaving it. */
#include "game/fight/deeds.h"

#include "combat/cinematic/props.h"
#include "combat/order.h"
#include "game/fight/battle_dress.h"
#include "game/fight/past_fight.h"
#include "game/handlers.h"
#include "model/world/fights.h"

#include <inttypes.h>

/* Drops those who are fighting already, unless they were asked for by name or nobody is left. */
static bool keep_the_free(Work *work, ValueList *list, ValueList named)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        Value one = list->items[i];
        int64_t fight = 0;
        if (!fight_of_character(work, one.number, &fight)) {
            return false;
        }
        bool is_last_hope = kept == 0 && i + 1 == list->count;
        if (fight && (is_last_hope || value_list_has(named, one.number))) {
            return FAIL(work->error,
                        "%s is in fight %" PRId64 " already; end that, or bring others into it"
                        " with `gmkit fight join`",
                        one.text, fight);
        }
        list->items[kept] = one;
        kept += !fight;
    }
    list->count = kept;
    return true;
}

static bool bring_in(Scene *scene, ValueList list, Side side, int position)
{
    for (size_t i = 0; i < list.count; i++) {
        Fighter *fighter = NULL;
        if (!battle_enlist(&scene->battle, list.items[i].number, side, &fighter)) {
            return false;
        }
        fighter->position = position;
        fight_enter(scene->fight, fighter);
        if (scene->battle.id) {
            scene_tell(scene, "%s joins the %s, at initiative %d", fighter_name(fighter),
                       side_names[side], fighter->initiative);
        }
    }
    return true;
}

static bool choose_sides(Work *work, Lineup *lineup, ValueList *party, ValueList *foes)
{
    return lineup_default_foes(work, lineup) && lineup_foes(work, lineup, foes) &&
           (foes->count > 0 || lineup_refuse_empty(work, lineup)) &&
           lineup_party(work, lineup, party) && keep_the_free(work, foes, lineup->foes) &&
           keep_the_free(work, party, lineup->party);
}

bool deed_start(Scene *scene)
{
    Work *work = scene->work;
    Battle *battle = &scene->battle;
    Lineup lineup = scene->deed->lineup;
    ValueList party;
    ValueList foes;
    if (!choose_sides(work, &lineup, &party, &foes) ||
        !battle_new(work, party.count + foes.count, battle)) {
        return false;
    }
    scene_open(scene);
    if (!depth_of_character(work, foes.items[0].number, &scene->fight->depth) ||
        !bring_in(scene, party, SIDE_PARTY, 0) ||
        !bring_in(scene, foes, SIDE_FOES, lineup_distance(&lineup))) {
        return false;
    }
    fight_open(scene->fight, lineup_surprised(&lineup));
    bool has_group = lineup.group != NO_GROUP;
    if (!battle_insert(battle, has_group ? value_number(lineup.group) : value_null()) ||
        !past_fight_begin(work, battle->id, foes.items[0].number,
                          party.count ? party.items[0].number : 0)) {
        return false;
    }
    if (scene->deed->is_automatic &&
        !db_run(work, "UPDATE fight SET automatic = 1 WHERE id = ?1", ARG_ID(battle->id))) {
        return false;
    }
    game_tell(scene->game, EVENT_ADDED, battle->id, "A fight starts against %s",
              has_group ? text_format(work->arena, "group %" PRId64, lineup.group)
                        : foes.items[0].text);
    if (!battle_lay_props(battle, foes.items[0].number)) {
        return false;
    }
    props_spring_ambushes(scene->fight);
    return true;
}

/* Beside the hindmost of its side; or that far from the foremost of the other. */
static int arrival_position(const Fight *fight, Side side, int distance_ft)
{
    int toward_foes = side == SIDE_PARTY ? 1 : -1;
    int nearest[SIDE_COUNT] = {INT32_MAX, INT32_MAX};
    for (int i = 0; i < fight->present; i++) {
        const Fighter *other = fight->order[i];
        nearest[other->side] = min_int(nearest[other->side], toward_foes * other->position);
    }
    int own = nearest[side];
    int theirs = nearest[side_against(side)];
    if (theirs != INT32_MAX && (distance_ft > 0 || own == INT32_MAX)) {
        return toward_foes * (theirs - max_int(SQUARE_FT, distance_ft));
    }
    return toward_foes * own;
}

bool deed_join(Scene *scene)
{
    Work *work = scene->work;
    const Lineup *lineup = &scene->deed->lineup;
    int64_t fight = scene->deed->fight;
    ValueList sides[SIDE_COUNT] = {0};
    bool ok = fight_choose(work, &fight) && lineup_foes(work, lineup, &sides[SIDE_FOES]) &&
              (lineup->party.count == 0 || lineup_party(work, lineup, &sides[SIDE_PARTY]));
    size_t count = sides[SIDE_PARTY].count + sides[SIDE_FOES].count;
    if (!ok || (count == 0 && !lineup_refuse_empty(work, lineup)) ||
        !keep_the_free(work, &sides[SIDE_PARTY], lineup->party) ||
        !keep_the_free(work, &sides[SIDE_FOES], lineup->foes) ||
        !battle_load(work, fight, count, &scene->battle)) {
        return false;
    }
    scene_open(scene);
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        ok = bring_in(scene, sides[side], side,
                      arrival_position(scene->fight, side, lineup->distance_ft));
    }
    props_spring_ambushes(scene->fight);
    return ok;
}

bool deed_leave(Scene *scene)
{
    if (scene->fight->present == 1) {
        return FAIL(scene->work->error, "%s is the last one in the fight; end it instead",
                    fighter_name(scene->who));
    }
    scene_tell(scene, "%s leaves the fight", fighter_name(scene->who));
    fight_leave(scene->fight, scene->who);
    return true;
}

bool deed_withdraw(Game *game, int64_t character)
{
    int64_t fighters = 0;
    Deed leave = {.type = DEED_LEAVE, .who = character};
    return db_number(game->work,
                     "SELECT count(*) FROM fighter"
                     " WHERE fight_id = (SELECT fight_id FROM fighter WHERE character_id = ?1)",
                     ARG_ID(character), &fighters) &&
           (fighters < 2 || handle_deed(game, &(Command){.type = COMMAND_DEED, .deed = &leave}));
}

static bool release_holds(Work *work, int64_t fight)
{
    Battle battle;
    int64_t holds = 0;
    if (!db_number(work, "SELECT count(holds_id) FROM fighter WHERE fight_id = ?1", ARG_ID(fight),
                   &holds) ||
        (holds > 0 && !battle_load(work, fight, 0, &battle))) {
        return false;
    }
    for (int i = 0; holds > 0 && i < battle.fight->count; i++) {
        maneuver_make_safely(battle.fight,
                             (Attempt){MANEUVER_RELEASE, .who = &battle.fight->fighters[i]});
    }
    return holds == 0 || battle_write_back(&battle);
}

bool deed_end(Scene *scene)
{
    Work *work = scene->work;
    Battle *battle = &scene->battle;
    int64_t round = 0;
    battle->id = scene->deed->fight;
    if (!fight_choose(work, &battle->id) || !release_holds(work, battle->id) ||
        !db_number(work, "SELECT round FROM fight WHERE id = ?1", ARG_ID(battle->id), &round) ||
        !db_number(work, "SELECT clock FROM fight WHERE id = ?1", ARG_ID(battle->id),
                   &battle->clock)) {
        return false;
    }
    game_tell(scene->game, EVENT_REMOVED, battle->id, "The fight ends in round %" PRId64, round);
    /* The round in which it ended has gone by too, and no longer shields what it timed. */
    return db_run(work,
                  "UPDATE character_effect SET anchor_id = NULL"
                  " WHERE anchor_id IN (SELECT character_id FROM fighter WHERE fight_id = ?1)",
                  ARG_ID(battle->id)) &&
           past_fight_end(work, battle->id) &&
           db_run(work, "DELETE FROM fight WHERE id = ?1", ARG_ID(battle->id)) &&
           scene_pass_rounds(scene, 1);
}
