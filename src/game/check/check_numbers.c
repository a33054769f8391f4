#include "game/check/check_numbers.h"

#include "model/store.h"
#include "model/stored_number.h"

#include <inttypes.h>

/* The branches of a CASE that gives the key of a row's first such field. */
static const char *cases_sql(Arena *arena, KindId kind)
{
    Buffer cases = {.arena = arena};
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        Bounds bounds;
        if (stored_bounds(kind, *field, &bounds)) {
            buffer_format(&cases, " WHEN %s NOT BETWEEN %" PRId64 " AND %" PRId64 " THEN '%s'",
                          store_field_sql(arena, kind, *field), bounds.low, bounds.high,
                          fields[*field].key);
        }
    }
    return buffer_text(&cases);
}

static bool check_kind(Work *work, KindId kind, FindingList *warnings)
{
    Arena *arena = work->arena;
    const char *cases = cases_sql(arena, kind);
    if (text_is_empty(cases)) {
        return true;
    }
    const char *sql = text_format(
        arena, "SELECT t.id, CASE%s END AS stray FROM %s t WHERE stray NOT NULL ORDER BY t.id",
        cases, kinds[kind].table);
    Query query = query_begin(work, sql, NO_ARGS);
    while (query_next(&query)) {
        int64_t id = query_number(&query, 0);
        const char *text =
            text_format(arena, "the %s of %s @%" PRId64 " is far past its limit; set it again",
                        query_text(&query, 1), kinds[kind].name, id);
        LIST_PUSH(arena, warnings, (Finding){text, kind, id});
    }
    return query_end(&query);
}

bool check_numbers(Work *work, FindingList *warnings)
{
    bool ok = true;
    for (KindId kind = 0; ok && kind < KIND_COUNT; kind++) {
        ok = check_kind(work, kind, warnings);
    }
    return ok;
}
