#include "rules/sheet/skill_list.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

static const SkillRule *rule_named(const Rulebook *rules, const char *name)
{
    for (size_t i = 0; i < rules->skills.count; i++) {
        if (text_equal_nocase(rules->skills.items[i].name, name)) {
            return &rules->skills.items[i];
        }
    }
    return NULL;
}

/* "Craft (alchemy)" as its two parts. False unless the text ends with its one pair of brackets. */
static bool split_brackets(Arena *arena, const char *text, const char **outside,
                           const char **inside)
{
    const char *open = strpbrk(text, "([");
    const char *close = open ? strpbrk(open + 1, "()[]") : NULL;
    if (!close || close[1] || !strchr(")]", *close)) {
        return false;
    }
    *outside = text_trim(arena, text_slice(arena, text, open));
    *inside = text_trim(arena, unicode_printable(arena, text_slice(arena, open + 1, close)));
    return **inside != '\0';
}

SkillName skill_named(Arena *arena, const Rulebook *rules, const char *text)
{
    const SkillRule *rule = rule_named(rules, text);
    const char *base = NULL;
    const char *speciality = NULL;
    if (rule || !split_brackets(arena, text, &base, &speciality)) {
        return (SkillName){rule, rule ? rule->name : text};
    }
    rule = rule_named(rules, text_format(arena, "%s (%s)", base, speciality));
    if (rule) {
        return (SkillName){rule, rule->name};
    }
    rule = rule_named(rules, base);
    if (!rule || !rule->specialities) {
        return (SkillName){NULL, text};
    }
    return (SkillName){rule,
                       text_format(arena, "%s (%s)", rule->name, text_lower(arena, speciality))};
}

int skill_name_compare(const char *a, const char *b)
{
    while (*a && to_lower(*a) == to_lower(*b)) {
        a++;
        b++;
    }
    return (unsigned char)to_lower(*a) - (unsigned char)to_lower(*b);
}

SkillEntries skill_ranks_parse(Arena *arena, const char *text)
{
    SkillEntries entries = {0};
    TextList parts = text_split(arena, text, ";,\n");
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        const char *last_space = strrchr(part, ' ');
        const char *at = last_space;
        SkillEntry entry = {.name = part};
        if (last_space && scan_count(&at, &entry.number) && scan_end(&at)) {
            entry.name = text_trim(arena, text_slice(arena, part, last_space));
            entry.numbered = true;
        }
        LIST_PUSH(arena, &entries, entry);
    }
    return entries;
}

const SkillEntry *skill_entry_find(SkillEntries entries, const char *name)
{
    for (size_t i = 0; i < entries.count; i++) {
        if (text_equal_nocase(entries.items[i].name, name)) {
            return &entries.items[i];
        }
    }
    return NULL;
}

/* An entry that makes no sense is kept as it was typed. */
static void add_entry(Buffer *list, SkillEntry entry)
{
    if (entry.numbered && entry.number <= 0) {
        return;
    }
    buffer_separate(list, "; ");
    buffer_add(list, entry.name);
    if (entry.numbered) {
        buffer_format(list, " %d", entry.number);
    }
}

const char *skill_ranks_with(Arena *arena, const char *text, const char *skill, int ranks)
{
    SkillEntries entries = skill_ranks_parse(arena, text);
    Buffer list = {.arena = arena};
    for (size_t i = 0; i < entries.count; i++) {
        if (skill_name_compare(entries.items[i].name, skill) < 0) {
            add_entry(&list, entries.items[i]);
        }
    }
    add_entry(&list, (SkillEntry){skill, ranks, true});
    for (size_t i = 0; i < entries.count; i++) {
        if (skill_name_compare(entries.items[i].name, skill) > 0) {
            add_entry(&list, entries.items[i]);
        }
    }
    return buffer_text(&list);
}

/* The first signed number outside brackets, and the words before it. */
static SkillEntry read_total(Arena *arena, const char *part)
{
    SkillEntry entry = {.name = part};
    int depth = 0;
    for (const char *at = part; *at && !entry.numbered; at++) {
        const char *number = at;
        depth = bracket_depth(depth, *at);
        if (depth == 0 && scan_signed(&number, &entry.number)) {
            entry.name = text_trim(arena, text_slice(arena, part, at));
            entry.numbered = true;
        }
    }
    return entry;
}

/* One entry can stand for several skills: "Knowledge (arcana, planes)" or "Knowledge (all)". */
static TextList names_within(Arena *arena, const Rulebook *rules, const char *name)
{
    TextList names = {0};
    const char *base = NULL;
    const char *inside = NULL;
    if (!split_brackets(arena, name, &base, &inside)) {
        LIST_PUSH(arena, &names, name);
        return names;
    }
    if (text_equal_nocase(inside, "all")) {
        const char *start = text_lower(arena, text_format(arena, "%s (", base));
        for (size_t i = 0; i < rules->skills.count; i++) {
            if (text_starts_with(text_lower(arena, rules->skills.items[i].name), start)) {
                LIST_PUSH(arena, &names, rules->skills.items[i].name);
            }
        }
        return names;
    }
    TextList parts = text_split(arena, text_replace(arena, inside, " and ", ","), ",");
    for (size_t i = 0; i < parts.count; i++) {
        LIST_PUSH(arena, &names, text_format(arena, "%s (%s)", base, parts.items[i]));
    }
    return names;
}

SkillEntries skill_totals_parse(Arena *arena, const Rulebook *rules, const char *text)
{
    SkillEntries totals = {0};
    TextList parts = text_split(arena, text, ";,");
    for (size_t i = 0; i < parts.count; i++) {
        /* What follows is in the totals already. */
        const char *at = parts.items[i];
        if (scan_text(&at, "racial modifier")) {
            break;
        }
        SkillEntry total = read_total(arena, parts.items[i]);
        TextList names = names_within(arena, rules, total.name);
        for (size_t j = 0; total.numbered && j < names.count; j++) {
            SkillName skill = skill_named(arena, rules, names.items[j]);
            if (skill.rule) {
                LIST_PUSH(arena, &totals, (SkillEntry){skill.name, total.number, true});
            }
        }
    }
    return totals;
}

int class_skill_choices(const char *entry)
{
    int count = 0;
    return scan_word(&entry, "any") && scan_count(&entry, &count) && scan_end(&entry) ? count : 0;
}
