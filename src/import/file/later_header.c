#include "import/file/later_header.h"

#include "base/scan.h"
#include "import/header/alias_table.h"
#include "import/header/column_header.h"

#include <stdlib.h>
#include <string.h>

/* A word that can head a column. */
typedef struct {
    const char *key;
    Meaning meaning;
    bool is_own; /* the first header has it */
} Term;

struct HeaderWatch {
    TextList header;
    const Term **header_terms; /* NULL for a header that is no word */
    size_t name_column;
    LIST(Term) terms; /* by key */
};

static int compare_terms(const void *a, const void *b)
{
    return strcmp(((const Term *)a)->key, ((const Term *)b)->key);
}

static Term *find_key(const HeaderWatch *watch, const char *key)
{
    return bsearch(&(Term){.key = key}, watch->terms.items, watch->terms.count, sizeof(Term),
                   compare_terms);
}

/* Spares ASCII the allocations of header_key. */
static Term *find_cell(const HeaderWatch *watch, Arena *scratch, const char *cell)
{
    char key[HEADER_BYTES_MAX + 1];
    size_t length = 0;
    if (strlen(cell) > HEADER_BYTES_MAX) {
        return NULL;
    }
    for (const char *at = cell; *at; at++) {
        if ((unsigned char)*at >= 0x80) {
            return find_key(watch, header_key(scratch, cell));
        }
        if (is_letter(*at) || is_digit(*at)) {
            key[length++] = to_lower(*at);
        }
    }
    key[length] = '\0';
    return find_key(watch, key);
}

static void gather_terms(Arena *arena, Aliases aliases, HeaderWatch *watch)
{
    for (size_t i = 0; i < aliases.count; i++) {
        const Alias *alias = &aliases.items[i];
        /* It can head a column of numbers, but far more often it is an answer. */
        bool is_answer = text_equal(alias->key, "no");
        if (*alias->key && !is_answer && (i == 0 || !text_equal(alias->key, alias[-1].key))) {
            LIST_PUSH(arena, &watch->terms, (Term){alias->key, alias->meaning, false});
        }
    }
    for (size_t i = 0; i < watch->header.count; i++) {
        const char *key = header_key(arena, watch->header.items[i]);
        if (*key && !find_key(watch, key)) {
            LIST_PUSH(arena, &watch->terms, (Term){.key = key});
            qsort(watch->terms.items, watch->terms.count, sizeof(Term), compare_terms);
        }
    }
}

/* Where no header says which it is, it is the first. */
static size_t find_name_column(const HeaderWatch *watch)
{
    size_t first = watch->header.count;
    for (size_t i = 0; i < watch->header.count; i++) {
        const Term *term = watch->header_terms[i];
        if (term && term->meaning.field == F_NAME) {
            return i;
        }
        first = term && i < first ? i : first;
    }
    return first;
}

const HeaderWatch *header_watch_new(Arena *arena, const AliasTable *aliases, TextList header)
{
    HeaderWatch *watch = ARENA_NEW(arena, HeaderWatch);
    watch->header = header;
    gather_terms(arena, aliases->aliases, watch);
    watch->header_terms = ARENA_ARRAY(arena, const Term *, header.count);
    for (size_t i = 0; i < header.count; i++) {
        Term *term = find_cell(watch, arena, header.items[i]);
        if (term) {
            term->is_own = true;
        }
        watch->header_terms[i] = term;
    }
    watch->name_column = find_name_column(watch);
    return watch;
}

static bool repeats_header(const HeaderWatch *watch, size_t column, const char *cell)
{
    return column < watch->header.count && text_equal(cell, watch->header.items[column]);
}

/* This settles nearly every row, within its first cells. */
static bool holds_number(const HeaderWatch *watch, TextList cells)
{
    for (size_t i = 0; i < cells.count; i++) {
        const char *cell = cells.items[i];
        if (is_digit(*cell) && i != watch->name_column && !repeats_header(watch, i, cell)) {
            return true;
        }
    }
    return false;
}

/* The column's own header, or another word for it. */
static bool suits_column(const HeaderWatch *watch, size_t column, const Term *term)
{
    const Term *own = column < watch->header.count ? watch->header_terms[column] : NULL;
    if (!term || !own || term->is_own) {
        return term && term == own;
    }
    return meaning_is_set(term->meaning) && meaning_equal(term->meaning, own->meaning);
}

/* Of a row's cells. */
typedef struct {
    size_t filled;
    size_t known;     /* are terms */
    size_t own;       /* are terms of the first header */
    size_t in_place;  /* outside the name column, suit their column */
    size_t misplaced; /* outside the name column, do not; or stand in it, and head another */
    size_t left_out;  /* are empty under a header */
    bool repeats_name;
    bool says_name; /* is the very word, by which no record goes */
} Tally;

static void tally_cell(const HeaderWatch *watch, size_t column, const char *cell, const Term *term,
                       Tally *tally)
{
    bool is_own = term && term->is_own;
    bool repeats = repeats_header(watch, column, cell);
    bool suits = repeats || suits_column(watch, column, term);
    tally->filled++;
    tally->known += term != NULL;
    tally->own += is_own;
    if (column == watch->name_column) {
        tally->repeats_name = repeats || (suits && is_own);
        tally->says_name = term && text_equal(term->key, fields[F_NAME].key);
        tally->misplaced += is_own && !suits;
    } else {
        tally->in_place += suits;
        tally->misplaced += !suits;
    }
}

static Tally tally_row(const HeaderWatch *watch, Arena *scratch, TextList cells)
{
    Tally tally = {0};
    for (size_t i = 0; i < cells.count || i < watch->header.count; i++) {
        const char *cell = i < cells.count ? cells.items[i] : "";
        if (*cell) {
            tally_cell(watch, i, cell, find_cell(watch, scratch, cell), &tally);
        } else {
            tally.left_out += i < watch->header.count && *watch->header.items[i];
        }
    }
    return tally;
}

/* Data can hold a word or two that are also headers, as "Buckler, Armor, Shield" does. */
static bool is_surely_header(Tally tally)
{
    bool most_are_known = tally.known * 2 > tally.filled;
    bool all_are_known = tally.known == tally.filled && tally.filled >= 3;
    return (most_are_known && (tally.own >= 2 || tally.known >= 4)) || all_are_known ||
           (tally.says_name && tally.filled >= 2);
}

LaterRow header_watch_judge(const HeaderWatch *watch, Arena *scratch, TextList cells)
{
    if (holds_number(watch, cells)) {
        return LATER_DATA;
    }
    Tally tally = tally_row(watch, scratch, cells);
    if (is_surely_header(tally)) {
        return tally.misplaced > 0 ? LATER_OTHER_HEADER : LATER_SAME_HEADER;
    }
    bool is_whole = tally.misplaced == 0 && tally.left_out == 0;
    bool repeats = tally.repeats_name || (tally.in_place > 0 && tally.own > 0);
    return is_whole && repeats ? LATER_SAME_HEADER : LATER_DATA;
}
