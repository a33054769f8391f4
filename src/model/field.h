/* What a field is: its key, label, type, limits, and where it is kept. */
#pragma once

#include "model/field_id.h"
#include "model/kind.h"
#include "rules/sheet/creature.h"

enum {
    QUANTITY_MAX = 9999999,
    LINE_BYTES_MAX = 4096,
    NAME_BYTES_MAX = 500,
    PROSE_BYTES_MAX = 1 << 20,
};

typedef enum {
    TYPE_TEXT,
    TYPE_PROSE, /* text of several lines */
    TYPE_LIST,  /* text whose parts are set off by "; " */
    TYPE_ARRAY, /* the same, but an array in JSON */
    TYPE_CHOICE,
    TYPE_NUMBER,
    TYPE_SCORE, /* a number that a creature can lack */
    TYPE_BOOL,
    TYPE_MONEY,
    TYPE_WEIGHT,
    TYPE_FEET,
    TYPE_INCHES,
    TYPE_RATING,
    TYPE_REFERENCE,
} FieldType;

enum {
    FIELD_REQUIRED = 1U << 0U,
    FIELD_READ_ONLY = 1U << 1U,
    FIELD_SIGNED = 1U << 2U,    /* shown as +2 */
    FIELD_EXACT = 1U << 3U,     /* a filter matches all of it, not a part */
    FIELD_DERIVED = 1U << 4U,   /* on a character: computed, unless typed over */
    FIELD_ALIVE = 1U << 5U,     /* and then it still moves with the game; see `stat` */
    FIELD_STATISTIC = 1U << 6U, /* on a monster: listed in `unknown` until it is given */
    FIELD_MAY_LACK = 1U << 7U,  /* and empty means "has none", not "unknown" */
    FIELD_ESTIMATED = 1U << 8U, /* and while unknown it holds an estimate */
};

/* Text that has a form of its own, checked and tidied on the way in. */
typedef enum {
    GRAMMAR_NONE,
    GRAMMAR_DICE,
    GRAMMAR_HIT_DICE,
    GRAMMAR_CRITICAL,
    GRAMMAR_ATTACK_BONUSES,
    GRAMMAR_BONUSES,
    GRAMMAR_SLOTS,
    GRAMMAR_OPENING,
    GRAMMAR_SHAPE,
    GRAMMAR_CLASS_LEVELS,
    GRAMMAR_CLASS_POINTS,
    GRAMMAR_CLASS_NAMES,
    GRAMMAR_SKILL_RANKS,
    GRAMMAR_CLASS_SKILLS,
    GRAMMAR_FORMULA,
    GRAMMAR_GRANTS,
    GRAMMAR_THREATS,
    GRAMMAR_SCORE_DAMAGE,
    GRAMMAR_SPELL_SLOTS,
    GRAMMAR_TIME,
} Grammar;

typedef struct {
    const char *key;
    const char *label;
    FieldType type;
    unsigned flags;
    int64_t min;
    int64_t max;
    const char *initial; /* for a number, bool or choice: what a new or cleared one holds */
    const char *const *choices;
    KindId target; /* of a reference */
    Stat stat;
    Grammar grammar;
    const char *column;   /* where the key does not say it */
    const char *read_sql; /* for a field without a column; `t` is the row, {table} its table */
    const char *detail;   /* of an ability: "aura" for a column of ability_aura */
} Field;

extern const Field fields[FIELD_COUNT];

static inline bool field_is(FieldId field, unsigned flag)
{
    return (fields[field].flags & flag) != 0;
}

static inline bool field_is_writable(KindId kind, FieldId field)
{
    return !field_is(field, FIELD_READ_ONLY) && !(field == F_NAME && kind_is(kind, KIND_FIXED_SET));
}

/* What to type in it, in a few words or by example. */
const char *field_takes(Arena *arena, FieldId id);
