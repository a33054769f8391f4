/* A fight, on plain structs. Only fight_new, fight_add and fight_copy allocate, and nothing here
 * reads or writes a file. The tracker and the simulator run the same functions. */
#pragma once

#include "combat/happening.h"
#include "combat/profile.h"

typedef enum {
    SIDE_PARTY,
    SIDE_FOES,
    SIDE_COUNT,
} Side;

static inline Side side_against(Side side)
{
    return side == SIDE_PARTY ? SIDE_FOES : SIDE_PARTY;
}

typedef enum {
    WAITS_NOT,
    WAITS_DELAYING,
    WAITS_READY,
} Waiting;

typedef enum {
    TARGETING_RANDOM,
    TARGETING_WEAKEST,
    TARGETING_FOCUS, /* a whole side keeps to one foe until it falls */
} Targeting;

extern const char *const side_names[];
extern const char *const waiting_names[];
extern const char *const targeting_names[];

/* An aim holds only while its copy of the target's `life` is right. So a death or a revival drops
 * every aim at a fighter by changing one number, however many there are. */
typedef struct {
    Fighter *target;
    int life;
} Aim;

enum {
    NEVER = -1
};

struct Fighter {
    const Profile *profile;
    Side side;
    bool in_back_row;
    int position; /* in feet along one line; the party faces up it */
    int wave;     /* on a route, which fight a foe is in */

    int health; /* takes the place of max_hp under the crawler rules; else 0 */
    bool rolls_health;
    int wounds;
    int nonlethal;
    int temporary_hp;
    int score_damage[ABILITY_COUNT];
    Attachment *attachments;
    int attachment_count;
    int *spent;       /* by pool */
    int *ready_round; /* by power */

    int initiative;
    int tiebreak;
    int last_round; /* in which its turn started, or NEVER */
    Waiting waiting;
    bool is_present;
    bool surprised;
    bool charged;
    bool seared; /* its regeneration is stopped until its next turn has begun */
    int life;
    Aim aim;

    Fighter *holds;
    Fighter *held_by;
    const char *dropped; /* the name of the weapon that it is disarmed of, or NULL */
    const Prop *prop;    /* that it wields in place of its own weapon, or NULL */
    Aim grudge;          /* at whoever last hit or taunted it */
    int temper;          /* its attitude, but for its stance's part */
    int hands_emptied;   /* by a disarming that is not yet written down */
    bool dropped_is_gone;
    bool has_countered; /* since its turn began */
    bool lurks;
    bool has_fled;

    /* These follow from the rest. */
    Conditions attached;
    Conditions collapse;
    Conditions wound_state;
    Conditions conditions; /* all that are in effect */
    int concealment;
    Numbers numbers; /* read them through fighter_numbers */
    bool numbers_are_stale;
    bool counts_as_standing;
    bool counts_as_front;

    int damage_taken;
    bool has_fallen;
};

typedef struct {
    Power power;
    Fighter *shooter;
    Aim aim;
    int position;
    int aimed_at;
    int rounds_flown;
} Shot;

/* Dice that were rolled at the table. The engine takes them in order, and then rolls its own. */
typedef struct {
    const int *next;
    int left;
} TableDice;

typedef struct {
    TableDice attacks;
    TableDice confirmations;
    TableDice damage; /* totals */
    TableDice saves;
} TableRolls;

typedef struct RuleSet RuleSet;
typedef void (*Listener)(void *listener, const Happening *happening);

