#include "cli/subcommands.h"

#include "cli/password_prompt.h"
#include "model/account.h"
#include "model/reference.h"
#include "net/password.h"

typedef struct {
    const char *name;
    const char *options;
    /* Finds or drafts the account that is named. NULL for a verb that names none. */
    bool (*choose)(Cli *cli, Account *account);
    bool (*write)(Work *work, const Account *account);
    bool sets_password;
    const char *done;
} Verb;

typedef struct {
    const Verb *verb;
    const char *password_hash;
} Request;

static bool draft_account(Cli *cli, Account *account)
{
    const char *character = cli_option(cli, "character");
    if (!character) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "say which --character the account plays");
    }
    *account = (Account){.name = cli->words.items[1], .is_gm = cli_option(cli, "gm") != NULL};
    return account_check_new_name(&cli->work, account->name) &&
           reference_find(&cli->work, KIND_CHARACTER, character, &account->character);
}

static bool find_account(Cli *cli, Account *account)
{
    return account_find(&cli->work, cli->words.items[1], account);
}

static const Verb verbs[] = {
    {"add", "character gm password-stdin", draft_account, account_add, true, "Added"},
    {"passwd", "password-stdin", find_account, account_save_password, true,
     "Changed the password of"},
    {"rm", "", find_account, account_remove, false, "Removed"},
    {"list", "", NULL, NULL, false, NULL},
};

static bool find_verb(Cli *cli, const Verb **verb)
{
    const char *name = cli->words.count ? cli->words.items[0] : "list";
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        bool has_name = cli->words.count == 2;
        if (text_equal(verbs[i].name, name) && has_name == (verbs[i].choose != NULL)) {
            *verb = &verbs[i];
            return cli_check_options(cli, text_split(cli->work.arena, verbs[i].options, " "));
        }
    }
    return FAIL_AS(ERROR_USAGE, cli->work.error, "usage: gmkit account %s", cmd_account.usage);
}

/* Typing and hashing come before the lock, and a wrong name is refused before either. */
static bool prepare(Cli *cli)
{
    Work *work = &cli->work;
    Request *request = cli->state = ARENA_NEW(work->arena, Request);
    if (!find_verb(cli, &request->verb)) {
        return false;
    }
    cli->access = request->verb->write ? ACCESS_WRITE : ACCESS_READ;
    if (!request->verb->sets_password) {
        return true;
    }
    Account account;
    const char *password = NULL;
    return request->verb->choose(cli, &account) && password_prompt(cli, &password) &&
           password_library_start(work->error) &&
           password_hash(work->arena, password, &request->password_hash, work->error);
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

static bool run(Cli *cli)
{
    const Request *request = cli->state;
    const Verb *verb = request->verb;
    if (!verb->write) {
        return list_accounts(cli);
    }
    Account account;
    if (!verb->choose(cli, &account)) {
        return false;
    }
    account.password_hash = request->password_hash;
    if (!verb->write(&cli->work, &account)) {
        return false;
    }
    cli_say(cli, "%s account %s (%s%s).", verb->done, account.name, account.character.text,
            account.is_gm ? ", with the GM's commands" : "");
    cli->json = json_of_account(cli->work.arena, &account);
    return true;
}

const Subcommand cmd_account = {
    .name = "account",
    .usage = "add NAME --character C | list | passwd NAME | rm NAME",
    .summary = "Say who may log in to `gmkit serve`",
    .details = "A password has 8 characters or more, and only its hash is kept. Changes count at "
               "once, even while the server runs, and `undo` leaves them alone.",
    .example = "gmkit account add ann --character Aria",
    .options =
        (const Option[]){
            {"character", "C", "Whom the account plays"},
            {"gm", NULL, "It may use the GM's commands"},
            {"password-stdin", NULL, "Take the password from a line of standard input"},
            {0},
        },
    .most_words = 2,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = run,
};
