#include "model/listing/listing_rows.h"

#include "model/listing/listing_plan.h"

enum {
    WINDOW = 120,       /* ids that are read of a long part at a time: a few screens' worth */
    SMALL_TABLE = 1000, /* rows, which take no time to count */
};

typedef enum {
    UNREAD,
    UNCOUNTED, /* only known to be long */
    COUNTED,
} Progress;

typedef struct {
    Part part;
    Progress progress;
    int64_t count; /* of the rows known */
    int64_t first; /* of those that are held */
    int64_t held;
    int64_t *ids;
} Stretch;

struct ListingRows {
    Arena *own_arena;
    Arena *arena; /* emptied by each start */
    LIST(Stretch) stretches;
};

ListingRows *listing_rows_new(void)
{
    Arena *arena = arena_new();
    ListingRows *rows = ARENA_NEW(arena, ListingRows);
    *rows = (ListingRows){.own_arena = arena, .arena = arena_new()};
    return rows;
}

void listing_rows_free(ListingRows *rows)
{
    if (rows) {
        arena_free(rows->arena);
        arena_free(rows->own_arena);
    }
}

static bool emptied_unless(ListingRows *rows, bool ok)
{
    rows->stretches.count = ok ? rows->stretches.count : 0;
    return ok;
}

bool listing_rows_start(Work *work, ListingRows *rows, const Listing *listings, size_t count)
{
    arena_reset(rows->arena);
    *rows = (ListingRows){.own_arena = rows->own_arena, .arena = rows->arena};
    Work planning = {.db = work->db, .arena = rows->arena, .error = work->error};
    Parts parts = {0};
    for (size_t i = 0; i < count; i++) {
        if (!listing_plan(&planning, &listings[i], PACE_QUICK, &parts)) {
            return false;
        }
    }
    for (Match match = MATCH_WHOLE_NAME; match < MATCH_END; match++) {
        for (size_t i = 0; i < parts.count; i++) {
            if (parts.items[i].match == match) {
                LIST_PUSH(rows->arena, &rows->stretches, (Stretch){.part = parts.items[i]});
            }
        }
    }
    return true;
}

static void hold(Stretch *stretch, ValueList ids, int64_t first, bool backward)
{
    for (size_t i = 0; i < ids.count; i++) {
        stretch->ids[backward ? ids.count - 1 - i : i] = ids.items[i].number;
    }
    stretch->first = first;
    stretch->held = (int64_t)ids.count;
}

static bool count_stretch(Work *work, Stretch *stretch)
{
    stretch->progress = COUNTED;
    return part_count(work, &stretch->part, &stretch->count);
}

/* A short part is held whole, and so is any of a kind that has no index to walk along. */
static bool begin_stretch(Work *work, Arena *arena, Stretch *stretch)
{
    const Part *part = &stretch->part;
    bool whole = true;
    ValueList ids = {0};
    if (kind_is(part->kind, KIND_MANY) ? !part_try_short(work, part, &whole, &ids)
                                       : !part_ids(work, part, -1, &ids)) {
        return false;
    }
    stretch->progress = whole ? COUNTED : UNCOUNTED;
    stretch->count = whole ? (int64_t)ids.count : PART_SHORT_MAX;
    stretch->ids = ARENA_ARRAY(arena, int64_t, ids.count > WINDOW ? ids.count : WINDOW);
    hold(stretch, ids, 0, false);
    /* A whole table is counted without reading its rows. */
    return whole || part->where || count_stretch(work, stretch);
}

