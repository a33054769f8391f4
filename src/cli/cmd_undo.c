#include "cli/subcommands.h"

static bool run(Cli *cli)
{
    bool undoing = cli->command == &cmd_undo;
    if (!game_apply(&cli->game, &(Command){.type = undoing ? COMMAND_UNDO : COMMAND_REDO})) {
        return false;
    }
    const char *label = cli->game.events.items[0].text;
    cli_say(cli, "%s: %s", undoing ? "Undid" : "Redid", label);
    cli->json = json_pack("{so}", "label", json_of_text(cli->work.arena, label));
    return true;
}

const Subcommand cmd_undo = {
    .name = "undo",
    .usage = "",
    .summary = "Take back the last change",
    .details = "One step is one command, or one save in the forms. It is refused if another "
               "program has since changed the same rows.",
    .example = "gmkit undo",
    .access = ACCESS_WRITE,
    .run = run,
};

const Subcommand cmd_redo = {
    .name = "redo",
    .usage = "",
    .summary = "Make an undone change again",
    .details = "A new change ends the chance to redo.",
    .example = "gmkit redo",
    .access = ACCESS_WRITE,
    .run = run,
};
