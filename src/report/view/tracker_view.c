#include "report/view/tracker_view.h"

#include "model/field_value.h"
#include "report/chart.h"
#include "report/view/power_view.h"

#include <inttypes.h>

enum {
    GAUGE_WIDTH = 5,
    REACH_FT = 5,
};

static json_t *json_of_row(Arena *arena, const TrackerRow *row)
{
    json_t *json = json_pack(
        "{sI so ss ss si si si si si si si si si si si si si so so so}", "id", (json_int_t)row->id,
        "name", json_of_text(arena, row->name), "side", row->is_foe ? "foes" : "party", "row",
        row->in_back_row ? "back" : "front", "initiative", row->initiative, "position_ft",
        row->position, "hp", row->hp, "max_hp", row->max_hp, "temp_hp", row->temporary_hp,
        "nonlethal", row->nonlethal, "ac", row->ac, "ac_touch", row->ac_touch, "ac_flat",
        row->ac_flat, "cmd", row->cmd, "fort", row->saves[0], "ref", row->saves[1], "will",
        row->saves[2], "conditions", json_of_texts(arena, row->conditions), "effects",
        json_of_texts(arena, row->effects), "waiting", json_of_text(arena, row->waiting));
    Value attitude = row->attitude.text ? value_number(row->attitude.number) : value_null();
    json_object_update_new(
        json,
        json_pack("{so so sb so so so}", "holds", json_of_text(arena, row->holds), "held_by",
                  json_of_text(arena, row->held_by), "disarmed", row->is_disarmed, "attitude",
                  json_of_value(arena, attitude), "mood", json_of_text(arena, row->attitude.text),
                  "stance", json_of_text(arena, row->stance)));
    return json;
}

json_t *json_of_tracker(Arena *arena, const Tracker *tracker)
{
    json_t *order = json_array();
    for (size_t i = 0; i < tracker->rows.count; i++) {
        json_array_append_new(order, json_of_row(arena, &tracker->rows.items[i]));
    }
    TrackerRow current = tracker->rows.count ? tracker->rows.items[tracker->turn] : (TrackerRow){0};
    return json_pack("{sI ss so si so so so so so}", "id", (json_int_t)tracker->id, "style",
                     tracker->is_cinematic ? "cinematic" : "book", "group",
                     json_of_value(arena, tracker->group), "round", tracker->round, "turn",
                     json_of_text(arena, current.name), "turn_id",
                     json_of_value(arena, value_reference(current.id, NULL)), "order", order,
                     "in_flight", json_of_texts(arena, tracker->shots), "outcome",
                     json_of_text(arena, tracker_outcome(tracker)));
}

const char *tracker_sentence(Arena *arena, const char *text)
{
    return text_ends_with(text, ".") ? text : text_format(arena, "%s.", text);
}

static const char *round_text(Arena *arena, int round)
{
    return round == 0 ? "Surprise round" : text_format(arena, "Round %d", round);
}

const char *tracker_round_text(Arena *arena, const Tracker *tracker)
{
    return round_text(arena, tracker->round);
}

const char *tracker_hp_text(Arena *arena, const TrackerRow *row)
{
    return row->temporary_hp > 0
               ? text_format(arena, "%d+%d/%d", row->hp, row->temporary_hp, row->max_hp)
               : text_format(arena, "%d/%d", row->hp, row->max_hp);
}

const char *tracker_ac_text(Arena *arena, const TrackerRow *row)
{
    return text_format(arena, "%d/%d/%d", row->ac, row->ac_touch, row->ac_flat);
}

const char *tracker_saves_text(Arena *arena, const TrackerRow *row)
{
    return text_format(arena, "%+d/%+d/%+d", row->saves[0], row->saves[1], row->saves[2]);
}

const char *tracker_states_text(Arena *arena, const TrackerRow *row)
{
    Buffer state = {.arena = arena};
    buffer_add(&state, row->in_back_row ? "back row" : "");
    for (size_t i = 0; i < row->states.count; i++) {
        buffer_separate(&state, ", ");
        buffer_add(&state, row->states.items[i]);
    }
    return buffer_text(&state);
}

bool tracker_is_spread_out(const Tracker *tracker)
{
    int least = INT32_MAX;
    int most = INT32_MIN;
    for (size_t i = 0; i < tracker->rows.count; i++) {
        const TrackerRow *row = &tracker->rows.items[i];
        if (!row->is_out) {
            least = min_int(least, row->position);
            most = max_int(most, row->position);
        }
    }
    return least < most && most - least > REACH_FT;
}

static void add_row(Document *document, Block *table, const TrackerRow *row, bool has_turn,
                    bool shows_position)
{
    Arena *arena = document->arena;
    Tone tone = row->is_out ? TONE_DIM : TONE_PLAIN;
    table_add_row(document, table);
    table_add_cell(document, table,
                   text_format(arena, "%s%d", has_turn ? "▶ " : "", row->initiative),
                   has_turn ? TONE_STRONG : tone);
    table_add_cell(document, table, row->name, has_turn ? TONE_STRONG : tone);
    table_add_cell(document, table, chart_gauge(arena, row->hp, row->max_hp, GAUGE_WIDTH),
                   chart_gauge_tone(row->hp, row->max_hp));
    table_add_cell(document, table, tracker_hp_text(arena, row), tone);
    table_add_cell(document, table, tracker_ac_text(arena, row), tone);
    table_add_cell(document, table, text_format(arena, "%d", row->cmd), tone);
    table_add_cell(document, table, tracker_saves_text(arena, row), tone);
    if (shows_position) {
        table_add_cell(document, table, text_format(arena, "%d", row->position), tone);
    }
    table_add_cell(document, table, tracker_states_text(arena, row), tone);
}

