#include "db/schema_guard.h"

#include "db/connection.h"
#include "db/migration.h"

#include <string.h>

/* Each gives the name and the SQL. SQLite holds `type` to the SQL, in all but letter case. */
static const char views_sql[] =
    "SELECT name, sql FROM sqlite_schema WHERE lower(type) IN ('view', 'table')"
    " AND sql NOT LIKE 'CREATE TABLE %'";
static const char triggers_sql[] =
    "SELECT name, sql FROM sqlite_schema WHERE lower(type) = 'trigger'";

static bool is_our_statement(Arena *arena, const char *sql)
{
    return sql && migration_says(text_format(arena, "\n%s;", sql));
}

static bool is_name_in_use(Arena *arena, const char *given)
{
    const char *name = text_lower(arena, given);
    /* A view would hide SQLite's own table of that name, or one that a search index keeps. */
    if (text_starts_with(name, "pragma_") || text_starts_with(name, "json_") ||
        text_starts_with(name, "sqlite_") || strstr(name, "_search_")) {
        return true;
    }
    return migration_says(text_format(arena, " TABLE %s ", name)) ||
           migration_says(text_format(arena, " VIEW %s ", name));
}

/* Sets `stranger` to the name of the first thing that is not ours and would be run, or to NULL. */
static bool find_stranger(Work *work, const char *sql, bool runs_by_name, const char **stranger)
{
    *stranger = NULL;
    Query query = query_begin(work, sql, NO_ARGS);
    while (!*stranger && query_next(&query)) {
        const char *name = text_or(query_text(&query, 0), "");
        if (!is_our_statement(work->arena, query_text(&query, 1)) &&
            (!runs_by_name || is_name_in_use(work->arena, name))) {
            *stranger = name;
        }
    }
    return query_end(&query);
}

bool schema_guard_reading(Work *work)
{
    const char *view = NULL;
    if (!find_stranger(work, views_sql, true, &view)) {
        return false;
    }
    return !view || FAIL_AS(ERROR_FILE, work->error,
                            "%s was altered by another program: \"%s\" is not as gmkit made it, "
                            "so it is not run. " RESTORE_ADVICE,
                            work->db->path, view);
}

bool schema_guard_writing(Work *work)
{
    const char *trigger = NULL;
    if (!find_stranger(work, triggers_sql, false, &trigger)) {
        return false;
    }
    return !trigger ||
           FAIL_AS(ERROR_FILE, work->error,
                   "%s holds a trigger, \"%s\", that is not gmkit's and that a change could set "
                   "off. Nothing was changed; remove it with DROP TRIGGER in sqlite3",
                   work->db->path, trigger);
}
