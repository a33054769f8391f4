/* Who may log in, and as whom. Undo leaves accounts alone. */
#pragma once

#include "db/db.h"

enum {
    ACCOUNT_NAME_MAX = 32 /* characters */
};

typedef struct {
    int64_t id;
    const char *name;
    Value character; /* its id and name */
    bool is_gm;
    const char *password_hash;
} Account;

typedef LIST(Account) Accounts;

/* By its name in any case, with or without accents. If there is none, the id is 0. */
bool account_look_up(Work *work, const char *name, Account *account);

/* The same, but it refuses a name that no account has. */
bool account_find(Work *work, const char *name, Account *account);

bool account_check_new_name(Work *work, const char *name);

/* In the order of their names. */
bool account_list(Work *work, Accounts *accounts);

bool account_add(Work *work, const Account *account);
bool account_save_password(Work *work, const Account *account);
bool account_remove(Work *work, const Account *account);
