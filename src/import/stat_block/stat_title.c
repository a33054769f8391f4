#include "import/stat_block/stat_title.h"

#include "base/scan.h"
#include "import/stat_block/stat_label.h"
#include "import/stat_block/stat_prose.h"

#include <string.h>

enum {
    NAME_LINE_BYTES_MAX = 60,
    LEAD_IN_LINES_MAX = 8,
};

static FieldId field_at(const char *at)
{
    const StatLabel *label = stat_label_at(at, true).label;
    return label ? label->meaning.field : F_NONE;
}

static bool is_heading(const char *line)
{
    return stat_label_is(stat_label_at(line, true).label, LABEL_HEADING);
}

static bool reads_as_prose(const char *line)
{
    return prose_starts_ability(line) || prose_starts_sentence(line);
}

static bool could_be_name(const char *line)
{
    size_t length = strlen(line);
    return length <= NAME_LINE_BYTES_MAX && (is_capital(*line) || (unsigned char)*line >= 0x80) &&
           !strchr(".,;:", line[length - 1]) && !stat_label_at(line, true).label;
}

/* Without the bracket, dash or comma that led on to the CR. */
static const char *name_before(Arena *arena, const char *line, const char *end)
{
    static const char *const leaders[] = {" ", "(", "[", ",", ":", "-", "–", "—"};
    char *name = text_slice(arena, line, end);
    size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(leaders);) {
        size_t size = strlen(leaders[i]);
        if (length >= size && text_equal(name + length - size, leaders[i])) {
            length -= size;
            name[length] = '\0';
            i = 0;
        } else {
            i++;
        }
    }
    return name;
}

static bool scan_rating(const char **at)
{
    int sign = 0;
    double amount = 0;
    return scan_amount(at, &amount) || scan_text(at, "?") || scan_sign(at, &sign);
}

/* What follows "CR" in a title: "1/3", "8/MR 3)", "2 (600 XP)" or "2 XP 600 ...". */
static bool read_rating(Arena *arena, const char *at, StatTitle *title)
{
    at += strspn(at, ": ");
    const char *start = at;
    const char *mythic = at + strspn(at, "0123456789");
    if (mythic > start && scan_text(&mythic, "/") && scan_text(&mythic, "MR")) {
        title->rating = text_slice(arena, start, start + strspn(start, "0123456789"));
        start = at = mythic + strspn(mythic, " ");
        at += strspn(at, "0123456789");
        title->mythic_rank = text_slice(arena, start, at);
    } else if (scan_rating(&at)) {
        title->rating = text_slice(arena, start, at);
    } else {
        return false;
    }
    at += strspn(at, ")];, ");
    title->rest = at;
    if (*at == '(' && text_ends_with(at, ")") && strstr(at, "XP")) {
        const char *award = text_slice(arena, at + 1, at + strlen(at) - 1);
        title->rest = text_format(arena, "XP %s", text_replace(arena, award, "XP", ""));
    }
    return !*title->rest || field_at(title->rest) == F_XP_AWARD;
}

/* A rating on a line of its own has the name above it, unless it stands among the statistics. */
static bool take_name(Arena *arena, StatLines lines, const char *mark, StatTitle *title)
{
    title->name = name_before(arena, lines.items[title->line].text, mark);
    if (*title->name || title->line == 0) {
        return true;
    }
    const StatLine *above = &lines.items[--title->line];
    title->name = above->text;
    return title->line == 0 || above->after_gap || !stat_label_at(above->text, true).label;
}

/* "Bog Imp Creature -1". */
static bool read_levelled_title(Arena *arena, StatLines lines, size_t index, StatTitle *title)
{
    const char *line = lines.items[index].text;
    for (const char *mark = strchr(line, 'C'); mark; mark = strchr(mark + 1, 'C')) {
        const char *level = mark;
        if (!scan_word(&level, "Creature")) {
            continue;
        }
        const char *end = level;
        int number = 0;
        if ((scan_signed(&end, &number) || scan_count(&end, &number)) && scan_end(&end)) {
            *title =
                (StatTitle){.line = index, .body = index + 1, .level = text_trim(arena, level)};
            return take_name(arena, lines, mark, title);
        }
    }
    return false;
}

static bool read_rated_title(Arena *arena, StatLines lines, size_t index, StatTitle *title)
{
    const char *line = lines.items[index].text;
    const char *mark = strstr(line, "CR");
    while (mark && ((mark > line && is_capital(mark[-1])) || is_capital(mark[2]))) {
        mark = strstr(mark + 1, "CR");
    }
    *title = (StatTitle){.line = index, .body = index + 1};
    if (!mark || !read_rating(arena, mark + strlen("CR"), title)) {
        return false;
    }
    return take_name(arena, lines, mark, title);
}

