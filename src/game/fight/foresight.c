#include "game/fight/foresight.h"

#include "combat/rule_set.h"
#include "combat/simulate.h"
#include "game/fight/battle_dress.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    int64_t group;
    ValueList foes;
    ValueList traps; /* each is its CR, with its text */
} Wave;

typedef LIST(Wave) Waves;

static bool load_traps(Work *work, Wave *wave)
{
    Query query = query_begin(
        work,
        "SELECT ifnull(cr_step, 1), name FROM trap WHERE encounter_group = ?1 ORDER BY exit_id",
        ARG_ID(wave->group));
    while (query_next(&query)) {
        Value trap = value_number(query_number(&query, 0));
        trap.text = query_text(&query, 1);
        LIST_PUSH(work->arena, &wave->traps, trap);
    }
    return query_end(&query);
}

static bool add_wave(Work *work, const Lineup *lineup, Waves *waves)
{
    Wave wave = {.group = lineup->group};
    if (!lineup_foes(work, lineup, &wave.foes) || !load_traps(work, &wave)) {
        return false;
    }
    LIST_PUSH(work->arena, waves, wave);
    return wave.foes.count + wave.traps.count > 0 || lineup_refuse_empty(work, lineup);
}

static bool plan_waves(Work *work, const ForecastQuestion *question, Waves *waves)
{
    Lineup lineup = question->lineup;
    if (question->strangers.count > 0) {
        LIST_PUSH(work->arena, waves, (Wave){.group = NO_GROUP});
        return true;
    }
    if (question->route.count == 0) {
        return lineup_default_foes(work, &lineup) && add_wave(work, &lineup, waves);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < question->route.count; i++) {
        lineup.group = question->route.items[i].number;
        ok = add_wave(work, &lineup, waves);
    }
    return ok;
}

/* Copies of one monster have the same gaps, which are told once, under the monster's name. */
static void note_gaps(const Battle *battle, const Fighter *fighter, TextList *ignored)
{
    Arena *arena = battle->work->arena;
    const Record *record = battle_member(battle, fighter)->character->record;
    const char *monster = record_text(record, F_FROM_MONSTER);
    const char *name =
        monster && text_starts_with(record_name(record), monster) ? monster : record_name(record);
    for (size_t i = 0; i < fighter->profile->gaps.count; i++) {
        const char *gap = text_format(arena, "%s: %s", name, fighter->profile->gaps.items[i]);
        if (!text_list_has(*ignored, gap)) {
            LIST_PUSH(arena, ignored, gap);
        }
    }
}

static bool enlist_all(Battle *battle, ValueList list, Side side, int wave, TextList *ignored)
{
    for (size_t i = 0; i < list.count; i++) {
        Fighter *fighter = NULL;
        if (!battle_enlist(battle, list.items[i].number, side, &fighter)) {
            return false;
        }
        fighter->wave = wave;
        note_gaps(battle, fighter, ignored);
    }
    return true;
}

static bool enlist_strangers(Battle *battle, const ForecastQuestion *question, TextList *ignored)
{
    for (size_t i = 0; i < question->strangers.count; i++) {
        Fighter *fighter = NULL;
        if (!battle_add_stranger(battle, question->strangers.items[i], SIDE_FOES, &fighter)) {
            return false;
        }
        note_gaps(battle, fighter, ignored);
    }
    return true;
}

static void lay_traps(Battle *battle, ValueList traps, int wave, TextList *ignored)
{
    for (size_t i = 0; i < traps.count; i++) {
        Fighter *trap = battle_add_trap(battle, traps.items[i].text, (int)traps.items[i].number);
        if (trap) {
            trap->wave = wave;
        } else {
            LIST_PUSH(battle->work->arena, ignored,
                      text_format(battle->work->arena, "The trap \"%s\": it is no ability",
                                  traps.items[i].text));
        }
    }
}

int usual_thread_count(void)
{
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, THREADS_MAX);
}

bool foresee_fights(Work *work, const ForecastQuestion *question, Forecast *forecast)
{
    Waves waves = {0};
    ValueList party;
    if (!plan_waves(work, question, &waves) || !lineup_party(work, &question->lineup, &party)) {
        return false;
    }
    size_t room = party.count + question->strangers.count;
    for (size_t i = 0; i < waves.count; i++) {
        room += waves.items[i].foes.count + waves.items[i].traps.count;
    }
    Battle battle;
    TextList ignored = {0};
    Leg *legs = ARENA_ARRAY(work->arena, Leg, waves.count);
    bool ok =
        battle_new(work, room, &battle) && enlist_all(&battle, party, SIDE_PARTY, 0, &ignored);
    for (int i = 0; ok && i < (int)waves.count; i++) {
        const Wave *wave = &waves.items[i];
        legs[i].group = wave->group;
        lay_traps(&battle, wave->traps, i, &ignored);
        ok = enlist_all(&battle, wave->foes, SIDE_FOES, i, &ignored) &&
             (wave->foes.count == 0 ||
              depth_of_character(work, wave->foes.items[0].number, &legs[i].depth));
    }
    /* On a route, what lies in the first room would be at hand in them all. */
    bool has_one_room = waves.count == 1 && waves.items[0].foes.count > 0;
    if (!ok || !enlist_strangers(&battle, question, &ignored) ||
        (has_one_room && !battle_lay_props(&battle, waves.items[0].foes.items[0].number))) {
        return false;
    }
    int threads = question->threads ? question->threads : usual_thread_count();
    battle.fight->targeting = question->targeting;
    *forecast = simulate(work->arena, &(Simulation){battle.fight, legs, (int)waves.count,
                                                    lineup_distance(&question->lineup),
                                                    lineup_surprised(&question->lineup),
                                                    question->runs, threads, question->seed});
    forecast->ignored = ignored;
    return true;
}

static bool face_off(Battle *battle, int64_t attacker, int64_t target, Swing *swing)
{
    Work *work = battle->work;
    Side side = SIDE_FOES;
    if (!side_of_character(work, attacker, &side) ||
        !battle_enlist(battle, attacker, side, &swing->attacker) ||
        !battle_enlist(battle, target, side_against(side), &swing->target)) {
        return false;
    }
    swing->attacker->last_round = swing->target->last_round = battle->fight->round;
    return depth_of_character(work, side == SIDE_FOES ? attacker : target, &battle->fight->depth);
}

bool foresee_swing(Work *work, int64_t attacker, int64_t target, Odds *odds)
{
    Battle battle;
    Swing swing = {0};
    if (!battle_new(work, 2, &battle) || !face_off(&battle, attacker, target, &swing)) {
        return false;
    }
    const Profile *profile = swing.attacker->profile;
    if (!profile->arms[LINE_MELEE].best) {
        return FAIL(work->error, "%s has no melee attack", profile->name);
    }
    swing.weapon = &profile->arms[LINE_MELEE].volleys.items[0].items[0];
    swing.bonus = swing.weapon->bonuses[0];
    *odds = (Odds){.attack = swing.weapon->name};
    return battle.fight->rule_set->odds(work->arena, battle.fight, &swing, odds) ||
           FAIL(work->error, "%s's %s has too many outcomes to work through", profile->name,
                swing.weapon->name);
}
