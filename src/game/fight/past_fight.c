#include "game/fight/past_fight.h"

/* The fighters whose `key` is ?1. Those that are on their feet get the fate in ?2. */
#define REMEMBER_SQL(key)                                                           \
    "INSERT INTO past_fighter (fight_id, character_id, name, side, fate)"           \
    " SELECT f.fight_id, c.id, c.name, f.side, CASE WHEN NOT c.alive THEN 'dead'"   \
    "  WHEN c.hp < 0 OR instr(c.conditions, 'unconscious') THEN 'down' ELSE ?2 END" \
    " FROM fighter f JOIN character c ON c.id = f.character_id"                     \
    " JOIN past_fight p ON p.id = f.fight_id WHERE f." key " = ?1 ORDER BY c.id"    \
    " ON CONFLICT DO UPDATE SET fate = excluded.fate"

bool past_fight_begin(Work *work, int64_t fight, int64_t foe, int64_t hero)
{
    return db_run(work,
                  "INSERT INTO past_fight (id, at, location_id) SELECT ?1, clock, ifnull("
                  " (SELECT location_id FROM character_place WHERE character_id = ?2),"
                  " (SELECT location_id FROM character_place WHERE character_id = ?3))"
                  " FROM campaign",
                  ARGS(value_number(fight), value_number(foe), value_number(hero)));
}

bool past_fight_leave(Work *work, int64_t character)
{
    return db_run(work, REMEMBER_SQL("character_id"),
                  ARGS(value_number(character), value_text("left")));
}

bool past_fight_end(Work *work, int64_t fight)
{
    return db_run(work, REMEMBER_SQL("fight_id"),
                  ARGS(value_number(fight), value_text("standing"))) &&
           db_run(work,
                  "UPDATE past_fight SET rounds = (SELECT max(round, 1) FROM fight WHERE id = ?1)"
                  " WHERE id = ?1",
                  ARG_ID(fight));
}
