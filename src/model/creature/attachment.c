#include "model/creature/attachment.h"

static Attachment read_attachment(Query *row)
{
    int condition = text_index(condition_names, text_or(query_text(row, 1), ""));
    bool is_endless = query_value(row, 7).type == VALUE_NULL;
    Attachment attachment = {
        .ability = ability_with_id(row->work->rules, query_number(row, 0)),
        .condition = condition < 0 ? CONDITION_NONE : (Condition)condition,
        .stacks = query_int(row, 2),
        .growth = query_int(row, 3),
        .harm = (Harm)max_int(0, text_index(harm_names, query_text(row, 5))),
        .dc = query_int(row, 6),
        .ends = is_endless ? ENDLESS : query_int(row, 7),
        .anchor = query_number(row, 8),
    };
    dice_parse(query_text(row, 4), &attachment.damage);
    return attachment;
}

bool attachments_load(Work *work, int64_t character, AttachmentList *attachments)
{
    *attachments = (AttachmentList){0};
    Query query = query_begin(work,
                              "SELECT ability_id, condition, stacks, growth, damage, energy, dc,"
                              " rounds_left, anchor_id FROM character_effect"
                              " WHERE character_id = ?1 ORDER BY id LIMIT ?2",
                              ARGS(value_number(character), value_number(ATTACHMENTS_MAX)));
    while (query_next(&query)) {
        Attachment attachment = read_attachment(&query);
        if (attachment.ability || attachment.condition != CONDITION_NONE) {
            LIST_PUSH(work->arena, attachments, attachment);
        }
    }
    return query_end(&query);
}

bool attachments_equal(AttachmentList these, AttachmentList those)
{
    bool same = these.count == those.count;
    for (size_t i = 0; same && i < these.count; i++) {
        const Attachment *a = &these.items[i];
        const Attachment *b = &those.items[i];
        same = a->ability == b->ability && a->condition == b->condition && a->stacks == b->stacks &&
               a->growth == b->growth && dice_mean(a->damage) == dice_mean(b->damage) &&
               a->harm == b->harm && a->dc == b->dc && a->ends == b->ends && a->anchor == b->anchor;
    }
    return same;
}

static bool insert(Work *work, int64_t character, const Attachment *it)
{
    const char *damage = dice_given(it->damage) ? dice_format(work->arena, it->damage) : NULL;
    return db_run(
        work,
        "INSERT INTO character_effect (character_id, ability_id, condition, stacks,"
        " growth, damage, energy, dc, rounds_left, anchor_id)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
        ARGS(value_number(character), value_reference(it->ability ? it->ability->id : 0, NULL),
             value_text(condition_names[it->condition]), value_number(it->stacks),
             value_number(it->growth), value_text(damage), value_text(harm_names[it->harm]),
             value_number(it->dc), it->ends == ENDLESS ? value_null() : value_number(it->ends),
             value_reference(it->anchor, NULL)));
}

bool attachments_save(Work *work, int64_t character, AttachmentList attachments)
{
    AttachmentList stored;
    if (!attachments_load(work, character, &stored)) {
        return false;
    }
    if (attachments_equal(stored, attachments)) {
        return true;
    }
    bool ok =
        db_run(work, "DELETE FROM character_effect WHERE character_id = ?1", ARG_ID(character));
    for (size_t i = 0; ok && i < attachments.count; i++) {
        ok = insert(work, character, &attachments.items[i]);
    }
    return ok;
}
