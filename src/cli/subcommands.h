/* The table of subcommands. Each has a small file of its own. */
#pragma once

#include "cli/cli.h"

extern const Subcommand cmd_abilities, cmd_account, cmd_add, cmd_award, cmd_backup, cmd_balance,
    cmd_buy, cmd_check, cmd_condition, cmd_copy, cmd_damage, cmd_demo, cmd_earn, cmd_edit,
    cmd_explain, cmd_export, cmd_fields, cmd_fight, cmd_generate, cmd_heal, cmd_help, cmd_history,
    cmd_import, cmd_init, cmd_inventory, cmd_link, cmd_list, cmd_loot, cmd_map, cmd_booklet,
    cmd_move, cmd_odds, cmd_pay, cmd_play, cmd_redo, cmd_report, cmd_rest, cmd_restore, cmd_revive,
    cmd_rm, cmd_roll, cmd_sell, cmd_serve, cmd_set, cmd_shape, cmd_show, cmd_simulate, cmd_spawn,
    cmd_split, cmd_spring, cmd_sql, cmd_stay, cmd_time, cmd_travel, cmd_undo, cmd_unlink, cmd_use;

/* In the order that the help shows them, and ended by NULL. */
extern const Subcommand *const subcommands[];

/* The options that go before or after any subcommand. */
extern const Option global_options[];

bool subcommand_find(Work *work, const char *name, const Subcommand **command);
