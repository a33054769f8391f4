#include "import/stat_block/stat_identity.h"

#include "base/scan.h"
#include "import/stat_block/stat_prose.h"

#include <string.h>

static bool load_names(Work *work, KindId kind, ValueList *names)
{
    const char *sql = text_format(work->arena, "SELECT name FROM %s ORDER BY length(name) DESC",
                                  kinds[kind].table);
    return db_values(work, sql, NO_ARGS, names);
}

bool identity_words_load(Work *work, IdentityWords *words)
{
    return load_names(work, KIND_ALIGNMENT, &words->alignments) &&
           load_names(work, KIND_SIZE, &words->sizes) &&
           load_names(work, KIND_CREATURE_TYPE, &words->types) &&
           load_names(work, KIND_GENDER, &words->genders) &&
           load_names(work, KIND_RACE, &words->races) &&
           load_names(work, KIND_CLASS, &words->classes);
}

static bool scan_name(const char **at, ValueList names)
{
    for (size_t i = 0; i < names.count; i++) {
        const char *end = *at;
        if (scan_word(&end, names.items[i].text) && (!*end || is_space(*end))) {
            *at = end;
            return true;
        }
    }
    return false;
}

static const char *next_word(const char *at)
{
    at += strcspn(at, " ");
    return at + (*at == ' ');
}

static const char *trimmed(const StatCells *cells, const char *start, const char *end)
{
    return text_trim(cells->arena, text_slice(cells->arena, start, end));
}

static bool only_subtypes_follow(const char *at)
{
    return scan_end(&at) || scan_text(&at, "(");
}

/* Where the alignment ends, or NULL in another line. Any of the line's parts may be missing, and a
 * type that the campaign lacks is known by the alignment and size before it. */
static const char *find_size_and_type(const IdentityWords *words, const char *line)
{
    for (const char *word = line; *word; word = next_word(word)) {
        const char *at = word;
        if (scan_name(&at, words->sizes) && scan_name(&at, words->types) &&
            only_subtypes_follow(at)) {
            return word;
        }
    }
    const char *at = line;
    if (scan_name(&at, words->alignments)) {
        return at;
    }
    bool has_a_part = scan_name(&at, words->sizes) || scan_name(&at, words->types);
    return has_a_part && only_subtypes_follow(at) ? line : NULL;
}

/* The comma of "Small beast, unaligned", where the alignment comes last; or NULL. */
static const char *find_last_alignment(const IdentityWords *words, const char *line)
{
    static const char *const openers[] = {"lawful",    "neutral", "chaotic",
                                          "unaligned", "any",     "typically"};
    const char *comma = strrchr(line, ',');
    if (!comma || !scan_name(&line, words->sizes)) {
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        const char *at = comma + 1;
        if (scan_word(&at, openers[i])) {
            return comma;
        }
    }
    return NULL;
}

bool identity_is_type_line(const IdentityWords *words, const char *line)
{
    return find_size_and_type(words, line) || find_last_alignment(words, line);
}

/* At a class that the campaign has, or else at the word before the first level. */
static const char *find_classes(const IdentityWords *words, const char *line)
{
    const char *word = line;
    for (; *word && *word != '('; word = next_word(word)) {
        const char *at = word;
        if (scan_name(&at, words->classes) || is_digit(*next_word(word))) {
            return word;
        }
        if (*next_word(word) == '(') {
            const char *after = word + strcspn(word, ")");
            return is_digit(*next_word(after)) ? word : word + strlen(word);
        }
    }
    return word + strlen(word);
}

/* A book and its page, or a title after the last level; but not the archetype of "monk (sage) 3".
 */
static bool is_citation(const char *line, const char *open, const char *close)
{
    bool follows_level = open - line >= 2 && is_digit(open[-2]);
    bool has_words = memchr(open, ' ', (size_t)(close - open)) != NULL;
    bool names_page =
        is_digit(close[-1]) && (is_capital(open[1]) || text_starts_with(open, "(see "));
    return has_words && (names_page || (follows_level && is_capital(open[1])));
}

