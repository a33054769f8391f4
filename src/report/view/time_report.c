#include "report/view/time_report.h"

#include "model/time/clock.h"
#include "model/time/visitors.h"

#include <string.h>

const TimeReportName time_report_names[TIME_REPORT_COUNT] = {
    [REPORT_WHEREABOUTS] = {"whereabouts", "Whereabouts", "Who is where, at any moment"},
    [REPORT_TRAIL] = {"trail", "Trail", "Where one character has been, and will be"},
    [REPORT_VISITORS] = {"visitors", "Visitors", "Who has come to one location, and who will"},
    [REPORT_MEETINGS] = {"meetings", "Meetings", "Who is in one place with whom, past and to come"},
};

typedef struct {
    Arena *arena;
    Clock clock;
    TimeReport report;
    json_t *json;
    Document *document;
} Writer;

/* NULL for the open ends of time. */
static const char *time_text(const Writer *writer, int64_t time)
{
    bool is_open = time == BEFORE_ALL || time == AFTER_ALL;
    return is_open ? NULL : time_format(writer->arena, &writer->clock.calendar, time);
}

/* The end of a period needs no date if that is the one it starts on. */
static const char *end_text(const Writer *writer, Period period)
{
    const char *text = text_or(time_text(writer, period.until), "");
    bool is_same_day = *text && time_day_start(period.until) == time_day_start(period.from);
    return is_same_day ? strrchr(text, ' ') + 1 : text;
}

static const char *tense_of(const Writer *writer, Period period)
{
    if (period.from > writer->clock.now) {
        return "future";
    }
    return period.until > writer->clock.now ? "present" : "past";
}

static Tone tone_of(const Writer *writer, Period period)
{
    if (period.from > writer->clock.now) {
        return TONE_COOL;
    }
    return period.until > writer->clock.now ? TONE_STRONG : TONE_PLAIN;
}

static TableShape *shape_of(Arena *arena, const char *headers)
{
    TableShape *shape = ARENA_NEW(arena, TableShape);
    TextList names = text_split(arena, headers, ",");
    for (size_t i = 0; i < names.count; i++) {
        shape_add_column(arena, shape, names.items[i], false);
    }
    return shape;
}

static void add_row(const Writer *writer, Block *table, const char *const *cells, Period period,
                    RecordLink link)
{
    table_add_cells(writer->document, table, cells, tone_of(writer, period));
    table_link_row(table, link);
}

static json_t *json_of_visit(const Writer *writer, const Visit *visit)
{
    Arena *arena = writer->arena;
    const Stay *stay = &visit->stay;
    return json_pack("{so so so so so ss sI so ss}", "character",
                     json_of_text(arena, stay->character.text), "location",
                     json_of_text(arena, stay->location.text), "arrived",
                     json_of_text(arena, time_text(writer, visit->period.from)), "departed",
                     json_of_text(arena, time_text(writer, visit->period.until)), "note",
                     json_of_text(arena, stay->note), "stay", stay_id_format(arena, stay->id),
                     "character_id", (json_int_t)stay->character.number, "location_id",
                     json_of_value(arena, stay->location.type ? value_number(stay->location.number)
                                                              : value_null()),
                     "when", tense_of(writer, visit->period));
}

static void add_visit(const Writer *writer, Block *table, const Visit *visit)
{
    const Stay *stay = &visit->stay;
    bool is_trail = writer->report == REPORT_TRAIL;
    const char *cells[] = {
        stay_id_format(writer->arena, stay->id),
        is_trail ? text_or(stay->location.text, "(off the map)") : stay->character.text,
        text_or(time_text(writer, visit->period.from), ""), end_text(writer, visit->period)};
    add_row(writer, table, cells, visit->period,
            is_trail ? (RecordLink){KIND_LOCATION, stay->location.number}
                     : (RecordLink){KIND_CHARACTER, stay->character.number});
    if (stay->note) {
        table_add_detail(writer->document, table, stay->note);
    }
}

static void write_visits(const Writer *writer, Visits visits)
{
    TableShape *shape = shape_of(writer->arena, writer->report == REPORT_TRAIL
                                                    ? "Stay, Location, Arrives, Leaves"
                                                    : "Stay, Character, Arrives, Leaves");
    Block *table = NULL;
    for (size_t i = 0; i < visits.count; i++) {
        Value location = visits.items[i].stay.location;
        if (writer->json) {
            json_array_append_new(writer->json, json_of_visit(writer, &visits.items[i]));
        }
        if (!writer->document) {
            continue;
        }
        if (writer->report == REPORT_WHEREABOUTS &&
            (i == 0 || location.number != visits.items[i - 1].stay.location.number)) {
            document_add(writer->document, BLOCK_HEADING, location.text)->link =
                (RecordLink){KIND_LOCATION, location.number};
            table = NULL;
        }
        table = table ? table : document_add_table(writer->document, shape);
        add_visit(writer, table, &visits.items[i]);
    }
}

static json_t *json_of_meeting(const Writer *writer, const Meeting *meeting)
{
    Arena *arena = writer->arena;
    return json_pack("{s[oo] so so so ss}", "characters",
                     json_of_text(arena, meeting->characters[0].text),
                     json_of_text(arena, meeting->characters[1].text), "location",
                     json_of_text(arena, meeting->location.text), "from",
                     json_of_text(arena, time_text(writer, meeting->period.from)), "until",
                     json_of_text(arena, time_text(writer, meeting->period.until)), "when",
                     tense_of(writer, meeting->period));
}

