#include "import/file/stat_title.h"

#include "base/scan.h"
#include "import/file/stat_label.h"
#include "import/file/stat_prose.h"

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
    title->name = name_before(arena, line, mark);
    if (!*title->name && index > 0) {
        title->name = lines.items[--title->line].text;
    }
    return true;
}

static bool opens_block(const IdentityWords *words, const char *line)
{
    FieldId field = field_at(line);
    return field == F_XP_AWARD || field == F_INITIATIVE || field == F_AC ||
           identity_is_type_line(words, line);
}

/* Looks above the line that opens a block, past a heading and a line of classes. */
static bool read_bare_title(StatLines lines, size_t opening, StatTitle *title)
{
    size_t index = opening;
    index -= index > 0 && is_heading(lines.items[index - 1].text);
    if (index == 0) {
        return false;
    }
    const char *above = lines.items[--index].text;
    bool has_classes = is_digit(above[strlen(above) - 1]) && could_be_name(above);
    index -= has_classes && index > 0 && could_be_name(lines.items[index - 1].text);
    *title = (StatTitle){.line = index, .body = index + 1, .name = lines.items[index].text};
    return could_be_name(title->name);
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
    if (!prose_ends_sentence(last, last + strlen(last))) {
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

StatTitles stat_titles_find(Arena *arena, const IdentityWords *words, StatLines lines)
{
    StatTitles titles = {0};
    StatTitle pending = {0};
    size_t earliest = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i].text;
        StatTitle title;
        bool found =
            read_rated_title(arena, lines, i, &title) ||
            (!pending.name && opens_block(words, line) && read_bare_title(lines, i, &title));
        if (found && title.line >= earliest) {
            pending = title;
        }
        if (pending.name && shows_defense(line)) {
            LIST_PUSH(arena, &titles, pending);
            pending = (StatTitle){0};
            earliest = i + 1;
        }
    }
    if (titles.count > 0) {
        find_lead_ins(lines, titles);
    }
    return titles;
}
