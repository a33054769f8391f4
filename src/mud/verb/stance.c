/* Choosing how to fight. */
#include "mud/verb/verbs.h"

static bool list_stances(Turn *turn)
{
    Document *text = &turn->player->reply.text;
    TableShape *shape = ARENA_NEW(text->arena, TableShape);
    shape_add_column(text->arena, shape, "", false);
    shape_add_column(text->arena, shape, "", false);
    Block *table = document_add_table(text, shape);
    Query row = query_begin(turn->work,
                            "SELECT name, ifnull(short_desc, ''),"
                            " id IS (SELECT stance_id FROM character WHERE id = ?1)"
                            " FROM stance WHERE kind <> 'natural' ORDER BY kind = 'martial', id",
                            ARG_ID(turn->self->id));
    while (query_next(&row)) {
        bool is_own = query_int(&row, 2);
        table_add_row(text, table);
        table_add_cell(
            text, table,
            text_format(text->arena, "%s%s", query_text(&row, 0), is_own ? " (chosen)" : ""),
            is_own ? TONE_GOOD : TONE_STRONG);
        table_add_cell(text, table, text_copy(text->arena, query_text(&row, 1)), TONE_PLAIN);
    }
    tell_player(turn->player, TONE_DIM,
                "`stance NAME` takes one. A martial stance needs empty hands.");
    return query_end(&row);
}

static bool take_stance(Turn *turn)
{
    Query row = query_begin(
        turn->work,
        "SELECT name, kind = 'martial' AND EXISTS (SELECT 1 FROM item WHERE holder_id = ?2"
        " AND slot_id = (SELECT id FROM equip_slot WHERE name = 'main_hand'))"
        " FROM stance WHERE kind <> 'natural' AND instr(fold(name), fold(?1)) = 1"
        " ORDER BY length(name), id LIMIT 1",
        ARGS(value_text(turn->words), value_number(turn->self->id)));
    const char *name = query_next(&row) ? query_text(&row, 0) : NULL;
    bool is_hampered = name && query_int(&row, 1);
    if (!query_end(&row) ||
        (!name && !REFUSE(turn, "there is no such stance; `stance` lists them")) ||
        !mud_set(turn->mud, KIND_CHARACTER, turn->self->id, F_STANCE, name)) {
        return false;
    }
    turn_tell(turn, "$n {settle|settles} into the $t stance.", name, NULL);
    if (is_hampered) {
        tell_player(turn->player, TONE_NOTICE,
                    "It needs empty hands: `remove` the weapon to use it.");
    }
    return true;
}

bool verb_stance(Turn *turn)
{
    if (!turn->mud->lore.rules->is_cinematic) {
        return REFUSE(turn, "stances count only in the cinematic style");
    }
    return *turn->words ? take_stance(turn) : list_stances(turn);
}
