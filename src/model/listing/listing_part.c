#include "model/listing/listing_part.h"

#include "model/store.h"

#include <inttypes.h>

enum {
    GATHERED_MAX = 20000 /* ids, which are gathered sooner than an index is read through */
};

/* ?1 is the listing's subject. ?2 and ?3 are left free for each query here to fill. */
enum {
    FIRST_FREE = 1,
    SECOND_FREE = 2
};

bool part_of_all(Work *work, KindId kind, int64_t subject, Part *part)
{
    Arena *arena = work->arena;
    *part = (Part){.kind = kind, .values = ARENA_NEW(arena, ValueList)};
    part_parameter(arena, part, value_number(subject));
    part_parameter(arena, part, value_null());
    part_parameter(arena, part, value_null());
    const char *sql = text_format(arena, "SELECT max(id) FROM %s", kinds[kind].table);
    return db_number(work, sql, NO_ARGS, &part->table_size);
}

const char *part_parameter(Arena *arena, const Part *part, Value value)
{
    LIST_PUSH(arena, part->values, value);
    return text_format(arena, "?%zu", part->values->count);
}

Part part_where(Arena *arena, Part part, const char *condition)
{
    part.where = part.where ? text_format(arena, "%s AND (%s)", part.where, condition)
                            : text_format(arena, "(%s)", condition);
    if (part.walked) {
        part.walked = text_format(arena, "%s AND (%s)", part.walked, condition);
    }
    return part;
}

Part part_unless(Arena *arena, Part part, const char *condition)
{
    return part_where(arena, part, text_format(arena, "(%s) IS NOT TRUE", condition));
}

static Args args_with(const Part *part, Value first, Value second)
{
    part->values->items[FIRST_FREE] = first;
    part->values->items[SECOND_FREE] = second;
    return (Args){part->values->items, part->values->count};
}

/* FROM and WHERE. The index of names also holds the columns that lists filter and sort by, so
 * `by_name` never has to look in the table itself. */
static const char *rows_sql(Arena *arena, const Part *part, bool by_name)
{
    const char *table = kinds[part->kind].table;
    Buffer sql = {.arena = arena};
    if (part->words) {
        buffer_format(&sql, "FROM %s(%s) f CROSS JOIN %s t ON t.id = f.rowid", part->index,
                      part->words, table);
    } else if (by_name && kind_is(part->kind, KIND_MANY)) {
        buffer_format(&sql, "FROM %s t INDEXED BY %s_by_name", table, table);
    } else {
        buffer_format(&sql, "FROM %s t", table);
    }
    if (part->where) {
        buffer_format(&sql, " WHERE %s", part->where);
    }
    return buffer_text(&sql);
}

/* One filter has an index of its own, but that would leave a second to be looked up row by row. */
static const char *unordered_rows_sql(Arena *arena, const Part *part)
{
    return rows_sql(arena, part, part->sieves > 1);
}

/* A reference sorts by the name of what it points at; sizes have an order of their own. */
static bool sorts_by_target(FieldId field)
{
    return fields[field].type == TYPE_REFERENCE && fields[field].target != KIND_SIZE;
}

static const char *sort_sql(Arena *arena, const Part *part, const char *target_key)
{
    const Field *field = &fields[part->sort];
    const char *value = store_field_sql(arena, part->kind, part->sort);
    if (sorts_by_target(part->sort)) {
        return text_format(arena, "(SELECT %s FROM %s r WHERE r.id = %s)", target_key,
                           kinds[field->target].table, value);
    }
    bool is_text =
        field->type == TYPE_TEXT || field->type == TYPE_PROSE || field->type == TYPE_LIST;
    return is_text ? text_format(arena, "%s COLLATE NOCASE", value) : value;
}

static const char *directed(Arena *arena, const char *terms, bool descending)
{
    if (!descending) {
        return terms;
    }
    return text_format(arena, "%s DESC",
                       text_join(arena, text_split(arena, terms, ","), " DESC, "));
}

static const char *full_order_sql(Arena *arena, const Part *part)
{
    const char *own =
        part->oldest_first ? "t.id" : text_format(arena, "%s, t.id", kind_order_sql(part->kind));
    if (!part->sort) {
        return directed(arena, own, part->descending);
    }
    const char *sort = sort_sql(arena, part, "fold(r.name)");
    return text_format(arena, "%s, %s", directed(arena, sort, part->descending), own);
}

static const char *sorted_ids_sql(Arena *arena, const Part *part)
{
    return text_format(arena, "SELECT t.id %s ORDER BY %s LIMIT ?2",
                       unordered_rows_sql(arena, part), full_order_sql(arena, part));
}

