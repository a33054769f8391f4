#include "cli/subcommands.h"

#include "cli/fight_argument.h"
#include "cli/output.h"
#include "db/backup_schedule.h"
#include "db/campaign_file.h"
#include "model/account.h"
#include "net/limits.h"
#include "net/password.h"
#include "net/server.h"

#include <stdio.h>

#define DEFAULT_ADDRESS "127.0.0.1:4000"

static bool read_options(Cli *cli, ServerOptions *options)
{
    *options = (ServerOptions){
        .connections = DEFAULT_CONNECTIONS,
        .login_seconds = DEFAULT_LOGIN_SECONDS,
        .random = cli->game.random,
    };
    const char *address = cli_option(cli, "listen");
    return address_parse(cli->work.arena, address ? address : DEFAULT_ADDRESS, &options->address,
                         cli->work.error) &&
           cli_bounded_option(cli, "round-ms", 1, 3600000, &options->round_ms) &&
           cli_bounded_option(cli, "connections", 1, 50000, &options->connections) &&
           cli_bounded_option(cli, "login-seconds", 1, 3600, &options->login_seconds);
}

static void warn_of_accounts(Cli *cli, Accounts accounts)
{
    if (accounts.count == 0) {
        output_message(cli, "nobody can log in until `gmkit account add` has made an account");
    }
    for (size_t i = 0; i < accounts.count; i++) {
        if (!password_hash_is_usable(accounts.items[i].password_hash)) {
            output_message(cli,
                           "%s cannot log in until `gmkit account passwd` has replaced a password "
                           "hash that is damaged or too costly to check",
                           accounts.items[i].name);
        }
    }
}

static bool open_campaign(Cli *cli)
{
    Work *work = &cli->work;
    Accounts accounts = {0};
    if (!game_open(work, cli->path) || !cli_choose_style(cli) || !account_list(work, &accounts)) {
        return false;
    }
    if (db_is_read_only(work->db)) {
        return FAIL(work->error, "%s is read-only, and play is saved as it happens", cli->path);
    }
    warn_of_accounts(cli, accounts);
    return true;
}

static bool serve(Cli *cli, ServerOptions options)
{
    int wanted = options.connections;
    options.connections = server_make_room(wanted);
    if (options.connections < wanted) {
        output_message(cli, "the limit on open files allows only %d connections",
                       options.connections);
    }
    /* Now, so that no player waits for it. */
    backup_daily(&cli->work);
    output_backup_warning(cli);
    Server *server = NULL;
    bool is_open = server_open(&cli->work, options, &server);
    if (is_open) {
        Address address = server_address(server);
        printf("listening on %s\n", address_text(cli->work.arena, &address));
        fflush(stdout);
        server_run(server);
    }
    server_free(server);
    return is_open;
}

static bool run(Cli *cli)
{
    ServerOptions options;
    if (!read_options(cli, &options) || !open_campaign(cli)) {
        return false;
    }
    const char *address = address_text(cli->work.arena, &options.address);
    if (!address_is_loopback(&options.address)) {
        output_message(cli,
                       "warning: other machines can reach %s, and telnet sends passwords "
                       "unencrypted. It is safer to listen on 127.0.0.1 behind an SSH tunnel",
                       address);
    }
    if (!cli->game.dry_run) {
        return serve(cli, options);
    }
    cli_say(cli, "Would listen on %s.", address);
    cli->json = json_pack("{ss}", "listen", address);
    return true;
}

const Subcommand cmd_serve = {
    .name = "serve",
    .usage = "[--listen ADDRESS:PORT] [--style STYLE]",
    .summary = "Let friends play the campaign over telnet",
    .details = "Players log in with what `gmkit account` made. All that they are told has happened "
               "is already in the file. Ctrl-C shuts the server down.",
    .example = "gmkit serve --listen 127.0.0.1:4040",
    .options =
        (const Option[]){
            {"listen", "ADDRESS:PORT", "Port 0 picks a free one; default " DEFAULT_ADDRESS},
            {"round-ms", "N", "The length of a fight's round, if not the campaign's"},
            {"connections", "N", "The most at once; default 2,000"},
            {"login-seconds", "N", "The time for each try at logging in; default 60"},
            STYLE_OPTION,
            {0},
        },
    .run = run,
};
