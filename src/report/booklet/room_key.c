#include "report/booklet/room_key.h"

#include "model/field_value.h"
#include "model/tally.h"
#include "model/world/exit.h"
#include "model/world/item.h"
#include "report/view/encounter_view.h"
#include "report/view/record_view.h"
#include "report/view/stat_block.h"
#include "rules/measure.h"

#include <inttypes.h>

static void add_part(Buffer *text, const char *separator, const char *part)
{
    if (!text_is_empty(part)) {
        buffer_separate(text, separator);
        buffer_add(text, part);
    }
}

/* A line of a list, under the room's latest label. */
static void add_entry(Document *document, const char *subject, const char *rest)
{
    Block *line = document_add(document, BLOCK_LINE, NULL);
    line->style = "entry";
    block_add(document, line, subject, TONE_STRONG);
    block_add(document, line, rest, TONE_PLAIN);
}

static Block *add_label(Document *document, const char *label)
{
    Block *block = document_add(document, BLOCK_SUBHEADING, label);
    block->style = "label";
    return block;
}

static const char *in_brackets(Arena *arena, const char *remark)
{
    return text_is_empty(remark) ? "" : text_format(arena, " (%s)", remark);
}

static void add_heading(const KeyedRoom *keyed, Document *document)
{
    static const FieldId flags[] = {F_OUTDOORS, F_DARK, F_DIFFICULT, F_UNSTABLE};
    Buffer traits = {.arena = document->arena};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        add_part(&traits, ", ", record_flag(keyed->location, flags[i]) ? fields[flags[i]].key : "");
    }
    add_part(&traits, ", ", record_text(keyed->location, F_ALIGNMENT));
    Block *heading = document_add(document, BLOCK_HEADING, room_label(traits.arena, keyed->room));
    if (traits.length > 0) {
        block_add(document, heading, text_format(traits.arena, " (%s)", traits.bytes), TONE_DIM);
    }
}

static const Exit *exit_on_map(const Graph *graph, const Room *room, int64_t id)
{
    int index = room->first_exit;
    while (graph->exits[index].id != id) {
        index++;
    }
    return &graph->exits[index];
}

static void add_exit(const Graph *graph, const Exit *exit, const Record *record, Document *document)
{
    Arena *arena = document->arena;
    Buffer features = {.arena = arena};
    add_part(&features, ", ", exit_features(arena, record));
    if (record_flag(record, F_HIDDEN) && record_has(record, F_HIDDEN_DC)) {
        buffer_format(&features, ", DC %d to find", record_int(record, F_HIDDEN_DC));
    }
    if (record_has(record, F_TRAP) && !text_equal(record_text(record, F_TRAP_STATE), "set")) {
        buffer_format(&features, ", the trap is %s", record_text(record, F_TRAP_STATE));
    }
    add_part(&features, ", ", marks_have(exit->marks, MARK_ONE_WAY) ? "one way" : "");
    Buffer rest = {.arena = arena};
    buffer_format(&rest, " to %s.", exit_destination(arena, graph, exit));
    add_part(&rest, " ", record_text(record, F_SHORT_DESC));
    buffer_add(&rest, in_brackets(arena, features.bytes));
    add_entry(document, text_capitalize(arena, exit->direction), buffer_text(&rest));
}

static void add_exits(const Graph *graph, const KeyedRoom *keyed, Document *document)
{
    if (keyed->exits.count > 0) {
        add_label(document, "Exits");
    }
    for (size_t i = 0; i < keyed->exits.count; i++) {
        const Record *record = keyed->exits.items[i];
        add_exit(graph, exit_on_map(graph, keyed->room, record->id), record, document);
    }
}

static const char *item_in_short(Arena *arena, const Record *item)
{
    return name_with_count(arena, item_title(arena, item), record_int(item, F_QUANTITY));
}

static void add_npc(const Character *npc, Document *document)
{
    Arena *arena = document->arena;
    const Record *record = npc->record;
    Buffer carried = {.arena = arena};
    for (size_t i = 0; i < npc->items.count; i++) {
        if (!record_has(npc->items.items[i], F_SLOT)) {
            add_part(&carried, "; ", item_in_short(arena, npc->items.items[i]));
        }
    }
    Buffer rest = {.arena = arena};
    if (record_has(record, F_CR)) {
        buffer_format(&rest, " CR %s,", record_format(arena, record, F_CR));
    }
    buffer_format(&rest, " hp %s, AC %d.", view_hit_points(arena, record),
                  record_int(record, F_AC));
    if (carried.length > 0) {
        buffer_format(&rest, " Carries %s.", carried.bytes);
    }
    add_entry(document, record_name(record), buffer_text(&rest));
}

