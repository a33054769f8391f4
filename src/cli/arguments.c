/* getopt_long will not do: it takes any unique start of an option's name, so that each new option
 * could break somebody's script, and it knows no options that depend on a subcommand. */
#include "cli/arguments.h"

#include "base/scan.h"
#include "base/suggestion.h"
#include "cli/choices.h"
#include "cli/subcommands.h"

#include <stdlib.h>
#include <string.h>

static bool find_option(Cli *cli, const char *name, const Option **found)
{
    const Option *const tables[] = {global_options, cli->command ? cli->command->options : NULL};
    Suggestion suggestion = suggestion_begin(cli->work.arena, name);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Option *option = tables[i]; option && option->name; option++) {
            if (text_equal(option->name, name)) {
                *found = option;
                return true;
            }
            suggestion_consider(&suggestion, option->name);
        }
    }
    const char *hint = suggestion.nearest ? text_format(cli->work.arena, "; did you mean --%s?",
                                                        suggestion.nearest)
                                          : "";
    return FAIL_AS(ERROR_USAGE, cli->work.error, "there is no option --%s here%s", name, hint);
}

static const char *long_name(const char *argument)
{
    if (text_equal(argument, "-f")) {
        return "file";
    }
    if (text_equal(argument, "-h")) {
        return "help";
    }
    return text_starts_with(argument, "--") ? argument + 2 : NULL;
}

/* Takes --name, --name=value, --name value, -f FILE and -h. `next` may be NULL. */
static bool read_option(Cli *cli, const char *argument, const char *next, bool *took_next)
{
    const char *name = long_name(argument);
    if (!name) {
        return FAIL_AS(ERROR_USAGE, cli->work.error,
                       "there is no option %s; all but -f and -h start with two dashes", argument);
    }
    const char *equals = strchr(name, '=');
    const Option *option = NULL;
    if (!find_option(cli, equals ? text_slice(cli->work.arena, name, equals) : name, &option)) {
        return false;
    }
    *took_next = option->value && !equals;
    const char *value = equals ? equals + 1 : next;
    if (option->value ? !value : equals != NULL) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "--%s takes %s", option->name,
                       text_or(option->value, "no value"));
    }
    LIST_PUSH(cli->work.arena, &cli->options,
              (GivenOption){option->name, option->value ? value : ""});
    return true;
}

/* A lone dash and the likes of "-1 dagger" are words. */
static bool is_option(const char *argument)
{
    return argument[0] == '-' && (argument[1] == '-' || is_letter(argument[1]));
}

static bool read_arguments(Cli *cli, int count, char **arguments)
{
    bool only_words = false;
    bool ok = true;
    for (int i = 1; ok && i < count; i++) {
        bool took_next = false;
        if (!only_words && text_equal(arguments[i], "--")) {
            only_words = true;
        } else if (!only_words && is_option(arguments[i])) {
            ok =
                read_option(cli, arguments[i], i + 1 < count ? arguments[i + 1] : NULL, &took_next);
        } else if (!cli->command) {
            ok = subcommand_find(&cli->work, arguments[i], &cli->command);
        } else {
            LIST_PUSH(cli->work.arena, &cli->words, arguments[i]);
        }
        i += took_next;
    }
    return ok;
}

static bool apply_global_options(Cli *cli)
{
    int format = FORMAT_TEXT;
    if (!cli_choice_option(cli, "format", format_names, &format)) {
        return false;
    }
    cli->format = (Format)format;
    if (cli->format == FORMAT_DOT && !(cli->command && cli->command->writes_dot)) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "--format dot is only for `gmkit map`");
    }

    if (text_equal(cli_option(cli, "file"), "")) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "-f takes the name of a file");
    }
    const char *path = text_or(cli_option(cli, "file"), getenv("GMKIT_FILE"));
    cli->path_given = !text_is_empty(path);
    cli->path = text_or(path, "campaign.db");
    cli->game.dry_run = cli_flag(cli, "dry-run");

    int64_t seed = (int64_t)cli->game.random.state;
    bool ok = cli_number_option(cli, "seed", &seed);
    cli->game.random.state = (uint64_t)seed;
    return ok;
}

bool arguments_parse(Cli *cli, int count, char **arguments)
{
    if (!read_arguments(cli, count, arguments) || !apply_global_options(cli)) {
        return false;
    }
    if (cli_flag(cli, "help") || cli_flag(cli, "version")) {
        cli->words = (TextList){0};
        if (cli->command) {
            LIST_PUSH(cli->work.arena, &cli->words, cli->command->name);
        }
        cli->command = &cmd_help;
    }
    cli->command = cli->command ? cli->command : &cmd_edit;
    const Subcommand *command = cli->command;
    cli->players = cli_flag(cli, "players") && command != &cmd_help;
    if (cli->players && !command->takes_players) {
        return FAIL_AS(ERROR_USAGE, cli->work.error,
                       "`gmkit %s` has no version for players, so it takes no --players",
                       command->name);
    }
    if (!cli_count_fits(cli->words.count, command->least_words, command->most_words)) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "usage: gmkit %s %s\nfor example: %s%s",
                       command->name, command->usage, command->example,
                       cli_quoting_advice(cli->words.count, command->most_words));
    }
    return true;
}
