/* Puts copies of templates into the world. */
#include "game/handlers.h"

#include "game/edit/copy_name.h"
#include "game/edit/edit.h"
#include "game/generate/outfit.h"
#include "game/generate/rebuild.h"
#include "model/rulebook/rulebook_load.h"
#include "model/store.h"

#include <inttypes.h>

static bool spawn_gear(Game *game, const Record *gear, const Command *command)
{
    Work *work = game->work;
    Record *item = item_from_gear(work->arena, gear);
    record_put(item, F_QUANTITY, value_number(command->count));
    if (!edit_record(work, item, command->assignments)) {
        return false;
    }
    game_tell(game, EVENT_ADDED, item->id, "spawn %d %s", record_int(item, F_QUANTITY),
              record_name(item));
    return true;
}

/* The printed numbers already include the gear, so they are held while it is put on. What the
 * GM assigns comes afterwards, and moves them like any later change. */
static bool spawn_one(Game *game, const Record *monster, const Outfit *outfit, const char *name,
                      Assignments assignments)
{
    Work *work = game->work;
    Character *character = character_from_monster(work->arena, work->rules, monster);
    if (!assignment_apply(work, character->record, (Assignment){F_NAME, name}) ||
        !character_save(work, character)) {
        return false;
    }
    int64_t id = character->record->id;
    RecordList items = outfit_items(work->arena, outfit, &game->random);
    if (!outfit_give(work, items, character->record) || !character_load(work, id, &character)) {
        return false;
    }
    outfit_discount_scores(work, outfit, character->record);
    character_keep_totals(character);
    if (!character_save(work, character) || !character_load(work, id, &character) ||
        !character_assign(work, character, assignments) || !character_save(work, character)) {
        return false;
    }
    game_tell(game, EVENT_ADDED, id, "spawn %s", name);
    return true;
}

static bool spawn_monsters(Game *game, const Record *monster, const Command *command)
{
    Work *work = game->work;
    const char *given_name = assignments_get(command->assignments, F_NAME);
    const char *name = text_trim(work->arena, text_or(given_name, record_name(monster)));
    Assignments assignments = assignments_without(work->arena, command->assignments, F_NAME);
    int64_t highest = 0;
    Outfit outfit;
    bool ok = rulebook_load(work) && name_highest_number(work, KIND_CHARACTER, name, &highest) &&
              outfit_plan(work, monster, &outfit);
    bool numbered = command->count > 1 || (highest > 0 && !given_name);
    for (int i = 1; ok && i <= command->count; i++) {
        Scratch scratch = scratch_begin(work);
        const char *own_name =
            numbered ? text_format(work->arena, "%s %" PRId64, name, highest + i) : name;
        ok = spawn_one(game, monster, &outfit, own_name, assignments);
        scratch_end(work, scratch);
    }
    return ok;
}

bool handle_spawn(Game *game, const Command *command)
{
    Work *work = game->work;
    int most = command->kind == KIND_MONSTER ? SPAWN_MAX : QUANTITY_MAX;
    if (command->count < 1 || command->count > most) {
        return FAIL(work->error, "count: must be between 1 and %s",
                    text_thousands(work->arena, most));
    }
    Record *original = NULL;
    if (command->kind == KIND_MONSTER) {
        return rebuild_monster(work, command->id, command->templates, &original) &&
               spawn_monsters(game, original, command);
    }
    if (command->templates) {
        return FAIL(work->error, "template: only monsters take one");
    }
    return store_load(work, KIND_GEAR, command->id, &original) &&
           spawn_gear(game, original, command);
}