static const char *without_citations(const char *line, StatCells *cells)
{
    Buffer rest = {.arena = cells->arena};
    const char *unread = line;
    for (const char *open = strchr(line, '('); open && strchr(open, ')');) {
        const char *close = strchr(open, ')');
        if (is_citation(line, open, close)) {
            buffer_add(&rest, trimmed(cells, unread, open));
            buffer_separate(&rest, " ");
            stat_cells_keep(cells, "Citation", trimmed(cells, open + 1, close));
            unread = close + 1 + (close[1] == ' ');
        }
        open = strchr(close, '(');
    }
    buffer_add(&rest, unread);
    return text_trim(cells->arena, buffer_text(&rest));
}

static void read_race_line(const IdentityWords *words, const char *line, StatCells *cells)
{
    line = without_citations(line, cells);
    const char *race = line;
    if (scan_name(&race, words->genders)) {
        stat_cells_add_field(cells, F_GENDER, trimmed(cells, line, race));
    }
    skip_spaces(&race);
    const char *classes = find_classes(words, race);
    const char *at = race = trimmed(cells, race, classes);
    if (scan_name(&at, words->races) && scan_end(&at)) {
        stat_cells_add_field(cells, F_RACE, race);
    } else {
        stat_cells_keep(cells, "Kind", race);
    }
    stat_cells_add_field(cells, F_PRINTED_CLASSES, classes);
}

/* Where lines have run together, the race and classes stand before the alignment. */
static const char *find_alignment(const IdentityWords *words, const char *line, const char *size)
{
    const char *alignment = line;
    for (const char *word = line; word < size; word = next_word(word)) {
        const char *at = word;
        if (scan_name(&at, words->alignments)) {
            break;
        }
        alignment = is_digit(*word) ? next_word(word) : alignment;
    }
    return alignment;
}

static void read_size_and_type(const IdentityWords *words, const char *size, StatCells *cells)
{
    size = without_citations(size, cells);
    const char *type = size;
    if (scan_name(&type, words->sizes)) {
        stat_cells_add_field(cells, F_SIZE, trimmed(cells, size, type));
    }
    const char *open = type + strcspn(type, "(");
    stat_cells_add_field(cells, F_CREATURE_TYPE, trimmed(cells, type, open));
    if (*open) {
        const char *close = open + strcspn(open, ")");
        stat_cells_add_field(cells, F_SUBTYPES, trimmed(cells, open + 1, close));
        stat_cells_keep_stray(cells, text_trim(cells->arena, close + (*close == ')')));
    }
}

static void read_type_line(const IdentityWords *words, const char *line, StatCells *cells)
{
    const char *comma = find_last_alignment(words, line);
    if (comma) {
        stat_cells_add_field(cells, F_ALIGNMENT, text_trim(cells->arena, comma + 1));
        read_size_and_type(words, trimmed(cells, line, comma), cells);
        return;
    }
    const char *size = find_size_and_type(words, line);
    const char *alignment = find_alignment(words, line, size);
    read_race_line(words, trimmed(cells, line, alignment), cells);
    stat_cells_add_field(cells, F_ALIGNMENT, trimmed(cells, alignment, size));
    read_size_and_type(words, size, cells);
}

/* Sentences are the creature's summary, and the lines after them its race and classes. */
static void read_before_type(const IdentityWords *words, TextList lines, StatCells *cells)
{
    Arena *arena = cells->arena;
    Buffer unread = {.arena = arena};
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        buffer_format(&unread, "%s\n", line);
        if (prose_is_closed(line)) {
            stat_cells_add_field(cells, F_SHORT_DESC, prose_unwrap(arena, unread.bytes));
            unread = (Buffer){.arena = arena};
        }
    }
    read_race_line(words, prose_unwrap(arena, buffer_text(&unread)), cells);
}

void identity_read(const IdentityWords *words, const char *text, StatCells *cells)
{
    Arena *arena = cells->arena;
    TextList lines = text_split(arena, text, "\n");
    TextList before = {0};
    bool has_type = stat_cells_have(cells, fields[F_SIZE].label);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = prose_unwrap(arena, lines.items[i]);
        if (has_type) {
            stat_cells_keep_stray(cells, line);
        } else if (identity_is_type_line(words, line)) {
            read_type_line(words, line, cells);
            has_type = true;
        } else {
            LIST_PUSH(arena, &before, line);
        }
    }
    read_before_type(words, before, cells);
}
