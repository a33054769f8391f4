/* What a COMMAND_DEED asks for: a step of a fight, or a wound or a cure in a fight or out of one.
 */
#pragma once

#include "combat/maneuver.h"
#include "game/fight/lineup.h"
#include "game/game.h"

typedef enum {
    DEED_START, /* lineup; its first event is an EVENT_ADDED with the fight's id */
    DEED_JOIN,  /* lineup: its group and foes join the foes, and its party the party */
    DEED_LEAVE, /* who */
    DEED_END,

    DEED_INITIATIVE, /* who, number */
    DEED_NEXT,
    DEED_DELAY,   /* whoever has the turn; it passes on */
    DEED_READY,   /* likewise; text, of what for */
    DEED_STEP_IN, /* who, having delayed or readied */
    DEED_AUTO,    /* the engine plays the turn, and it passes on */
    DEED_MOVE,    /* who; number, of feet toward the foe */

    DEED_PLAY,   /* orders: a round is played, or with `who` as far as that one's next turn */
    DEED_SETTLE, /* once it is decided: the winners finish the fallen foes, and tend their own */

    DEED_ATTACK,   /* who, target; text, the start of a weapon's name; number, a bonus */
    DEED_MANEUVER, /* who, maneuver; perhaps a target; number, a bonus */
    DEED_HURL,     /* who, item; perhaps a target; number, a bonus */
    DEED_USE,      /* who; text, an ability; perhaps a target. This and the rest need no fight */
    DEED_SPRING,   /* who; an exit, or else text that names the trap */

    DEED_DAMAGE,    /* who, dice; text, of what kind, without which nothing lessens it */
    DEED_HEAL,      /* who, dice */
    DEED_REVIVE,    /* who */
    DEED_CONDITION, /* who; text, a condition or a lingering ability; number, of rounds or 0 */
    DEED_RELIEVE,   /* who; text, likewise */
} DeedType;

typedef enum {
    ORDER_ATTACK, /* the target, or for 0 any foe */
    ORDER_SHOOT,
    ORDER_USE,
    ORDER_FLEE,
    ORDER_MANEUVER,
    ORDER_HURL, /* the item */
} OrderType;

/* What a fighter does with its turn, where the engine is not to choose. */
typedef struct {
    int64_t who;
    OrderType type;
    int64_t target;
    const char *ability;
    int64_t item;
    Maneuver maneuver;
} Order;

typedef struct Deed {
    DeedType type;
    int64_t fight; /* if 0, the one that `who` is in, or else the only one */
    int64_t who;
    int64_t target;
    int64_t exit;
    int64_t item; /* use: the ability must be this one's; or 0 */
    int number;
    Maneuver maneuver;
    Dice dice;
    const char *text;
    const char *source; /* use: the start of a class's or an item's name; may be NULL */
    Lineup lineup;
    TableRolls table; /* an attack makes one swing for each roll that is given */
    bool single;      /* attack: one swing */
    bool ranged;
    bool flanking;
    bool closes_in; /* maneuver: a move comes first, if that brings the target in reach */
    bool temporary; /* heal */

    bool is_automatic; /* start: the MUD plays it */
    bool holds_clock;  /* rounds do not move it, since a server does */
    LIST(Order) orders;
    bool in_darkness;
    bool on_hard_ground;
} Deed;

/* Fills in the deed's fight, or says why there is no one fight that it could mean. */
bool deed_find_fight(Work *work, Deed *deed);

/* Before a character is deleted: it leaves any fight that others are in, so that its turn passes
 * on. */
bool deed_withdraw(Game *game, int64_t character);

/* Of damage or healing: a number that is not negative, or dice. */
bool amount_parse(Work *work, const char *text, Dice *dice);

/* "17", "17,4" or "17 4", each from 1 to `most`. Takes NULL, for none. */
bool table_dice_parse(Work *work, const char *text, int most, TableDice *dice);
