#include "cli/subcommands.h"

#include "cli/password_prompt.h"
#include "cli/verb.h"
#include "model/account.h"
#include "model/reference.h"
#include "net/password.h"

static bool draft_account(Cli *cli, Account *account)
{
    const char *character = cli_option(cli, "character");
    if (!character) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "say which --character the account plays");
    }
    *account = (Account){.name = cli->words.items[1], .is_gm = cli_flag(cli, "gm")};
    return account_check_new_name(&cli->work, account->name) &&
           reference_find(&cli->work, KIND_CHARACTER, character, &account->character);
}

static bool find_account(Cli *cli, Account *account)
{
    return account_find(&cli->work, cli->words.items[1], account);
}

/* Typing and hashing come before the lock, and a wrong name is refused before either. */
static bool ask_for_password(Cli *cli, bool (*choose)(Cli *cli, Account *account))
{
    Work *work = &cli->work;
    Account account;
    const char *password = NULL;
    const char **hash = cli->state = ARENA_NEW(work->arena, const char *);
    return choose(cli, &account) && password_prompt(cli, &password) &&
           password_library_start(work->error) &&
           password_hash(work->arena, password, hash, work->error);
}

static json_t *json_of_account(Arena *arena, const Account *account)
{
    return json_pack("{so so sI sb}", "name", json_of_text(arena, account->name), "character",
                     json_of_text(arena, account->character.text), "character_id",
                     (json_int_t)account->character.number, "gm", account->is_gm);
}

static bool list_accounts(Cli *cli)
{
    Arena *arena = cli->work.arena;
    Accounts accounts = {0};
    if (!account_list(&cli->work, &accounts)) {
        return false;
    }
    Table table = {.names = text_split(arena, "name character gm", " ")};
    cli->row_keys = text_split(arena, "name character character_id gm", " ");
    cli->json = json_array();
    for (size_t i = 0; i < accounts.count; i++) {
        const Account *account = &accounts.items[i];
        const char *row[] = {account->name, account->character.text, account->is_gm ? "yes" : "no"};
        table_add_texts(arena, &table, row);
        json_array_append_new(cli->json, json_of_account(arena, account));
    }
    table_to_document(&table, &cli->document);
    return true;
}

static bool change(Cli *cli, Account account, bool (*write)(Work *work, const Account *account),
                   const char *done)
{
    const char *const *hash = cli->state;
    account.password_hash = hash ? *hash : NULL;
    if (!write(&cli->work, &account)) {
        return false;
    }
    cli_say(cli, "%s account %s (%s%s).", done, account.name, account.character.text,
            account.is_gm ? ", with the GM's commands" : "");
    cli->json = json_of_account(cli->work.arena, &account);
    return true;
}

static bool add_account(Cli *cli)
{
    Account account;
    return draft_account(cli, &account) && change(cli, account, account_add, "Added");
}

static bool change_password(Cli *cli)
{
    Account account;
    return find_account(cli, &account) &&
           change(cli, account, account_save_password, "Changed the password of");
}

static bool remove_account(Cli *cli)
{
    Account account;
    return find_account(cli, &account) && change(cli, account, account_remove, "Removed");
}

static const Verb verbs[] = {
    {"list", "", 0, 0, "", ACCESS_READ, list_accounts},
    {"add", "NAME --character CHARACTER", 1, 1, "character gm password-stdin", ACCESS_WRITE,
     add_account},
    {"passwd", "NAME", 1, 1, "password-stdin", ACCESS_WRITE, change_password},
    {"rm", "NAME", 1, 1, "", ACCESS_WRITE, remove_account},
};

static bool prepare(Cli *cli)
{
    if (!verb_choose(cli, verbs, COUNT_OF(verbs))) {
        return false;
    }
    if (cli->verb->run == add_account) {
        return ask_for_password(cli, draft_account);
    }
    return cli->verb->run != change_password || ask_for_password(cli, find_account);
}

const Subcommand cmd_account = {
    .name = "account",
    .usage = "add NAME --character CHARACTER | list | passwd NAME | rm NAME",
    .summary = "Say who may log in to `gmkit serve`",
    .details = "A password has 8 characters or more, and only its hash is kept. Changes count at "
               "once, even while the server runs, and `undo` leaves them alone.",
    .example = "gmkit account add ann --character Aria",
    .options =
        (const Option[]){
            {"character", "CHARACTER", "Whom the account plays"},
            {"gm", NULL, "It may use the GM's commands"},
            {"password-stdin", NULL, "Take the password from a line of standard input"},
            {0},
        },
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = verb_run,
};
