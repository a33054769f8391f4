/* Doors, locks and light, which people describe where a yes or no would do. */
#include "import/cell/readers.h"

#include <string.h>

/* What the words that have to do with doors mean. */
static TextList door_words(CellReader *reader, const char *at)
{
    TextList found = {0};
    while (*at) {
        const char *means = words_scan(reader->dictionary, WORDS_DOOR, &at);
        if (means) {
            LIST_PUSH(reader->arena, &found, means);
        }
        while (is_letter(*at)) {
            at++;
        }
        at += *at != '\0';
    }
    return found;
}

/* "locked iron door", or just "iron" */
void cell_read_door(CellReader *reader, const char *text)
{
    const char *whole = words_find(reader->dictionary, WORDS_DOOR, text);
    TextList words = door_words(reader, text);
    bool is_door = text_list_has(words, "door") || (whole && !text_equal(whole, "not"));
    if (text_equal(whole, "none")) {
        cell_give(reader, F_DOOR, "no");
    } else if (!is_door || text_list_has(words, "not") || text_list_has(words, "none")) {
        cell_read_answer(reader, text);
    } else {
        cell_give(reader, F_DOOR, "yes");
        cell_give(reader, F_SHORT_DESC, text);
        if (text_list_has(words, "locked")) {
            cell_give(reader, F_LOCKED, "yes");
        }
        if (text_list_has(words, "hidden")) {
            cell_give(reader, F_HIDDEN, "yes");
        }
    }
}

/* "DC 25", "locked" or "yes (DC 25)" */
void cell_read_lock(CellReader *reader, const char *text)
{
    const char *at = text;
    int difficulty = 0;
    bool says_locked = cell_scan_meaning(reader, WORDS_DOOR, &at, "locked") ||
                       cell_scan_meaning(reader, WORDS_ANSWER, &at, "yes");
    at += strspn(at, " ,;:(");
    bool has_difficulty = cell_scan_label(reader, &at, F_LOCK_DC) && scan_count(&at, &difficulty);
    if (!(says_locked || has_difficulty) || at[strspn(at, " )")]) {
        cell_read_answer(reader, text);
        return;
    }
    cell_give(reader, F_LOCKED, "yes");
    if (has_difficulty) {
        cell_give_number(reader, F_LOCK_DC, difficulty);
    }
}

void cell_read_lighting(CellReader *reader, const char *text)
{
    text = text_without_brackets(reader->arena, text);
    const char *light = words_find(reader->dictionary, WORDS_LIGHTING, text);
    const char *answer = words_find(reader->dictionary, WORDS_ANSWER, text);
    if (light || answer) {
        bool is_dark = light ? text_equal(light, "dark") : text_equal(answer, "no");
        cell_give(reader, F_DARK, is_dark ? "yes" : "no");
    } else {
        cell_refuse(reader, "is not a light such as bright, dim or dark");
    }
}
