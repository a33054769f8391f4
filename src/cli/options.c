#include "cli/options.h"

#include "base/scan.h"
#include "cli/cli.h"

const char *cli_option(const Cli *cli, const char *name)
{
    for (size_t i = cli->options.count; i > 0; i--) {
        if (text_equal(cli->options.items[i - 1].name, name)) {
            return cli->options.items[i - 1].value;
        }
    }
    return NULL;
}

bool cli_flag(const Cli *cli, const char *name)
{
    return cli_option(cli, name) != NULL;
}

TextList cli_option_values(const Cli *cli, const char *name)
{
    TextList values = {0};
    for (size_t i = 0; i < cli->options.count; i++) {
        if (text_equal(cli->options.items[i].name, name)) {
            LIST_PUSH(cli->work.arena, &values, cli->options.items[i].value);
        }
    }
    return values;
}

static bool read_number(Cli *cli, const char *text, const char *name, int64_t *number)
{
    const char *at = text;
    return (scan_integer(&at, number) && scan_end(&at)) ||
           FAIL_AS(ERROR_USAGE, cli->work.error,
                   "%s takes a whole number of up to 15 digits, not \"%s\"", name, text);
}

bool cli_bounded(Cli *cli, const char *text, const char *name, int least, int most, int *number)
{
    int64_t read = 0;
    if (!read_number(cli, text, name, &read)) {
        return false;
    }
    if (read < least || read > most) {
        return FAIL(cli->work.error, "%s must be from %d to %d, not %s", name, least, most, text);
    }
    *number = (int)read;
    return true;
}

bool cli_number_option(Cli *cli, const char *name, int64_t *number)
{
    const char *text = cli_option(cli, name);
    return !text || read_number(cli, text, text_format(cli->work.arena, "--%s", name), number);
}

bool cli_bounded_option(Cli *cli, const char *name, int least, int most, int *number)
{
    const char *text = cli_option(cli, name);
    return !text ||
           cli_bounded(cli, text, text_format(cli->work.arena, "--%s", name), least, most, number);
}

bool cli_choice_option(Cli *cli, const char *name, const char *const *choices, int *index)
{
    Arena *arena = cli->work.arena;
    const char *text = cli_option(cli, name);
    if (!text) {
        return true;
    }
    int found = text_index(choices, text);
    if (found < 0) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "--%s takes %s, not \"%s\"", name,
                       cli_alternatives(arena, text_list_of(arena, choices)), text);
    }
    *index = found;
    return true;
}

/* "fight next", or just "fight". */
static const char *command_as_typed(const Cli *cli)
{
    const char *name = cli->command->name;
    return cli->words.count > 0 ? text_format(cli->work.arena, "%s %s", name, cli->words.items[0])
                                : name;
}

bool cli_check_options(Cli *cli, TextList taken)
{
    for (const Option *option = cli->command->options; option && option->name; option++) {
        if (cli_flag(cli, option->name) && !text_list_has(taken, option->name)) {
            return FAIL_AS(ERROR_USAGE, cli->work.error, "`gmkit %s` takes no --%s",
                           command_as_typed(cli), option->name);
        }
    }
    return true;
}

const char *cli_alternatives(Arena *arena, TextList words)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < words.count; i++) {
        buffer_separate(&text, i + 1 < words.count ? ", " : " or ");
        buffer_add(&text, words.items[i]);
    }
    return buffer_text(&text);
}
