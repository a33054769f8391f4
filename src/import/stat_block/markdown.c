#include "import/stat_block/markdown.h"

#include "base/scan.h"

#include <string.h>

enum {
    RULE_LENGTH_MIN = 3,
    SPAN_BYTES_MAX = 1000, /* of a link, or of emphasis */
};

static bool is_rule(const char *line)
{
    return strlen(line) >= RULE_LENGTH_MIN && !line[strspn(line, "-=_*|: ")];
}

/* Skips the marks of quotations and headings, and a bullet before a bold label. */
static const char *after_block_marks(const char *line)
{
    line += strspn(line, "> ");
    size_t hashes = strspn(line, "#");
    line += line[hashes] == ' ' ? hashes + 1 : 0;
    bool bullet = text_starts_with(line, "- **") || text_starts_with(line, "* **");
    return bullet ? line + 2 : line;
}

static bool is_in_word(char c)
{
    return is_letter(c) || is_digit(c);
}

static const char *find_near(const char *at, char wanted)
{
    return memchr(at, wanted, strnlen(at, SPAN_BYTES_MAX));
}

/* The mark that closes the emphasis which opens at `at`, or NULL. */
static const char *emphasis_end(const char *line, const char *at)
{
    bool inside_word = at > line && is_in_word(at[-1]) && (unsigned char)at[-1] < 0x80;
    if (!strchr("*_", *at) || inside_word || !at[1] || at[1] == ' ' || at[1] == *at) {
        return NULL;
    }
    const char *end = find_near(at + 1, *at);
    return end && end[-1] != ' ' && end[-1] != '\\' ? end : NULL;
}

/* The "](address)" of the link that opens at `at`, or NULL. */
static const char *link_end(const char *at)
{
    const char *end = *at == '[' ? find_near(at, ']') : NULL;
    return end && end[1] == '(' && find_near(end, ')') ? end : NULL;
}

/* Bold opens before a word, where a footnote's mark follows one. */
static bool has_bold(const char *line)
{
    const char *mark = strstr(line, "**");
    return mark && (mark == line || mark[-1] == ' ' || mark[-1] == '|');
}

static bool take_entity(const char **at, Buffer *plain)
{
    static const char *const entities[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&nbsp;", " "}, {"<br>", " "}};
    for (size_t i = 0; i < COUNT_OF(entities); i++) {
        if (text_starts_with(*at, entities[i][0])) {
            buffer_add(plain, entities[i][1]);
            *at += strlen(entities[i][0]);
            return true;
        }
    }
    return false;
}

const char *markdown_strip(Arena *arena, const char *line)
{
    line = after_block_marks(line);
    if (is_rule(line)) {
        return "";
    }
    Buffer plain = {.arena = arena};
    bool bold = has_bold(line);
    const char *closing_mark = NULL;
    const char *address = NULL;
    for (const char *at = line; *at;) {
        if (*at == '\\' && at[1] && !is_in_word(at[1])) {
            buffer_add_bytes(&plain, at + 1, 1);
            at += 2;
        } else if (at == closing_mark) {
            at++;
        } else if ((bold && text_starts_with(at, "**")) || text_starts_with(at, "__")) {
            at += 2;
        } else if (at == address) {
            at = strchr(at, ')') + 1;
        } else if (emphasis_end(line, at)) {
            closing_mark = emphasis_end(line, at++);
        } else if (link_end(at)) {
            address = link_end(at++);
        } else if (!take_entity(&at, &plain)) {
            bool between_cells = *at == '|' && *line == '|';
            buffer_add_bytes(&plain, between_cells ? " " : at, 1);
            at++;
        }
    }
    return buffer_text(&plain);
}
