#include "cli/subcommands.h"

#include "cli/fight_argument.h"
#include "cli/line_editor.h"
#include "cli/output.h"
#include "model/reference.h"
#include "mud/solo.h"

#include <stdio.h>
#include <string.h>

enum {
    PROMPT_SIZE = 80
};

typedef struct {
    char prompt[PROMPT_SIZE];
} Terminal;

static void print_reply(void *listener, const Reply *reply)
{
    Terminal *terminal = listener;
    output_document(&reply->text);
    snprintf(terminal->prompt, sizeof terminal->prompt, "%s", reply->prompt);
}

static TextList complete(Arena *arena, const char *line, void *solo)
{
    return solo_complete(arena, solo, line);
}

static void play_lines(Solo *solo, const Terminal *terminal)
{
    LineEditor *editor = line_editor_new(complete, solo);
    for (bool goes_on = true; goes_on;) {
        putchar('\n');
        const char *line = line_editor_read(editor, terminal->prompt);
        if (line && strlen(line) > MUD_LINE_MAX) {
            printf("A line can have %d bytes at most.\n", MUD_LINE_MAX);
        } else {
            goes_on = line && solo_type(solo, line);
        }
    }
    line_editor_free(editor);
}

static bool run(Cli *cli)
{
    Terminal terminal = {"> "};
    SoloOptions options = {.rehearses = cli_flag(cli, "rehearse") || cli->game.dry_run,
                           .leads_party = cli_flag(cli, "party"),
                           .is_gm = cli_flag(cli, "gm"),
                           .style = cli_option(cli, "style"),
                           .deliver = print_reply,
                           .listener = &terminal};
    Solo *solo = NULL;
    if (!game_open(&cli->work, cli->path) ||
        !reference_find_id(&cli->work, KIND_CHARACTER, cli->words.items[0], &options.character) ||
        !solo_open(&cli->game, options, &solo)) {
        return false;
    }
    play_lines(solo, &terminal);
    solo_close(solo);
    if (cli_flag(cli, "rehearse")) {
        output_message(cli, "this was a rehearsal: nothing was changed");
    }
    return true;
}

const Subcommand cmd_play = {
    .name = "play",
    .usage = "CHARACTER [--party] [--rehearse] [--style STYLE]",
    .summary = "Play the campaign as a MUD",
    .details = "It reads commands from the terminal, or from standard input until that ends. "
               "`help` in the game lists them.",
    .example = "gmkit play Aria --party --rehearse",
    .options =
        (const Option[]){
            {"party", NULL, "Lead all of the party who are there"},
            {"rehearse", NULL, "Play on a copy, which is thrown away"},
            {"gm", NULL, "Have the GM's commands and eyes too"},
            STYLE_OPTION,
            {0},
        },
    .least_words = 1,
    .most_words = 1,
    .run = run,
};
