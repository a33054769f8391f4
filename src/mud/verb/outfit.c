/* What a character carries, wears and wields. */
#include "mud/verb/verbs.h"

#include "model/reference.h"
#include "model/store.h"
#include "model/world/item.h"
#include "mud/prose/room_view.h"
#include "rules/measure.h"

static bool list_bag(Turn *turn, const Thing *bag)
{
    Things contents = {0};
    bool ok = things_inside(turn->mud, bag->id, &contents);
    things_tell(turn->player, text_format(turn->arena, "In %s:", bag->name), contents);
    return ok;
}

bool verb_inventory(Turn *turn)
{
    Things all = {0};
    Things loose = {0};
    Things worn = {0};
    Record *self = NULL;
    bool ok = things_carried_by(turn->mud, turn->self->id, &all) &&
              store_load(turn->work, KIND_CHARACTER, turn->self->id, &self);
    for (size_t i = 0; i < all.count && !all.items[i].container; i++) {
        LIST_PUSH(turn->arena, all.items[i].slot ? &worn : &loose, all.items[i]);
    }
    things_tell(turn->player, "Carried:", loose);
    for (size_t i = 0; ok && i < all.count; i++) {
        ok = !thing_is_container(&all.items[i]) || list_bag(turn, &all.items[i]);
    }
    things_tell(turn->player, "Equipped:", worn);
    if (ok) {
        tell_player(
            turn->player, TONE_DIM, "%s%s lb, %s load; %s in coin.", all.count ? "" : "Nothing. ",
            weight_format(turn->arena, self->values[F_CARRIED].real), record_text(self, F_LOAD),
            money_format(turn->arena, record_number(self, F_COINS)));
    }
    return ok;
}

bool verb_equipment(Turn *turn)
{
    Document *text = &turn->player->reply.text;
    Things held = {0};
    if (!things_held_by(turn->mud, turn->self->id, &held)) {
        return false;
    }
    TableShape *shape = ARENA_NEW(text->arena, TableShape);
    shape_add_column(text->arena, shape, "", false);
    shape_add_column(text->arena, shape, "", false);
    Block *table = NULL;
    for (size_t i = 0; i < held.count; i++) {
        if (held.items[i].slot) {
            table = table ? table : document_add_table(text, shape);
            table_add_row(text, table);
            table_add_cell(text, table, slot_label(turn->arena, held.items[i].slot), TONE_DIM);
            table_add_cell(text, table, thing_title(turn->arena, &held.items[i], 0), TONE_GOOD);
        }
    }
    return table || REFUSE(turn, "nothing is worn or wielded");
}

/* Of several that fit the words, those that are as `wanted` come into it first. */
static bool find_own(Turn *turn, ThingTest *wanted, const char *none, Things *things)
{
    Things all = {0};
    Phrase phrase = phrase_read(turn->arena, text_or(turn->words, "all"));
    if (!things_carried_by(turn->mud, turn->self->id, &all)) {
        return false;
    }
    *things = things_named(turn->arena, things_where(turn->arena, all, wanted), &phrase);
    bool is_owned = things_named(turn->arena, all, &phrase).count > 0;
    return things->count > 0 || REFUSE(turn, "%s", is_owned ? none : "you have nothing like that");
}

static bool is_out_of_hand(const Thing *thing)
{
    return !thing->slot || text_equal(thing->slot, "sheathed");
}

static bool can_be_put_on(const Thing *thing)
{
    return thing->is_equippable && is_out_of_hand(thing);
}

static bool glows(const Thing *thing)
{
    return thing->glows;
}

static bool is_for_hands(const Thing *thing)
{
    return thing_is(thing, "weapon") || thing->glows;
}

static bool can_be_worn(const Thing *thing)
{
    return can_be_put_on(thing) && !is_for_hands(thing);
}

