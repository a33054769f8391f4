/* Finds the record that a GM means by an id, a name, or the start of a name. */
#pragma once

#include "db/db.h"
#include "model/kind.h"

typedef struct {
    bool whole_name; /* the start of a name will not do */

    /* SQL conditions over a row `t`, the likeliest first and ended by NULL. A name is looked for
     * in each in turn, and nowhere else. They may use ?3, which is `subject`. */
    const char *const *scopes;
    int64_t subject;
    const char *where; /* the scopes in words, such as "among Aria's things" */
} Search;

/* `found` is the id with the record's name beside it. */
bool reference_find(Work *work, KindId kind, const char *text, Value *found);
bool reference_find_id(Work *work, KindId kind, const char *text, int64_t *id);
bool reference_search(Work *work, KindId kind, const char *text, Search search, Value *found);

/* What tells the record from others of its name, such as where it is. May be NULL. */
bool reference_detail(Work *work, KindId kind, int64_t id, const char **detail);

/* The gear with this name_key(), or null. The GM's own wins over a built-in. */
bool reference_gear_by_key(Work *work, const char *key, Value *found);
