/* What a cue of the story does, the first time that it is set off. */
#include "game/handlers.h"

#include "game/inventory/ledger.h"
#include "model/store.h"
#include "model/world/encounter.h"
#include "model/world/item.h"

static bool move_item(Game *game, int64_t item, FieldId place, int64_t where)
{
    Work *work = game->work;
    int64_t old_carrier = 0;
    Command move =
        command_set(work->arena, KIND_ITEM, item, place, assignment_of_id(work->arena, where));
    return item_carrier(work, item, &old_carrier) && handle_set(game, &move) &&
           ledger_write_move(work, item, old_carrier);
}

/* What has already passed into other hands is not taken back out of them. */
static bool hand_over(Game *game, const Record *cue, int64_t receiver)
{
    Record *item = NULL;
    if (!record_has(cue, F_GIVES) || !receiver) {
        return true;
    }
    if (!store_load(game->work, KIND_ITEM, record_number(cue, F_GIVES), &item)) {
        return false;
    }
    if (record_has(item, F_HOLDER) &&
        record_number(item, F_HOLDER) != record_number(cue, F_CUE_CHARACTER)) {
        return true;
    }
    game_tell(game, EVENT_GIVEN, item->id, "%s", record_name(item));
    return move_item(game, item->id, F_HOLDER, receiver);
}

/* To its character, or else to its location. */
static bool take(Game *game, const Record *cue)
{
    bool has_taker = record_has(cue, F_CUE_CHARACTER);
    int64_t place = record_number(cue, has_taker ? F_CUE_CHARACTER : F_LOCATION);
    return !record_flag(cue, F_TAKES) || !record_has(cue, F_CUE_ITEM) ||
           move_item(game, record_number(cue, F_CUE_ITEM), has_taker ? F_HOLDER : F_LOCATION,
                     place);
}

static bool calm(Game *game, const Record *cue, ValueList *calmed)
{
    bool ok = db_values(game->work,
                        "SELECT id FROM character"
                        " WHERE encounter_group = ?1 AND " LIVING_FOE_SQL,
                        ARGS(cue->values[F_CALMS]), calmed);
    for (size_t i = 0; ok && i < calmed->count; i++) {
        Command stand_down = command_set(game->work->arena, KIND_CHARACTER, calmed->items[i].number,
                                         F_SIDE, "neutral");
        ok = handle_set(game, &stand_down);
    }
    return ok;
}

bool handle_cue(Game *game, const Command *command)
{
    Record *cue = NULL;
    Command award = {.characters = command->characters};
    if (!store_load(game->work, KIND_CUE, command->id, &cue)) {
        return false;
    }
    if (record_flag(cue, F_FIRED)) {
        return true;
    }
    record_put(cue, F_FIRED, value_number(true));
    award.xp = record_number(cue, F_XP);
    award.reason = record_name(cue);
    return store_save(game->work, cue) && take(game, cue) &&
           hand_over(game, cue, command->destination) && calm(game, cue, &award.foes) &&
           (award.characters.count == 0 || handle_award(game, &award));
}
