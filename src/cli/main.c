#include "cli/arguments.h"
#include "cli/output.h"
#include "db/campaign_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static bool run_writing(Cli *cli)
{
    if (!game_begin(&cli->game) || !cli->command->run(cli)) {
        game_abandon(&cli->game);
        return false;
    }
    if (*cli->game.notice) {
        cli_say(cli, "%s", cli->game.notice);
    }
    return game_commit(&cli->game, cli->undo_label);
}

static bool run_reading(Cli *cli)
{
    bool ok = db_begin_read(&cli->work) && cli->command->run(cli);
    ok = db_transaction_stands(&cli->work) && ok;
    db_rollback(cli->work.db);
    return ok;
}

static bool run(Cli *cli)
{
    const Subcommand *command = cli->command;
    cli->access = command->access;
    if (cli->access == ACCESS_NONE) {
        return command->run(cli);
    }
    if (!game_open(&cli->work, cli->path) || (command->prepare && !command->prepare(cli))) {
        return false;
    }
    return cli->access == ACCESS_WRITE ? run_writing(cli) : run_reading(cli);
}

static int run_and_report(Cli *cli, int count, char **arguments)
{
    bool succeeded = arguments_parse(cli, count, arguments) && run(cli);
    if (cli->state && cli->command->finish) {
        cli->command->finish(cli, succeeded);
    }
    if (!succeeded) {
        output_message(cli, "%s", cli->work.error->message);
        return cli->work.error->kind == ERROR_USAGE ? STATUS_USAGE : STATUS_REFUSED;
    }
    output_result(cli);
    output_backup_warning(cli);
    if (cli->game.dry_run && cli->access != ACCESS_READ) {
        output_message(cli, "this was a dry run: nothing was changed");
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        output_message(cli, "the result could not be printed: %s", strerror(errno));
        /* Status 1 promises that nothing changed. */
        return cli->access == ACCESS_WRITE ? cli->status : STATUS_REFUSED;
    }
    return cli->status;
}

int main(int count, char **arguments)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    Error error = {0};
    Arena *arena = arena_new();
    Cli cli = {.work = {.arena = arena, .error = &error}, .document = {.arena = arena}};
    cli.game = (Game){.work = &cli.work,
                      .random = {(uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec},
                      .now = now.tv_sec,
                      .actor = "command line"};

    int status = run_and_report(&cli, count, arguments);

    json_decref(cli.json);
    json_decref(cli.rows);
    db_close(cli.work.db);
    arena_free(arena);
    return status;
}
