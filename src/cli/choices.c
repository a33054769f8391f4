#include "cli/choices.h"

#include "cli/subcommands.h"
#include "combat/fight.h"
#include "import/import.h"
#include "rules/generate/npc.h"
#include "rules/rating.h"
#include "rules/sheet/simple_template.h"

#include <ctype.h>

const char *const format_names[] = {"text", "json", "csv", "md", "html", "dot", NULL};

static void add_meanings(Arena *arena, const char *word, TextList *choices)
{
    if (text_equal(word, "KIND")) {
        for (KindId kind = 0; kind_is_named(kind); kind++) {
            LIST_PUSH(arena, choices, kinds[kind].name);
        }
    } else if (text_equal(word, "COMMAND")) {
        for (size_t i = 0; subcommands[i]; i++) {
            LIST_PUSH(arena, choices, subcommands[i]->name);
        }
    } else if (islower((unsigned char)word[0])) {
        LIST_PUSH(arena, choices, word);
    }
}

/* What each alternative starts with: "[set TIME | advance DURATION]" gives set and advance. */
static TextList choices_in_usage(Arena *arena, const char *usage)
{
    const char *bare = text_replace(arena, text_replace(arena, usage, "[", ""), "]", "");
    TextList alternatives = text_split(arena, bare, "|");
    TextList choices = {0};
    for (size_t i = 0; i < alternatives.count; i++) {
        add_meanings(arena, text_split(arena, alternatives.items[i], " ").items[0], &choices);
    }
    return choices;
}

TextList choices_of_command(Arena *arena, const Subcommand *command)
{
    return command->choices ? command->choices(arena) : choices_in_usage(arena, command->usage);
}

TextList choices_of_option(Arena *arena, const Option *option)
{
    const struct {
        const char *option;
        const char *const *words;
    } table[] = {
        {"cost-unit", cost_units},          {"difficulty", difficulty_names},
        {"format", format_names},           {"role", role_names},
        {"style", fields[F_STYLE].choices}, {"surprise", side_names},
        {"targeting", targeting_names},     {"template", template_names},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (text_equal(table[i].option, option->name)) {
            return text_list_of(arena, table[i].words);
        }
    }
    return (TextList){0};
}