/* Whether a title with a rating is one even with no numbers under it. */
static bool is_plain_title(StatLines lines, const StatTitle *title)
{
    const char *below = title->body < lines.count ? lines.items[title->body].text : "";
    if (!text_is_empty(title->rest) || field_at(below) == F_XP_AWARD) {
        return true;
    }
    bool runs_on = to_lower(*below) == *below && is_letter(*below) && !field_at(below);
    bool is_led_into = title->line > 0 && prose_breaks_off(lines.items[title->line - 1].text);
    bool stands_out =
        lines.items[title->line].after_gap || (could_be_name(title->name) && !is_led_into);
    return stands_out && !runs_on && !reads_as_prose(title->name);
}

/* The lines that a block can start with, as flags. */
enum {
    OPENS_XP = 1U << 0U,
    OPENS_TYPE = 1U << 1U,
    OPENS_INITIATIVE = 1U << 2U,
    OPENS_AC = 1U << 3U,
};

static unsigned opener_of(const IdentityWords *words, const char *line)
{
    switch (field_at(line)) {
    case F_XP_AWARD:
        return OPENS_XP;
    case F_INITIATIVE:
        return OPENS_INITIATIVE;
    case F_AC:
        return OPENS_AC;
    default:
        return identity_is_type_line(words, line) ? OPENS_TYPE : 0;
    }
}

static bool has_full_stop(Arena *arena, const char *line)
{
    const char *text = text_replace(arena, text_without_brackets(arena, line), "ft.", "");
    return strchr(text_replace(arena, text, "vs.", ""), '.') != NULL;
}

/* As in "Each strand has", above "AC 10, hardness 0, and", above "hp 5." */
static bool leads_into_sentence(Arena *arena, StatLines lines, size_t opening)
{
    const char *above = lines.items[opening - 1].text;
    const char *line = lines.items[opening].text;
    const char *below = opening + 1 < lines.count ? lines.items[opening + 1].text : "";
    const char *last_word = strrchr(above, ' ');
    if (field_at(line) != F_AC || lines.items[opening].after_gap || !last_word) {
        return false;
    }
    bool is_unfinished = is_letter(last_word[1]) && !is_capital(last_word[1]);
    return (is_unfinished || reads_as_prose(above) || has_full_stop(arena, above)) &&
           (reads_as_prose(above) || strstr(line, "hardness") || has_full_stop(arena, line) ||
            has_full_stop(arena, below));
}

/* "Goblin warrior 1", perhaps with a citation. */
static bool could_be_classes(Arena *arena, const char *line)
{
    const char *text = text_trim(arena, text_without_brackets(arena, line));
    return *text && is_digit(text[strlen(text) - 1]) && could_be_name(text);
}

/* Looks above the line that opens a block, past a heading and a line of classes. */
static bool read_bare_title(Arena *arena, StatLines lines, size_t opening, StatTitle *title)
{
    size_t index = opening;
    index -= index > 0 && is_heading(lines.items[index - 1].text);
    if (index == 0 || leads_into_sentence(arena, lines, opening)) {
        return false;
    }
    bool has_classes = could_be_classes(arena, lines.items[--index].text);
    index -= has_classes && index > 0 && could_be_name(lines.items[index - 1].text);
    *title = (StatTitle){.line = index, .body = index + 1, .name = lines.items[index].text};
    return could_be_name(title->name) && !prose_starts_ability(title->name);
}

/* AC or hp, at the start of the line; or in the middle of a block that has lost its breaks. */
static bool shows_defense(const char *line)
{
    FieldId field = field_at(line);
    return field == F_AC || field == F_MAX_HP || (strstr(line, " AC ") && strstr(line, " hp "));
}

/* The first line of the sentences that end just above the title, or else the title's own. */
static size_t paragraph_above(StatLines lines, size_t earliest, size_t title)
{
    const char *last = title > earliest ? lines.items[title - 1].text : "";
    if (!prose_is_closed(last)) {
        return title;
    }
    for (size_t first = title; first-- > earliest && title - first <= LEAD_IN_LINES_MAX;) {
        const StatLine *line = &lines.items[first];
        if (first == 0 || line->after_gap) {
            bool is_statistic = stat_label_at(line->text, true).label != NULL;
            return is_statistic || prose_starts_ability(line->text) ? title : first;
        }
    }
    return title;
}

/* Books describe a creature above its title, and web pages put its name above that again. Sentences
 * without the name belong to the next creature only where the first one has such a lead-in too. */