static void write_meetings(const Writer *writer, Meetings meetings, bool of_one)
{
    TableShape *shape = shape_of(writer->arena, of_one ? "With, Location, From, Until"
                                                       : "Who, Location, From, Until");
    Block *table = NULL;
    bool is_to_come = false;
    for (size_t i = 0; i < meetings.count; i++) {
        const Meeting *meeting = &meetings.items[i];
        if (writer->json) {
            json_array_append_new(writer->json, json_of_meeting(writer, meeting));
        }
        if (!writer->document) {
            continue;
        }
        if (!table || is_to_come != (meeting->period.from > writer->clock.now)) {
            is_to_come = meeting->period.from > writer->clock.now;
            document_add(writer->document, BLOCK_HEADING, is_to_come ? "To come" : "So far");
            table = document_add_table(writer->document, shape);
        }
        const Value *who = meeting->characters;
        const char *cells[] = {
            of_one ? who[1].text
                   : text_format(writer->arena, "%s and %s", who[0].text, who[1].text),
            meeting->location.text, time_text(writer, meeting->period.from),
            end_text(writer, meeting->period)};
        add_row(writer, table, cells, meeting->period, (RecordLink){KIND_CHARACTER, who[1].number});
    }
}

static void write_title(const Writer *writer, const TimeQuestion *question, int64_t at)
{
    Buffer title = {.arena = writer->arena};
    buffer_add(&title, time_report_names[writer->report].title);
    const char *parts[] = {question->character.text, question->location.text,
                           writer->report == REPORT_WHEREABOUTS ? time_text(writer, at) : NULL};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i]) {
            buffer_format(&title, " · %s", parts[i]);
        }
    }
    document_add(writer->document, BLOCK_TITLE, buffer_text(&title));
}

static bool find_period(Work *work, TimeReport report, const TimeQuestion *question, Period *period)
{
    if (report == REPORT_TRAIL && !question->character.type) {
        return FAIL_AS(ERROR_USAGE, work->error, "say whose trail, with --character");
    }
    if (report == REPORT_VISITORS && !question->location.type) {
        return FAIL_AS(ERROR_USAGE, work->error, "say which location's visitors, with --location");
    }
    if (!period_of_story(work, period)) {
        return false;
    }
    if (question->from.type) {
        int64_t least_until = question->from.number + SECONDS_PER_DAY;
        *period = (Period){question->from.number,
                           period->until > least_until ? period->until : least_until};
    }
    period->until = question->until.type ? question->until.number : period->until;
    if (question->at.type) {
        *period = period_at(question->at.number);
    }
    return period->from < period->until ||
           FAIL(work->error, "the time asked about ends before it starts");
}

static bool answer_meetings(Work *work, const Writer *writer, const TimeQuestion *question,
                            Period period, size_t *count)
{
    Meetings all;
    if (!meetings_of(work, question->character.number, period, &all)) {
        return false;
    }
    Meetings asked = {.items = all.items};
    for (size_t i = 0; i < all.count; i++) {
        if (!question->location.type || all.items[i].location.number == question->location.number) {
            asked.items[asked.count++] = all.items[i];
        }
    }
    write_meetings(writer, asked, question->character.type != VALUE_NULL);
    *count = asked.count;
    return true;
}

static bool find_visits(Work *work, TimeReport report, const TimeQuestion *question, Period period,
                        Visits *visits)
{
    int64_t character = question->character.number;
    if (report == REPORT_TRAIL) {
        return trail_of(work, character, period, visits);
    }
    if (report == REPORT_VISITORS) {
        return visitors_of(work, question->location.number, period, visits);
    }
    if (!character) {
        return visitors_at(work, question->location.number, period.from, visits);
    }
    Visit visit;
    bool ok = trail_at(work, character, period.from, &visit);
    if (ok && visit.stay.location.type) {
        LIST_PUSH(work->arena, visits, visit);
    }
    return ok;
}

static bool answer_visits(Work *work, const Writer *writer, const TimeQuestion *question,
                          Period period, size_t *count)
{
    Visits all = {0};
    if (!find_visits(work, writer->report, question, period, &all)) {
        return false;
    }
    Visits asked = {.items = all.items};
    for (size_t i = 0; i < all.count; i++) {
        const Stay *stay = &all.items[i].stay;
        if ((!question->location.type || stay->location.number == question->location.number) &&
            (!question->character.type || stay->character.number == question->character.number)) {
            asked.items[asked.count++] = all.items[i];
        }
    }
    write_visits(writer, asked);
    *count = asked.count;
    return true;
}

bool time_report_run(Work *work, TimeReport report, const TimeQuestion *question, json_t **json,
                     Document *document)
{
    Writer writer = {.arena = work->arena, .report = report, .document = document};
    Period period;
    size_t count = 0;
    if (json) {
        *json = writer.json = json_array();
    }
    if (!clock_load(work, &writer.clock) || !find_period(work, report, question, &period)) {
        return false;
    }
    if (report == REPORT_WHEREABOUTS && !question->at.type) {
        period = period_at(writer.clock.now);
    }
    if (document) {
        write_title(&writer, question, period.from);
    }
    bool ok = report == REPORT_MEETINGS ? answer_meetings(work, &writer, question, period, &count)
                                        : answer_visits(work, &writer, question, period, &count);
    if (ok && document && count == 0) {
        document_add(document, BLOCK_LINE, report == REPORT_TRAIL ? "Nowhere." : "Nobody.");
    }
    return ok;
}
