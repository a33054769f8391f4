#include "model/world/tracker.h"

#include "rules/fight/attitude.h"
#include "rules/fight/condition.h"
#include "rules/time/calendar.h"

enum {
    LONG_ROUNDS = 100 /* from here on, what is left is told in minutes or hours */
};

static const char *time_left(Arena *arena, int rounds)
{
    if (rounds < LONG_ROUNDS) {
        return text_format(arena, " (%d)", max_int(1, rounds));
    }
    int minutes = rounds / ROUNDS_PER_MINUTE;
    return minutes < 120 ? text_format(arena, " (%dm)", minutes)
                         : text_format(arena, " (%dh)", minutes / 60);
}

/* With the rounds that it has left, and how many times over it is borne. An ability that gives a
 * condition is told by that alone. */
static bool add_state(Work *work, TrackerRow *row, const char *name)
{
    Query query = query_begin(work,
                              "SELECT iif(count(rounds_left) = count(*), max(rounds_left), NULL),"
                              " max(stacks), max(e.condition) <> ?2 FROM character_effect e"
                              " LEFT JOIN ability a ON a.id = e.ability_id"
                              " WHERE character_id = ?1 AND ?2 IN (e.condition, a.name)",
                              ARGS(value_number(row->id), value_text(name)));
    Buffer text = {.arena = work->arena};
    buffer_add(&text, name);
    if (query_next(&query) && !query_int(&query, 2)) {
        if (query_int(&query, 1) > 1) {
            buffer_format(&text, " x%d", query_int(&query, 1));
        }
        if (query_value(&query, 0).type != VALUE_NULL) {
            buffer_add(&text, time_left(work->arena, query_int(&query, 0)));
        }
        LIST_PUSH(work->arena, &row->states, buffer_text(&text));
    }
    return query_end(&query);
}

static void add_bearing(Arena *arena, TrackerRow *row, bool is_martial)
{
    const char *const states[] = {
        row->is_out ? NULL : row->attitude.text,
        row->holds ? text_format(arena, "holds %s", row->holds) : NULL,
        row->held_by ? text_format(arena, "held by %s", row->held_by) : NULL,
        row->is_disarmed ? "disarmed" : NULL,
        is_martial && !row->is_out ? row->stance : NULL,
    };
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        if (states[i]) {
            LIST_PUSH(arena, &row->states, states[i]);
        }
    }
}

/* Returns whether its stance is a martial one. */
static bool read_bearing(Query *query, int first, TrackerRow *row)
{
    row->holds = query_text(query, first);
    row->held_by = query_text(query, first + 1);
    row->is_disarmed = query_int(query, first + 2);
    row->attitude = query_value(query, first + 3);
    if (row->attitude.type != VALUE_NULL) {
        row->attitude.text = mood_names[mood_of((int)row->attitude.number)];
    }
    row->stance = query_text(query, first + 4);
    return query_int(query, first + 5);
}

static bool add_states(Work *work, TrackerRow *row, const char *awaits)
{
    Arena *arena = work->arena;
    bool ok = true;
    if (row->waiting) {
        LIST_PUSH(arena, &row->states,
                  awaits ? text_format(arena, "%s: %s", row->waiting, awaits) : row->waiting);
    }
    for (size_t i = 0; ok && i < row->conditions.count; i++) {
        ok = add_state(work, row, row->conditions.items[i]);
    }
    for (size_t i = 0; ok && i < row->effects.count; i++) {
        ok = add_state(work, row, row->effects.items[i]);
    }
    if (row->nonlethal > 0) {
        LIST_PUSH(arena, &row->states, text_format(arena, "%d nonlethal", row->nonlethal));
    }
    return ok;
}

static void read_conditions(Arena *arena, TrackerRow *row, const char *text, bool flat_footed)
{
    Conditions conditions = conditions_read(arena, text);
    row->is_out = (conditions_in_effect(conditions) & OUT_OF_THE_FIGHT) != 0;
    row->is_dead = (conditions & IS_(DEAD)) != 0;
    if (flat_footed && !row->is_out) {
        conditions |= IS_(FLAT_FOOTED);
    }
    row->conditions = text_split(arena, conditions_format(arena, conditions), ";");
}

