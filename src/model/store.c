#include "model/store.h"

#include "base/unicode.h"
#include "model/stored_number.h"

#include <inttypes.h>

static bool has_column(KindId kind, FieldId field)
{
    return !fields[field].read_sql && !(field == F_NAME && kinds[kind].name_sql);
}

static void add_column(Buffer *sql, FieldId field)
{
    const Field *descriptor = &fields[field];
    buffer_add(sql, "\"");
    buffer_add(sql, text_or(descriptor->column, descriptor->key));
    if (descriptor->type == TYPE_REFERENCE && !descriptor->column) {
        buffer_add(sql, "_id");
    } else if (descriptor->type == TYPE_MONEY) {
        buffer_add(sql, "_cp");
    } else if (descriptor->type == TYPE_RATING) {
        buffer_add(sql, "_step");
    }
    buffer_add(sql, "\"");
}

const char *store_field_sql(Arena *arena, KindId kind, FieldId field)
{
    if (field == F_NAME) {
        return kind_name_sql(kind);
    }
    if (fields[field].read_sql) {
        return text_replace(arena, fields[field].read_sql, "{table}", kinds[kind].table);
    }
    Buffer sql = {.arena = arena};
    buffer_add(&sql, "t.");
    add_column(&sql, field);
    return buffer_text(&sql);
}

/* A reference takes two columns: its id, and the name of what it points at. */
static const char *select_sql(Arena *arena, KindId kind, const char *condition, const char *order)
{
    Buffer sql = {.arena = arena};
    buffer_add(&sql, "SELECT t.id");
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        const char *value = store_field_sql(arena, kind, *field);
        buffer_add(&sql, ", ");
        buffer_add(&sql, value);
        if (fields[*field].type == TYPE_REFERENCE) {
            buffer_format(&sql, ", (SELECT r.name FROM %s r WHERE r.id = %s)",
                          kinds[fields[*field].target].table, value);
        }
    }
    buffer_format(&sql, " FROM %s t WHERE %s ORDER BY %s", kinds[kind].table, condition, order);
    return buffer_text(&sql);
}

static Record *read_record(Query *query, KindId kind)
{
    Record *record = ARENA_NEW(query->work->arena, Record);
    int column = 0;
    record->kind = kind;
    record->id = query_number(query, column++);
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        record->values[*field] = stored_value(kind, *field, query_value(query, column++));
        if (fields[*field].type == TYPE_REFERENCE) {
            record->values[*field].text = query_text(query, column++);
        }
    }
    return record;
}

bool store_load(Work *work, KindId kind, int64_t id, Record **record)
{
    Query query = query_begin(work, select_sql(work->arena, kind, "t.id = ?1", "t.id"), ARG_ID(id));
    *record = query_next(&query) ? read_record(&query, kind) : NULL;
    if (!query_end(&query)) {
        return false;
    }
    return *record || FAIL(work->error, "%s @%" PRId64 " no longer exists", kinds[kind].name, id);
}

bool store_load_where(Work *work, KindId kind, const char *condition, Args args,
                      RecordList *records)
{
    *records = (RecordList){0};
    const char *order = text_format(work->arena, "%s, t.id", kind_order_sql(kind));
    Query query = query_begin(work, select_sql(work->arena, kind, condition, order), args);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, records, read_record(&query, kind));
    }
    return query_end(&query);
}

static bool is_keyed(KindId kind, FieldId field)
{
    return field == F_NAME && kind_is(kind, KIND_MANY);
}

StoreColumns store_columns(Arena *arena, KindId kind, const bool *chosen)
{
    StoreColumns columns = {0};
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        if (!has_column(kind, *field) || (chosen && !chosen[*field])) {
            continue;
        }
        Buffer name = {.arena = arena};
        add_column(&name, *field);
        LIST_PUSH(arena, &columns.names, buffer_text(&name));
        LIST_PUSH(arena, &columns.fields, *field);
        if (is_keyed(kind, *field)) {
            LIST_PUSH(arena, &columns.names, "\"name_key\"");
        }
    }
    return columns;
}

Args store_values(Arena *arena, const StoreColumns *columns, const Record *record, Value *room)
{
    size_t count = 0;
    for (size_t i = 0; i < columns->fields.count; i++) {
        FieldId field = columns->fields.items[i];
        room[count++] = record->values[field];
        if (is_keyed(record->kind, field)) {
            room[count++] = value_text(unicode_fold(arena, text_or(record_name(record), "")));
        }
    }
    return (Args){room, count};
}

bool store_save(Work *work, Record *record)
{
    Arena *arena = work->arena;
    const char *table = kinds[record->kind].table;
    /* The id 0 is also that of CR 1/2, but the rows of a fixed set are never new. */
    bool is_new = record->id == 0 && !kind_is(record->kind, KIND_FIXED_SET);
    StoreColumns columns = store_columns(arena, record->kind, is_new ? NULL : record->changed);
    Value room[FIELD_COUNT];
    Args values = store_values(arena, &columns, record, room);
    if (is_new) {
        bool ok = db_run(work, db_insert_sql(arena, table, columns.names), values);
        record->id = ok ? db_last_id(work->db) : 0;
        return ok;
    }
    room[values.count++] = value_number(record->id);
    return columns.names.count == 0 ||
           db_run(work,
                  text_format(arena, "UPDATE %s SET %s = ? WHERE id = ?", table,
                              text_join(arena, columns.names, " = ?, ")),
                  values);
}

static const char *users_noun(const char *table)
{
    if (text_starts_with(table, "character")) {
        return text_equal(table, "character_location") ? "stay" : "character";
    }
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        if (text_equal(kinds[kind].table, table)) {
            return kinds[kind].name;
        }
    }
    return table;
}

/* The schema knows what refers to what, so no list of it is kept here. */
static bool describe_users(Work *work, const Record *record, Buffer *users)
{
    Query keys =
        query_begin(work,
                    "SELECT t.name, printf('SELECT count(*) FROM \"%w\" WHERE ?1 IN (%s)', t.name,"
                    "  group_concat(printf('\"%w\"', k.\"from\")))"
                    " FROM sqlite_schema t, pragma_foreign_key_list(t.name) k"
                    " WHERE t.type = 'table' AND k.\"table\" = ?1 AND k.on_delete = 'NO ACTION' "
                    "GROUP BY t.name",
                    ARGS(value_text(kinds[record->kind].table)));
    bool ok = true;
    while (ok && query_next(&keys)) {
        int64_t count = 0;
        ok = db_number(work, query_text(&keys, 1), ARG_ID(record->id), &count);
        if (count > 0) {
            buffer_separate(users, ", ");
            buffer_add(users, text_counted(work->arena, count, users_noun(query_text(&keys, 0))));
        }
    }
    return query_end(&keys) && ok;
}

bool store_delete(Work *work, const Record *record)
{
    const Kind *kind = &kinds[record->kind];
    Buffer users = {.arena = work->arena};
    if (!describe_users(work, record, &users)) {
        return false;
    }
    if (users.length > 0) {
        return FAIL(work->error, "%s %s is still in use, by %s", kind->name, record_name(record),
                    buffer_text(&users));
    }
    return db_run(work, text_format(work->arena, "DELETE FROM %s WHERE id = ?1", kind->table),
                  ARG_ID(record->id));
}