bool part_ids(Work *work, const Part *part, int64_t most, ValueList *ids)
{
    return db_values(work, sorted_ids_sql(work->arena, part),
                     args_with(part, value_number(most), value_null()), ids);
}

Query part_query(Work *work, const Part *part, int64_t most)
{
    return query_begin(work, sorted_ids_sql(work->arena, part),
                       args_with(part, value_number(most), value_null()));
}

static bool sort_ids(Work *work, const Part *part, ValueList *ids)
{
    Buffer json = {.arena = work->arena};
    for (size_t i = 0; i < ids->count; i++) {
        buffer_format(&json, "%c%" PRId64, i == 0 ? '[' : ',', ids->items[i].number);
    }
    buffer_add(&json, "]");
    const char *sql = text_format(
        work->arena,
        "SELECT t.id FROM json_each(?1) j CROSS JOIN %s t ON t.id = j.value ORDER BY %s",
        kinds[part->kind].table, full_order_sql(work->arena, part));
    return ids->count < 2 || db_values(work, sql, ARGS(value_text(buffer_text(&json))), ids);
}

bool part_try_short(Work *work, const Part *part, bool *is_short, ValueList *ids)
{
    ValueList found;
    const char *sql =
        text_format(work->arena, "SELECT t.id %s%s LIMIT ?2", unordered_rows_sql(work->arena, part),
                    part->words ? " ORDER BY f.rowid" : "");
    if (!db_values(work, sql, args_with(part, value_number(PART_SHORT_MAX + 1), value_null()),
                   &found)) {
        return false;
    }
    *is_short = found.count <= PART_SHORT_MAX;
    if (!ids) {
        return true;
    }
    *ids = *is_short || part->words ? found : (ValueList){0};
    return !*is_short || sort_ids(work, part, ids);
}

bool part_count(Work *work, const Part *part, int64_t *count)
{
    const char *sql =
        text_format(work->arena, "SELECT count(*) %s", unordered_rows_sql(work->arena, part));
    return db_number(work, sql, args_with(part, value_null(), value_null()), count);
}

bool part_prepare_to_sort(Work *work, Part *part)
{
    int64_t count = 0;
    if (part->sieves == 1 && !part_count(work, part, &count)) {
        return false;
    }
    if (count > GATHERED_MAX) {
        part->sieves++; /* which leaves it all to the index of names */
    } else if (count > PART_SHORT_MAX) {
        part->walked = text_format(work->arena, "+t.id IN (SELECT t.id %s)",
                                   rows_sql(work->arena, part, false));
    }
    return true;
}

static const char *walk_sql(Arena *arena, const Part *part, bool from_end)
{
    Part restated = *part;
    if (part->walked) {
        restated.where = part->walked;
        restated.sieves = 0;
        part = &restated;
    }
    const char *rows = rows_sql(arena, part, !part->sort || part->sieves > 0);
    const char *order = part->words ? "f.rowid" : "t.name_key, t.id";
    if (part->sort) {
        const Field *field = &fields[part->sort];
        const char *key = kind_is(field->target, KIND_MANY) ? "r.name_key" : "r.name";
        order = text_format(arena, "%s, t.id", sort_sql(arena, part, key));
        if (sorts_by_target(part->sort) && !field->read_sql && part->sieves == 0) {
            rows = text_format(arena, "FROM %s r CROSS JOIN %s t ON %s = r.id WHERE %s",
                               kinds[field->target].table, kinds[part->kind].table,
                               store_field_sql(arena, part->kind, part->sort), part->where);
            order = text_format(arena, "%s, r.id, t.id", key);
        }
    }
    return text_format(arena, "SELECT t.id %s ORDER BY %s LIMIT ?2 OFFSET ?3", rows,
                       directed(arena, order, part->descending != from_end));
}

bool part_walk(Work *work, const Part *part, Walk walk, ValueList *ids)
{
    return db_values(work, walk_sql(work->arena, part, walk.from_end),
                     args_with(part, value_number(walk.count), value_number(walk.skip)), ids);
}

bool part_locate(Work *work, const Part *part, int64_t id, int64_t *index)
{
    Part just_it = part_where(work->arena, *part, "t.id = ?2");
    const char *sql =
        text_format(work->arena, "SELECT 1 %s", rows_sql(work->arena, &just_it, false));
    int64_t is_there = 0;
    *index = -1;
    if (!db_number(work, sql, args_with(part, value_number(id), value_null()), &is_there)) {
        return false;
    }
    Query query = query_begin(work, walk_sql(work->arena, part, false),
                              args_with(part, value_number(-1), value_number(0)));
    for (int64_t at = 0; is_there && *index < 0 && query_next(&query); at++) {
        *index = query_number(&query, 0) == id ? at : -1;
    }
    return query_end(&query);
}
