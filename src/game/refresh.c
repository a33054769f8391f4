#include "game/refresh.h"

#include "db/campaign_file.h"
#include "game/handlers.h"
#include "model/creature/character.h"
#include "model/rulebook/rulebook_load.h"

static bool refresh_characters(Work *work, bool keep_totals)
{
    ValueList ids;
    bool ok = rulebook_load(work) && db_values(work, "SELECT id FROM character", NO_ARGS, &ids);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Scratch scratch = scratch_begin(work);
        Character *character = NULL;
        ok = character_load(work, ids.items[i].number, &character);
        if (ok && keep_totals) {
            character_keep_totals(character);
        }
        ok = ok && character_save(work, character);
        scratch_end(work, scratch);
    }
    return ok;
}

bool refresh_after_rules(Work *work)
{
    work->rules = NULL;
    return refresh_characters(work, false);
}

bool refresh_to_this_edition(Work *work)
{
    int64_t edition = 0;
    if (!db_number(work, "SELECT sheet_edition FROM campaign", NO_ARGS, &edition)) {
        return false;
    }
    if (edition >= SHEET_EDITION || db_is_read_only(work->db)) {
        return true;
    }
    /* The journal holds rows as the older edition left them, so it goes. */
    if (!db_begin_write(work) || !refresh_characters(work, true) ||
        !db_run(work, "UPDATE campaign SET sheet_edition = ?1", ARG_ID(SHEET_EDITION)) ||
        !db_run(work, "DELETE FROM undo_step", NO_ARGS)) {
        db_rollback(work->db);
        return false;
    }
    return db_commit(work);
}

bool handle_repair(Game *game, const Command *command)
{
    (void)command;
    Work *work = game->work;
    bool ok =
        db_run(work, "INSERT INTO monster_search (monster_search) VALUES ('rebuild')", NO_ARGS);
    for (KindId kind = 0; ok && kind < KIND_COUNT; kind++) {
        const char *sql = text_format(
            work->arena, "UPDATE %s SET name_key = fold(name) WHERE name_key <> fold(name)",
            kinds[kind].table);
        ok = !kind_is(kind, KIND_MANY) || db_run(work, sql, NO_ARGS);
    }
    game_tell(game, EVENT_NOTE, 0, "work out stored values again");
    return ok && refresh_after_rules(work);
}
