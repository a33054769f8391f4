/* A search as parts, the best matches first. A record matches if its name has all the words, or if
 * its descriptions make up for those that the name lacks. */
#include "model/listing/listing_plan.h"

#include "base/scan.h"

#include <string.h>

enum {
    LARGE_TABLE = 5000, /* rows, of which reading every name would be felt between keys */
    SHORTEST_WORD = 3,  /* a shorter one starts so many words that the full-text index is slow */
    SHORTEST_NUMBER = 2,
};

static bool has_full_text_index(KindId kind)
{
    return kind == KIND_MONSTER || kind == KIND_ITEM || kind == KIND_LOCATION;
}

/* Reading the descriptions finds more than the index does: a word inside another. But the
 * bestiary has so much text that "rat" would find all that is "temperate". */
static bool uses_index(KindId kind, Pace pace)
{
    return kind == KIND_MONSTER || (pace == PACE_QUICK && has_full_text_index(kind));
}

/* Each word is quoted, so that nothing in it is FTS5 syntax, and matches the start of a word. */
static const char *full_text_query(Arena *arena, const Part *part, TextList words,
                                   const char *column)
{
    Buffer query = {.arena = arena};
    for (size_t i = 0; i < words.count; i++) {
        buffer_format(&query, "%s\"%s\"* ", column,
                      text_replace(arena, words.items[i], "\"", "\"\""));
    }
    return part_parameter(arena, part, value_text(buffer_text(&query)));
}

static const char *index_of_text(Arena *arena, KindId kind)
{
    return text_format(arena, "%s_search", kinds[kind].table);
}

static const char *index_of_names(Arena *arena, KindId kind)
{
    return kind == KIND_ITEM ? "item_name_search" : index_of_text(arena, kind);
}

static const char *in_index_sql(Arena *arena, const char *index, const char *query)
{
    return text_format(arena, "+t.id IN (SELECT rowid FROM %s(%s))", index, query);
}

static const char *contains_sql(Arena *arena, const Part *part, const char *text, TextList words)
{
    Buffer sql = {.arena = arena};
    for (size_t i = 0; i < words.count; i++) {
        buffer_separate(&sql, " AND ");
        buffer_format(&sql, "instr(%s, %s)", text,
                      part_parameter(arena, part, value_text(words.items[i])));
    }
    return buffer_text(&sql);
}

static const char *in_name_sql(Arena *arena, const Part *part, TextList words)
{
    return contains_sql(arena, part, kind_key_sql(arena, part->kind), words);
}

static const char *in_text_sql(Arena *arena, const Part *part, TextList words)
{
    const char *descriptions = " || printf(' %s %s %s', t.short_desc, t.long_desc, t.notes)";
    const char *text = text_format(arena, "fold(%s%s)", kind_name_sql(part->kind),
                                   kind_has(part->kind, F_LONG_DESC) ? descriptions : "");
    return contains_sql(arena, part, text, words);
}

Part listing_search_unranked(Arena *arena, Part all, const char *search, Pace pace)
{
    TextList words = text_split(arena, search, " ");
    const char *in_text = uses_index(all.kind, pace)
                              ? in_index_sql(arena, index_of_text(arena, all.kind),
                                             full_text_query(arena, &all, words, ""))
                              : in_text_sql(arena, &all, words);
    all.sieves++;
    return part_where(arena, all,
                      text_format(arena, "%s OR %s", in_name_sql(arena, &all, words), in_text));
}

static void add(Arena *arena, Parts *parts, Part part, Match match, bool slow)
{
    part.match = match;
    part.slow = slow;
    LIST_PUSH(arena, parts, part);
}

/* Adds the parts that the index of names has ready, and returns the condition that they meet. */
static const char *add_name_starts(Arena *arena, Part all, const char *search, Parts *parts)
{
    const char *key = kind_key_sql(arena, all.kind);
    const char *aliases = kinds[all.kind].alias_sql;
    const char *text = part_parameter(arena, &all, value_text(search));
    const char *whole = aliases ? text_format(arena, "%s IN (%s, %s)", text, key, aliases)
                                : text_format(arena, "%s = %s", key, text);
    const char *start =
        text_format(arena, "%s > %s AND %s < %s || char(1114111)", key, text, key, text);
    Part others = part_unless(arena, all, whole);
    add(arena, parts, part_where(arena, all, whole), MATCH_WHOLE_NAME, false);
    add(arena, parts, part_where(arena, others, start), MATCH_NAME_START, false);
    return text_format(arena, "%s OR %s", whole, start);
}

static bool has_short_word(TextList words)
{
    for (size_t i = 0; i < words.count; i++) {
        if (strlen(words.items[i]) <
            (is_digit(words.items[i][0]) ? SHORTEST_NUMBER : SHORTEST_WORD)) {
            return true;
        }
    }
    return false;
}

bool listing_search(Work *work, Part all, const char *search, Pace pace, Parts *parts)
{
    Arena *arena = work->arena;
    bool few = pace == PACE_THOROUGH || !has_full_text_index(all.kind);
    if (!few && all.kind != KIND_MONSTER && !part_try_short(work, &all, &few, NULL)) {
        return false;
    }
    bool large = !few && all.table_size > LARGE_TABLE;
    TextList words = text_split(arena, search, " ");
    const char *ranked = add_name_starts(arena, all, search, parts);
    const char *in_name = in_name_sql(arena, &all, words);
    /* The test that fails most rows goes first. */
    Part named = part_unless(arena, part_where(arena, all, in_name), ranked);
    Part described = part_unless(arena, part_unless(arena, all, in_name), ranked);
    if (uses_index(all.kind, few ? PACE_THOROUGH : PACE_QUICK)) {
        described.index = index_of_text(arena, all.kind);
        described.words = full_text_query(arena, &all, words, "");
    } else {
        described = part_where(arena, described, in_text_sql(arena, &all, words));
    }

    /* No index finds "sword" in "Longsword", so in a large table those names come last. */
    if (large) {
        const char *index = index_of_names(arena, all.kind);
        const char *starts = full_text_query(arena, &all, words, "name : ");
        add(arena, parts, part_unless(arena, named, in_index_sql(arena, index, starts)),
            MATCH_INSIDE_WORD, true);
        named.words = starts;
        named.index = index;
    }
    add(arena, parts, named, MATCH_IN_NAME, large && has_short_word(words));
    add(arena, parts, described, MATCH_IN_TEXT, large && has_short_word(words));
    return true;
}
