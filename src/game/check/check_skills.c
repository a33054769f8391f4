#include "game/check/check_skills.h"

#include "model/creature/character.h"
#include "model/rulebook/rulebook_load.h"

/* The warnings outlive the scratch arena that each character is loaded in. */
typedef struct {
    Arena *arena;
    FindingList *warnings;
} Kept;

static void warn(Kept kept, KindId kind, int64_t id, const char *text)
{
    LIST_PUSH(kept.arena, kept.warnings, (Finding){text_copy(kept.arena, text), kind, id});
}

/* A skill can be renamed or removed after a list has named it. */
static void check_class_skills(Work *work, Kept kept, KindId kind, Value owner, const char *list)
{
    TextList names = text_split(work->arena, list, ";");
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!class_skill_choices(name) && !skill_named(work->arena, work->rules, name).rule) {
            warn(kept, kind, owner.number,
                 text_format(work->arena, "%s %s has the class skill %s, which does not exist",
                             kinds[kind].name, owner.text, name));
        }
    }
}

static bool check_character(Work *work, Kept kept, int64_t id)
{
    Character *character = NULL;
    if (!character_load_derived(work, id, &character)) {
        return false;
    }
    const char *name = record_name(character->record);
    Skills skills = character_skills(work->arena, character);
    if (skills.budget_known && skills.ranks_spent > skills.ranks_available) {
        warn(kept, KIND_CHARACTER, id,
             text_format(work->arena, "%s has spent %s, and has only %d", name,
                         text_counted(work->arena, skills.ranks_spent, "skill rank"),
                         skills.ranks_available));
    }
    Buffer too_high = {.arena = work->arena};
    for (size_t i = 0; i < skills.rows.count; i++) {
        if (skills.rows.items[i].ranks > max_int(0, skills.ranks_max)) {
            buffer_separate(&too_high, ", ");
            buffer_add(&too_high, skills.rows.items[i].name);
        }
    }
    if (too_high.length > 0) {
        warn(kept, KIND_CHARACTER, id,
             text_format(work->arena, "%s is level %d, and has more ranks than that in %s", name,
                         skills.ranks_max, buffer_text(&too_high)));
    }
    check_class_skills(work, kept, KIND_CHARACTER, record_reference(character->record),
                       character->creature.class_skills);
    return true;
}

bool check_skills(Work *work, FindingList *warnings)
{
    Kept kept = {work->arena, warnings};
    ValueList ids;
    bool ok = rulebook_load(work) &&
              db_values(work,
                        "SELECT id FROM character WHERE class_skills IS NOT NULL"
                        " OR id IN (SELECT character_id FROM character_skill) ORDER BY id",
                        NO_ARGS, &ids);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Scratch scratch = scratch_begin(work);
        ok = check_character(work, kept, ids.items[i].number);
        scratch_end(work, scratch);
    }
    for (size_t i = 0; ok && i < work->rules->classes.count; i++) {
        const ClassRule *class = &work->rules->classes.items[i];
        check_class_skills(work, kept, KIND_CLASS, value_reference(class->id, class->name),
                           class->class_skills);
    }
    return ok;
}