static void find_lead_ins(StatLines lines, StatTitles titles)
{
    bool describes_first = paragraph_above(lines, 0, titles.items[0].line) < titles.items[0].line;
    for (size_t i = 1; i < titles.count; i++) {
        StatTitle *title = &titles.items[i];
        size_t earliest = titles.items[i - 1].body;
        title->lead_in =
            describes_first ? paragraph_above(lines, earliest, title->line) : title->line;
        for (size_t at = title->line; at-- > earliest && title->line - at <= LEAD_IN_LINES_MAX;) {
            if (text_equal_nocase(lines.items[at].text, title->name)) {
                title->lead_in = at;
            }
        }
    }
}

typedef struct {
    Arena *arena;
    const IdentityWords *words;
    StatLines lines;
    StatTitles titles;
    StatTitle doubtful; /* waits for AC or hp; without a name if there is none */
    size_t earliest;    /* the first line that a new title may take */
    bool in_opening;    /* the last title has no AC or hp yet */
    bool has_numbers;   /* it has other statistics */
    unsigned openers;   /* that it has */
} Finder;

static void accept_title(Finder *finder, StatTitle title)
{
    /* A web page may print the title twice, around a description. */
    StatTitles *titles = &finder->titles;
    if (finder->in_opening && !finder->has_numbers &&
        text_equal_nocase(titles->items[titles->count - 1].name, title.name)) {
        titles->count--;
    }
    LIST_PUSH(finder->arena, titles, title);
    finder->doubtful = (StatTitle){0};
    finder->earliest = title.body;
    finder->in_opening = true;
    finder->has_numbers = false;
    finder->openers = 0;
}

/* In a block's opening, the lines of race and type look like names too. */
static bool is_part_of_opening(const Finder *finder, const StatTitle *title, size_t index,
                               unsigned opener)
{
    const StatLine *lines = finder->lines.items;
    if (!finder->in_opening || (finder->openers & opener)) {
        return false;
    }
    bool heads_paragraph = !lines[index].after_gap && title->line > finder->earliest &&
                           !could_be_classes(finder->arena, title->name) &&
                           !identity_is_type_line(finder->words, title->name);
    return !lines[title->line].after_gap || !(finder->has_numbers || heads_paragraph);
}

static void seek_bare_title(Finder *finder, size_t index, unsigned opener)
{
    StatTitle title;
    if (finder->doubtful.name || !read_bare_title(finder->arena, finder->lines, index, &title) ||
        title.line < finder->earliest || is_part_of_opening(finder, &title, index, opener)) {
        return;
    }
    bool stands_out = finder->lines.items[title.line].after_gap && !reads_as_prose(title.name);
    if (stands_out && (opener == OPENS_XP || opener == OPENS_INITIATIVE)) {
        accept_title(finder, title);
    } else {
        finder->doubtful = title;
    }
}

static void seek_title(Finder *finder, size_t index, unsigned opener)
{
    StatTitle title;
    if (!read_rated_title(finder->arena, finder->lines, index, &title) &&
        !read_levelled_title(finder->arena, finder->lines, index, &title)) {
        if (opener) {
            seek_bare_title(finder, index, opener);
        }
    } else if (title.line >= finder->earliest && is_plain_title(finder->lines, &title)) {
        accept_title(finder, title);
    } else if (title.line >= finder->earliest) {
        finder->doubtful = title;
    }
}

static void note_statistics(Finder *finder, size_t index, unsigned opener)
{
    const char *line = finder->lines.items[index].text;
    const StatLabel *label = stat_label_at(line, true).label;
    bool is_statistic = label && stat_meaning_is_statistic(label->meaning);
    bool is_bare = !finder->doubtful.rating && !finder->doubtful.level;
    if (finder->doubtful.name && (shows_defense(line) || (is_statistic && is_bare))) {
        accept_title(finder, finder->doubtful);
    }
    finder->openers |= opener;
    finder->has_numbers |= is_statistic && !opener;
    if (finder->in_opening && shows_defense(line)) {
        finder->in_opening = false;
        finder->earliest = index + 1;
    }
}

StatTitles stat_titles_find(Arena *arena, const IdentityWords *words, StatLines lines)
{
    Finder finder = {.arena = arena, .words = words, .lines = lines};
    for (size_t i = 0; i < lines.count; i++) {
        unsigned opener = opener_of(words, lines.items[i].text);
        seek_title(&finder, i, opener);
        note_statistics(&finder, i, opener);
    }
    if (finder.titles.count > 0) {
        find_lead_ins(lines, finder.titles);
    }
    return finder.titles;
}
