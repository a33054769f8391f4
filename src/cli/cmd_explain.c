#include "cli/subcommands.h"

#include "model/explanation.h"
#include "model/reference.h"

/* False for a field that has no arithmetic. */
static bool explain(Cli *cli, const Character *character, FieldId field)
{
    const char *explanation = explanation_of(cli->work.arena, character, field);
    if (explanation) {
        cli_say(cli, "%s", explanation);
        json_object_set_new(cli->json, fields[field].key,
                            json_of_text(cli->work.arena, explanation));
    }
    return explanation != NULL;
}

static bool explain_named(Cli *cli, const Character *character, const char *key)
{
    FieldId field = F_NONE;
    return assignment_find_field(&cli->work, KIND_CHARACTER, key, &field) &&
           (explain(cli, character, field) ||
            FAIL(cli->work.error, "%s is not derived from anything", key));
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
    return ok;
}

const Subcommand cmd_explain = {
    .name = "explain",
    .usage = "CHARACTER [FIELD...]",
    .summary = "Show the arithmetic of a character's numbers",
    .example = "gmkit explain Brannock ac max_hp melee",
    .least_words = 1,
    .most_words = ANY_NUMBER,
    .access = ACCESS_READ,
    .run = run,
};
