#include "game/refresh.h"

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

bool refresh_keeping_totals(Work *work)
{
    work->rules = NULL;
    return refresh_characters(work, true);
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
