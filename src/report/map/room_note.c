#include "report/map/room_note.h"

#include "model/time/whereabouts.h"
#include "model/world/encounter.h"
#include "report/map/graph_load.h"
#include "rules/measure.h"
#include "rules/rating.h"

#include <inttypes.h>

/* A note is read at each step of the cursor, so a vast crowd or hoard is only sampled. */
enum {
    MOST_NAMES = 6,
    MOST_BANDS = 8,
    MOST_ITEMS = 900, /* the worth of so many stacks, at the limits, fits in 63 bits */
};

#define PRESENT_SQL                                                     \
    " FROM character c JOIN character_place p ON p.character_id = c.id" \
    " WHERE c.id IN (" MAYBE_HERE_SQL("?1") ") AND p.location_id = ?1"

/* Those in a room who belong together. */
typedef struct {
    Mark mark;
    Value group;
    TextList names;
    int count;
} Band;

typedef LIST(Band) Bands;

static void add_to_band(Arena *arena, Bands *bands, Band own, const char *name)
{
    Band *band = bands->count > 0 ? &bands->items[bands->count - 1] : NULL;
    if (!band || band->mark != own.mark || !value_equal(band->group, own.group)) {
        LIST_PUSH(arena, bands, own);
        band = &bands->items[bands->count - 1];
    }
    if (band->count++ < MOST_NAMES) {
        LIST_PUSH(arena, &band->names, name);
    }
}

static bool load_bands(Work *work, int64_t location, Bands *bands)
{
    Query query = query_begin(work,
                              "SELECT c.pc, " IS_FOE_SQL ", iif(c.pc, NULL, c.encounter_group),"
                              " c.name" PRESENT_SQL " AND c.alive AND NOT (c.pc AND c.absent)"
                              " ORDER BY 1 DESC, 2 DESC, 3, c.id",
                              ARG_ID(location));
    while (bands->count <= MOST_BANDS && query_next(&query)) {
        Mark if_npc = query_int(&query, 1) ? MARK_ENCOUNTER : MARK_NPC;
        Band own = {.mark = query_int(&query, 0) ? MARK_PARTY : if_npc,
                    .group = query_value(&query, 2)};
        add_to_band(work->arena, bands, own, query_text(&query, 3));
    }
    return query_end(&query);
}

/* As the encounters report does: all of the group's living members, wherever they are. */
static bool rate_group(Work *work, int64_t group, Run *title)
{
    int64_t xp = 0;
    RatingScale scale;
    if (!encounter_xp(work, group, &xp) || !encounter_scale(work, &scale)) {
        return false;
    }
    EncounterRating rating = encounter_rate(scale, xp);
    title->text = text_format(work->arena, "Group %" PRId64 ", CR %s", group,
                              rating_format(work->arena, rating.cr));
    if (rating.difficulty) {
        *title = (Run){text_format(work->arena, "%s, %s", title->text, rating.difficulty),
                       tone_of_word(rating.difficulty)};
    }
    return true;
}

static bool tell_band(Work *work, const Band *band, Runs *sentences)
{
    static const char *const titles[] = {
        [MARK_PARTY] = "Party", [MARK_ENCOUNTER] = "Hostile", [MARK_NPC] = "NPCs"};
    Run title = {titles[band->mark], mark_looks[band->mark].tone};
    if (band->group.type != VALUE_NULL && !rate_group(work, band->group.number, &title)) {
        return false;
    }
    Buffer text = {.arena = work->arena};
    buffer_format(&text, "%s: %s", title.text, text_join(work->arena, band->names, ", "));
    if (band->count > MOST_NAMES) {
        buffer_format(&text, " and %d more", band->count - MOST_NAMES);
    }
    buffer_add(&text, ".");
    LIST_PUSH(work->arena, sentences, (Run){buffer_text(&text), title.tone});
    return true;
}

typedef struct {
    int64_t copper;
    int count;
    ValueList containers; /* those met so far that hold anything */
} Hoard;

static bool count_items(Work *work, const char *condition, Value subject, Hoard *hoard)
{
    const char *sql = text_format(work->arena,
                                  "SELECT id, cost_cp * quantity,"
                                  " EXISTS (SELECT 1 FROM item WHERE container_id = i.id)"
                                  " FROM item i WHERE %s",
                                  condition);
    Query query = query_begin(work, sql, ARGS(subject));
    for (; hoard->count < MOST_ITEMS && query_next(&query); hoard->count++) {
        hoard->copper += query_number(&query, 1);
        if (query_int(&query, 2)) {
            LIST_PUSH(work->arena, &hoard->containers, query_value(&query, 0));
        }
    }
    return query_end(&query);
}

/* Adds "12 gp PLACE", if the items and their contents are worth anything. A recursive query would
 * read the whole of a hoard before it could be stopped. */
static bool tell_hoard(Work *work, const char *condition, int64_t location, const char *place,
                       TextList *parts)
{
    Hoard hoard = {0};
    bool ok = count_items(work, condition, value_number(location), &hoard);
    for (size_t i = 0; ok && i < hoard.containers.count; i++) {
        ok = count_items(work, "container_id = ?1", hoard.containers.items[i], &hoard);
    }
    if (hoard.copper > 0) {
        LIST_PUSH(work->arena, parts,
                  text_format(work->arena, "%s%s %s", hoard.count == MOST_ITEMS ? "at least " : "",
                              money_format(work->arena, hoard.copper), place));
    }
    return ok;
}

static bool tell_treasure(Work *work, int64_t location, Runs *sentences)
{
    TextList parts = {0};
    bool ok = tell_hoard(work, "location_id = ?1", location, "lying here", &parts) &&
              tell_hoard(work, "holder_id IN (SELECT c.id" PRESENT_SQL " AND NOT c.pc)", location,
                         "carried by NPCs", &parts);
    if (parts.count > 0) {
        const char *text =
            text_format(work->arena, "Treasure: %s.", text_join(work->arena, parts, ", "));
        LIST_PUSH(work->arena, sentences, (Run){text, mark_looks[MARK_TREASURE].tone});
    }
    return ok;
}

/* The room's own exits do not tell of these. */
static bool tell_one_way_arrivals(Work *work, int64_t location, Runs *sentences)
{
    ValueList arrivals;
    bool ok = db_values(
        work,
        "SELECT d.name || ' from ' || l.name FROM map m"
        " JOIN direction d ON d.id = m.direction_id JOIN location l ON l.id = m.location_id"
        " WHERE m.destination_id = ?1 AND m.location_id NOT IN"
        " (SELECT destination_id FROM map WHERE location_id = ?1) LIMIT ?2",
        ARGS(value_number(location), value_number(MOST_NAMES)), &arrivals);
    for (size_t i = 0; i < arrivals.count; i++) {
        const char *text = text_format(work->arena, "Reached one way, %s.", arrivals.items[i].text);
        LIST_PUSH(work->arena, sentences, (Run){text, TONE_PLAIN});
    }
    return ok;
}

bool room_note(Work *work, int64_t location, Runs *sentences)
{
    Bands bands = {0};
    bool ok = load_bands(work, location, &bands);
    for (size_t i = 0; ok && i < bands.count && i < MOST_BANDS; i++) {
        ok = tell_band(work, &bands.items[i], sentences);
    }
    if (bands.count > MOST_BANDS) {
        LIST_PUSH(work->arena, sentences, (Run){"There are others.", TONE_PLAIN});
    }
    return ok && tell_treasure(work, location, sentences) &&
           tell_one_way_arrivals(work, location, sentences);
}
