/* What each column of a file holds. */
#pragma once

#include "db/db.h"
#include "model/field.h"

/* A column that is no single field. */
typedef enum {
    ROLE_NONE,
    ROLE_SCORES,     /* Str 15, Dex 12, ... */
    ROLE_SAVES,      /* Fort +5, Ref +2, Will +1 */
    ROLE_COUNT,      /* of a character: how many copies of its monster */
    ROLE_WOUNDS,     /* of a character */
    ROLE_PLAYER,     /* of a character: who plays it, if it is a PC */
    ROLE_TOTAL_COST, /* of all of a row's items together */
    ROLE_TOTAL_WEIGHT,
    ROLE_LIGHTING, /* of a location: the opposite of `dark` */
    ROLE_ONE_WAY,  /* of an exit */
    ROLE_DATE,     /* of a stay: the day of its arrival, where that has a column to itself */
    ROLE_ARRIVED,
    ROLE_DEPARTED,
    ROLE_EVERY,
    ROLE_UNTIL,
    ROLE_PLACED,   /* of an exported stay: it also holds before all others */
    ROLE_UNKNOWN,  /* of an exported character: its `unknown` */
    ROLE_ORIGINAL, /* of an exported record: its `original`, as JSON */
    ROLE_STAMP,    /* marks an export; see model/export_stamp.h */
    ROLE_END,
} Role;

/* At most one of the two is set. With neither, the column only stays in `original`. */
typedef struct {
    FieldId field;
    Role role;
} Meaning;

typedef LIST(Meaning) Meanings;

typedef struct {
    const char *header; /* "" where there is none */
    Meaning meaning;
    const char *joint; /* what joins its cell to that of an earlier column of the same field */
    const char *unit;  /* named by the header, as in "Cost (cp)": pp gp sp cp lb kg ft m; or NULL */
    const char *doubt; /* why the match is only a guess, or NULL */
    bool chosen;       /* by the GM, and not by its header */
} FileColumn;

typedef LIST(FileColumn) FileColumns;

static inline bool meaning_is_set(Meaning meaning)
{
    return meaning.field || meaning.role;
}

static inline bool meaning_equal(Meaning a, Meaning b)
{
    return a.field == b.field && a.role == b.role;
}

/* As --map and JSON spell it, or NULL for none. */
const char *meaning_key(Meaning meaning);
const char *meaning_label(Meaning meaning);

/* The field that it is, or is the total of; or F_NONE. */
FieldId meaning_measure(Meaning meaning);

/* All that a column of this kind's files can mean, in the order of the kind's fields. */
Meanings meanings_of(Arena *arena, KindId kind);

/* The one of these that has the key, in any case; or no meaning. */
Meaning meanings_lookup(Meanings meanings, const char *key);

/* What joins two cells of this meaning, where the table of aliases does not say. */
const char *meaning_joint(Meaning meaning);

/* By key. "" and "none" are no meaning; an unknown key is refused, with a suggestion. */
bool meaning_find(Work *work, KindId kind, const char *key, Meaning *meaning);

/* The first column with this meaning, or -1. */
int columns_find(FileColumns columns, Meaning meaning);

/* Leaves a joint on just those columns that follow another of their meaning. */
void columns_settle_joints(FileColumns columns);

/* The GM's own choice for a column. It takes the meaning from any other column that had it by
 * guess, and takes the column's unit from the header as a guess would. */
void columns_choose(Arena *arena, FileColumns columns, size_t index, Meaning meaning);

/* Applies COLUMN=FIELD, where COLUMN is a header or a number from 1. */
bool columns_map(Work *work, KindId kind, FileColumns columns, const char *mapping);

/* The game or edition that the headers betray, such as "D&D 5th edition"; NULL for Pathfinder's. */
const char *columns_other_edition(FileColumns columns);
