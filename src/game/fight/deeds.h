/* What each deed does. Only handle_deed calls these, with the battle loaded and before it is saved.
 */
#pragma once

#include "game/fight/battle.h"
#include "game/fight/deed.h"
#include "game/game.h"

typedef struct {
    Game *game;
    Work *work;
    const Deed *deed;
    Battle battle;
    Fight *fight;
    Fighter *who;    /* NULL if the deed names nobody */
    Fighter *target; /* likewise */
    bool has_failed; /* in something that the engine asked for, and so could not be told of */
} Scene;

/* These make or unmake the battle themselves. */
bool deed_start(Scene *scene);
bool deed_join(Scene *scene);
bool deed_end(Scene *scene);

bool deed_leave(Scene *scene);
bool deed_initiative(Scene *scene);
bool deed_next(Scene *scene);
bool deed_wait(Scene *scene);
bool deed_step_in(Scene *scene);
bool deed_auto(Scene *scene);
bool deed_move(Scene *scene);
bool deed_play(Scene *scene);
bool deed_settle(Scene *scene);
bool deed_attack(Scene *scene);
bool deed_maneuver(Scene *scene);
bool deed_hurl(Scene *scene);
bool deed_use(Scene *scene);
bool deed_spring(Scene *scene);
bool deed_damage(Scene *scene);
bool deed_heal(Scene *scene);
bool deed_revive(Scene *scene);
bool deed_condition(Scene *scene);
bool deed_relieve(Scene *scene);

/* Once the battle is there: gives it the game's dice, and has what happens in it told. */
void scene_open(Scene *scene);

/* An event, and in a fight a line of its log. */
void scene_tell(Scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

/* Refuses a fighter that has any of these conditions, naming what lies behind it. */
bool scene_check_unhindered(const Scene *scene, const Fighter *fighter, Conditions hindrances);
bool scene_check_not_in_hold(const Scene *scene, const char *verb);

/* The fight's find_way_out. */
bool scene_find_way_out(void *context, const Fighter *fighter, const char **way);

/* Once the characters are written: what the deed has moved in the world. */
bool scene_move_things(Scene *scene);
bool scene_move_runaways(Scene *scene);

/* So many rounds of the fight have gone by. */
bool scene_pass_rounds(Scene *scene, int rounds);

static inline const char *fighter_name(const Fighter *fighter)
{
    return fighter->profile->name;
}
