/* Makes the file agree with what a deed has dropped, picked up or thrown. */
#include "game/fight/deeds.h"

#include "model/reference.h"
#include "model/store.h"
#include "model/world/item.h"

/* The engine has told of it already. What the rules of inventories refuse is left undone. */
static bool take_steps(Scene *scene, const Fighter *fighter, const Step *steps, size_t count)
{
    Game *game = scene->game;
    Command command = {.type = COMMAND_SET, .kind = KIND_CHARACTER, .id = fighter->profile->id};
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(scene->work->arena, &command.steps, steps[i]);
        command.steps.items[i].id = (int)i + 1;
    }
    size_t told = game->events.count;
    bool ok = game_try(game, &command) || scene->work->error->kind == ERROR_REFUSED;
    game->events.count = told;
    return ok;
}

/* Off the map there is no floor, so the thing is only put away. */
static bool let_fall(Scene *scene, const Fighter *fighter, int64_t item, int quantity)
{
    const Record *owner = battle_member(&scene->battle, fighter)->character->record;
    Step step = {.type = record_has(owner, F_WHEREABOUTS) ? STEP_DROP : STEP_UNEQUIP,
                 .subject = item,
                 .quantity = quantity};
    return take_steps(scene, fighter, &step, 1);
}

static bool take_up(Scene *scene, const Fighter *fighter, int64_t id)
{
    Record *item = NULL;
    Value hand;
    if (!store_load(scene->work, KIND_ITEM, id, &item) ||
        !reference_find(scene->work, KIND_SLOT, "main_hand", &hand)) {
        return false;
    }
    Step steps[] = {{.id = 1, .type = STEP_ADD, .subject = id, .quantity = 1},
                    {.type = STEP_EQUIP, .subject = id, .target = hand.number}};
    if (record_number(item, F_HOLDER) == fighter->profile->id) {
        return take_steps(scene, fighter, &steps[1], 1);
    }
    steps[1].subject = record_int(item, F_QUANTITY) > 1 ? step_handle(&steps[0], 0) : id;
    return take_steps(scene, fighter, steps, COUNT_OF(steps));
}

/* A stack that is dropped may merge with one that lies there, and is then that one. */
static bool note_dropped(Scene *scene, Member *member, const Record *item)
{
    return db_number(scene->work,
                     "SELECT id FROM item WHERE id = ?1 OR name = ?2 AND location_id = ?3"
                     " ORDER BY id <> ?1 LIMIT 1",
                     ARGS(value_number(item->id), item->values[F_NAME],
                          member->character->record->values[F_WHEREABOUTS]),
                     &member->dropped_item);
}

static bool empty_hands(Scene *scene, const Fighter *fighter, Member *member)
{
    RecordList items = member->character->items;
    bool ok = true;
    for (size_t i = 0; ok && i < items.count; i++) {
        const Record *item = items.items[i];
        if (item_is_in(item, "main_hand")) {
            ok = let_fall(scene, fighter, item->id, 0) && note_dropped(scene, member, item);
        } else if (fighter->hands_emptied > 1 && item_is_in(item, "off_hand") &&
                   !item_is(item, "shield")) {
            ok = let_fall(scene, fighter, item->id, 0);
        }
    }
    return ok;
}

static bool settle_hands(Scene *scene, const Fighter *fighter, Member *member)
{
    if ((member->thrown_item && !let_fall(scene, fighter, member->thrown_item, 1)) ||
        (fighter->hands_emptied > 0 && !empty_hands(scene, fighter, member))) {
        return false;
    }
    if (fighter->prop && fighter->prop != member->held_prop) {
        return take_up(scene, fighter, fighter->prop->item_id);
    }
    int64_t retrieved = fighter->dropped ? 0 : member->dropped_item;
    member->dropped_item = fighter->dropped ? member->dropped_item : 0;
    return !retrieved || take_up(scene, fighter, retrieved);
}

bool scene_move_things(Scene *scene)
{
    bool ok = true;
    for (int i = 0; ok && i < scene->fight->count; i++) {
        Member *member = &scene->battle.members[i];
        ok = !member->character || settle_hands(scene, &scene->fight->fighters[i], member);
    }
    return ok;
}
