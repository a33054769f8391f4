#include "import/write/lookup.h"

#include "base/unicode.h"
#include "model/field_value.h"
#include "model/reference.h"

#include <string.h>

/* Each reads every name of its kind. */
enum {
    SUGGESTIONS_MAX = 50
};

/* Does nothing once there are matches. ?1 is the folded name, and ?2 a number. */
static bool collect(Work *work, KindId kind, const char *condition, Args args, ValueList *matches)
{
    if (matches->count > 0) {
        return true;
    }
    const char *sql = text_format(work->arena, "SELECT t.id, t.name FROM %s t WHERE %s LIMIT 2",
                                  kinds[kind].table, condition);
    Query query = query_begin(work, sql, args);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, matches,
                  value_reference(query_number(&query, 0), query_text(&query, 1)));
    }
    return query_end(&query);
}

/* By what it was called in the file that it came from. */
static bool collect_by_origin(Work *work, KindId kind, const char *name, int64_t stamp_id,
                              ValueList *matches)
{
    const char *condition =
        kind == KIND_MONSTER
            ? "t.name_key = ?1 AND ?2 IN (SELECT key FROM import_row WHERE monster_id = t.id)"
            : text_format(
                  work->arena,
                  "t.id IN (SELECT %s FROM import_row WHERE key = ?2 AND monster_id IS NULL)",
                  origin_column(work->arena, kind));
    return collect(work, kind, condition,
                   ARGS(value_text(name), value_number(row_key(name, stamp_id))), matches);
}

static bool collect_matches(Work *work, KindId kind, const char *text, ValueList *matches)
{
    Arena *arena = work->arena;
    const char *named = text_format(arena, "%s = ?1", kind_key_sql(arena, kind));
    const char *name = NULL;
    int64_t id = 0;
    if (stamp_split_reference(arena, text, &name, &id)) {
        name = unicode_fold(arena, name);
        Args args = ARGS(value_text(name), value_number(id));
        if (!collect_by_origin(work, kind, name, id, matches) ||
            !collect(work, kind, text_format(arena, "%s AND t.id = ?2", named), args, matches) ||
            !collect(work, kind, named, args, matches)) {
            return false;
        }
    }
    name = unicode_fold(arena, text);
    return collect(work, kind, named, ARGS(value_text(name)), matches) &&
           collect_by_origin(work, kind, name, 0, matches);
}

bool lookup_record(Importer *importer, KindId kind, const char *text, Value *found)
{
    Work *work = importer->work;
    ValueList matches = {0};
    *found = value_null();
    if (origin_applies(kind) && !collect_matches(work, kind, text, &matches)) {
        return false;
    }
    if (matches.count == 1) {
        *found = matches.items[0];
        return true;
    }
    bool is_number = !text[strspn(text, "0123456789")];
    bool is_missing = matches.count == 0 && origin_applies(kind) && !strchr(text, '@');
    if ((matches.count == 0 && is_number) ||
        (is_missing && importer->suggestions++ >= SUGGESTIONS_MAX)) {
        error_set(work->error, ERROR_REFUSED, "there is no %s \"%s\"", kinds[kind].name, text);
        return true;
    }
    /* The usual search knows the aliases, and how to say what is wrong. */
    return reference_search(work, kind, text, (Search){.whole_name = true}, found) ||
           work->error->kind == ERROR_REFUSED;
}

bool lookup_required(Importer *importer, const Reading *reading, FieldId field, Value *found)
{
    Work *work = importer->work;
    const char *text = reading->texts[field];
    if (text_is_empty(text)) {
        return FIELD_FAIL(work, field, "%s",
                          reading->unreadable[field] ? "cannot be read" : "cannot be empty");
    }
    return lookup_record(importer, fields[field].target, text, found) &&
           (found->type || field_fail(work, field));
}

bool lookup_gear_named(Importer *importer, const char *name, int64_t *id)
{
    Work *work = importer->work;
    if (!importer->has_spoken_gear &&
        !db_run_script(work, "CREATE TEMP TABLE spoken_gear AS"
                             " SELECT spoken_key(name) AS key, name_key, builtin, id FROM gear;"
                             "CREATE INDEX temp.gear_by_spoken_key ON spoken_gear (key)")) {
        return false;
    }
    importer->has_spoken_gear = true;
    return db_number(work,
                     "SELECT id FROM temp.spoken_gear WHERE key = spoken_key(?1)"
                     " AND (key <> '' OR name_key = fold(?1))"
                     " ORDER BY name_key <> fold(?1), builtin, id",
                     ARGS(value_text(name)), id);
}

bool lookup_end(Importer *importer)
{
    return !importer->has_spoken_gear ||
           db_run_script(importer->work, "DROP TABLE temp.spoken_gear");
}
