#include "cli/verb.h"

#include "base/suggestion.h"

static bool find(Cli *cli, const Verb *verbs, size_t count, const char *name)
{
    Arena *arena = cli->work.arena;
    Suggestion suggestion = suggestion_begin(arena, name);
    TextList names = {0};
    for (size_t i = 0; i < count; i++) {
        if (text_equal(verbs[i].name, name)) {
            cli->verb = &verbs[i];
            return true;
        }
        suggestion_consider(&suggestion, verbs[i].name);
        LIST_PUSH(arena, &names, verbs[i].name);
    }
    const char *all = text_format(arena, "; it takes %s", cli_alternatives(arena, names));
    return FAIL_AS(ERROR_USAGE, cli->work.error, "there is no `gmkit %s %s`%s", cli->command->name,
                   name, text_or(suggestion_text(&suggestion), all));
}

bool verb_choose(Cli *cli, const Verb *verbs, size_t count)
{
    bool is_named = cli->words.count > 0;
    if (!find(cli, verbs, count, is_named ? cli->words.items[0] : verbs[0].name)) {
        return false;
    }
    const Verb *verb = cli->verb;
    size_t given = is_named ? cli->words.count - 1 : 0;
    if (!cli_count_fits(given, verb->least_words, verb->most_words)) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "usage: gmkit %s %s%s%s%s", cli->command->name,
                       verb->name, *verb->usage ? " " : "", verb->usage,
                       cli_quoting_advice(given, verb->most_words));
    }
    cli->access = verb->access;
    return cli_check_options(cli, text_split(cli->work.arena, verb->options, " "));
}

bool verb_run(Cli *cli)
{
    return cli->verb->run(cli);
}
