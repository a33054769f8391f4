/* Reads into a stock what its steps need, and no more. */
#include "game/inventory/stock.h"

#include "game/inventory/equipment.h"
#include "model/store.h"
#include "model/world/item.h"

/* A stack that is in memory already may have been moved, so the file's copy is ignored. */
static void add_loaded(Stock *stock, RecordList items)
{
    for (size_t i = 0; i < items.count; i++) {
        if (!stock_find(stock, items.items[i]->id)) {
            stock_add(stock, items.items[i]->id, items.items[i]);
        }
    }
}

bool stock_fetch_person(Stock *stock, int64_t id, Character **character)
{
    for (size_t i = 0; i < stock->people.count; i++) {
        if (stock->people.items[i]->character->record->id == id) {
            *character = stock->people.items[i]->character;
            return true;
        }
    }
    Person *person = ARENA_NEW(stock->work->arena, Person);
    if (!character_load_derived(stock->work, id, &person->character)) {
        return false;
    }
    *character = person->character;
    person->before = *person->character->record;
    LIST_PUSH(stock->work->arena, &stock->people, person);
    add_loaded(stock, person->character->items);
    return true;
}

static bool fetch_from_file(Stock *stock, int64_t id)
{
    int64_t carrier = 0;
    Character *character = NULL;
    RecordList family;
    if (!item_carrier(stock->work, id, &carrier)) {
        return false;
    }
    if (carrier) {
        return stock_fetch_person(stock, carrier, &character);
    }
    bool ok = store_load_where(
        stock->work, KIND_ITEM,
        "t.id IN (WITH RECURSIVE"
        " outward (id) AS (SELECT ?1 UNION SELECT container_id FROM outward JOIN item USING (id)),"
        " inward (id) AS (SELECT ?1"
        " UNION SELECT i.id FROM inward JOIN item i ON i.container_id = inward.id)"
        " SELECT id FROM outward UNION SELECT id FROM inward)",
        ARG_ID(id), &family);
    add_loaded(stock, family);
    return ok;
}

bool stock_fetch(Stock *stock, Handle handle, Stack **stack)
{
    /* A container that came in only as another item's surroundings still lacks its contents. */
    const Stack *known = stock_find(stock, handle);
    bool complete = known && stock_carrier(stock, known) != 0;
    if (handle > 0 && !complete && !fetch_from_file(stock, handle)) {
        return false;
    }
    *stack = stock_find(stock, handle);
    return *stack ||
           FAIL(stock->work->error, "%s",
                handle > 0 ? "the item no longer exists" : "it needs a step that is gone");
}

bool stock_open_character(Work *work, int64_t id, Stock *stock)
{
    *stock = (Stock){.work = work};
    if (!stock_fetch_person(stock, id, &stock->actor)) {
        return false;
    }
    stock->owner = stock->actor->record;
    return true;
}

bool stock_open_location(Work *work, const Record *location, Stock *stock)
{
    *stock = (Stock){.work = work, .owner = location};
    Args args = ARGS(value_number(location->id), value_number(STOCK_LISTED_MAX));
    RecordList items;
    /* The outer ones are found first, so the limit leaves no item without its container. */
    if (!store_load_where(work, KIND_ITEM,
                          "t.id IN (WITH RECURSIVE here (id) AS ("
                          " SELECT id FROM (SELECT id FROM item WHERE location_id = ?1 LIMIT ?2)"
                          " UNION SELECT i.id FROM here JOIN item i ON i.container_id = here.id"
                          " LIMIT ?2) SELECT id FROM here)",
                          args, &items)) {
        return false;
    }
    add_loaded(stock, items);
    return items.count < STOCK_LISTED_MAX ||
           db_number(work, "SELECT count(*) - ?2 FROM item t WHERE " ITEM_LYING_AT_SQL("?1"), args,
                     &stock->unlisted);
}

/* As saving the item will. */
static bool make_room_in_slot(Stock *stock, const Record *item)
{
    RecordList worn = stock_worn(stock, record_number(item, F_HOLDER), item);
    Record *displaced = NULL;
    if (!equipment_check(stock->work, item, item->values[F_SLOT], worn, &displaced)) {
        return false;
    }
    if (displaced) {
        record_put(displaced, F_SLOT, value_null());
    }
    return true;
}

bool stock_open_item(Work *work, Record *item, Stock *stock)
{
    *stock = (Stock){.work = work, .owner = item};
    stock_add(stock, item->id, item);
    int64_t container = record_number(item, F_CONTAINER);
    int64_t holder = record_number(item, F_HOLDER);
    bool newly_equipped = item->changed[F_SLOT] && record_has(item, F_SLOT);
    Character *character = NULL;
    /* Its surroundings in the file, and those that unsaved changes give it. */
    return fetch_from_file(stock, item->id) && (!container || fetch_from_file(stock, container)) &&
           (!holder || stock_fetch_person(stock, holder, &character)) &&
           (!newly_equipped || make_room_in_slot(stock, item));
}