static bool add_group_label(Work *work, RatingScale scale, Value group, Document *document)
{
    if (group.type == VALUE_NULL) {
        add_label(document, "People");
        return true;
    }
    int64_t xp = 0;
    bool ok = encounter_xp(work, group.number, &xp);
    EncounterRating rating = encounter_rate(scale, xp);
    Block *label =
        add_label(document, text_format(work->arena, "Group %" PRId64 ": ", group.number));
    block_add(document, label, view_rating(work->arena, rating), tone_of_word(rating.difficulty));
    return ok;
}

static bool add_npcs(Work *work, RatingScale scale, const KeyedRoom *keyed, Document *document)
{
    bool ok = true;
    for (size_t i = 0; ok && i < keyed->npcs.count; i++) {
        Value group = keyed->npcs.items[i]->record->values[F_GROUP];
        if (i == 0 || !value_equal(group, keyed->npcs.items[i - 1]->record->values[F_GROUP])) {
            ok = add_group_label(work, scale, group, document);
        }
        add_npc(keyed->npcs.items[i], document);
    }
    return ok;
}

/* "Name (facts): its descriptions" */
static void add_described(const char *name, const char *facts, const Record *record,
                          Document *document)
{
    static const FieldId texts[] = {F_SHORT_DESC, F_LONG_DESC, F_INFO_TEXT, F_NOTES};
    Arena *arena = document->arena;
    Buffer prose = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (record_has(record, texts[i])) {
            bool is_secret = texts[i] == F_INFO_TEXT || texts[i] == F_NOTES;
            buffer_format(&prose, "%s %s%s", prose.length ? "" : ":", is_secret ? "GM: " : "",
                          record_text(record, texts[i]));
        }
    }
    add_entry(document, name,
              text_format(arena, "%s%s", in_brackets(arena, facts), buffer_text(&prose)));
}

static void add_item(const Record *item, Document *document)
{
    Arena *arena = document->arena;
    Buffer facts = {.arena = arena};
    add_part(&facts, ", ", record_flag(item, F_HIDDEN) ? "hidden" : "");
    add_part(&facts, ", ", record_flag(item, F_IDENTIFIED) ? "" : "unidentified");
    add_part(&facts, ", ", record_has(item, F_CONTAINER) ? item_place_label(arena, item) : "");
    add_part(&facts, ", ", item_value_cp(item) ? money_format(arena, item_value_cp(item)) : "");
    add_described(item_in_short(arena, item), facts.bytes, item, document);
}

static void add_cue(const Record *cue, Document *document)
{
    static const FieldId shown[] = {F_OCCASION, F_CUE_CHARACTER, F_TOPIC,  F_CUE_ITEM,
                                    F_CUE_TIME, F_NEEDS,         F_UNLESS, F_GIVES};
    Arena *arena = document->arena;
    Buffer facts = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        if (record_has(cue, shown[i])) {
            add_part(&facts, "; ",
                     text_format(arena, "%s: %s", text_lower(arena, fields[shown[i]].label),
                                 record_format(arena, cue, shown[i])));
        }
    }
    add_described(record_name(cue), facts.bytes, cue, document);
}

static void add_list(const char *label, RecordList records,
                     void (*add)(const Record *record, Document *document), Document *document)
{
    if (records.count > 0) {
        add_label(document, label);
    }
    for (size_t i = 0; i < records.count; i++) {
        add(records.items[i], document);
    }
}

bool room_key_add(Work *work, const Booklet *booklet, const KeyedRoom *keyed, Document *document)
{
    document_open(document, "room");
    add_heading(keyed, document);
    view_prose(keyed->location, document);
    bool ok = add_npcs(work, booklet->scale, keyed, document);
    add_list("Things", keyed->items, add_item, document);
    add_list("Cues", keyed->cues, add_cue, document);
    add_exits(&booklet->graph, keyed, document);
    document_close(document);
    return ok;
}
