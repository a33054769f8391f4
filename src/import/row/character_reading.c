#include "import/row/character_reading.h"

#include "base/scan.h"
#include "model/creature/class_list.h"

/* "Rogue/Fighter" beside "3/2" */
static void pair_levels(Arena *arena, ClassEntries classes, const char *cell)
{
    TextList levels = text_split(arena, cell, "/");
    for (size_t i = 0; levels.count > 1 && levels.count == classes.count && i < levels.count; i++) {
        ClassEntry *entry = &classes.items[i];
        entry->numbered = entry->numbered || scan_count(&levels.items[i], &entry->number);
    }
}

/* Shares what is left of the level among the classes without one, and counts those. */
static int share_level(ClassEntries classes, int level)
{
    int open = 0;
    for (size_t i = 0; i < classes.count; i++) {
        level -= classes.items[i].numbered ? classes.items[i].number : 0;
        open += !classes.items[i].numbered;
    }
    int waiting = open;
    for (size_t i = 0; waiting > 0 && i < classes.count; i++) {
        if (!classes.items[i].numbered) {
            classes.items[i].number = max_int(1, (level + waiting - 1) / waiting);
            level -= classes.items[i].number;
            waiting--;
        }
    }
    return open;
}

/* The level outlives classes that may yet be refused. */
static bool are_known(Arena *arena, const CellContext *context, ClassEntries classes)
{
    Dictionary dictionary = cell_dictionary(arena, context);
    for (size_t i = 0; i < classes.count; i++) {
        if (!words_find(dictionary, WORDS_CLASS, classes.items[i].name)) {
            return false;
        }
    }
    return true;
}

void character_reading_settle(Arena *arena, const Recipe *recipe, TextList cells, Reading *reading)
{
    ClassEntries classes = class_entries_parse(arena, text_or(reading->texts[F_CLASSES], ""));
    const char *level_text = text_or(reading->texts[F_LEVEL], "");
    int level = 0;
    bool has_level = scan_count(&level_text, &level);
    if (classes.count == 0) {
        return;
    }
    if (has_level && reading->columns[F_LEVEL]) {
        pair_levels(arena, classes, cells.items[reading->columns[F_LEVEL] - 1]);
    }
    int open = share_level(classes, level);
    TextList parts = {0};
    int total = 0;
    for (size_t i = 0; i < classes.count; i++) {
        ClassEntry entry = classes.items[i];
        LIST_PUSH(arena, &parts, text_format(arena, "%s %d", entry.name, entry.number));
        total += entry.number;
    }
    const char *settled = text_join(arena, parts, "/");
    if (has_level) {
        reading->texts[F_CLASSES] = settled;
    }
    if (classes.count > 1 && open > (has_level ? 1 : 0)) {
        reading_remark(
            arena, reading, F_CLASSES,
            text_format(arena, "not every class has its level; read as \"%s\"", settled));
    }
    if (has_level && total != level) {
        reading_remark(
            arena, reading, F_LEVEL,
            text_format(arena, "the classes add up to %d, not %d; both were kept", total, level));
    } else if (has_level && are_known(arena, &recipe->context, classes)) {
        reading->texts[F_LEVEL] = NULL;
    }
}
