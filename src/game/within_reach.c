#include "game/within_reach.h"

#include "model/item.h"
#include "model/listing.h"

/* Puts first those of `ids` that are also in `near`, keeping the order otherwise. */
static ValueList nearest_first(Arena *arena, ValueList ids, ValueList near)
{
    ValueList first = {0};
    ValueList rest = {0};
    for (size_t i = 0; i < ids.count; i++) {
        ValueList *part = &rest;
        for (size_t j = 0; j < near.count && part == &rest; j++) {
            part = near.items[j].number == ids.items[i].number ? &first : &rest;
        }
        LIST_PUSH(arena, part, ids.items[i]);
    }
    for (size_t i = 0; i < rest.count; i++) {
        LIST_PUSH(arena, &first, rest.items[i]);
    }
    return first;
}

static bool find_carriable(Work *work, KindId kind, const char *search, ValueList *ids)
{
    Listing listing = {.kind = kind, .search = search};
    assignments_set(work->arena, &listing.filters, F_CARRIABLE, "yes");
    return listing_ids(work, &listing, ids);
}

static Value whereabouts(const Stock *stock)
{
    return stock->actor->record->values[F_WHEREABOUTS];
}

bool offer_items(Work *work, const Stock *stock, const char *search, ValueList *ids)
{
    ValueList all;
    ValueList lying_here;
    if (!find_carriable(work, KIND_ITEM, search, &all) ||
        !db_values(work,
                   "WITH RECURSIVE here (id) AS (SELECT id FROM item WHERE location_id = ?1"
                   " UNION SELECT i.id FROM here JOIN item i ON i.container_id = here.id)"
                   " SELECT id FROM here",
                   ARGS(whereabouts(stock)), &lying_here)) {
        return false;
    }
    ValueList others = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Stack *stack = stock_find(stock, all.items[i].number);
        if (!stack || !stack->was_carried) {
            LIST_PUSH(work->arena, &others, all.items[i]);
        }
    }
    *ids = nearest_first(work->arena, others, lying_here);
    return true;
}

bool offer_gear(Work *work, const char *search, ValueList *ids)
{
    return find_carriable(work, KIND_GEAR, search, ids);
}

bool offer_people(Work *work, const Stock *stock, const char *search, ValueList *ids)
{
    Listing listing = {.kind = KIND_CHARACTER, .search = search};
    listing.sort = text_is_empty(search) ? F_PC : F_NONE;
    listing.descending = true;
    ValueList all;
    ValueList beside;
    if (!listing_ids(work, &listing, &all) ||
        !db_values(work, "SELECT character_id FROM character_place WHERE location_id = ?1",
                   ARGS(whereabouts(stock)), &beside)) {
        return false;
    }
    ValueList others = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].number != stock->actor->record->id) {
            LIST_PUSH(work->arena, &others, all.items[i]);
        }
    }
    *ids = nearest_first(work->arena, others, beside);
    return true;
}

bool offer_containers(Work *work, const Stock *stock, const Stack *item, ValueList *handles)
{
    *handles = (ValueList){0};
    StockRows rows = stock_rows(stock);
    for (size_t i = 0; i < rows.count; i++) {
        const Stack *stack = rows.items[i].stack;
        if (item_is(stack->item, "container") && !rows.items[i].gone &&
            !stock_is_within(stock, stack, item) && stack != stock_container_of(stock, item)) {
            LIST_PUSH(work->arena, handles,
                      value_reference(stack->handle, record_name(stack->item)));
        }
    }
    Query query =
        query_begin(work,
                    "SELECT i.id, i.name || ', at ' || l.name FROM item i"
                    " JOIN item_type t ON t.id = i.type_id AND t.name = 'container'"
                    " JOIN location l ON l.id = i.location_id WHERE l.id = ?1 ORDER BY i.name_key",
                    ARGS(whereabouts(stock)));
    while (query_next(&query)) {
        const Stack *stack = stock_find(stock, query_number(&query, 0));
        if (!stack || !stack->was_carried) {
            LIST_PUSH(work->arena, handles,
                      value_reference(query_number(&query, 0), query_text(&query, 1)));
        }
    }
    return query_end(&query);
}
