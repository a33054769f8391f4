#include "cli/subcommands.h"

#include "model/creature/skill_ranks.h"
#include "model/explanation.h"
#include "model/reference.h"

static void say(Cli *cli, const char *key, const char *explanation)
{
    cli_say(cli, "%s", explanation);
    json_object_set_new(cli->json, key, json_of_text(cli->work.arena, explanation));
}

/* False for a field that has no arithmetic. */
static bool explain(Cli *cli, const Character *character, FieldId field)
{
    const char *explanation = explanation_of(cli->work.arena, character, field);
    if (explanation) {
        say(cli, fields[field].key, explanation);
    }
    return explanation != NULL;
}

static void explain_skills(Cli *cli, const Character *character, bool untrained_too)
{
    Skills skills = character_skills(cli->work.arena, character);
    for (size_t i = 0; i < skills.rows.count; i++) {
        const SkillRow *skill = &skills.rows.items[i];
        if (untrained_too || skill_is_trained(skill)) {
            say(cli, skill->name, explanation_of_skill(cli->work.arena, skill));
        }
    }
}

/* A speciality in which the character has nothing is the same as the bare skill. */
static void explain_skill(Cli *cli, const Character *character, SkillName name)
{
    Skills skills = character_skills(cli->work.arena, character);
    const SkillRow *skill = skills_find(&skills, name.name);
    skill = skill ? skill : skills_find(&skills, name.rule->name);
    say(cli, skill->name, explanation_of_skill(cli->work.arena, skill));
}

static bool explain_named(Cli *cli, const Character *character, const char *key)
{
    Work *work = &cli->work;
    FieldId field = F_NONE;
    if (!assignment_find_field(work, KIND_CHARACTER, key, &field)) {
        Error no_field = *work->error;
        SkillName skill;
        if (!skill_find(work, text_replace(work->arena, key, "_", " "), &skill)) {
            return FAIL_WITHIN(work->error, "%s\nas a skill", no_field.message);
        }
        explain_skill(cli, character, skill);
        return true;
    }
    if (field == F_SKILLS) {
        explain_skills(cli, character, true);
        return true;
    }
    return explain(cli, character, field) ||
           FAIL(work->error, "%s is not derived from anything", key);
}

static bool run(Cli *cli)
{
    Value found;
    Character *character = NULL;
    if (!reference_find(&cli->work, KIND_CHARACTER, cli->words.items[0], &found) ||
        !character_load_derived(&cli->work, found.number, &character)) {
        return false;
    }
    cli->json = json_object();
    bool ok = true;
    for (size_t i = 1; ok && i < cli->words.count; i++) {
        ok = explain_named(cli, character, cli->words.items[i]);
    }
    for (FieldId field = F_NAME; cli->words.count == 1 && field < FIELD_COUNT; field++) {
        if (field != F_MELEE_LINE && field != F_RANGED_LINE) {
            explain(cli, character, field);
        }
    }
    if (cli->words.count == 1) {
        explain_skills(cli, character, false);
    }
    return ok;
}

const Subcommand cmd_explain = {
    .name = "explain",
    .usage = "CHARACTER [FIELD|SKILL...]",
    .summary = "Show the arithmetic of a character's numbers",
    .details =
        "`skills` explains every skill, and `skill_ranks` the ranks that there are to spend.",
    .example = "gmkit explain Brannock ac max_hp melee climb",
    .least_words = 1,
    .most_words = ANY_NUMBER,
    .access = ACCESS_READ,
    .run = run,
};
