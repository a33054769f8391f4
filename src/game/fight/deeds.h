/* What each deed does. Only handle_deed calls these, with the battle loaded and before it is saved.
 */
#pragma once

#include "game/fight/scene.h"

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
