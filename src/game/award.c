/* Sharing out experience. */
#include "game/handlers.h"

#include "model/character.h"

static bool give_xp(Game *game, int64_t id, int64_t xp)
{
    Work *work = game->work;
    Character *character = NULL;
    if (!character_load(work, id, &character)) {
        return false;
    }
    Record *record = character->record;
    int64_t before = record_number(record, F_XP);
    int64_t needed = record_number(record, F_XP_NEEDED);
    int64_t after = before + xp < fields[F_XP].max ? before + xp : fields[F_XP].max;
    record_put(record, F_XP, value_number(after));
    bool reaches = record_has(record, F_XP_NEEDED) && before < needed && after >= needed;
    game_tell(game, EVENT_AWARDED, id, "%s XP%s", text_thousands(work->arena, xp),
              reaches ? ", enough for a new level" : "");
    return character_save(work, character);
}

/* A foe is worth its XP once, and nothing to a party that is ten levels above it. */
static bool claim(Work *work, int64_t foe, int64_t *total)
{
    int64_t xp = 0;
    bool ok = db_number(work,
                        "UPDATE character SET awarded = 1 WHERE id = ?1 AND NOT awarded AND NOT pc"
                        " RETURNING iif(cr_step <= (SELECT apl(size, levels) FROM party) - 10, 0,"
                        " xp_award)",
                        ARG_ID(foe), &xp);
    *total += xp;
    return ok;
}

bool handle_award(Game *game, const Command *command)
{
    int64_t total = command->xp;
    int64_t shares = (int64_t)command->characters.count;
    bool ok = shares > 0 || FAIL(game->work->error, "there is nobody to give XP to");
    for (size_t i = 0; ok && i < command->foes.count; i++) {
        ok = claim(game->work, command->foes.items[i].number, &total);
    }
    for (size_t i = 0; ok && total >= shares && i < command->characters.count; i++) {
        ok = give_xp(game, command->characters.items[i].number, total / shares);
    }
    return ok;
}
