/* FIELD=VALUE as an SQL condition. */
#include "model/listing/listing_plan.h"

#include "base/unicode.h"
#include "model/field_value.h"
#include "model/store.h"

#include <string.h>

/* Many records share a few texts in these, which have an index. */
static bool has_few_texts(KindId kind, FieldId field)
{
    return kind == KIND_MONSTER && (field == F_SOURCE || field == F_ENVIRONMENT);
}

const char *listing_texts_sql(Arena *arena, KindId kind, FieldId field)
{
    const char *value =
        text_format(arena, "%s COLLATE NOCASE", store_field_sql(arena, kind, field));
    const char *table = kinds[kind].table;
    if (!has_few_texts(kind, field)) {
        return text_format(arena,
                           "SELECT DISTINCT %s AS text FROM %s t WHERE text NOT NULL ORDER BY 1",
                           value, table);
    }
    /* This hops through the index from one text to the next. */
    return text_format(arena,
                       "WITH RECURSIVE hop (text) AS (SELECT min(%s) FROM %s t UNION ALL"
                       " SELECT (SELECT min(%s) FROM %s t WHERE %s > text) FROM hop"
                       " WHERE text NOT NULL) SELECT text FROM hop WHERE text NOT NULL",
                       value, table, value, table, value);
}

static const char *text_condition(Arena *arena, const Part *part, Assignment filter)
{
    const char *value = store_field_sql(arena, part->kind, filter.field);
    const char *wanted = part_parameter(arena, part, value_text(unicode_fold(arena, filter.text)));
    bool few = has_few_texts(part->kind, filter.field);
    const char *tested = few ? "text" : value;
    const char *test = field_is(filter.field, FIELD_EXACT)
                           ? text_format(arena, "fold(%s) = %s", tested, wanted)
                           : text_format(arena, "instr(fold(%s), %s)", tested, wanted);
    return few ? text_format(arena, "%s COLLATE NOCASE IN (SELECT text FROM (%s) WHERE %s)", value,
                             listing_texts_sql(arena, part->kind, filter.field), test)
               : test;
}

/* Only the containers are traced outward, since a zone may hold very many loose things. */
static const char *in_rooms_sql(Arena *arena, KindId kind, const char *rooms)
{
    const char *people = text_format(
        arena, "SELECT character_id FROM character_place WHERE location_id IN (%s)", rooms);
    if (kind == KIND_CHARACTER) {
        return text_format(arena, "t.id IN (%s)", people);
    }
    const char *loose =
        text_format(arena, "t.location_id IN (%s) OR t.holder_id IN (%s)", rooms, people);
    return text_format(
        arena,
        "%s OR t.container_id IN (WITH RECURSIVE within (id) AS (SELECT t.id FROM item t"
        " WHERE t.id IN (SELECT container_id FROM item WHERE container_id NOT NULL)"
        " AND (%s) IS TRUE"
        " UNION SELECT i.id FROM within JOIN item i ON i.container_id = within.id)"
        " SELECT id FROM within)",
        loose, loose);
}

static bool filter_by_place(Work *work, const char *text, Part *part)
{
    Arena *arena = work->arena;
    Value zone;
    if (!field_parse(work, F_ZONE, text, &zone)) {
        return false;
    }
    const char *rooms =
        text_format(arena, "SELECT id FROM location WHERE zone_id %s %s",
                    zone.type == VALUE_NULL ? "IS NOT" : "=", part_parameter(arena, part, zone));
    const char *in_rooms = in_rooms_sql(arena, part->kind, rooms);
    *part = zone.type == VALUE_NULL ? part_unless(arena, *part, in_rooms)
                                    : part_where(arena, *part, in_rooms);
    return true;
}

static void compare(Arena *arena, Part *part, FieldId field, const char *comparison, Value value)
{
    *part = part_where(arena, *part,
                       text_format(arena, "%s %s %s", store_field_sql(arena, part->kind, field),
                                   comparison, part_parameter(arena, part, value)));
}

/* Either end may be left open. */
static bool filter_by_range(Work *work, Assignment filter, const char *dots, Part *part)
{
    Arena *arena = work->arena;
    const char *low_text = text_trim(arena, text_slice(arena, filter.text, dots));
    const char *high_text = text_trim(arena, dots + 2);
    Value low = value_null();
    Value high = value_null();
    if ((*low_text && !field_parse(work, filter.field, low_text, &low)) ||
        (*high_text && !field_parse(work, filter.field, high_text, &high))) {
        return false;
    }
    if (low.type != VALUE_NULL && high.type != VALUE_NULL && low.real > high.real) {
        return FAIL(work->error, "%s: the range %s runs backwards; write %s..%s",
                    fields[filter.field].key, filter.text, high_text, low_text);
    }
    if (*low_text) {
        compare(arena, part, filter.field, ">=", low);
    }
    if (*high_text) {
        compare(arena, part, filter.field, "<=", high);
    }
    return true;
}

bool listing_filter(Work *work, Assignment filter, Part *part)
{
    Arena *arena = work->arena;
    FieldType type = fields[filter.field].type;
    if (filter.field == F_ZONE && listing_zone_is_by_place(part->kind)) {
        return filter_by_place(work, filter.text, part);
    }
    if (!*filter.text) {
        compare(arena, part, filter.field, "IS", value_null());
        return true;
    }
    if (type == TYPE_TEXT || type == TYPE_PROSE || type == TYPE_LIST || type == TYPE_ARRAY) {
        *part = part_where(arena, *part, text_condition(arena, part, filter));
        return true;
    }
    const char *dots = strstr(filter.text, "..");
    if (dots && type != TYPE_REFERENCE && type != TYPE_CHOICE) {
        return filter_by_range(work, filter, dots, part);
    }
    Value value;
    if (!field_parse(work, filter.field, filter.text, &value)) {
        return false;
    }
    compare(arena, part, filter.field, "IS", value);
    return true;
}
