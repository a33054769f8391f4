/* A listing is read as parts, one after another: the names that start with the search and then
 * those that contain it, say. Each part is a query that an index can answer. */
#pragma once

#include "model/listing/listing.h"

enum {
    PART_SHORT_MAX = 500 /* rows that can be put in order without an index */
};

/* How well the rows of a part match the search. */
typedef enum {
    MATCH_WHOLE_NAME,
    MATCH_NAME_START,
    MATCH_IN_NAME,
    MATCH_IN_TEXT,
    MATCH_INSIDE_WORD,
    MATCH_END,
} Match;

typedef struct {
    KindId kind;
    int64_t table_size; /* at most */
    ValueList *values;  /* of the parameters; the parts of a listing share them */
    const char *where;  /* NULL for every row */
    const char *walked; /* the same as `where`, restated for a walk in sorted order; or NULL */
    const char *words;  /* the parameter with a full-text query that rows must match too, or NULL */
    const char *index;  /* the full-text table for that query */
    int sieves;         /* filters and the like in `where`, apart from any on the field sorted by */
    FieldId sort;       /* F_NONE for the kind's own order */
    bool descending;
    bool oldest_first;
    Match match;
    bool slow; /* even its first rows may take longer than a key should */
} Part;

typedef LIST(Part) Parts;

/* Every record of the kind. `subject` is its ?1. */
bool part_of_all(Work *work, KindId kind, int64_t subject, Part *part);

/* Returns the parameter, such as "?7", that stands for the value. */
const char *part_parameter(Arena *arena, const Part *part, Value value);

/* The rows of the part for which the condition holds, and those for which it does not. */
Part part_where(Arena *arena, Part part, const char *condition);
Part part_unless(Arena *arena, Part part, const char *condition);

/* Up to `most` ids, or all of them if that is negative, sorted in full. */
bool part_ids(Work *work, const Part *part, int64_t most, ValueList *ids);

/* The same ids, as the rows of a running query. */
Query part_query(Work *work, const Part *part, int64_t most);

/* Gives all the ids of a short part, sorted in full. It gives up early on a long one, with the
 * start of its walk or with nothing. `ids` may be NULL. */
bool part_try_short(Work *work, const Part *part, bool *is_short, ValueList *ids);

bool part_count(Work *work, const Part *part, int64_t *count);

/* A filter and a sort each have an index, and a query can follow only one. This restates the part
 * so that it follows the sort's, if that pays. */
bool part_prepare_to_sort(Work *work, Part *part);

/* A long part is walked along an index, whose order is plainer: ties are in the order of their ids,
 * and "Room 10" comes before "Room 2". */
typedef struct {
    bool from_end;
    int64_t skip;
    int64_t count;
} Walk;

bool part_walk(Work *work, const Part *part, Walk walk, ValueList *ids);

/* How far into the walk a record is, or -1 if the part does not have it. */
bool part_locate(Work *work, const Part *part, int64_t id, int64_t *index);
