/* A room and those in it, as they are at one moment. Nothing here holds the GM's own text. */
#pragma once

#include "mud/world.h"
#include "rules/fight/attitude.h"
#include "rules/sheet/sheet.h"

typedef struct {
    int64_t id;
    const char *name;
    const char *keywords; /* its race and its kind of monster */
    const char *short_desc;
    Player *player; /* or NULL */
    bool is_pc;
    bool is_friend; /* on the party's side */
    bool is_hostile;
    bool is_absent;
    bool is_hidden; /* from all but a GM, until it strikes or is found */
    bool has_account;
    bool sees_in_dark;
    bool has_light; /* is known only in a dark room */
    Load load;
    Value group;
    int hp;
    int max_hp;
    int speed;
    Conditions conditions; /* in effect */
    int64_t leader;
    int64_t fight;
    bool is_in_gms_fight;
    Mood mood;     /* steady, outside a cinematic fight */
    int64_t holds; /* whom, in a grapple */
} Being;

typedef struct Place {
    int64_t id; /* 0 is nowhere, where each is alone */
    const char *name;
    const char *zone;
    bool outdoors;
    bool needs_light;
    bool is_lit;
    bool difficult;
    bool unstable;
    LIST(Being) beings;
} Place;

/* Its id is 0 if the character no longer exists. */
bool being_load(Mud *mud, int64_t id, Being *being);

bool place_load(Mud *mud, int64_t room, Place *place);

/* The place where the character is, with the character in it. */
bool place_load_around(Mud *mud, int64_t character, Place *place);

/* The same, for the start of a command. It lasts until the next one. */
bool place_glimpse(Mud *mud, int64_t character, Place *place);

/* NULL if it is not there. */
const Being *place_being(const Place *place, int64_t id);

static inline bool being_is(const Being *being, Conditions any)
{
    return (being->conditions & any) != 0;
}

static inline bool being_is_down(const Being *being)
{
    return being_is(being, OUT_OF_THE_FIGHT);
}

static inline bool being_is_badly_hurt(const Being *being)
{
    return 2 * being->hp <= being->max_hp;
}

/* By a spell, or by its player's choice. */
bool being_is_asleep(const Being *being);

/* Whether it can see the room at all; and whether it can see that one in it. */
bool being_has_sight(const Place *place, const Being *being);
bool being_sees(const Place *place, const Being *viewer, const Being *other);

/* Whether it is too dark there for that one's eyes. */
bool being_is_in_dark(const Place *place, const Being *being);

/* Whether one of the two leads the other. */
bool being_is_with(const Being *being, const Being *other);

/* Whether it can tell who that is: by sight, or as a companion is known in the dark. */
bool being_makes_out(const Place *place, const Being *viewer, const Being *other);

/* Whether it is that one, or would take up that one's quarrel. */
bool being_is_of_band(const Being *one, const Being *member);

/* Whether the leader's player may give it orders. */
bool being_obeys(const Being *being, const Being *leader);

/* Whether any player may take it along: it has no player of its own, now or at other times. */
bool being_is_free(const Mud *mud, const Being *being);

static inline Value being_reference(const Being *being)
{
    return value_reference(being->id, being->name);
}
