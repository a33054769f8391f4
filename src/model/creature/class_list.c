#include "model/creature/class_list.h"

#include "base/scan.h"
#include "model/field_value.h"

#include <string.h>

static const FieldId class_fields[] = {F_CLASSES, F_FAVORED_CLASS, F_KEY_CLASS, F_CLASS_HP,
                                       F_CLASS_SKILL_POINTS};

bool is_class_field(FieldId field)
{
    for (size_t f = 0; f < COUNT_OF(class_fields); f++) {
        if (class_fields[f] == field) {
            return true;
        }
    }
    return false;
}

ClassEntries class_entries_parse(Arena *arena, const char *text)
{
    ClassEntries entries = {0};
    TextList parts = text_split(arena, text, "/;,");
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        const char *digits = part + strcspn(part, "0123456789");
        const char *name_end = digits;
        while (name_end > part && strchr(" (", name_end[-1])) {
            name_end--;
        }
        ClassEntry entry = {.name = text_slice(arena, part, name_end), .number = 1};
        entry.numbered = scan_count(&digits, &entry.number);
        scan_text(&digits, ")");
        entry.name = scan_end(&digits) ? entry.name : part;
        LIST_PUSH(arena, &entries, entry);
    }
    return entries;
}

void class_entry_add(Buffer *text, const char *name, int number)
{
    buffer_separate(text, "/");
    buffer_add(text, name);
    if (number > 0) {
        buffer_format(text, " %d", number);
    }
}

/* The class's number in one of the texts, or 0 when it is not there. */
static int number_in(Arena *arena, const Record *record, FieldId field, const char *name)
{
    ClassEntries entries = class_entries_parse(arena, record_text(record, field));
    for (size_t i = 0; i < entries.count; i++) {
        if (text_equal_nocase(entries.items[i].name, name)) {
            return entries.items[i].number;
        }
    }
    return 0;
}

static const ClassRule *class_named(const Rulebook *rules, const char *name)
{
    for (size_t i = 0; i < rules->classes.count; i++) {
        if (text_equal_nocase(rules->classes.items[i].name, name)) {
            return &rules->classes.items[i];
        }
    }
    return NULL;
}

ClassList class_list_read(Arena *arena, const Rulebook *rules, const Record *record, FieldId field)
{
    ClassList classes = {0};
    ClassEntries entries = class_entries_parse(arena, record_text(record, field));
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        ClassLevels levels = {.rule = class_named(rules, name),
                              .level = entries.items[i].number,
                              .favored = number_in(arena, record, F_FAVORED_CLASS, name),
                              .key = number_in(arena, record, F_KEY_CLASS, name),
                              .hit_points = number_in(arena, record, F_CLASS_HP, name),
                              .skill_points = number_in(arena, record, F_CLASS_SKILL_POINTS, name)};
        if (levels.rule && levels.level >= 1 && levels.level <= LEVEL_MAX) {
            LIST_PUSH(arena, &classes, levels);
        }
    }
    return classes;
}

void class_list_put(Arena *arena, Record *record, ClassList classes)
{
    for (size_t f = 0; f < COUNT_OF(class_fields); f++) {
        Buffer text = {.arena = arena};
        for (size_t i = 0; i < classes.count; i++) {
            const ClassLevels *levels = &classes.items[i];
            const int numbers[] = {levels->level, levels->favored, levels->key, levels->hit_points,
                                   levels->skill_points};
            bool names_only = fields[class_fields[f]].grammar == GRAMMAR_CLASS_NAMES;
            if (numbers[f] > 0 && levels->level > 0) {
                class_entry_add(&text, levels->rule->name, names_only ? 0 : numbers[f]);
            }
        }
        record_put(record, class_fields[f], value_text(text.bytes));
    }
}

static bool check_named_classes(Work *work, const Record *record, Assignments assignments)
{
    for (size_t f = 0; f < COUNT_OF(class_fields); f++) {
        FieldId field = class_fields[f];
        ClassEntries entries = class_entries_parse(work->arena, record_text(record, field));
        for (size_t i = 0; assignments_get(assignments, field) && i < entries.count; i++) {
            if (!number_in(work->arena, record, F_CLASSES, entries.items[i].name)) {
                return FIELD_FAIL(work, field, "%s has no levels in %s", record_name(record),
                                  entries.items[i].name);
            }
        }
    }
    return true;
}

void class_levels_follow(ClassLevels *levels, const ClassLevels *before)
{
    int gained = levels->level - before->level;
    int sides = levels->rule->hit_die;
    if (levels->hit_points > 0) {
        levels->hit_points = clamp_int(levels->hit_points + gained * (sides + 1) / 2, levels->level,
                                       levels->level * sides);
    }
    if (levels->skill_points > 0) {
        levels->skill_points = max_int(1, levels->skill_points * levels->level / before->level);
    }
}

/* A total that is given along with the level stands as it is given. */
static void follow_level(ClassLevels *levels, ClassList before, Assignments assignments)
{
    ClassLevels followed = *levels;
    for (size_t i = 0; i < before.count; i++) {
        if (before.items[i].rule == levels->rule) {
            class_levels_follow(&followed, &before.items[i]);
        }
    }
    if (!assignments_get(assignments, F_CLASS_HP)) {
        levels->hit_points = followed.hit_points;
    }
    if (!assignments_get(assignments, F_CLASS_SKILL_POINTS)) {
        levels->skill_points = followed.skill_points;
    }
}

bool class_list_reconcile(Work *work, Record *record, ClassList before, Assignments assignments)
{
    if (!check_named_classes(work, record, assignments)) {
        return false;
    }
    ClassList classes = class_list_read(work->arena, work->rules, record, F_CLASSES);
    for (size_t i = 0; i < classes.count; i++) {
        ClassLevels *levels = &classes.items[i];
        follow_level(levels, before, assignments);
        int most = levels->level * levels->rule->hit_die;
        if (levels->hit_points > 0 &&
            (levels->hit_points < levels->level || levels->hit_points > most)) {
            return FIELD_FAIL(work, F_CLASS_HP, "%dd%d cannot roll %d; give the dice without Con",
                              levels->level, levels->rule->hit_die, levels->hit_points);
        }
    }
    class_list_put(work->arena, record, classes);
    return true;
}

static Value positive_or_null(int number)
{
    return number > 0 ? value_number(number) : value_null();
}

bool class_list_save(Work *work, const Record *record)
{
    bool changed = false;
    for (size_t f = 0; f < COUNT_OF(class_fields); f++) {
        changed |= record->changed[class_fields[f]];
    }
    if (!changed) {
        return true;
    }
    bool ok =
        db_run(work, "DELETE FROM character_class WHERE character_id = ?1", ARG_ID(record->id));
    ClassList classes = class_list_read(work->arena, work->rules, record, F_CLASSES);
    for (size_t i = 0; ok && i < classes.count; i++) {
        const ClassLevels *levels = &classes.items[i];
        ok = db_run(work,
                    "INSERT INTO character_class (character_id, class_id, level, favored,"
                    " key_class, hit_points, skill_points) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    ARGS(value_number(record->id), value_number(levels->rule->id),
                         value_number(levels->level), value_number(levels->favored),
                         value_number(levels->key), positive_or_null(levels->hit_points),
                         positive_or_null(levels->skill_points)));
    }
    return ok;
}