void view_tracker(const Tracker *tracker, Document *document)
{
    /* A numeric column is never squeezed. */
    static const Column columns[] = {{"Init", true, 0}, {"Name", false, 0},   {"", true, 0},
                                     {"hp", true, 0},   {"AC/T/FF", true, 0}, {"CMD", true, 0},
                                     {"Saves", true, 0}};
    Arena *arena = document->arena;
    Block *title = document_add(document, BLOCK_TITLE, tracker_round_text(arena, tracker));
    block_add(document, title, text_format(arena, "fight %" PRId64, tracker->id), TONE_DIM);
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    bool shows_position = tracker_is_spread_out(tracker);
    if (shows_position) {
        shape_add_column(arena, table->shape, "Ft", true);
    }
    shape_add_column(arena, table->shape, "", false);

    for (size_t i = 0; i < tracker->rows.count; i++) {
        add_row(document, table, &tracker->rows.items[i], i == tracker->turn, shows_position);
    }
    for (size_t i = 0; i < tracker->shots.count; i++) {
        document_add(document, BLOCK_LINE, tracker->shots.items[i]);
    }
    if (tracker_outcome(tracker)) {
        document_add_toned(document, BLOCK_PROSE,
                           text_format(arena, "%s.", tracker_outcome(tracker)), TONE_STRONG);
    }
}

void view_fight_log(const Tracker *tracker, Document *document)
{
    const LogLine *lines = tracker->log.items;
    if (tracker->log.count == 0) {
        document_add(document, BLOCK_LINE, "Nothing has happened yet.");
    }
    for (size_t end = tracker->log.count; end > 0;) {
        size_t first = end - 1;
        while (first > 0 && lines[first - 1].round == lines[first].round) {
            first--;
        }
        document_add(document, BLOCK_HEADING, round_text(document->arena, lines[first].round));
        for (size_t i = first; i < end; i++) {
            document_add(document, BLOCK_LINE, tracker_sentence(document->arena, lines[i].text));
        }
        end = first;
    }
}

/* Adds to `*line`, which it begins if that is NULL. Nothing is added for an empty value. */
static void add_entry(Document *document, Block **line, const char *label, const char *value)
{
    if (text_is_empty(value)) {
        return;
    }
    if (*line) {
        block_add(document, *line, "; ", TONE_PLAIN);
    } else {
        *line = document_add(document, BLOCK_LINE, NULL);
    }
    block_add(document, *line, text_format(document->arena, "%s ", label), TONE_STRONG);
    block_add(document, *line, value, TONE_PLAIN);
}

/* An ability, with the uses from each of its sources: "Sleep 4/5 + 1/1". */
static const char *ability_text(Arena *arena, PowerRows rows, const AbilityRule *ability)
{
    Buffer supply = {.arena = arena};
    for (size_t i = 0; i < rows.count; i++) {
        const char *left = power_row_supply(arena, &rows.items[i]);
        if (rows.items[i].power.ability == ability && *left) {
            buffer_add(&supply, supply.length > 0 ? " + " : " ");
            buffer_add(&supply, left);
        }
    }
    return text_format(arena, "%s%s", ability->name, buffer_text(&supply));
}

/* Without those that everybody has. */
static const char *powers_text(Arena *arena, PowerRows rows)
{
    TextList texts = {0};
    for (size_t i = 0; i < rows.count; i++) {
        const AbilityRule *ability = rows.items[i].power.ability;
        const char *text = ability_text(arena, rows, ability);
        if (!ability->basic && !text_list_has(texts, text)) {
            LIST_PUSH(arena, &texts, text);
        }
    }
    return text_join(arena, texts, ", ");
}

bool view_fighter(Work *work, const Character *character, Document *document)
{
    static const struct {
        const char *label;
        FieldId field;
        bool begins_line;
    } entries[] = {{"Melee", F_MELEE_LINE, true}, {"Ranged", F_RANGED_LINE, true},
                   {"Speed", F_SPEED, true},      {"CMB", F_CMB, false},
                   {"DR", F_DR, false},           {"Immune", F_IMMUNE, false},
                   {"Resist", F_RESIST, false},   {"SR", F_SR, false}};
    Arena *arena = document->arena;
    const Record *record = character->record;
    PowerRows powers;
    if (!power_rows_load(work, character, &powers)) {
        return false;
    }
    Block *line = NULL;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        line = entries[i].begins_line ? NULL : line;
        add_entry(document, &line, entries[i].label,
                  record_format(arena, record, entries[i].field));
    }
    add_entry(document, &line, "Abilities", powers_text(arena, powers));
    add_entry(document, &line, "Special", record_text(record, F_SPECIAL));
    return true;
}
