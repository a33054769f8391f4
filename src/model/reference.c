#include "model/reference.h"

#include "base/scan.h"
#include "base/suggestion.h"
#include "base/unicode.h"
#include "rules/name.h"

#include <inttypes.h>
#include <string.h>

enum {
    MATCHES_LISTED = 12
};

typedef struct {
    Work *work;
    KindId kind;
    Search search;
    const char *name;   /* folded */
    const char *source; /* folded, or NULL */
    ValueList matches;
} Lookup;

static const char *const everywhere[] = {"1", NULL};

/* ?1 is the name or id, ?2 the source and ?3 the subject. */
static bool collect(Lookup *lookup, const char *condition, Value wanted)
{
    Work *work = lookup->work;
    const char *sql = text_format(work->arena, "SELECT t.id, %s FROM %s t WHERE %s LIMIT %d",
                                  kind_name_sql(lookup->kind), kinds[lookup->kind].table, condition,
                                  MATCHES_LISTED + 1);
    Query query = query_begin(
        work, sql, ARGS(wanted, value_text(lookup->source), value_number(lookup->search.subject)));
    while (query_next(&query)) {
        Value match = value_number(query_number(&query, 0));
        match.text = query_text(&query, 1);
        LIST_PUSH(work->arena, &lookup->matches, match);
    }
    return query_end(&query);
}

/* Among templates a source picks; without one, the GM's own hides a built-in of its name. */
static const char *const *scopes_of(const Lookup *lookup)
{
    static const char *const by_source[] = {"fold(t.source) = ?2", "instr(fold(t.source), ?2)",
                                            NULL};
    static const char *const own_monsters[] = {"NOT (t.builtin AND EXISTS (SELECT 1 FROM monster "
                                               "WHERE name_key = t.name_key AND NOT builtin))",
                                               NULL};
    static const char *const own_gear[] = {"NOT (t.builtin AND EXISTS (SELECT 1 FROM gear WHERE "
                                           "name_key = t.name_key AND NOT builtin))",
                                           NULL};
    if (lookup->source) {
        return by_source;
    }
    if (kind_is(lookup->kind, KIND_TEMPLATE)) {
        return lookup->kind == KIND_MONSTER ? own_monsters : own_gear;
    }
    return lookup->search.scopes ? lookup->search.scopes : everywhere;
}

/* Each try does nothing once an earlier one has matched. */
static bool try_name(Lookup *lookup, const char *condition, const char *wanted)
{
    bool ok = true;
    for (const char *const *scope = scopes_of(lookup); ok && *scope && !lookup->matches.count;
         scope++) {
        ok = collect(lookup, text_format(lookup->work->arena, "%s AND (%s)", condition, *scope),
                     value_text(wanted));
    }
    return ok;
}

static bool try_whole_name(Lookup *lookup)
{
    Arena *arena = lookup->work->arena;
    const char *aliases = kinds[lookup->kind].alias_sql;
    return try_name(lookup, text_format(arena, "%s = ?1", kind_key_sql(arena, lookup->kind)),
                    lookup->name) &&
           (!aliases || try_name(lookup, text_format(arena, "?1 IN (%s)", aliases), lookup->name));
}

static bool try_id(Lookup *lookup, const char *text)
{
    int64_t id = 0;
    if (lookup->matches.count > 0 || !scan_integer(&text, &id) || *text) {
        return true;
    }
    return collect(lookup, "t.id = ?1", value_number(id));
}

/* "short sword" finds "Sword, short". */
static bool try_spoken_name(Lookup *lookup, const char *key)
{
    if (lookup->matches.count > 0 || !*key ||
        (lookup->kind != KIND_GEAR && lookup->kind != KIND_ITEM)) {
        return true;
    }
    /* Lists put the plus after an item's name, where that lacks it. */
    const char *with_plus = "t.enhancement > 0 AND spoken_key(t.name) || t.enhancement = ?1";
    return try_name(lookup, "spoken_key(t.name) = ?1", key) &&
           (lookup->kind != KIND_ITEM || try_name(lookup, with_plus, key));
}

/* "+2 longsword" also finds "Longsword +2". */
static bool try_spoken_names(Lookup *lookup)
{
    Arena *arena = lookup->work->arena;
    const char *rest = lookup->name;
    int plus = 0;
    bool plus_first = *rest == '+' && scan_signed(&rest, &plus);
    return try_spoken_name(lookup, name_key(arena, lookup->name)) &&
           (!plus_first ||
            try_spoken_name(lookup, name_key(arena, text_format(arena, "%s %+d", rest, plus))));
}

static bool try_start(Lookup *lookup)
{
    Arena *arena = lookup->work->arena;
    const char *key = kind_key_sql(arena, lookup->kind);
    const char *starts = text_format(arena, "%s > ?1 AND %s < ?1 || char(1114111)", key, key);
    /* "greats" is a greatsword, although the catalogue has five magic ones too. */
    const char *plain = text_format(arena, "%s AND NOT (t.builtin AND t.enhancement)", starts);
    return (lookup->kind != KIND_GEAR || try_name(lookup, plain, lookup->name)) &&
           try_name(lookup, starts, lookup->name);
}

