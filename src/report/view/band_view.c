#include "report/view/band_view.h"

#include "model/field_value.h"
#include "model/store.h"
#include "report/view/encounter_view.h"
#include "report/view/stat_block.h"
#include "rules/rating.h"

const char *view_band_names(Arena *arena, const Band *band)
{
    Buffer names = {.arena = arena};
    for (int i = 0; i < band->kinds; i++) {
        buffer_separate(&names, i == band->kinds - 1 ? " and " : ", ");
        if (band->members[i].count > 1) {
            buffer_format(&names, "%d ", band->members[i].count);
        }
        buffer_add(&names, band->members[i].monster->name);
    }
    return buffer_text(&names);
}

static void add_member(Document *document, Block *table, BandMember member, const Record *monster)
{
    Arena *arena = document->arena;
    const char *cells[] = {
        text_thousands(arena, member.count),
        record_name(monster),
        record_format(arena, monster, F_CR),
        text_thousands(arena, member.count * member.monster->xp),
        record_format(arena, monster, F_MAX_HP),
        record_format(arena, monster, F_AC),
        view_identity(arena, monster),
    };
    table_add_cells(document, table, cells, TONE_PLAIN);
    table_link_row(table, (RecordLink){KIND_MONSTER, monster->id});

    const char *attack = text_or(record_text(monster, F_MELEE), record_text(monster, F_RANGED));
    if (attack) {
        table_add_detail(document, table, attack);
    }
}

bool view_band(Work *work, const Band *band, EncounterRating rating, Document *document)
{
    static const Column columns[] = {{"Count", true, 0}, {"Monster", false, 0}, {"CR", true, 0},
                                     {"XP", true, 0},    {"hp", true, 0},       {"AC", true, 0},
                                     {"Is a", false, 0}};
    Arena *arena = document->arena;
    Block *heading = document_add(document, BLOCK_HEADING, NULL);
    block_add(document, heading,
              text_format(arena, "%s: ", text_capitalize(arena, band_shape(band))), TONE_PLAIN);
    block_add(document, heading, view_rating(arena, rating), tone_of_word(rating.difficulty));
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    for (int i = 0; i < band->kinds; i++) {
        Record *monster = NULL;
        if (!store_load(work, KIND_MONSTER, band->members[i].monster->id, &monster)) {
            return false;
        }
        add_member(document, table, band->members[i], monster);
    }
    return true;
}

json_t *json_of_band(Arena *arena, const Band *band, EncounterRating rating)
{
    json_t *members = json_array();
    for (int i = 0; i < band->kinds; i++) {
        const Candidate *monster = band->members[i].monster;
        json_t *member = json_object();
        json_object_set_new(member, "id", json_integer(monster->id));
        json_object_set_new(member, "name", json_of_text(arena, monster->name));
        json_object_set_new(member, "count", json_integer(band->members[i].count));
        json_object_set_new(member, "cr", json_string(rating_format(arena, monster->cr)));
        json_object_set_new(member, "xp_award", json_integer(monster->xp));
        json_array_append_new(members, member);
    }
    json_t *json = json_object();
    json_object_set_new(json, "xp", json_integer(rating.xp));
    json_object_set_new(json, "cr", json_string(rating_format(arena, rating.cr)));
    json_object_set_new(json, "difficulty", json_of_text(arena, rating.difficulty));
    json_object_set_new(json, "shape", json_string(band_shape(band)));
    json_object_set_new(json, "members", members);
    return json;
}
