#include "model/creature/skill_ranks.h"

#include "model/field_value.h"
#include "model/reference.h"
#include "model/rulebook/rulebook_load.h"

#include <string.h>

bool skill_find(Work *work, const char *text, SkillName *skill)
{
    if (!rulebook_load(work)) {
        return false;
    }
    *skill = skill_named(work->arena, work->rules, text);
    if (skill->rule) {
        return true;
    }
    const char *base = text_trim(work->arena, text_without_brackets(work->arena, text));
    const SkillRule *plain = skill_named(work->arena, work->rules, base).rule;
    if (plain && !plain->specialities) {
        return FAIL(work->error, "%s takes no speciality", plain->name);
    }
    Value found;
    if (!reference_find(work, KIND_SKILL, text, &found)) {
        return false;
    }
    *skill = skill_named(work->arena, work->rules, found.text);
    return skill->rule || FAIL(work->error, "there is no skill \"%s\"", text);
}

bool skill_ranks_tidy(Work *work, const char **text)
{
    SkillEntries entries = skill_ranks_parse(work->arena, *text);
    TextList seen = {0};
    *text = "";
    for (size_t i = 0; i < entries.count; i++) {
        const SkillEntry *entry = &entries.items[i];
        SkillName skill;
        if (!entry->numbered) {
            return FAIL(work->error, "\"%s\" is not a skill and its ranks, such as Stealth 4",
                        entry->name);
        }
        if (!skill_find(work, entry->name, &skill)) {
            return false;
        }
        if (text_list_has(seen, skill.name)) {
            return FAIL(work->error, "%s is listed twice", skill.name);
        }
        LIST_PUSH(work->arena, &seen, skill.name);
        *text = skill_ranks_with(work->arena, *text, skill.name, entry->number);
    }
    return true;
}

bool class_skills_tidy(Work *work, const char **text)
{
    TextList typed = text_split(work->arena, *text, ";");
    TextList names = {0};
    for (size_t i = 0; i < typed.count; i++) {
        int choices = class_skill_choices(typed.items[i]);
        SkillName skill = {.name = text_format(work->arena, "any %d", choices)};
        if (choices == 0 && !skill_find(work, typed.items[i], &skill)) {
            return false;
        }
        if (!text_list_has(names, skill.name)) {
            LIST_PUSH(work->arena, &names, skill.name);
        }
    }
    *text = text_join(work->arena, names, "; ");
    return true;
}

bool skill_ranks_check(Work *work, const Record *character, const char *ranks_before)
{
    if (!character->changed[F_RANKS]) {
        return true;
    }
    int level = record_int(character, F_LEVEL);
    SkillEntries before = skill_ranks_parse(work->arena, ranks_before);
    SkillEntries entries = skill_ranks_parse(work->arena, record_text(character, F_RANKS));
    for (size_t i = 0; i < entries.count; i++) {
        const SkillEntry *entry = &entries.items[i];
        const SkillEntry *old = skill_entry_find(before, entry->name);
        if (entry->number > max_int(level, old ? old->number : 0)) {
            return FIELD_FAIL(work, F_RANKS, "%s %d is more than its level, which is %d",
                              entry->name, entry->number, level);
        }
    }
    return true;
}

/* "alchemy" from "Craft (alchemy)", or "". */
static const char *speciality_of(Arena *arena, SkillName skill)
{
    const char *rest = skill.name + strlen(skill.rule->name);
    return *rest ? text_slice(arena, rest + strlen(" ("), rest + strlen(rest) - strlen(")")) : "";
}

bool skill_ranks_save(Work *work, const Record *character)
{
    if (!character->changed[F_RANKS]) {
        return true;
    }
    bool ok =
        db_run(work, "DELETE FROM character_skill WHERE character_id = ?1", ARG_ID(character->id));
    SkillEntries entries = skill_ranks_parse(work->arena, record_text(character, F_RANKS));
    for (size_t i = 0; ok && i < entries.count; i++) {
        SkillName skill;
        ok = skill_find(work, entries.items[i].name, &skill) &&
             db_run(work,
                    "INSERT INTO character_skill (character_id, skill_id, speciality, ranks)"
                    " VALUES (?, ?, ?, ?)",
                    ARGS(value_number(character->id), value_number(skill.rule->id),
                         value_text(speciality_of(work->arena, skill)),
                         value_number(entries.items[i].number)));
    }
    return ok;
}
