#include "report/view/happenings.h"

#include "model/creature/party.h"
#include "model/time/clock.h"
#include "model/time/visitors.h"

#include <stdlib.h>

enum {
    DAYS_TOLD = 30,
    LINES_SHOWN = 40,
};

/* In the order that they are told within one instant. */
typedef enum {
    DEPARTURE,
    ARRIVAL,
    MEETING,
} HappeningType;

typedef struct {
    int64_t time;
    HappeningType type;
    Value character;
    Value location;
    const char *other; /* where an arrival comes from, or whom a meeting is with */
    const char *note;
    size_t order;
} Happening;

typedef LIST(Happening) Happenings;

static void add(Arena *arena, Happenings *happenings, Happening happening)
{
    happening.order = happenings->count;
    LIST_PUSH(arena, happenings, happening);
}

static bool add_moves(Work *work, int64_t character, Period period, Happenings *happenings)
{
    Visit start;
    Visits trail;
    if (!trail_at(work, character, period.from - 1, &start) ||
        !trail_of(work, character, period, &trail)) {
        return false;
    }
    Value here = start.stay.location;
    for (size_t i = 0; i < trail.count; i++) {
        const Stay *stay = &trail.items[i].stay;
        int64_t time = trail.items[i].period.from;
        if (time < period.from || stay->location.number == here.number) {
            continue;
        }
        if (here.type) {
            add(work->arena, happenings,
                (Happening){time, DEPARTURE, stay->character, here, stay->location.text, stay->note,
                            0});
        }
        if (stay->location.type) {
            add(work->arena, happenings,
                (Happening){time, ARRIVAL, stay->character, stay->location, here.text, stay->note,
                            0});
        }
        here = stay->location;
    }
    return true;
}

static bool is_among(ValueList references, int64_t id)
{
    for (size_t i = 0; i < references.count; i++) {
        if (references.items[i].number == id) {
            return true;
        }
    }
    return false;
}

/* Meeting several of the party at once is one meeting. */
static void add_meeting(Arena *arena, const Meeting *meeting, size_t first, Happenings *happenings)
{
    const char *member = meeting->characters[0].text;
    for (size_t i = first; i < happenings->count; i++) {
        Happening *known = &happenings->items[i];
        if (known->time == meeting->period.from &&
            known->character.number == meeting->characters[1].number) {
            known->other = text_format(arena, "%s, %s", known->other, member);
            return;
        }
    }
    add(arena, happenings,
        (Happening){meeting->period.from, MEETING, meeting->characters[1], meeting->location,
                    member, NULL, 0});
}

static bool add_meetings(Work *work, Period period, Happenings *happenings)
{
    ValueList party = {0};
    size_t first = happenings->count;
    bool ok = party_load(work, &party);
    for (size_t i = 0; ok && i < party.count; i++) {
        /* Looking from a moment earlier shows which of them were under way already. */
        Meetings meetings = {0};
        ok = meetings_of(work, party.items[i].number, (Period){period.from - 1, period.until},
                         &meetings);
        for (size_t j = 0; ok && j < meetings.count; j++) {
            const Meeting *meeting = &meetings.items[j];
            if (meeting->period.from >= period.from &&
                !is_among(party, meeting->characters[1].number)) {
                add_meeting(work->arena, meeting, first, happenings);
            }
        }
    }
    return ok;
}

static int compare_happenings(const void *first, const void *second)
{
    const Happening *a = first;
    const Happening *b = second;
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

static bool collect(Work *work, Period period, Happenings *happenings)
{
    ValueList movers = {0};
    bool ok =
        db_values(work,
                  "SELECT character_id FROM character_location WHERE arrived >= ?1 AND arrived < ?2"
                  " UNION SELECT character_id FROM routine",
                  ARGS(value_number(period.from), value_number(period.until)), &movers);
    for (size_t i = 0; ok && i < movers.count; i++) {
        ok = add_moves(work, movers.items[i].number, period, happenings);
    }
    ok = ok && add_meetings(work, period, happenings);
    if (ok && happenings->count > 0) {
        qsort(happenings->items, happenings->count, sizeof(Happening), compare_happenings);
    }
    return ok;
}

static const char *words_for(Arena *arena, const Happening *it)
{
    const char *who = it->character.text;
    if (it->type == MEETING) {
        return text_format(arena, "%s meets %s at %s", who, it->other, it->location.text);
    }
    if (it->type == DEPARTURE) {
        return text_format(arena, "%s leaves %s", who, it->location.text);
    }
    return it->other ? text_format(arena, "%s leaves %s for %s", who, it->other, it->location.text)
                     : text_format(arena, "%s arrives at %s", who, it->location.text);
}

static json_t *json_of_happenings(Arena *arena, const Calendar *calendar, Happenings happenings)
{
    static const char *const types[] = {"departure", "arrival", "meeting"};
    json_t *array = json_array();
    for (size_t i = 0; i < happenings.count; i++) {
        const Happening *it = &happenings.items[i];
        json_array_append_new(
            array, json_pack("{so ss so so so so}", "time",
                             json_of_text(arena, time_format(arena, calendar, it->time)), "kind",
                             types[it->type], "character", json_of_text(arena, it->character.text),
                             "location", json_of_text(arena, it->location.text), "note",
                             json_of_text(arena, it->note), "text",
                             json_of_text(arena, words_for(arena, it))));
    }
    return array;
}

/* An arrival tells of its own departure. Of very many, the latest matter most. */
static void write_happenings(const Calendar *calendar, Happenings all, Document *document)
{
    Arena *arena = document->arena;
    Happenings told = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].type != DEPARTURE || !all.items[i].other) {
            LIST_PUSH(arena, &told, all.items[i]);
        }
    }
    size_t first = told.count > LINES_SHOWN ? told.count - LINES_SHOWN : 0;
    if (first > 0) {
        document_add(document, BLOCK_LINE,
                     text_format(arena, "After %zu earlier comings and goings:", first));
    }
    for (size_t i = first; i < told.count; i++) {
        const Happening *it = &told.items[i];
        Block *line = document_add(document, BLOCK_LINE, NULL);
        line->link = (RecordLink){KIND_CHARACTER, it->character.number};
        block_add(document, line,
                  text_format(arena, "%s  ", time_format(arena, calendar, it->time)), TONE_DIM);
        block_add(document, line, words_for(arena, it),
                  it->type == MEETING ? TONE_NOTICE : TONE_PLAIN);
        block_add(document, line, it->note ? text_format(arena, ": %s", it->note) : "", TONE_DIM);
    }
}

bool happenings_tell(Work *work, int64_t before, json_t **json, Document *document)
{
    Clock clock;
    Happenings happenings = {0};
    if (!clock_load(work, &clock)) {
        return false;
    }
    int64_t earliest = clock.now - (int64_t)DAYS_TOLD * SECONDS_PER_DAY;
    Period period = {(before > earliest ? before : earliest) + 1, clock.now + 1};
    if (before < clock.now && !collect(work, period, &happenings)) {
        return false;
    }
    if (json) {
        *json = json_of_happenings(work->arena, &clock.calendar, happenings);
    }
    if (document && before < earliest && happenings.count > 0) {
        document_add(document, BLOCK_LINE,
                     text_format(work->arena, "Only the last %d days are told.", DAYS_TOLD));
    }
    if (document) {
        write_happenings(&clock.calendar, happenings, document);
    }
    return true;
}
