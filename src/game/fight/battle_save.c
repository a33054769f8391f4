/* Putting a fight into the file. A row that has not changed is left alone, to keep undo small. */
#include "game/fight/battle.h"

#include "combat/aim.h"
#include "combat/cinematic/temper.h"
#include "combat/hands.h"
#include "game/fight/past_fight.h"

#define FIGHTER_STATE                                                                  \
    "place, initiative, tiebreak, position, last_round, waiting, awaits, flat_footed," \
    " surprised, charged, seared, life, aim_id, aim_life"
#define FIGHTER_VALUES "?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17"

bool battle_insert(Battle *battle, Value group)
{
    Work *work = battle->work;
    battle->stored_round = battle->fight->round;
    bool ok =
        db_number(work, "SELECT clock FROM campaign", NO_ARGS, &battle->clock) &&
        db_run(work,
               "INSERT INTO fight (encounter_group, round, turn, begun, depth, clock, cinematic)"
               " VALUES (?1, ?2, 0, 0, ?3, ?4, ?5)",
               ARGS(group, value_number(battle->stored_round), value_number(battle->fight->depth),
                    value_number(battle->clock), value_number(battle->fight->is_cinematic)));
    battle->id = db_last_id(work->db);
    return ok;
}

static bool save_fighter(const Battle *battle, int place)
{
    const Fighter *it = battle->fight->order[place];
    const char *awaits = it->waiting == WAITS_READY ? battle_member(battle, it)->awaits : NULL;
    bool flat_footed = fighter_has_yet_to_act(it) && place != battle->fight->turn;
    return db_run(battle->work,
                  "INSERT INTO fighter (character_id, fight_id, side, " FIGHTER_STATE ")"
                  " VALUES (?1, ?2, ?3, " FIGHTER_VALUES ") ON CONFLICT DO UPDATE"
                  " SET (" FIGHTER_STATE ") = (" FIGHTER_VALUES ")"
                  " WHERE (" FIGHTER_STATE ") IS NOT (" FIGHTER_VALUES ")",
                  ARGS(value_number(it->profile->id), value_number(battle->id),
                       value_text(side_names[it->side]), value_number(place),
                       value_number(it->initiative), value_number(it->tiebreak),
                       value_number(it->position), value_number(it->last_round),
                       value_text(it->waiting ? waiting_names[it->waiting] : NULL),
                       value_text(awaits), value_number(flat_footed), value_number(it->surprised),
                       value_number(it->charged), value_number(it->seared), value_number(it->life),
                       value_reference(it->aim.target ? it->aim.target->profile->id : 0, NULL),
                       value_number(it->aim.life)));
}

static Value reference_to(const Fighter *fighter)
{
    return value_reference(fighter && fighter->is_present ? fighter->profile->id : 0, NULL);
}

#define BEARING "holds_id, dropped, dropped_id, grudge_id, temper, attitude, stance_id, countered"
#define BEARING_VALUES "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9"

static bool save_bearing(const Battle *battle, const Fighter *it)
{
    const Stance *stance = fighter_stance(it);
    bool has_attitude = battle->fight->is_cinematic && !it->profile->is_mindless;
    return db_run(
        battle->work,
        "UPDATE fighter SET (" BEARING ") = (" BEARING_VALUES ")"
        " WHERE character_id = ?1 AND (" BEARING ") IS NOT (" BEARING_VALUES ")",
        ARGS(value_number(it->profile->id), reference_to(it->holds), value_text(it->dropped),
             value_reference(battle_member(battle, it)->dropped_item, NULL),
             reference_to(aim_target(it->grudge)), value_number(it->temper),
             has_attitude ? value_number(fighter_attitude(it)) : value_null(),
             value_reference(stance ? stance->id : 0, NULL), value_number(it->has_countered)));
}

static bool save_cooldowns(const Battle *battle, const Fighter *fighter)
{
    const Powers *powers = &fighter->profile->powers;
    bool ok = true;
    for (size_t i = 0; ok && i < powers->list.count; i++) {
        ok = fighter->ready_round[i] <= battle->fight->round ||
             db_run(battle->work,
                    "INSERT INTO fight_cooldown (character_id, ability_id, ready_round)"
                    " VALUES (?1, ?2, ?3)"
                    " ON CONFLICT DO UPDATE SET ready_round = ?3 WHERE ready_round < ?3",
                    ARGS(value_number(fighter->profile->id),
                         value_number(powers->list.items[i].ability->id),
                         value_number(fighter->ready_round[i])));
    }
    return ok;
}

static bool save_shot(Work *work, const Shot *shot)
{
    const Power *power = &shot->power;
    if (!shot->shooter->is_present || !shot->aim.target || !shot->aim.target->is_present) {
        return true;
    }
    return db_run(work,
                  "INSERT INTO fight_shot (shooter_id, ability_id, level, dc, damage, target_id,"
                  " target_life, position, aimed_at, rounds_flown)"
                  " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
                  ARGS(value_number(shot->shooter->profile->id), value_number(power->ability->id),
                       value_number(power->level), value_number(power->dc),
                       value_text(dice_format(work->arena, power->damage)),
                       value_number(shot->aim.target->profile->id), value_number(shot->aim.life),
                       value_number(shot->position), value_number(shot->aimed_at),
                       value_number(shot->rounds_flown)));
}

static bool save_shots(const Battle *battle)
{
    bool ok = db_run(battle->work,
                     "DELETE FROM fight_shot"
                     " WHERE shooter_id IN (SELECT character_id FROM fighter WHERE fight_id = ?1)",
                     ARG_ID(battle->id));
    for (int i = 0; ok && i < battle->fight->shot_count; i++) {
        ok = save_shot(battle->work, &battle->fight->shots[i]);
    }
    return ok;
}

bool battle_save(const Battle *battle)
{
    const Fight *fight = battle->fight;
    bool ok =
        db_run(battle->work,
               "UPDATE fight SET (round, turn, begun, clock) = (?2, ?3, ?4, ?5)"
               " WHERE id = ?1 AND (round, turn, begun, clock) <> (?2, ?3, ?4, ?5)",
               ARGS(value_number(battle->id), value_number(fight->round), value_number(fight->turn),
                    value_number(fight->begun), value_number(battle->clock)));
    for (int i = 0; ok && i < fight->count; i++) {
        const Fighter *fighter = &fight->fighters[i];
        ok = fighter->is_present ||
             (past_fight_leave(battle->work, fighter->profile->id) &&
              db_run(battle->work, "DELETE FROM fighter WHERE character_id = ?1",
                     ARG_ID(fighter->profile->id)));
    }
    for (int place = 0; ok && place < fight->present; place++) {
        ok = save_fighter(battle, place) && save_bearing(battle, fight->order[place]) &&
             save_cooldowns(battle, fight->order[place]);
    }
    return ok && save_shots(battle);
}
