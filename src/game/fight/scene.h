/* A deed under way: its battle and its actors, and the checks and tellings that all deeds share. */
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

/* Once the battle is there: gives it the game's dice, and has what happens in it told. */
void scene_open(Scene *scene);

/* An event, and in a fight a line of its log. */
void scene_tell(Scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

/* Refuses a fighter that has any of these conditions, naming what lies behind it. */
bool scene_check_unhindered(const Scene *scene, const Fighter *fighter, Conditions hindrances);
bool scene_check_not_in_hold(const Scene *scene, const char *verb);

/* What must hold for an attack and for an ability alike. */
bool scene_check_able(Scene *scene);
bool scene_check_free_to_attack(const Scene *scene);
bool scene_check_range(const Scene *scene, const Fighter *target, int range, const char *what);
bool scene_check_rows(const Scene *scene, const Fighter *target);

/* For a deed that names none: the one that it last went for, or else any foe. May be NULL. */
Fighter *scene_usual_target(const Scene *scene, Line line);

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
