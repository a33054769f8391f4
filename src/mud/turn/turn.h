/* One typed command, and finding what its words mean. */
#pragma once

#include "mud/prose/tell.h"
#include "mud/scene/thing.h"
#include "mud/turn/words.h"

typedef struct {
    Mud *mud;
    Work *work;
    Arena *arena;
    Player *player;
    Place place;
    const Being *self; /* who acts: the player's character, or a follower under orders */
    const char *words; /* after the verb */
} Turn;

/* A verb is false when it is refused, and the error is then what the player is told. */
#define REFUSE(turn, ...) FAIL((turn)->work->error, __VA_ARGS__)

/* The same is said of one who is hidden as of one who is not there. */
#define REFUSE_NOBODY(turn) REFUSE(turn, "you see nobody like that here")

/* The player's own, where its character stands. `self` is NULL if that no longer exists. */
bool turn_begin(Player *player, Turn *turn);

/* Reads the place again, after something in it has changed. */
bool turn_refresh(Turn *turn);

/* Somebody whom it can make out and the text names, the living before the dead; or NULL. */
const Being *turn_being(const Turn *turn, const char *text);

/* The same, or failing that one whose description has the word: "the reeve". */
const Being *turn_being_loosely(const Turn *turn, const char *text);

/* Whether an order that it gives in a fight waits for a round, so that nothing shows at once. */
bool turn_is_deferred(const Turn *turn);

/* Whether its words name somebody who is not of its own side. */
bool turn_names_foe(const Turn *turn);

/* What lies in view. */
bool turn_things_here(const Turn *turn, Things *things);

/* What it carries that the text names, or else a refusal. */
bool turn_own_things(const Turn *turn, const char *text, Things *things);

/* The same, among what it carries and then what lies in view; it may come to nothing. */
bool turn_things_at_hand(const Turn *turn, const char *text, Things *things);

/* Those in the place who go where it goes: itself first. */
typedef LIST(const Being *) Company;
Company turn_company(const Turn *turn);

/* The PCs among them, as references. */
ValueList company_pcs(Arena *arena, Company company);

/* Puts them in that room, in the file and in the census. Nobody is told. */
bool company_move(Mud *mud, Company company, int64_t room);

/* Does one step of its inventory. */
bool turn_step(Turn *turn, Step step);

/* Tells the player if its load has grown since the place was read. */
bool turn_warn_of_load(Turn *turn);

/* Tells the player a refusal at once, and goes on. False if the file itself has failed. */
bool turn_tell_refusal(Turn *turn);

/* What it does, to all who can see. */
void turn_tell(const Turn *turn, const char *text, const char *thing, const char *other);

/* To the player alone, even when it is a follower who acts. */
void turn_tell_player(const Turn *turn, Telling telling);
