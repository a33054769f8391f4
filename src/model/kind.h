/* The kinds of record, and the fields that each has. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "model/field_id.h"

typedef enum {
    KIND_CHARACTER,
    KIND_ITEM,
    KIND_LOCATION,
    KIND_ZONE,
    KIND_MONSTER,
    KIND_GEAR,
    KIND_CAMPAIGN,
    KIND_DIRECTION,
    KIND_MONTH,
    KIND_CLASS,
    KIND_PROGRESSION,
    KIND_RACE,
    KIND_FEAT,
    KIND_SKILL,
    KIND_ABILITY,
    KIND_STANCE,
    KIND_MOVE,
    KIND_SHAPE,
    KIND_CUE,
    KIND_RATING,
    KIND_ADVANCEMENT,
    KIND_GENDER,
    KIND_SIZE,
    KIND_ALIGNMENT,
    KIND_CREATURE_TYPE,
    KIND_ITEM_TYPE,
    KIND_SLOT,
    KIND_EXIT, /* has no name, and is reached through its location */
    KIND_STAY, /* is no record: its fields only describe the columns of a file */
    KIND_COUNT,
} KindId;

enum {
    KIND_MANY = 1U << 0U,      /* names may repeat, and are indexed through name_key */
    KIND_TEMPLATE = 1U << 1U,  /* has a source, and may be built in */
    KIND_FIXED_SET = 1U << 2U, /* its records cannot be added, renamed or removed */
    KIND_RULE = 1U << 3U,      /* a change can move any creature's numbers */
};

typedef struct {
    const char *name;
    const char *table;
    unsigned flags;
    const FieldId *fields;  /* ended by F_NONE */
    const FieldId *columns; /* what a list shows after the name */
    const char *name_sql;   /* where there is no name column */
    const char *alias_sql;  /* other folded names that match, as a list of expressions */
    const char *order_sql;  /* where the name is not the natural order */
} Kind;

extern const Kind kinds[KIND_COUNT];

static inline bool kind_is(KindId kind, unsigned flag)
{
    return (kinds[kind].flags & flag) != 0;
}

static inline bool kind_is_named(KindId kind)
{
    return kind < KIND_EXIT;
}

/* By name, singular or plural. An unknown name is an error of usage, with a suggestion. */
bool kind_find(Arena *arena, const char *name, KindId *kind, Error *error);

/* F_NONE when the kind has no such field. */
FieldId kind_field(KindId kind, const char *key);
bool kind_has(KindId kind, FieldId field);

/* SQL expressions over a row called `t`. */
const char *kind_name_sql(KindId kind);
const char *kind_key_sql(Arena *arena, KindId kind);
const char *kind_order_sql(KindId kind);
