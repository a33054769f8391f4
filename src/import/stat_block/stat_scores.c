#include "import/stat_block/stat_scores.h"

#include "base/scan.h"

#include <string.h>

static const char *const names[] = {"Str", "Dex", "Con", "Int", "Wis", "Cha"};

static bool scan_modifier(const char **at)
{
    const char *end = *at;
    int modifier = 0;
    if (!scan_text(&end, "(") || !(scan_signed(&end, &modifier) || scan_count(&end, &modifier)) ||
        !scan_text(&end, ")")) {
        return false;
    }
    *at = end;
    return true;
}

/* Where the table ends, or NULL if none starts here. */
static const char *read_table(const char *at, Buffer *line)
{
    size_t named = 0;
    for (size_t scored = 0; scored < COUNT_OF(names);) {
        int score = 0;
        if (named < COUNT_OF(names) && scan_word(&at, names[named])) {
            named++;
        } else if (scored < named && scan_count(&at, &score)) {
            buffer_separate(line, ", ");
            buffer_format(line, "%s %d", names[scored++], score);
            scan_modifier(&at);
        } else {
            return NULL;
        }
    }
    return at;
}

const char *stat_scores_untabled(Arena *arena, const char *text)
{
    for (const char *at = strchr(text, '\n'); at; at = strchr(at + 1, '\n')) {
        Buffer line = {.arena = arena};
        const char *end = read_table(at, &line);
        if (end) {
            return text_format(arena, "%s\n%s%s", text_slice(arena, text, at), line.bytes, end);
        }
    }
    return text;
}
