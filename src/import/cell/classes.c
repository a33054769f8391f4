/* A character's classes and its level. */
#include "import/cell/readers.h"

#include <string.h>

/* "3", "3rd", "level 3" or "3rd-level" */
static bool scan_level(CellReader *reader, const char **at, int *level)
{
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    const char *next = *at;
    cell_scan_label(reader, &next, F_LEVEL);
    if (!scan_count(&next, level)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        scan_word(&next, endings[i]);
    }
    const char *label = next + (*next == '-');
    *at = cell_scan_label(reader, &label, F_LEVEL) ? label : next;
    return true;
}

/* "Wizard (Evoker)" is a wizard, unless the campaign has a class of that whole name. */
static const char *class_name(CellReader *reader, const char *text)
{
    const char *own = words_find(reader->dictionary, WORDS_CLASS, text);
    const char *bare = text_without_brackets(reader->arena, text);
    bool hides_level = strpbrk(text, "0123456789") != NULL;
    return text_or(own, hides_level || !*bare ? text : bare);
}

/* The level may stand before the name, after it, or before a remark. Otherwise it stays as written.
 */
static const char *tidy_class(CellReader *reader, const char *text)
{
    Arena *arena = reader->arena;
    for (const char *start = text; *start; start++) {
        const char *end = start;
        int level = 0;
        bool starts_word = start == text || !is_letter(start[-1]) || is_digit(*start);
        if (*start == '(' && !is_digit(start[1])) {
            start += strcspn(start, ")") - 1;
        } else if (starts_word && scan_level(reader, &end, &level)) {
            const char *name = text_format(arena, "%.*s%s", (int)(start - text), text, end);
            name = text_trim(arena, text_replace(arena, name, "()", ""));
            return *name ? text_format(arena, "%s %d", class_name(reader, name), level) : text;
        }
    }
    return class_name(reader, text);
}

void cell_read_classes(CellReader *reader, const char *text)
{
    TextList classes = text_split(reader->arena, text, "/;,");
    for (size_t i = 0; i < classes.count; i++) {
        classes.items[i] = tidy_class(reader, classes.items[i]);
    }
    cell_give(reader, F_CLASSES, text_join(reader->arena, classes, "/"));
}

/* A character's "3/2" is the levels of two classes. */
void cell_read_level(CellReader *reader, const char *text)
{
    const char *at = text;
    int64_t total = 0;
    int level = 0;
    while (scan_level(reader, &at, &level) && level <= LEVEL_MAX) {
        total += level;
        if (scan_end(&at)) {
            cell_give_number(reader, F_LEVEL, total);
            return;
        }
        if (reader->context->kind != KIND_CHARACTER || !scan_text(&at, "/")) {
            break;
        }
    }
    cell_read_number(reader, text);
}
