#include "cli/subcommands.h"

#include "base/file.h"
#include "db/backup.h"
#include "db/restore.h"

static bool list_backups(Cli *cli)
{
    static const char *const names[] = {"name", "made", "bytes", "reason", "file", NULL};
    Arena *arena = cli->work.arena;
    BackupList backups = backup_list(arena, cli->path);
    Table table = {.names = text_list_of(arena, names)};
    for (size_t i = 0; i < backups.count; i++) {
        const Backup *backup = &backups.items[i];
        Value *row = ARENA_ARRAY(arena, Value, table.names.count);
        row[0] = value_text(backup->name);
        row[1] = value_text(backup->made);
        row[2] = value_number(backup->bytes);
        row[3] = value_text(backup_reason_names[backup->reason]);
        row[4] = value_text(backup->path);
        LIST_PUSH(arena, &table.rows, row);
    }
    if (cli_wants_data(cli)) {
        cli_show_table(cli, &table);
        return true;
    }
    const char *folder = backup_folder(arena, cli->path);
    if (backups.count == 0) {
        cli_say(cli, "There are no backups in %s.", folder);
        return true;
    }
    table.names.count -= 2; /* A name says its reason, and the folder is said once. */
    cli_show_table(cli, &table);
    /* Advice that left out the file would restore over another campaign. */
    const char *program = cli->path_given ? text_format(arena, "gmkit -f %s", cli->path) : "gmkit";
    cli_say(cli,
            "These are in %s. `%s restore NAME` goes back to one. NAME may also be a copy of your "
            "own.",
            folder, program);
    return true;
}

static bool find_backup(Cli *cli, const char *wanted, const char **path)
{
    *path = wanted;
    if (file_exists(wanted)) {
        return true;
    }
    BackupList backups = backup_list(cli->work.arena, cli->path);
    TextList matches = {0};
    for (size_t i = 0; i < backups.count; i++) {
        if (*wanted && text_starts_with(backups.items[i].name, wanted)) {
            LIST_PUSH(cli->work.arena, &matches, backups.items[i].name);
            *path = backups.items[i].path;
        }
    }
    if (matches.count > 1) {
        return FAIL(cli->work.error, "\"%s\" could be any of these backups: %s", wanted,
                    text_join(cli->work.arena, matches, ", "));
    }
    return matches.count == 1 ||
           FAIL(cli->work.error,
                "\"%s\" is neither a file nor a backup of %s; `gmkit restore` lists those", wanted,
                cli->path);
}

static bool run(Cli *cli)
{
    if (cli->words.count == 0) {
        return list_backups(cli);
    }
    Arena *arena = cli->work.arena;
    Restore restore = {.campaign = cli->path, .dry_run = cli->game.dry_run};
    if (!find_backup(cli, cli->words.items[0], &restore.backup) ||
        !db_restore(&cli->work, &restore)) {
        return false;
    }
    /* So that a failure to print is not taken for a failure to restore. */
    cli->access = ACCESS_WRITE;
    cli_say(cli, "Restored %s from %s.", cli->path, restore.backup);
    if (restore.kept) {
        cli_say(cli, "What it held until now is in %s.", restore.kept);
    }
    cli->json =
        json_pack("{so so so}", "file", json_of_text(arena, cli->path), "from",
                  json_of_text(arena, restore.backup), "kept", json_of_text(arena, restore.kept));
    return true;
}

const Subcommand cmd_restore = {
    .name = "restore",
    .usage = "[BACKUP]",
    .summary = "List the automatic backups, or go back to a backup",
    .details = "BACKUP is a file, or the start of a name from the list, such as its date. What the "
               "campaign held until then is kept as one more backup. Close the forms and stop the "
               "server first.",
    .example = "gmkit restore",
    .most_words = 1,
    .run = run,
};
