#include "cli/subcommands.h"

#include "base/suggestion.h"

const Subcommand *const subcommands[] = {
    &cmd_demo,      &cmd_init,      &cmd_edit,      &cmd_add,    &cmd_copy,     &cmd_set,
    &cmd_show,      &cmd_explain,   &cmd_list,      &cmd_rm,     &cmd_spawn,    &cmd_generate,
    &cmd_link,      &cmd_unlink,    &cmd_inventory, &cmd_loot,   &cmd_split,    &cmd_buy,
    &cmd_sell,      &cmd_pay,       &cmd_earn,      &cmd_time,   &cmd_rest,     &cmd_move,
    &cmd_travel,    &cmd_stay,      &cmd_fight,     &cmd_damage, &cmd_heal,     &cmd_revive,
    &cmd_condition, &cmd_abilities, &cmd_use,       &cmd_spring, &cmd_simulate, &cmd_odds,
    &cmd_shape,     &cmd_balance,   &cmd_roll,      &cmd_award,  &cmd_play,     &cmd_account,
    &cmd_serve,     &cmd_import,    &cmd_export,    &cmd_report, &cmd_map,      &cmd_booklet,
    &cmd_undo,      &cmd_redo,      &cmd_history,   &cmd_check,  &cmd_backup,   &cmd_restore,
    &cmd_sql,       &cmd_fields,    &cmd_help,      NULL,
};

const Option global_options[] = {
    {"file", "FILE", "Or -f. The campaign; else $GMKIT_FILE, else campaign.db"},
    {"format", "FORMAT", "text, json, csv, md or html; for a map, also dot"},
    {"players", NULL, "Leave out GM text, hidden things and unidentified names"},
    {"dry-run", NULL, "Show what would happen, and change nothing"},
    {"seed", "N", "Make every roll repeatable"},
    {"help", NULL, "Or -h. Explain a command"},
    {"version", NULL, "Print the version"},
    {0},
};

/* Words from other tools. By spelling alone, `remove` would suggest `move`. */
static const struct {
    const char *word;
    const Subcommand *command;
} synonyms[] = {
    {"remove", &cmd_rm}, {"delete", &cmd_rm},  {"ls", &cmd_list},
    {"new", &cmd_add},   {"create", &cmd_add},
};

bool subcommand_find(Work *work, const char *name, const Subcommand **command)
{
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (text_equal(synonyms[i].word, name)) {
            return FAIL_AS(ERROR_USAGE, work->error,
                           "there is no command \"%s\"; did you mean \"%s\"?", name,
                           synonyms[i].command->name);
        }
    }
    Suggestion suggestion = suggestion_begin(work->arena, name);
    for (size_t i = 0; subcommands[i]; i++) {
        if (text_equal(subcommands[i]->name, name)) {
            *command = subcommands[i];
            return true;
        }
        suggestion_consider(&suggestion, subcommands[i]->name);
    }
    return FAIL_AS(ERROR_USAGE, work->error, "there is no command \"%s\"%s", name,
                   text_or(suggestion_text(&suggestion), "; `gmkit help` lists them"));
}
