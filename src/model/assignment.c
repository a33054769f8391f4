#include "model/assignment.h"

#include "base/suggestion.h"
#include "model/field_value.h"

#include <inttypes.h>
#include <string.h>

static bool fail_unknown_field(Work *work, KindId kind, const char *key)
{
    Suggestion suggestion = suggestion_begin(work->arena, key);
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        suggestion_consider(&suggestion, fields[*field].key);
    }
    const char *name = kinds[kind].name;
    return FAIL(work->error, "%s has no field \"%s\"%s", name, key,
                text_or(suggestion_text(&suggestion),
                        text_format(work->arena, "; `gmkit fields %s` lists them", name)));
}

/* The field of this type whose key, with the suffix, is `key`. */
static FieldId field_with_suffix(Arena *arena, KindId kind, const char *key, const char *suffix,
                                 FieldType type)
{
    if (!text_ends_with(key, suffix)) {
        return F_NONE;
    }
    FieldId field = kind_field(kind, text_slice(arena, key, key + strlen(key) - strlen(suffix)));
    return fields[field].type == type ? field : F_NONE;
}

/* `suffixed` says that the key was one of JSON's, ending in _cp or _id. */
static bool find_field(Work *work, KindId kind, const char *typed, FieldId *field, bool *suffixed)
{
    const char *key = text_replace(work->arena, typed, "-", "_");
    *field = field_with_suffix(work->arena, kind, key, "_cp", TYPE_MONEY);
    if (!*field) {
        *field = field_with_suffix(work->arena, kind, key, "_id", TYPE_REFERENCE);
    }
    *suffixed = *field != F_NONE;
    if (!*field) {
        *field = kind_field(kind, key);
    }
    return *field || fail_unknown_field(work, kind, key);
}

bool assignment_find_field(Work *work, KindId kind, const char *key, FieldId *field)
{
    bool suffixed = false;
    return find_field(work, kind, key, field, &suffixed);
}

/* A number, or each end of a range, as copper. */
static const char *in_copper(Arena *arena, const char *text)
{
    bool open_ended = !*text || text_ends_with(text, "..");
    if (!text_starts_with(text, "..")) {
        text = text_replace(arena, text, "..", " cp..");
    }
    return text_format(arena, "%s%s", text, open_ended ? "" : " cp");
}

bool assignment_parse(Work *work, KindId kind, const char *word, Assignment *assignment)
{
    Arena *arena = work->arena;
    const char *equals = strchr(word, '=');
    if (!equals) {
        return FAIL_AS(ERROR_USAGE, work->error,
                       "\"%s\" is not FIELD=VALUE; a name or value with spaces needs quotes", word);
    }
    bool suffixed = false;
    if (!find_field(work, kind, text_slice(arena, word, equals), &assignment->field, &suffixed)) {
        return false;
    }
    const char *text = equals + 1;
    if (suffixed && fields[assignment->field].type == TYPE_MONEY) {
        text = in_copper(arena, text);
    } else if (suffixed && *text) {
        text = text_format(arena, "@%s", text);
    }
    assignment->text = text;
    return true;
}

void assignments_set(Arena *arena, Assignments *assignments, FieldId field, const char *text)
{
    for (size_t i = 0; i < assignments->count; i++) {
        if (assignments->items[i].field == field) {
            assignments->items[i].text = text;
            return;
        }
    }
    LIST_PUSH(arena, assignments, (Assignment){field, text});
}

const char *assignments_get(Assignments assignments, FieldId field)
{
    for (size_t i = 0; i < assignments.count; i++) {
        if (assignments.items[i].field == field) {
            return assignments.items[i].text;
        }
    }
    return NULL;
}

Assignments assignments_without(Arena *arena, Assignments assignments, FieldId field)
{
    Assignments rest = {0};
    for (size_t i = 0; i < assignments.count; i++) {
        if (assignments.items[i].field != field) {
            LIST_PUSH(arena, &rest, assignments.items[i]);
        }
    }
    return rest;
}

const char *assignment_of_id(Arena *arena, int64_t id)
{
    return id ? text_format(arena, "@%" PRId64, id) : "";
}

bool assignment_apply(Work *work, Record *record, Assignment assignment)
{
    FieldId field = assignment.field;
    if (!field_is_writable(record->kind, field)) {
        return FIELD_FAIL(work, field, "is read-only");
    }
    Value value;
    if (!field_parse(work, field, assignment.text, &value)) {
        return false;
    }
    record_put(record, field, value);
    return true;
}

bool assignments_apply(Work *work, Record *record, Assignments assignments)
{
    for (size_t i = 0; i < assignments.count; i++) {
        if (!assignment_apply(work, record, assignments.items[i])) {
            return false;
        }
    }
    return true;
}

bool assignment_says_auto(Arena *arena, Assignment assignment)
{
    return text_equal_nocase(text_trim(arena, assignment.text), "auto");
}

bool assignment_says_unknown(Arena *arena, Assignment assignment)
{
    const char *text = text_trim(arena, assignment.text);
    return text_equal(text, "?") || text_equal_nocase(text, "unknown");
}
