/* The engine's fight, tied to the characters that its fighters stand for. One without an id is in
 * no file: a simulation's start, or the scene of a deed outside any fight. */
#pragma once

#include "combat/fight.h"
#include "model/creature/character.h"

typedef struct {
    Character *character; /* NULL for a trap */
    const char *awaits;
    bool was_unrolled; /* its crawler health was still to be rolled */

    int64_t dropped_item;  /* that it was disarmed of, or 0 */
    int64_t thrown_item;   /* that it carried, or 0 */
    const Prop *held_prop; /* that the file has in its hand */
    const Record *way_out; /* the exit that it last tried to run through */
} Member;

typedef struct {
    Work *work;
    Fight *fight;
    Member *members; /* by fighter */
    Stances stances; /* in the cinematic style */

    int64_t id;
    int64_t clock; /* when the stored round began */
    int stored_round;
} Battle;

/* With room for so many fighters, in the style that is in play. */
bool battle_new(Work *work, size_t room, Battle *battle);

/* Before anybody is added. */
bool battle_set_style(Battle *battle, bool is_cinematic);

/* Adds the character as it now is, wounds and all. It is not yet present. */
bool battle_enlist(Battle *battle, int64_t character, Side side, Fighter **fighter);

/* The same for one that is derived already, and is in no file. */
bool battle_add_stranger(Battle *battle, Character *character, Side side, Fighter **fighter);

/* The trap that a text names; NULL if that is no ability. */
Fighter *battle_add_trap(Battle *battle, const char *text, int cr);

static inline Member *battle_member(const Battle *battle, const Fighter *fighter)
{
    return &battle->members[fighter - battle->fight->fighters];
}

/* Writes what has befallen each character. After that the battle is spent. */
bool battle_write_back(const Battle *battle);

/* A fight in the file, with room for so many more. */
bool battle_load(Work *work, int64_t id, size_t newcomers, Battle *battle);

/* The fight's own rows. One without an id becomes a new fight against the group, if any. */
bool battle_insert(Battle *battle, Value group);
bool battle_save(const Battle *battle);
