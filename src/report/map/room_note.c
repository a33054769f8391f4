#include "report/map/room_note.h"

#include "model/rulebook_load.h"
#include "report/map/graph_load.h"
#include "rules/measure.h"
#include "rules/rating.h"

#include <inttypes.h>

/* A note is read at each step of the cursor, so a vast crowd or hoard is only sampled. */
enum {
    MOST_NAMES = 6,
    MOST_BANDS = 8,
    MOST_ITEMS = 2000,
};

#define PRESENT_SQL                                                     \
    " FROM character c JOIN character_place p ON p.character_id = c.id" \
    " WHERE c.id IN (SELECT character_id FROM character_location"       \
    " WHERE location_id = ?1) AND p.location_id = ?1"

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
static bool rate_group(Work *work, Value group, Run *title)
{
    int64_t xp = 0;
    Value apl = value_null();
    if (!rulebook_load(work) ||
        !db_number(work,
                   "SELECT sum(xp_award) FROM character"
                   " WHERE encounter_group = ?1 AND alive AND NOT pc",
                   ARGS(group), &xp) ||
        !db_value(work, "SELECT apl(size, levels) FROM party", NO_ARGS, &apl)) {
        return false;
    }
    int cr = rating_of_xp(work->rules, xp);
    title->text = text_format(work->arena, "Group %" PRId64 ", CR %s", group.number,
                              rating_format(work->arena, cr));
    if (apl.type != VALUE_NULL) {
        const char *difficulty = encounter_difficulty(cr, (int)apl.number);
        *title = (Run){text_format(work->arena, "%s, %s", title->text, difficulty),
                       tone_of_word(difficulty)};
    }
    return true;
}

static bool tell_band(Work *work, const Band *band, Runs *sentences)
{
    static const char *const titles[] = {
        [MARK_PARTY] = "Party", [MARK_ENCOUNTER] = "Hostile", [MARK_NPC] = "NPCs"};
    Run title = {titles[band->mark], mark_looks[band->mark].tone};
    if (band->group.type != VALUE_NULL && !rate_group(work, band->group, &title)) {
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

static bool tell_treasure(Work *work, int64_t location, Runs *sentences)
{
    static const char sql[] =
        "WITH RECURSIVE found (id, value_cp, carried) AS ("
        " SELECT id, cost_cp * quantity, 0 FROM item WHERE location_id = ?1 UNION ALL"
        " SELECT id, cost_cp * quantity, 1 FROM item"
        "  WHERE holder_id IN (SELECT c.id" PRESENT_SQL " AND NOT c.pc) UNION ALL"
        " SELECT i.id, i.cost_cp * i.quantity, carried"
        "  FROM found JOIN item i ON i.container_id = found.id LIMIT ?2)"
        "SELECT total(value_cp * NOT carried), total(value_cp * carried), count(*) FROM found";
    static const char *const places[] = {"lying here", "carried by NPCs"};
    Arena *arena = work->arena;
    Query query = query_begin(work, sql, ARGS(value_number(location), value_number(MOST_ITEMS)));
    bool found = query_next(&query);
    TextList parts = {0};
    for (int i = 0; found && i < (int)COUNT_OF(places); i++) {
        int64_t copper = query_number(&query, i);
        if (copper > 0) {
            LIST_PUSH(arena, &parts,
                      text_format(arena, "%s %s", money_format(arena, copper), places[i]));
        }
    }
    if (parts.count > 0) {
        const char *text = text_format(arena, "Treasure: %s%s.",
                                       query_int(&query, 2) == MOST_ITEMS ? "at least " : "",
                                       text_join(arena, parts, ", "));
        LIST_PUSH(arena, sentences, (Run){text, mark_looks[MARK_TREASURE].tone});
    }
    return query_end(&query);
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
    return ok && tell_treasure(work, location, sentences);
}
