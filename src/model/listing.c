#include "model/listing.h"

#include "base/unicode.h"
#include "model/field_value.h"
#include "model/store.h"

#include <string.h>

typedef struct {
    Work *work;
    KindId kind;
    Buffer sql;
    ValueList values;
} Builder;

static void add_condition(Builder *builder, const char *before, const char *after, Value value)
{
    buffer_format(&builder->sql, " AND %s%s", before, after);
    LIST_PUSH(builder->work->arena, &builder->values, value);
}

static bool add_bound(Builder *builder, FieldId field, const char *comparison, const char *text)
{
    Value value;
    if (!*text) {
        return true;
    }
    if (!field_parse(builder->work, field, text, &value)) {
        return false;
    }
    add_condition(builder, store_field_sql(builder->work->arena, builder->kind, field), comparison,
                  value);
    return true;
}

static bool add_filter(Builder *builder, Assignment filter)
{
    Arena *arena = builder->work->arena;
    FieldType type = fields[filter.field].type;
    const char *value_sql = store_field_sql(arena, builder->kind, filter.field);
    if (!*filter.text) {
        add_condition(builder, value_sql, " IS ?", value_null());
        return true;
    }
    if (type == TYPE_TEXT || type == TYPE_PROSE || type == TYPE_LIST || type == TYPE_ARRAY) {
        bool exact = field_is(filter.field, FIELD_EXACT);
        add_condition(builder, text_format(arena, "%sfold(%s)", exact ? "" : "instr(", value_sql),
                      exact ? " = ?" : ", ?)", value_text(unicode_fold(arena, filter.text)));
        return true;
    }
    const char *dots = strstr(filter.text, "..");
    if (!dots || type == TYPE_REFERENCE || type == TYPE_CHOICE) {
        return add_bound(builder, filter.field, " IS ?", filter.text);
    }
    return add_bound(builder, filter.field, " >= ?", text_slice(arena, filter.text, dots)) &&
           add_bound(builder, filter.field, " <= ?", dots + 2);
}

/* Each word is quoted, so that nothing in it is FTS5 syntax, and matches the start of a word. */
static void add_full_text_search(Builder *builder, TextList words)
{
    Arena *arena = builder->work->arena;
    Buffer match = {.arena = arena};
    for (size_t i = 0; i < words.count; i++) {
        buffer_format(&match, "\"%s\"* ", text_replace(arena, words.items[i], "\"", "\"\""));
    }
    add_condition(builder, "t.id IN (SELECT rowid FROM monster_search",
                  " WHERE monster_search MATCH ?)", value_text(buffer_text(&match)));
}

static void add_plain_search(Builder *builder, TextList words)
{
    Arena *arena = builder->work->arena;
    Buffer haystack = {.arena = arena};
    buffer_format(&haystack, "instr(fold(%s", kind_name_sql(builder->kind));
    if (kind_has(builder->kind, F_LONG_DESC)) {
        buffer_add(&haystack, " || printf(' %s %s %s', t.short_desc, t.long_desc, t.notes)");
    }
    for (size_t i = 0; i < words.count; i++) {
        add_condition(builder, buffer_text(&haystack), "), ?)", value_text(words.items[i]));
    }
}

/* A reference sorts by the name of what it points at; sizes have an order of their own. */
static const char *sort_sql(Arena *arena, KindId kind, FieldId field)
{
    const char *value = store_field_sql(arena, kind, field);
    if (fields[field].type != TYPE_REFERENCE || fields[field].target == KIND_SIZE) {
        return value;
    }
    return text_format(arena, "(SELECT fold(r.name) FROM %s r WHERE r.id = %s)",
                       kinds[fields[field].target].table, value);
}

static void add_order(Builder *builder, const Listing *listing, const char *search)
{
    Arena *arena = builder->work->arena;
    buffer_add(&builder->sql, " ORDER BY ");
    if (listing->sort) {
        buffer_format(&builder->sql, "%s COLLATE NOCASE %s NULLS LAST, ",
                      sort_sql(arena, builder->kind, listing->sort),
                      listing->descending ? "DESC" : "ASC");
    } else if (*search) {
        /* A match in the name comes before one in the description. */
        buffer_format(&builder->sql, "%s <> ?, nullif(min(instr(%s, ?), 2), 0) NULLS LAST, ",
                      kind_key_sql(arena, builder->kind), kind_key_sql(arena, builder->kind));
        LIST_PUSH(arena, &builder->values, value_text(search));
        LIST_PUSH(arena, &builder->values, value_text(search));
    }
    buffer_format(&builder->sql, "%s, t.id LIMIT ?", kind_order_sql(builder->kind));
    LIST_PUSH(arena, &builder->values, value_number(listing->limit > 0 ? listing->limit : -1));
}

bool listing_ids(Work *work, const Listing *listing, ValueList *ids)
{
    Builder builder = {.work = work, .kind = listing->kind, .sql = {.arena = work->arena}};
    buffer_format(&builder.sql, "SELECT t.id FROM %s t WHERE ?1 IS ?1 AND (%s)",
                  kinds[listing->kind].table, text_or(listing->condition, "1"));
    LIST_PUSH(work->arena, &builder.values, value_number(listing->subject));
    for (size_t i = 0; i < listing->filters.count; i++) {
        if (!add_filter(&builder, listing->filters.items[i])) {
            return false;
        }
    }
    const char *search = unicode_fold(work->arena, text_or(listing->search, ""));
    TextList words = text_split(work->arena, search, " ");
    if (words.count > 0 && listing->kind == KIND_MONSTER) {
        add_full_text_search(&builder, words);
    } else {
        add_plain_search(&builder, words);
    }
    add_order(&builder, listing, search);
    return db_values(work, buffer_text(&builder.sql),
                     (Args){builder.values.items, builder.values.count}, ids);
}

bool listing_names(Work *work, KindId kind, ValueList *names)
{
    const char *sql = text_format(work->arena, "SELECT t.id, %s FROM %s t ORDER BY %s",
                                  kind_name_sql(kind), kinds[kind].table, kind_order_sql(kind));
    *names = (ValueList){0};
    Query query = query_begin(work, sql, NO_ARGS);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, names,
                  value_reference(query_number(&query, 0), query_text(&query, 1)));
    }
    return query_end(&query);
}
