#include "mud/turn/passage.h"

#include "base/scan.h"
#include "model/tally.h"

enum {
    USUAL_DC = 20 /* of a lock, a hidden way or a trap that gives none */
};

static Passage read_passage(Query *row)
{
    return (Passage){
        .id = query_number(row, 0),
        .direction = query_number(row, 1),
        .destination = query_number(row, 2),
        .short_desc = query_text(row, 3),
        .minutes = query_int(row, 4),
        .has_door = query_int(row, 5),
        .is_open = query_int(row, 6),
        .is_locked = query_int(row, 7),
        .key = query_number(row, 8),
        .lock_dc = query_int(row, 9),
        .is_hidden = query_int(row, 10),
        .hidden_dc = query_int(row, 11),
        .ward = query_text(row, 12),
        .is_trapped = query_int(row, 13),
        .trap_is_found = query_int(row, 14),
        .trap_dc = query_int(row, 15),
        .opening = query_text(row, 16),
    };
}

bool passages_from(Mud *mud, int64_t room, bool with_hidden, Passages *passages)
{
    *passages = (Passages){0};
    Query row = query_begin(
        &mud->work,
        "SELECT m.id, direction_id, destination_id, short_desc, minutes, door, open, locked,"
        " key_id, ifnull(lock_dc, ?3), hidden, ifnull(hidden_dc, ?3), ward,"
        " trap NOT NULL AND trap_state <> 'spent', trap_state = 'found', ifnull(trap_dc, ?3),"
        " opening FROM map m JOIN direction d ON d.id = direction_id"
        " WHERE location_id = ?1 AND (?2 OR NOT hidden) ORDER BY sort_order NULLS LAST",
        ARGS(value_number(room), value_number(with_hidden), value_number(USUAL_DC)));
    while (query_next(&row)) {
        LIST_PUSH(mud->work.arena, passages, read_passage(&row));
    }
    return query_end(&row);
}

const char *passage_remarks(Arena *arena, const Passage *passage)
{
    const char *const remarks[] = {
        passage->is_hidden ? "hidden" : NULL, passage_is_shut(passage) ? "closed" : NULL,
        passage->is_trapped && passage->trap_is_found ? "trapped" : NULL};
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(remarks); i++) {
        if (remarks[i]) {
            buffer_separate(&text, ", ");
            buffer_add(&text, remarks[i]);
        }
    }
    return text.bytes ? text_format(arena, " (%s)", text.bytes) : "";
}

bool passage_toward(const Turn *turn, const Way *way, Passage *passage)
{
    Passages exits;
    if (!passages_from(turn->mud, turn->place.id, turn->player->is_gm, &exits)) {
        return false;
    }
    for (size_t i = 0; way && i < exits.count; i++) {
        if (exits.items[i].direction == way->id) {
            *passage = exits.items[i];
            return true;
        }
    }
    return REFUSE(turn, "you cannot go that way");
}

static const Way *way_among(const Turn *turn)
{
    TextList words = text_split(turn->arena, turn->words, " ");
    for (size_t i = 0; i < words.count; i++) {
        const Way *way = way_named(turn->mud, words.items[i]);
        if (way) {
            return way;
        }
    }
    return NULL;
}

bool passage_meant(Turn *turn, bool (*suits)(const Passage *), const char *none, Passage *passage)
{
    const Way *way = way_among(turn);
    Passages exits;
    TextList choices = {0};
    if (!passages_from(turn->mud, turn->place.id, turn->player->is_gm, &exits)) {
        return false;
    }
    for (size_t i = 0; i < exits.count; i++) {
        if (suits(&exits.items[i]) && (!way || exits.items[i].direction == way->id)) {
            *passage = exits.items[i];
            LIST_PUSH(turn->arena, &choices, mud_way(turn->mud, passage->direction)->name);
        }
    }
    if (choices.count > 1) {
        return REFUSE(turn, "which way: %s?", words_joined(turn->arena, choices, " or "));
    }
    return choices.count == 1 || REFUSE(turn, "%s%s", none, way ? " that way" : " here");
}

/* A part of a ward is a whole alignment, one side of one, a type, a subtype or a race. */
bool passage_bars(Mud *mud, const Passage *passage, const Being *being, bool *bars)
{
    Arena *arena = mud->work.arena;
    Value nature = value_null();
    *bars = false;
    if (passage->ward &&
        !db_value(
            &mud->work,
            "SELECT format('%s; %s; %s; %s; %s; %s', a.name, a.long_name,"
            " replace(a.long_name, ' ', '; '), t.name, r.name, c.subtypes) FROM character c"
            " LEFT JOIN alignment a ON a.id = c.alignment_id LEFT JOIN race r ON r.id = race_id"
            " LEFT JOIN creature_type t ON t.id = c.type_id WHERE c.id = ?1",
            ARG_ID(being->id), &nature)) {
        return false;
    }
    TextList barred = text_split(arena, passage->ward, ";");
    TextList natures = text_split(arena, nature.text, ";");
    for (size_t i = 0; i < barred.count; i++) {
        for (size_t j = 0; j < natures.count; j++) {
            *bars |= text_equal_nocase(barred.items[i], natures.items[j]) ||
                     text_equal_nocase(barred.items[i], text_plural(arena, natures.items[j]));
        }
    }
    return true;
}

static const char *origin_of(Arena *arena, const Way *way)
{
    static const char *const words[][2] = {
        {"up", "above"}, {"down", "below"}, {"in", "inside"}, {"out", "outside"}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_equal(way->key, words[i][0])) {
            return text_format(arena, " from %s", words[i][1]);
        }
    }
    return text_format(arena, " from the %s", way->name);
}

bool passage_tell(Mud *mud, const Place *place, const Being *mover, int64_t other, bool arrives)
{
    Arena *arena = mud->work.arena;
    int64_t direction = 0;
    if (!db_number(&mud->work,
                   "SELECT direction_id FROM map"
                   " WHERE location_id = ?1 AND +destination_id = ?2 AND NOT hidden",
                   ARGS(value_number(place->id), value_number(other)), &direction)) {
        return false;
    }
    const Way *way = mud_way(mud, direction);
    const char *course = "";
    if (direction) {
        course = arrives ? origin_of(arena, way) : text_format(arena, " %s", way->name);
    }
    tell_place(place, (Telling){arrives ? "$n {arrive|arrives}$t." : "$n {leave|leaves}$t.", mover,
                                .thing = course, .spares_actor = true});
    return true;
}