static const char *detail_sql(KindId kind)
{
    switch (kind) {
    case KIND_MONSTER:
        return "SELECT ifnull('CR ' || r.name || ', ', '') || ifnull(source, 'your own')"
               " FROM monster t LEFT JOIN challenge_rating r ON r.id = cr_step WHERE t.id = ?1";
    case KIND_GEAR:
        return "SELECT source FROM gear WHERE id = ?1";
    case KIND_ITEM:
        return "SELECT iif(t.quantity > 1, t.quantity || ', ', '') || coalesce("
               " c.name || ifnull(', ' || s.name, ''), l.name, 'in ' || b.name, 'not placed')"
               " FROM item t LEFT JOIN character c ON c.id = t.holder_id"
               " LEFT JOIN equip_slot s ON s.id = t.slot_id"
               " LEFT JOIN location l ON l.id = t.location_id"
               " LEFT JOIN item b ON b.id = t.container_id WHERE t.id = ?1";
    case KIND_CHARACTER:
        return "SELECT name FROM location JOIN character_place ON location_id = id"
               " WHERE character_id = ?1";
    case KIND_LOCATION:
        return "SELECT z.name FROM location t JOIN zone z ON z.id = zone_id WHERE t.id = ?1";
    default:
        return "SELECT NULL";
    }
}

bool reference_detail(Work *work, KindId kind, int64_t id, const char **detail)
{
    Value value;
    bool ok = db_value(work, detail_sql(kind), ARG_ID(id), &value);
    *detail = value.text;
    return ok;
}

static bool fail_ambiguous(Lookup *lookup, const char *text)
{
    Work *work = lookup->work;
    Buffer list = {.arena = work->arena};
    for (size_t i = 0; i < lookup->matches.count && i < MATCHES_LISTED; i++) {
        Value match = lookup->matches.items[i];
        const char *detail = NULL;
        if (!reference_detail(work, lookup->kind, match.number, &detail)) {
            return false;
        }
        buffer_format(&list, "\n  @%" PRId64 " %s", match.number, match.text);
        if (detail) {
            buffer_format(&list, " (%s)", detail);
        }
    }
    return FAIL(work->error,
                "\"%s\" could be more than one %s; give more of the name, or the id:%s%s", text,
                kinds[lookup->kind].name, buffer_text(&list),
                lookup->matches.count > MATCHES_LISTED ? "\n  and more" : "");
}

static bool fail_unknown(Lookup *lookup, const char *text)
{
    Work *work = lookup->work;
    Buffer anywhere = {.arena = work->arena};
    const char *const *scope = lookup->search.scopes ? lookup->search.scopes : everywhere;
    for (; *scope; scope++) {
        buffer_separate(&anywhere, " OR ");
        buffer_format(&anywhere, "(%s)", *scope);
    }
    const char *sql =
        text_format(work->arena, "SELECT %s FROM %s t WHERE %s", kind_name_sql(lookup->kind),
                    kinds[lookup->kind].table, buffer_text(&anywhere));
    Suggestion suggestion = suggestion_begin(work->arena, lookup->name);
    Query query = query_begin(
        work, sql, ARGS(value_null(), value_null(), value_number(lookup->search.subject)));
    while (query_next(&query)) {
        suggestion_consider(&suggestion, query_text(&query, 0));
    }
    const char *where = lookup->search.where;
    return query_end(&query) &&
           FAIL(work->error, "there is no %s \"%s\"%s%s%s",
                text_replace(work->arena, kinds[lookup->kind].name, "_", " "), text,
                where ? " " : "", text_or(where, ""), suggestion_text(&suggestion));
}

static bool is_number(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

static bool try_everything(Lookup *lookup, const char *text)
{
    Arena *arena = lookup->work->arena;
    if (text[0] == '@' && is_number(text + (text[1] == '-' ? 2 : 1))) {
        return try_id(lookup, text + 1);
    }
    if (!try_whole_name(lookup)) {
        return false;
    }
    /* A number that is neither a name nor an id must not pass for the start of "10-foot pole". */
    if (is_number(text)) {
        return try_id(lookup, text);
    }
    const char *at_sign = kind_is(lookup->kind, KIND_TEMPLATE) ? strrchr(text, '@') : NULL;
    if (at_sign && lookup->matches.count == 0) {
        lookup->name = unicode_fold(arena, text_slice(arena, text, at_sign));
        lookup->source = unicode_fold(arena, at_sign + 1);
    }
    return !*lookup->name ||
           ((!lookup->source || try_whole_name(lookup)) &&
            (lookup->search.whole_name || (try_spoken_names(lookup) && try_start(lookup))));
}

bool reference_search(Work *work, KindId kind, const char *text, Search search, Value *found)
{
    Lookup lookup = {
        .work = work, .kind = kind, .search = search, .name = unicode_fold(work->arena, text)};
    if (!try_everything(&lookup, text_trim(work->arena, text))) {
        return false;
    }
    if (lookup.matches.count != 1) {
        return lookup.matches.count ? fail_ambiguous(&lookup, text) : fail_unknown(&lookup, text);
    }
    *found = lookup.matches.items[0];
    return true;
}

bool reference_find(Work *work, KindId kind, const char *text, Value *found)
{
    return reference_search(work, kind, text, (Search){0}, found);
}

bool reference_find_id(Work *work, KindId kind, const char *text, int64_t *id)
{
    Value found = value_null();
    bool ok = reference_find(work, kind, text, &found);
    *id = found.number;
    return ok;
}

bool reference_gear_by_key(Work *work, const char *key, Value *found)
{
    Lookup lookup = {.work = work, .kind = KIND_GEAR};
    bool ok = try_spoken_name(&lookup, key);
    *found = lookup.matches.count ? lookup.matches.items[0] : value_null();
    return ok;
}
