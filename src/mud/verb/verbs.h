/* The commands. One table feeds the parser, the help and completion. */
#pragma once

#include "mud/turn/turn.h"

enum {
    VERB_WRITES = 1U << 0U,
    VERB_ACTS = 1U << 1U,     /* it takes a body that is up and awake */
    VERB_AT_PEACE = 1U << 2U, /* and no fight */
    VERB_OF_GM = 1U << 3U,    /* if it writes, it is a step that can be undone */
    VERB_IN_FULL = 1U << 4U,  /* the start of its name will not do */
    VERB_NEEDS_WORDS = 1U << 5U,
    VERB_OF_PLAYER = 1U << 6U, /* a follower cannot be ordered to */
};

typedef struct {
    const char *names; /* the first is its own; any of them can be cut short */
    const char *usage;
    const char *help;
    unsigned flags;
    bool (*run)(Turn *turn);
} Verb;

typedef struct {
    const char *title;
    const Verb *verbs; /* ended by a NULL name */
} VerbGroup;

/* Ended by a NULL title. */
extern const VerbGroup verb_groups[];

static inline bool verb_is(const Verb *verb, unsigned flag)
{
    return (verb->flags & flag) != 0;
}

static inline bool verb_is_open_to(const Verb *verb, const Player *player)
{
    return player->is_gm || !verb_is(verb, VERB_OF_GM);
}

/* Every name of every verb that the player has. */
TextList verb_names_for(Arena *arena, const Player *player);

const char *verb_name(Arena *arena, const Verb *verb);

/* What a line asks for, and its words. NULL if it is no command that this player has. */
const Verb *verb_of_line(Arena *arena, const Player *player, const char *line, const char **words);

/* Checks that the actor is in a state to, and does the line. */
bool verb_perform(Turn *turn, const char *line);

bool verb_look(Turn *turn);
bool verb_examine(Turn *turn);
bool verb_exits(Turn *turn);
bool verb_map(Turn *turn);
bool verb_go(Turn *turn);
bool verb_open(Turn *turn);
bool verb_close(Turn *turn);
bool verb_lock(Turn *turn);
bool verb_unlock(Turn *turn);
bool verb_pick(Turn *turn);
bool verb_search(Turn *turn);
bool verb_disarm(Turn *turn);

bool verb_inventory(Turn *turn);
bool verb_equipment(Turn *turn);
bool verb_get(Turn *turn);
bool verb_drop(Turn *turn);
bool verb_put(Turn *turn);
bool verb_give(Turn *turn);
bool verb_loot(Turn *turn);
bool verb_wear(Turn *turn);
bool verb_wield(Turn *turn);
bool verb_remove(Turn *turn);
bool verb_light(Turn *turn);
bool verb_quaff(Turn *turn);
bool verb_use(Turn *turn);
bool verb_cast(Turn *turn);

bool verb_kill(Turn *turn);
bool verb_shoot(Turn *turn);
bool verb_flee(Turn *turn);
bool verb_wait(Turn *turn);
bool verb_fight(Turn *turn);
bool verb_consider(Turn *turn);
bool verb_rest(Turn *turn);
bool verb_sleep(Turn *turn);
bool verb_wake(Turn *turn);

bool verb_taunt(Turn *turn);
bool verb_stance(Turn *turn);
bool verb_trip(Turn *turn);
bool verb_disarm_foe(Turn *turn);
bool verb_grapple(Turn *turn);
bool verb_pin(Turn *turn);
bool verb_squeeze(Turn *turn);
bool verb_choke(Turn *turn);
bool verb_armlock(Turn *turn);
bool verb_release(Turn *turn);
bool verb_escape(Turn *turn);
bool verb_retrieve(Turn *turn);
bool verb_throw(Turn *turn);

bool verb_say(Turn *turn);
bool verb_tell(Turn *turn);
bool verb_reply(Turn *turn);
bool verb_emote(Turn *turn);
bool verb_ask(Turn *turn);
bool verb_show(Turn *turn);
bool verb_who(Turn *turn);
bool verb_follow(Turn *turn);
bool verb_group(Turn *turn);
bool verb_order(Turn *turn);
bool verb_become(Turn *turn);

bool verb_score(Turn *turn);
bool verb_abilities(Turn *turn);
bool verb_time(Turn *turn);
bool verb_story(Turn *turn);
bool verb_help(Turn *turn);
bool verb_quit(Turn *turn);

bool verb_goto(Turn *turn);
bool verb_spawn(Turn *turn);
bool verb_set(Turn *turn);
bool verb_dig(Turn *turn);
bool verb_revive(Turn *turn);
bool verb_as(Turn *turn);
bool verb_pause(Turn *turn);
bool verb_resume(Turn *turn);
bool verb_undo(Turn *turn);
bool verb_redo(Turn *turn);

/* Takes along all of the party in the place who are free to come. */
bool party_gather(Turn *turn);
