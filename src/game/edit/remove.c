/* Deleting records. What a character or container held stays behind. */
#include "game/handlers.h"

#include "game/edit/ability_mentions.h"
#include "game/edit/edit.h"
#include "game/edit/edit_move.h"
#include "game/fight/deed.h"
#include "game/refresh.h"
#include "model/creature/character.h"
#include "model/store.h"
#include "model/world/item.h"

static bool remove_character(Work *work, const Record *character)
{
    return db_run(work,
                  "UPDATE item SET holder_id = NULL, slot_id = NULL, location_id = ?2 WHERE "
                  "holder_id = ?1",
                  ARGS(value_number(character->id), character->values[F_WHEREABOUTS])) &&
           store_delete(work, character);
}

static bool remove_item(Work *work, const Record *item)
{
    int64_t carrier = 0;
    return item_carrier(work, item->id, &carrier) &&
           db_run(work,
                  "UPDATE item SET holder_id = ?2, location_id = ?3, container_id = ?4"
                  " WHERE container_id = ?1",
                  ARGS(value_number(item->id), item->values[F_HOLDER], item->values[F_LOCATION],
                       item->values[F_CONTAINER])) &&
           store_delete(work, item) && character_refresh(work, carrier);
}

static bool remove_location(Work *work, const Record *location)
{
    Value occupant;
    if (!db_value(work,
                  "SELECT name FROM character JOIN character_place ON character_id = id WHERE "
                  "location_id = ?1",
                  ARG_ID(location->id), &occupant)) {
        return false;
    }
    if (occupant.text) {
        return FAIL(work->error, "location %s is still in use: %s is there", record_name(location),
                    occupant.text);
    }
    /* A stay that ended in the instant it began is a correction, and no history worth keeping. */
    return db_run(
               work,
               "DELETE FROM character_location AS stay WHERE location_id = ?1 AND EXISTS ("
               " SELECT 1 FROM character_location next WHERE next.character_id = stay.character_id"
               " AND next.arrived = stay.arrived AND next.id > stay.id)",
               ARG_ID(location->id)) &&
           store_delete(work, location);
}

static bool remove_exits(Work *work, const Record *record)
{
    return record->kind != KIND_LOCATION ||
           db_run(work, "DELETE FROM map WHERE location_id = ?1 OR destination_id = ?1",
                  ARG_ID(record->id));
}

/* The file would let a cue go with what it waits for. */
static bool check_no_cue_waits(Work *work, const Record *record)
{
    KindId kind = record->kind;
    Value cue = value_null();
    bool may_have_one = kind == KIND_CHARACTER || kind == KIND_ITEM || kind == KIND_LOCATION;
    const char *sql =
        text_format(work->arena, "SELECT name FROM cue WHERE %s_id = ?1", kinds[kind].name);
    return (!may_have_one || db_value(work, sql, ARG_ID(record->id), &cue)) &&
           (!cue.text || FAIL(work->error, "%s %s is still in use, by the cue \"%s\"",
                              kinds[kind].name, record_name(record), cue.text));
}

static bool remove_record(Work *work, const Record *record)
{
    switch (record->kind) {
    case KIND_CHARACTER:
        return remove_character(work, record);
    case KIND_ITEM:
        return remove_item(work, record);
    case KIND_LOCATION:
        return remove_location(work, record);
    case KIND_ABILITY:
        return ability_check_unmentioned(work, record) && store_delete(work, record) &&
               refresh_after_rules(work);
    case KIND_MOVE:
        return remove_move(work, record);
    case KIND_GEAR:
    case KIND_FEAT:
        return store_delete(work, record) && refresh_after_rules(work);
    default:
        return store_delete(work, record);
    }
}

bool handle_remove(Game *game, const Command *command)
{
    Record *record = NULL;
    if (!edit_check_growable(game->work, command->kind) ||
        !store_load(game->work, command->kind, command->id, &record) ||
        !check_no_cue_waits(game->work, record) ||
        (command->with_exits && !remove_exits(game->work, record)) ||
        (record->kind == KIND_CHARACTER && !deed_withdraw(game, record->id)) ||
        !remove_record(game->work, record)) {
        return false;
    }
    game_tell(game, EVENT_REMOVED, record->id, "remove %s %s", kinds[record->kind].name,
              record_name(record));
    return true;
}
