#include "import/header/column_guess.h"

#include "import/cell/words.h"
#include "import/header/column_header.h"
#include "import/header/column_sample.h"

#include <stdlib.h>
#include <string.h>

enum {
    ABBREVIATION_MAX = 3,
    MATCHES_TO_GUESS_NAME = 2,
};

/* One thing that a column could mean. */
typedef struct {
    size_t column;
    const Alias *alias;
    Likeness likeness;
    bool is_empty;
    bool is_native; /* in the file's own language */
} Claim;

typedef struct {
    Arena *arena;
    const AliasTable *aliases;
    const char *language;
    FileRows samples;
    FileColumns columns;
    LIST(Claim) claims;
    const Claim **granted; /* for each column, or NULL */
} Guesser;

static bool has_language(Aliases aliases, const char *language)
{
    for (size_t i = 0; i < aliases.count; i++) {
        if (text_equal(aliases.items[i].language, language)) {
            return true;
        }
    }
    return false;
}

const char *columns_language(Arena *arena, const AliasTable *aliases, FileColumns columns)
{
    /* Others count double, since all of them use some English headers, such as Int and XP. */
    int votes[LANGUAGE_COUNT] = {0};
    for (size_t i = 0; i < columns.count; i++) {
        Aliases found = alias_find(arena, aliases, columns.items[i].header).aliases;
        bool is_english = has_language(found, languages[ENGLISH]);
        votes[ENGLISH] += is_english;
        for (size_t other = 1; !is_english && other < LANGUAGE_COUNT; other++) {
            votes[other] += has_language(found, languages[other]) ? 2 : 0;
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < LANGUAGE_COUNT; i++) {
        best = votes[i] > votes[best] ? i : best;
    }
    return languages[best];
}

/* A header is read in the file's language, or else in English, and only then in any other. */
static const char *language_for(const Guesser *guesser, Aliases aliases)
{
    if (has_language(aliases, guesser->language)) {
        return guesser->language;
    }
    return has_language(aliases, "en") ? "en" : aliases.items[0].language;
}

static void add_claims(Guesser *guesser, size_t column)
{
    const char *header = guesser->columns.items[column].header;
    AliasMatch match = alias_find(guesser->arena, guesser->aliases, header);
    if (match.aliases.count == 0) {
        match = alias_find_misspelt(guesser->arena, guesser->aliases, header, guesser->language);
    }
    ColumnSample sample = column_sample(guesser->samples, column);
    for (size_t i = 0; i < match.aliases.count; i++) {
        const Alias *alias = &match.aliases.items[i];
        if (!meaning_is_set(alias->meaning) || !column_sample_meets(&sample, alias->need) ||
            !text_equal(alias->language, language_for(guesser, match.aliases))) {
            continue;
        }
        bool is_native = text_equal(alias->language, guesser->language);
        bool is_stranger = !is_native && !text_equal(alias->language, "en");
        bool is_vague = is_stranger && strlen(alias->key) <= ABBREVIATION_MAX;
        Likeness likeness = is_vague ? LIKE_GUESSED : match.likeness;
        LIST_PUSH(guesser->arena, &guesser->claims,
                  (Claim){column, alias, likeness, sample.filled == 0, is_native});
    }
}

static int compare_strength(const Claim *a, const Claim *b)
{
    int order = (int)a->likeness - (int)b->likeness;
    order = order ? order : a->is_empty - b->is_empty;
    order = order ? order : (int)a->alias->rank - (int)b->alias->rank;
    return order ? order : b->is_native - a->is_native;
}

static int compare_claims(const void *first, const void *second)
{
    const Claim *a = first;
    const Claim *b = second;
    int order = compare_strength(a, b);
    order = order ? order : (int)a->column - (int)b->column;
    return order ? order : (a->alias > b->alias) - (a->alias < b->alias);
}

static bool is_shared(const Claim *claim)
{
    return claim->alias->rank == RANK_PART || claim->alias->rank == RANK_TAIL;
}

/* The claim that was granted and keeps this one out, or NULL. */
static const Claim *rival_of(const Guesser *guesser, const Claim *claim)
{
    for (size_t i = 0; !is_shared(claim) && i < guesser->columns.count; i++) {
        const Claim *other = guesser->granted[i];
        if (other && meaning_equal(other->alias->meaning, claim->alias->meaning) &&
            (!is_shared(other) || claim->alias->rank > RANK_PART ||
             claim->likeness == LIKE_GUESSED)) {
            return other;
        }
    }
    return NULL;
}

/* A level adds to "fighter", but not to "fighter 4". */
static bool has_head(const Guesser *guesser, const Claim *tail)
{
    for (size_t i = 0; i < guesser->claims.count; i++) {
        const Claim *head = &guesser->claims.items[i];
        if (head->column < tail->column && head->alias->rank != RANK_TAIL &&
            meaning_equal(head->alias->meaning, tail->alias->meaning)) {
            ColumnSample sample = column_sample(guesser->samples, head->column);
            return tail->alias->need != NEEDS_NUMBERS || sample.with_digits * 2 <= sample.filled;
        }
    }
    return false;
}

/* A character's only column of levels is for all its classes; see character_reading.h. */
static bool is_whole_level(const Guesser *guesser, const Claim *tail)
{
    bool may_be_level = false;
    size_t tails = 0;
    for (size_t i = 0; i < guesser->claims.count; i++) {
        const Claim *claim = &guesser->claims.items[i];
        FieldId field = claim->alias->meaning.field;
        may_be_level |= claim->column == tail->column && field == F_LEVEL;
        tails += claim->alias->rank == RANK_TAIL && field == F_CLASSES;
    }
    return may_be_level && tails == 1;
}

/* The coin that is all of the column's header, or NULL. */
static const char *coin_of(const Guesser *guesser, const Claim *claim)
{
    bool is_coin = claim->alias->meaning.field == F_COST && header_word_is_unit(claim->alias->key);
    return is_coin ? header_unit(guesser->arena, claim->alias->key, claim->alias->meaning) : NULL;
}

/* GP, SP and CP make one price between them. */
static bool are_other_coins(const Guesser *guesser, const Claim *a, const Claim *b)
{
    const char *first = coin_of(guesser, a);
    const char *second = coin_of(guesser, b);
    return first && second && !text_equal(first, second);
}

/* Beside "30 ft., fly 60 ft.", a column of fly speeds would only say less. */
static bool speed_lists_other_ways(const Guesser *guesser)
{
    int speed = columns_find(guesser->columns, (Meaning){.field = F_SPEED});
    return speed >= 0 && column_sample(guesser->samples, (size_t)speed).series > 0;
}

static void grant(Guesser *guesser, const Claim *claim)
{
    FileColumn *column = &guesser->columns.items[claim->column];
    guesser->granted[claim->column] = claim;
    column->meaning = claim->alias->meaning;
    column->joint = claim->alias->joint;
    column->unit = header_unit(guesser->arena, column->header, column->meaning);
    if (claim->likeness == LIKE_GUESSED) {
        column->doubt = text_format(guesser->arena, "the header was taken for %s, by a guess",
                                    meaning_key(column->meaning));
    }
}

static void consider(Guesser *guesser, const Claim *claim)
{
    if (guesser->granted[claim->column] ||
        (claim->alias->rank == RANK_TAIL &&
         (!has_head(guesser, claim) || is_whole_level(guesser, claim))) ||
        (claim->alias->need == NEEDS_SPEEDS && speed_lists_other_ways(guesser))) {
        return;
    }
    const Claim *rival = rival_of(guesser, claim);
    if (!rival || are_other_coins(guesser, rival, claim)) {
        grant(guesser, claim);
    } else if (compare_strength(rival, claim) == 0 && !claim->is_empty) {
        guesser->columns.items[rival->column].doubt =
            text_format(guesser->arena, "column %zu, \"%s\", could be %s as well, and was left out",
                        claim->column + 1, guesser->columns.items[claim->column].header,
                        meaning_key(claim->alias->meaning));
    }
}

static bool lacks_only_a_name(const Guesser *guesser)
{
    size_t matches = 0;
    for (size_t i = 0; i < guesser->columns.count; i++) {
        Meaning meaning = guesser->columns.items[i].meaning;
        if (meaning.field == F_NAME || meaning.field == F_FROM_MONSTER ||
            meaning.field == F_FROM_GEAR) {
            return false;
        }
        matches += meaning_is_set(meaning) && !guesser->columns.items[i].doubt;
    }
    return matches >= MATCHES_TO_GUESS_NAME && kind_has(alias_table_kind(guesser->aliases), F_NAME);
}

/* A printed table has its title, such as "Simple Weapons", over its names. */
static void guess_name(Guesser *guesser)
{
    for (size_t i = 0; i < guesser->columns.count; i++) {
        FileColumn *column = &guesser->columns.items[i];
        if (guesser->granted[i] ||
            alias_find(guesser->arena, guesser->aliases, column->header).aliases.count > 0) {
            continue;
        }
        if (column_holds_names(guesser->arena, guesser->samples, i)) {
            column->meaning.field = F_NAME;
            column->doubt = "no header says name, so this column was taken for it, by a guess";
        }
        return;
    }
}

void columns_guess(Arena *arena, const AliasTable *aliases, const char *language, FileRows samples,
                   FileColumns columns)
{
    Guesser guesser = {
        .arena = arena,
        .aliases = aliases,
        .language = language,
        .samples = samples,
        .columns = columns,
        .granted = ARENA_ARRAY(arena, const Claim *, columns.count),
    };
    for (size_t i = 0; i < columns.count; i++) {
        add_claims(&guesser, i);
    }
    if (guesser.claims.items) {
        qsort(guesser.claims.items, guesser.claims.count, sizeof(Claim), compare_claims);
    }
    for (size_t i = 0; i < guesser.claims.count; i++) {
        consider(&guesser, &guesser.claims.items[i]);
    }
    if (lacks_only_a_name(&guesser)) {
        guess_name(&guesser);
    }
    columns_settle_joints(columns);
}

void columns_match_keys(Arena *arena, KindId kind, FileColumns columns)
{
    Meanings meanings = meanings_of(arena, kind);
    for (size_t i = 0; i < columns.count; i++) {
        Meaning meaning = meanings_lookup(meanings, columns.items[i].header);
        if (columns_find(columns, meaning) < 0) {
            columns.items[i].meaning = meaning;
        }
    }
}
