#include "model/listing/listing.h"

#include "base/unicode.h"
#include "model/listing/listing_plan.h"
#include "model/store.h"

/* In an order that is not the kind's own, either way. */
static bool is_sorted(const Listing *listing)
{
    return listing->sort && !(listing->sort == F_NAME && kind_is(listing->kind, KIND_MANY));
}

/* The records that have a value, in its order, and then those that have none. */
static void add_sorted(Arena *arena, const Listing *listing, Part rest, Parts *parts)
{
    static const FieldId places[] = {F_HOLDER, F_LOCATION, F_CONTAINER};
    if (!is_sorted(listing)) {
        rest.descending = listing->sort && listing->descending;
        LIST_PUSH(arena, parts, rest);
        return;
    }
    bool by_place = listing->kind == KIND_ITEM && listing->sort == F_WHEREABOUTS;
    size_t count = by_place ? COUNT_OF(places) : 1;
    Part all = rest;
    for (size_t i = 0; i < count; i++) {
        FieldId field = by_place ? places[listing->descending ? count - 1 - i : i] : listing->sort;
        const char *value = store_field_sql(arena, listing->kind, field);
        Part part = part_where(arena, all, text_format(arena, "%s NOT NULL", value));
        part.sort = field;
        part.descending = listing->descending;
        LIST_PUSH(arena, parts, part);
        rest = part_where(arena, rest, text_format(arena, "%s IS NULL", value));
    }
    LIST_PUSH(arena, parts, rest);
}

bool listing_plan(Work *work, const Listing *listing, Pace pace, Parts *parts)
{
    Arena *arena = work->arena;
    Part all;
    if (!part_of_all(work, listing->kind, listing->subject, &all)) {
        return false;
    }
    all.oldest_first = listing->oldest_first;
    for (size_t i = 0; i < listing->filters.count; i++) {
        Assignment filter = listing->filters.items[i];
        if (!listing_filter(work, filter, &all)) {
            return false;
        }
        all.sieves += filter.field != listing->sort;
    }
    all = listing->condition ? part_where(arena, all, listing->condition) : all;

    if (pace == PACE_QUICK && is_sorted(listing) && !part_prepare_to_sort(work, &all)) {
        return false;
    }
    const char *search = unicode_fold(arena, text_or(listing->search, ""));
    if (*search && !listing->sort) {
        return listing_search(work, all, search, pace, parts);
    }
    add_sorted(arena, listing, *search ? listing_search_unranked(arena, all, search, pace) : all,
               parts);
    return true;
}

bool listing_check(Work *work, const Listing *listing)
{
    return listing_plan(work, listing, PACE_THOROUGH, &(Parts){0});
}

bool listing_each(Work *work, const Listing *listing, ListingVisit visit, void *context)
{
    Parts parts = {0};
    int64_t count = 0;
    bool ok = listing_plan(work, listing, PACE_THOROUGH, &parts);
    for (size_t i = 0; ok && i < parts.count; i++) {
        int64_t most = listing->limit > 0 ? listing->limit - count : -1;
        Query query = part_query(work, &parts.items[i], most);
        for (; ok && query_next(&query); count++) {
            ok = visit(work, context, query_number(&query, 0));
        }
        ok = query_end(&query) && ok;
    }
    return ok;
}

static bool collect(Work *work, void *context, int64_t id)
{
    ValueList *ids = context;
    LIST_PUSH(work->arena, ids, value_number(id));
    return true;
}

bool listing_ids(Work *work, const Listing *listing, ValueList *ids)
{
    *ids = (ValueList){0};
    return listing_each(work, listing, collect, ids);
}

bool listing_texts(Work *work, KindId kind, FieldId field, ValueList *texts)
{
    return db_values(work, listing_texts_sql(work->arena, kind, field), NO_ARGS, texts);
}
