/* Writes a plan of treasure into the world. */
#include "game/handlers.h"

#include "game/generate/catalogue.h"
#include "game/generate/treasure_plan.h"
#include "model/creature/character.h"
#include "model/store.h"
#include "model/world/item.h"

typedef struct {
    FieldId field;
    Value where;
    bool is_hidden;
} Spot;

/* `made` is the last stack, if so many need more than one. */
static bool place_find(Game *game, Find find, Spot spot, Value *made)
{
    Work *work = game->work;
    Record *gear = NULL;
    if (!store_load(work, KIND_GEAR, find.thing->id, &gear)) {
        return false;
    }
    for (int64_t left = find.quantity; left > 0; left -= QUANTITY_MAX) {
        Record *item = item_from_gear(work->arena, gear);
        item_move(item, spot.field, spot.where);
        record_put(item, F_QUANTITY, value_number(min_int64(left, QUANTITY_MAX)));
        record_put(item, F_HIDDEN, value_number(spot.is_hidden));
        record_put(item, F_IDENTIFIED, value_number(!record_flag(item, F_MAGIC)));
        if (!item_save(work, item)) {
            return false;
        }
        game_tell(game, EVENT_ADDED, item->id, "add item %s", record_name(item));
        *made = value_reference(item->id, find.thing->name);
    }
    return true;
}

/* Brings its load up to date, and refuses one that has grown. */
static bool settle_bearer(Work *work, const Record *before)
{
    Record *after = NULL;
    if (!character_refresh(work, before->id) ||
        !store_load(work, KIND_CHARACTER, before->id, &after)) {
        return false;
    }
    return text_equal(record_text(before, F_LOAD), record_text(after, F_LOAD)) ||
           FAIL(work->error, "%s can no longer carry its part; roll again", record_name(before));
}

static bool place_parcel(Game *game, const Parcel *parcel)
{
    Work *work = game->work;
    bool is_carried = parcel->order.is_carried;
    Spot spot = {is_carried ? F_HOLDER : F_LOCATION, is_carried ? parcel->bearer : parcel->room,
                 parcel->is_hidden};
    Record *keeper = NULL;
    Value made = value_null();
    bool ok =
        store_load(work, is_carried ? KIND_CHARACTER : KIND_LOCATION, spot.where.number, &keeper);
    if (ok && parcel->container) {
        ok = place_find(game, (Find){parcel->container, 1}, spot, &made);
        spot = (Spot){F_CONTAINER, made, false};
    }
    for (size_t i = 0; ok && i < parcel->finds.count; i++) {
        ok = place_find(game, parcel->finds.items[i], spot, &made);
    }
    return ok && (!is_carried || settle_bearer(work, keeper));
}

/* Another program may have written since a plan was previewed. */
static bool check_unchanged(Work *work, const TreasureSurvey *then)
{
    TreasureSurvey now;
    return treasure_survey(work, then->zone.number, &now) &&
           ((now.found_cp == then->found_cp && now.expected_cp == then->expected_cp) ||
            FAIL(work->error, "%s has changed since this was rolled; roll again", now.zone.text));
}

bool handle_treasure(Game *game, const Command *command)
{
    const TreasurePlan *plan = command->treasure;
    bool ok = check_unchanged(game->work, plan->survey);
    for (size_t i = 0; ok && i < plan->parcels.count; i++) {
        Scratch scratch = scratch_begin(game->work);
        ok = plan->parcels.items[i].finds.count == 0 || place_parcel(game, &plan->parcels.items[i]);
        scratch_end(game->work, scratch);
    }
    return ok;
}
