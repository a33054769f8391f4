#include "game/stock.h"

#include "model/item.h"
#include "model/store.h"

#include <inttypes.h>

Stack *stock_find(const Stock *stock, Handle handle)
{
    for (size_t i = 0; handle != 0 && i < stock->stacks.count; i++) {
        if (stock->stacks.items[i]->handle == handle) {
            return stock->stacks.items[i];
        }
    }
    return NULL;
}

Stack *stock_add(Stock *stock, Handle handle, Record *item)
{
    Stack *stack = ARENA_NEW(stock->work->arena, Stack);
    *stack = (Stack){.handle = handle, .item = item};
    LIST_PUSH(stock->work->arena, &stock->stacks, stack);
    return stack;
}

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
        " inward (id) AS (SELECT ?1 UNION SELECT i.id FROM inward JOIN item i ON i.container_id = "
        "inward.id)"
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

Stack *stock_container_of(const Stock *stock, const Stack *stack)
{
    return stock_find(stock, record_number(stack->item, F_CONTAINER));
}

/* The walks are bounded, since another program may have put two containers inside each other. */
bool stock_is_within(const Stock *stock, const Stack *stack, const Stack *outer)
{
    for (size_t depth = 0; stack && depth <= stock->stacks.count; depth++) {
        if (stack == outer) {
            return true;
        }
        stack = stock_container_of(stock, stack);
    }
    return false;
}

int64_t stock_carrier(const Stock *stock, const Stack *stack)
{
    for (size_t depth = 0; stack && depth <= stock->stacks.count; depth++) {
        if (record_has(stack->item, F_HOLDER)) {
            return record_number(stack->item, F_HOLDER);
        }
        stack = stock_container_of(stock, stack);
    }
    return 0;
}

void stock_derive(const Stock *stock, Character *character)
{
    character->items = (RecordList){0};
    for (size_t i = 0; i < stock->stacks.count; i++) {
        if (stock_carrier(stock, stock->stacks.items[i]) == character->record->id) {
            LIST_PUSH(stock->work->arena, &character->items, stock->stacks.items[i]->item);
        }
    }
    character_derive(stock->work->arena, stock->work->rules, character);
}

const char *stock_origin(Arena *arena, const Record *item)
{
    FieldId place = item_place(item);
    return place ? text_format(arena, "%s:%" PRId64, fields[place].key, record_number(item, place))
                 : "nowhere";
}

static void note_what_is_carried(Stock *stock)
{
    for (size_t i = 0; i < stock->stacks.count; i++) {
        Stack *stack = stock->stacks.items[i];
        if (stock_carrier(stock, stack) == stock->actor->record->id) {
            stack->was_carried = true;
            stack->left_from = record_number(stack->item, F_CONTAINER);
        }
    }
}

static bool play_steps(Stock *stock, StepList steps)
{
    Work *work = stock->work;
    note_what_is_carried(stock);
    for (size_t i = 0; i < steps.count; i++) {
        Outcome outcome = {0};
        if (!stock_play(stock, &steps.items[i], &outcome)) {
            if (work->error->kind != ERROR_REFUSED) {
                return false;
            }
            const char *name = step_names[steps.items[i].type];
            outcome = (Outcome){.text = text_or(steps.items[i].label, text_or(outcome.text, name)),
                                .note = name,
                                .problem = text_copy(work->arena, work->error->message)};
        }
        LIST_PUSH(work->arena, &stock->outcomes, outcome);
        note_what_is_carried(stock);
    }
    return true;
}

bool stock_plan(Work *work, const Command *command, Stock *stock)
{
    *stock = (Stock){.work = work};
    if (!stock_fetch_person(stock, command->id, &stock->actor)) {
        return false;
    }
    if (command->keep_totals) {
        character_keep_totals(stock->actor);
    }
    if (!character_assign(work, stock->actor, command->assignments)) {
        return false;
    }
    stock_derive(stock, stock->actor);
    stock->people.items[0]->before = *stock->actor->record;
    if (!play_steps(stock, command->steps)) {
        return false;
    }
    for (size_t i = 0; i < stock->people.count; i++) {
        stock_derive(stock, stock->people.items[i]->character);
    }
    return character_check(work, stock->actor);
}