/* Of what it held before, tells what has had to make room. */
static bool tell_displaced(Turn *turn, Things before)
{
    for (size_t i = 0; i < before.count; i++) {
        Things now = {0};
        if (!thing_is_equipped(&before.items[i])) {
            continue;
        }
        if (!things_with_id(turn->mud, before.items[i].id, &now)) {
            return false;
        }
        if (now.count == 0 || !thing_is_equipped(now.items)) {
            turn_tell(turn, "$n {stop|stops} using $t.", before.items[i].name, NULL);
        }
    }
    return true;
}

static bool equip(Turn *turn, const Thing *thing, const char *slot)
{
    Step step = {.type = STEP_EQUIP, .subject = thing->id};
    Things before = {0};
    if (slot && !reference_find_id(turn->work, KIND_SLOT, slot, &step.target)) {
        return false;
    }
    if (!things_held_by(turn->mud, turn->self->id, &before) || !turn_step(turn, step) ||
        !tell_displaced(turn, before)) {
        return false;
    }
    turn_tell(turn, is_for_hands(thing) || slot ? "$n {wield|wields} $t." : "$n {put|puts} on $t.",
              thing->name, NULL);
    return true;
}

bool verb_wear(Turn *turn)
{
    Things things;
    bool ok =
        phrase_read(turn->arena, turn->words).is_all
            ? find_own(turn, can_be_worn, "you have nothing more to put on", &things)
            : find_own(turn, can_be_put_on, "that cannot be put on, or is on already", &things);
    for (size_t i = 0; ok && i < things.count; i++) {
        ok = equip(turn, &things.items[i], NULL) || turn_tell_refusal(turn);
    }
    return ok;
}

/* A light goes in the other hand from a weapon. NULL leaves the choice to the game. */
static const char *hand_for(const Thing *thing)
{
    if (thing_is(thing, "weapon")) {
        return "main_hand";
    }
    return thing->glows ? "off_hand" : NULL;
}

/* Whatever can be lifted will do, and what lies in the room is picked up first. */
static bool wield_anything(Turn *turn)
{
    Things things = {0};
    if (turn->self->fight && being_is(turn->self, IS_(GRAPPLED))) {
        return REFUSE(turn, "not while you are caught up in a hold");
    }
    if (!turn_own_things(turn, turn->words, &things) &&
        (mud_file_failed(turn->mud) || !verb_get(turn))) {
        return false;
    }
    if (!find_own(turn, is_out_of_hand, "that is worn, or in hand already", &things)) {
        return false;
    }
    const Thing *thing = things.items;
    bool has_own_place = thing->is_equippable && (thing->glows || thing_is(thing, "shield"));
    return equip(turn, thing, has_own_place ? hand_for(thing) : "main_hand");
}

bool verb_wield(Turn *turn)
{
    Things things;
    if (turn->mud->lore.rules->is_cinematic) {
        return wield_anything(turn);
    }
    return find_own(turn, can_be_put_on, "that cannot be wielded, or is in hand already",
                    &things) &&
           equip(turn, things.items, hand_for(things.items));
}

bool verb_remove(Turn *turn)
{
    Things things;
    bool ok = find_own(turn, thing_is_equipped, "that is neither worn nor wielded", &things);
    for (size_t i = 0; ok && i < things.count; i++) {
        ok = turn_step(turn, (Step){.type = STEP_UNEQUIP, .subject = things.items[i].id});
        if (ok) {
            turn_tell(turn, "$n {stop|stops} using $t.", things.items[i].name, NULL);
        }
    }
    return ok;
}

bool verb_light(Turn *turn)
{
    Things things;
    if (!find_own(turn, glows, *turn->words ? "that gives no light" : "you have no light",
                  &things)) {
        return false;
    }
    const Thing *light = &things.items[0];
    if (light->container &&
        !turn_step(turn, (Step){.type = STEP_ADD, .subject = light->id, .quantity = 1})) {
        return false;
    }
    turn_tell(turn, "$n {hold|holds} up $t, which shines while it is out of any bag.", light->name,
              NULL);
    return true;
}