typedef struct {
    const RuleSet *rule_set;
    bool is_cinematic;
    LIST(Prop) props; /* that lie about */
    int depth;
    Targeting targeting;
    bool spares_items; /* the engine uses up no potion or wand but to heal */
    Random random;
    TableRolls table;

    Fighter *fighters;
    int count;
    Fighter **order; /* of those who are present */
    int present;
    Fighter **scratch; /* room for a list of them */
    Shot *shots;
    int shot_count;
    int shot_room;

    int round; /* 0 is the surprise round */
    int turn;
    bool begun;
    bool has_timed; /* some attachment may have an end */
    int standing[SIDE_COUNT];
    Fighter **ranks[SIDE_COUNT]; /* those who stand, in no order */
    int front[SIDE_COUNT];       /* how many hold the front row */
    Aim focus[SIDE_COUNT];

    Listener listen; /* may be NULL */
    /* Asks the listener whether one who would run has anywhere to go. Without it, all have. */
    bool (*find_way_out)(void *listener, const Fighter *fighter, const char **way);
    void *listener;
} Fight;

#define TELL(fight, ...)                                                   \
    do {                                                                   \
        if ((fight)->listen) {                                             \
            (fight)->listen((fight)->listener, &(Happening){__VA_ARGS__}); \
        }                                                                  \
    } while (0)

/* Nothing is told until the listener that this returns is put back. */
static inline Listener fight_hush(Fight *fight)
{
    Listener listen = fight->listen;
    fight->listen = NULL;
    return listen;
}

Fight *fight_new(Arena *arena, const Rulebook *rules, int room);

/* Unhurt, and not yet present. Once its state is filled in, call fighter_refresh. */
Fighter *fight_add(Arena *arena, Fight *fight, const Profile *profile, Side side);

/* A fight that nobody has entered yet can be copied, and the copy put back to it again and again.
 */
Fight *fight_copy(Arena *arena, const Fight *fight);
void fight_restore(Fight *copy, const Fight *fight);

/* NULL if it is not there. */
Fighter *fight_find(const Fight *fight, int64_t id);

/* Works out what follows from its state: all of it, or after a change of hit points alone. */
void fighter_refresh(Fight *fight, Fighter *fighter);
void fighter_settle(Fight *fight, Fighter *fighter);
void fighter_work_out_numbers(Fighter *fighter);

static inline const Numbers *fighter_numbers(Fighter *fighter)
{
    if (fighter->numbers_are_stale) {
        fighter_work_out_numbers(fighter);
    }
    return &fighter->numbers;
}

static inline int fighter_max_hp(const Fighter *fighter)
{
    return fighter->health ? fighter->health : fighter->numbers.max_hp;
}

static inline int fighter_hp(const Fighter *fighter)
{
    return fighter_max_hp(fighter) - fighter->wounds;
}

static inline bool fighter_is(const Fighter *fighter, Conditions any)
{
    return (fighter->conditions & any) != 0;
}

/* One who is only asleep or held is not out, since it may yet come round. */
static inline bool fighter_is_out(const Fighter *fighter)
{
    return fighter_is(fighter, OUT_OF_THE_FIGHT);
}

/* It is flat-footed because its first turn has not come. */
static inline bool fighter_has_yet_to_act(const Fighter *fighter)
{
    return fighter->last_round == NEVER && !fighter->profile->traits.uncanny_dodge;
}

static inline bool fighter_is_off_guard(const Fighter *fighter)
{
    return fighter_is(fighter, LOSES_DEX) || fighter_has_yet_to_act(fighter);
}

/* Without one, it has a standard action or a move, and so no full attack. */
static inline bool fighter_has_whole_turn(const Fight *fight, const Fighter *fighter)
{
    return fight->round > 0 && !fighter_is(fighter, IS_(STAGGERED));
}

static inline int fight_d20(Fight *fight)
{
    return 1 + random_below(&fight->random, 20);
}

/* The next that was rolled at the table, or else a d20. */
static inline int fight_die(Fight *fight, TableDice *table)
{
    if (table->left > 0) {
        table->left--;
        return *table->next++;
    }
    return fight_d20(fight);
}

static inline bool fight_is_decided(const Fight *fight)
{
    return fight->standing[SIDE_PARTY] == 0 || fight->standing[SIDE_FOES] == 0;
}
