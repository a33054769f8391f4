#include "model/account.h"

#include "base/suggestion.h"
#include "base/unicode.h"

#include <string.h>

#define SELECT_ACCOUNTS                                        \
    "SELECT a.id, a.name, c.id, c.name, a.gm, a.password_hash" \
    " FROM account a JOIN character c ON c.id = a.character_id"

static Account read_account(Query *query)
{
    return (Account){
        .id = query_number(query, 0),
        .name = query_text(query, 1),
        .character = query_reference(query, 2),
        .is_gm = query_int(query, 4) != 0,
        .password_hash = query_text(query, 5),
    };
}

bool account_look_up(Work *work, const char *name, Account *account)
{
    Query query = query_begin(work, SELECT_ACCOUNTS " WHERE a.name_key = ?1",
                              ARGS(value_text(unicode_fold(work->arena, name))));
    *account = query_next(&query) ? read_account(&query) : (Account){0};
    return query_end(&query);
}

bool account_list(Work *work, Accounts *accounts)
{
    Query query = query_begin(work, SELECT_ACCOUNTS " ORDER BY a.name_key", NO_ARGS);
    while (query_next(&query)) {
        LIST_PUSH(work->arena, accounts, read_account(&query));
    }
    return query_end(&query);
}

static bool refuse_unknown(Work *work, const char *name)
{
    Accounts accounts = {0};
    if (!account_list(work, &accounts)) {
        return false;
    }
    Suggestion suggestion = suggestion_begin(work->arena, name);
    for (size_t i = 0; i < accounts.count; i++) {
        suggestion_consider(&suggestion, accounts.items[i].name);
    }
    return FAIL(work->error, "there is no account \"%s\"%s", name, suggestion_text(&suggestion));
}

bool account_find(Work *work, const char *name, Account *account)
{
    return account_look_up(work, name, account) && (account->id != 0 || refuse_unknown(work, name));
}

bool account_check_new_name(Work *work, const char *name)
{
    bool is_word = !strchr(name, ' ') && text_equal(name, unicode_printable(work->arena, name));
    bool is_blank = text_is_empty(unicode_fold(work->arena, name));
    if (!is_word || is_blank || unicode_width(name) > ACCOUNT_NAME_MAX) {
        return FAIL(work->error, "an account's name is one word of up to %d characters",
                    ACCOUNT_NAME_MAX);
    }
    Account other;
    return account_look_up(work, name, &other) &&
           (other.id == 0 || FAIL(work->error, "there is already an account %s", other.name));
}

bool account_add(Work *work, const Account *account)
{
    const char *key = unicode_fold(work->arena, account->name);
    return db_run(work,
                  "INSERT INTO account (name, name_key, character_id, gm, password_hash)"
                  " VALUES (?1, ?2, ?3, ?4, ?5)",
                  ARGS(value_text(account->name), value_text(key), account->character,
                       value_number(account->is_gm), value_text(account->password_hash)));
}

bool account_save_password(Work *work, const Account *account)
{
    return db_run(work, "UPDATE account SET password_hash = ?2 WHERE id = ?1",
                  ARGS(value_number(account->id), value_text(account->password_hash)));
}

bool account_remove(Work *work, const Account *account)
{
    return db_run(work, "DELETE FROM account WHERE id = ?1", ARG_ID(account->id));
}