bool listing_rows_reach(Work *work, ListingRows *rows, size_t wanted, Effort effort)
{
    size_t known = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < rows->stretches.count; i++) {
        Stretch *stretch = &rows->stretches.items[i];
        size_t enough = stretch->part.table_size <= SMALL_TABLE ? SIZE_MAX : wanted;
        if (known >= enough ||
            (stretch->progress == UNREAD && stretch->part.slow && effort == EFFORT_KEY)) {
            break;
        }
        ok = stretch->progress != UNREAD || begin_stretch(work, rows->arena, stretch);
        if (stretch->progress == UNCOUNTED && known + (size_t)stretch->count < enough) {
            ok = count_stretch(work, stretch);
        }
        if (stretch->progress == UNCOUNTED) {
            break;
        }
        known += (size_t)stretch->count;
    }
    return emptied_unless(rows, ok);
}

size_t listing_rows_count(const ListingRows *rows)
{
    int64_t count = 0;
    for (size_t i = 0; i < rows->stretches.count; i++) {
        count += rows->stretches.items[i].count;
    }
    return (size_t)count;
}

bool listing_rows_are_all_known(const ListingRows *rows)
{
    size_t count = rows->stretches.count;
    return count == 0 || rows->stretches.items[count - 1].progress == COUNTED;
}

static bool holds(const Stretch *stretch, int64_t index)
{
    return index >= stretch->first && index < stretch->first + stretch->held;
}

/* The walk starts from whichever end is nearer. */
static bool move_window(Work *work, Stretch *stretch, int64_t index)
{
    int64_t first = max_int64(0, index - WINDOW / 2);
    Walk walk = {.skip = first, .count = WINDOW};
    if (stretch->progress == COUNTED && index > stretch->count / 2) {
        int64_t end = min_int64(first + WINDOW, stretch->count);
        walk = (Walk){.from_end = true, .skip = stretch->count - end, .count = end - first};
    }
    ValueList ids;
    bool ok = part_walk(work, &stretch->part, walk, &ids);
    hold(stretch, ids, first, walk.from_end);
    return ok;
}

bool listing_rows_get(Work *work, ListingRows *rows, size_t index, ListingRow *row)
{
    int64_t within = (int64_t)index;
    for (size_t i = 0; i < rows->stretches.count; i++) {
        Stretch *stretch = &rows->stretches.items[i];
        if (within >= stretch->count) {
            within -= stretch->count;
            continue;
        }
        if (!holds(stretch, within) && !move_window(work, stretch, within)) {
            return emptied_unless(rows, false);
        }
        if (holds(stretch, within)) {
            *row = (ListingRow){stretch->part.kind, stretch->ids[within - stretch->first]};
            return true;
        }
        break;
    }
    return FAIL(work->error, "the list has just changed");
}

/* Where the stretch has the record, or -1. */
static bool find_within(Work *work, const Stretch *stretch, int64_t id, int64_t *index)
{
    *index = -1;
    for (int64_t i = 0; i < stretch->held; i++) {
        *index = stretch->ids[i] == id ? stretch->first + i : *index;
    }
    return *index >= 0 || stretch->held == stretch->count ||
           part_locate(work, &stretch->part, id, index);
}

bool listing_rows_find(Work *work, ListingRows *rows, ListingRow row, size_t *index)
{
    /* After a small change the row is still near, and so in the window that this reads. */
    ListingRow near;
    bool ok = listing_rows_reach(work, rows, *index + 1, EFFORT_PAUSE) &&
              (*index >= listing_rows_count(rows) || listing_rows_get(work, rows, *index, &near));
    size_t before = 0;
    for (size_t i = 0; ok && i < rows->stretches.count; i++) {
        Stretch *stretch = &rows->stretches.items[i];
        int64_t within = -1;
        ok = (stretch->progress != UNREAD || begin_stretch(work, rows->arena, stretch)) &&
             (stretch->part.kind != row.kind || find_within(work, stretch, row.id, &within));
        if (within >= 0) {
            *index = before + (size_t)within;
            return ok && listing_rows_reach(work, rows, *index + 1, EFFORT_PAUSE);
        }
        ok = ok && (stretch->progress == COUNTED || count_stretch(work, stretch));
        before += (size_t)stretch->count;
    }
    return emptied_unless(rows, ok);
}