static TrackerRow read_row(Query *query)
{
    TrackerRow row = {.id = query_number(query, 0),
                      .name = query_text(query, 1),
                      .is_pc = query_int(query, 2),
                      .is_foe = query_int(query, 3),
                      .in_back_row = query_int(query, 4),
                      .waiting = query_text(query, 5),
                      .aim = query_number(query, 6),
                      .effects = text_split(query->work->arena, query_text(query, 7), ";")};
    read_conditions(query->work->arena, &row, query_text(query, 8), query_int(query, 9));
    int *const numbers[] = {&row.initiative,   &row.position,  &row.hp,       &row.max_hp,
                            &row.temporary_hp, &row.nonlethal, &row.ac,       &row.ac_touch,
                            &row.ac_flat,      &row.cmd,       &row.saves[0], &row.saves[1],
                            &row.saves[2]};
    for (int i = 0; i < (int)COUNT_OF(numbers); i++) {
        *numbers[i] = query_int(query, 12 + i);
    }
    return row;
}

static bool load_rows(Work *work, Tracker *tracker, int64_t turn)
{
    Query query = query_begin(
        work,
        "SELECT c.id, c.name, pc, f.side = 'foes', battle_row = 'back', waiting,"
        " (SELECT character_id FROM fighter WHERE character_id = f.aim_id AND life = f.aim_life),"
        " effects, conditions, flat_footed, awaits, place,"
        " f.initiative, position, hp, max_hp, temp_hp, nonlethal, ac, ac_touch, ac_flat, cmd,"
        " fort, ref, will, (SELECT name FROM character WHERE id = f.holds_id),"
        " (SELECT name FROM character WHERE id = (SELECT character_id FROM fighter"
        "  WHERE fight_id = ?1 AND holds_id = c.id)),"
        " dropped NOT NULL, f.attitude, s.name, s.kind = 'martial'"
        " FROM fighter f JOIN character c ON c.id = character_id"
        " LEFT JOIN stance s ON s.id = f.stance_id WHERE fight_id = ?1 ORDER BY place",
        ARG_ID(tracker->id));
    bool ok = true;
    while (ok && query_next(&query)) {
        TrackerRow row = read_row(&query);
        add_bearing(work->arena, &row, read_bearing(&query, 25, &row));
        ok = add_states(work, &row, query_text(&query, 10));
        LIST_PUSH(work->arena, &tracker->rows, row);
        tracker->turn += query_number(&query, 11) < turn;
    }
    /* Whoever had the turn may have been deleted since. */
    tracker->turn -= tracker->turn > 0 && tracker->turn == tracker->rows.count;
    return query_end(&query) && ok;
}

static bool load_shots(Work *work, Tracker *tracker)
{
    Query query = query_begin(
        work,
        "SELECT format('%s is %d ft. from %s', a.name, abs(s.position - f.position), c.name)"
        " FROM fight_shot s JOIN ability a ON a.id = ability_id"
        " JOIN fighter f ON f.character_id = target_id JOIN character c ON c.id = target_id"
        " WHERE fight_id = ?1 ORDER BY s.id",
        ARG_ID(tracker->id));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, &tracker->shots, query_text(&query, 0));
    }
    return query_end(&query);
}

static bool load_log(Work *work, Tracker *tracker, int lines)
{
    Query query = query_begin(work,
                              "SELECT * FROM (SELECT id, round, text, character_id, hp_change"
                              " FROM fight_log WHERE fight_id = ?1 ORDER BY id DESC LIMIT ?2)"
                              " ORDER BY id",
                              ARGS(value_number(tracker->id), value_number(lines)));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, &tracker->log,
                  (LogLine){query_number(&query, 0), query_int(&query, 1), query_text(&query, 2),
                            query_number(&query, 3), query_int(&query, 4)});
    }
    return query_end(&query);
}

bool tracker_load(Work *work, int64_t fight, int log_lines, Tracker *tracker)
{
    *tracker = (Tracker){.id = fight};
    int64_t turn = 0;
    Query query = query_begin(
        work, "SELECT encounter_group, round, turn, automatic, cinematic FROM fight WHERE id = ?1",
        ARG_ID(fight));
    if (query_next(&query)) {
        tracker->group = query_value(&query, 0);
        tracker->round = query_int(&query, 1);
        turn = query_number(&query, 2);
        tracker->is_automatic = query_int(&query, 3);
        tracker->is_cinematic = query_int(&query, 4);
    }
    return query_end(&query) && load_rows(work, tracker, turn) && load_shots(work, tracker) &&
           load_log(work, tracker, log_lines);
}

const char *tracker_outcome(const Tracker *tracker)
{
    bool stands[2] = {false, false};
    for (size_t i = 0; i < tracker->rows.count; i++) {
        stands[tracker->rows.items[i].is_foe] |= !tracker->rows.items[i].is_out;
    }
    if (stands[false] && stands[true]) {
        return NULL;
    }
    return stands[false] ? "The party has won" : "The party has fallen";
}
