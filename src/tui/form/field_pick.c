#include "tui/form/field_pick.h"

#include "model/world/item.h"
#include "tui/adding.h"
#include "tui/form/checklist.h"
#include "tui/form/placing.h"
#include "tui/widget/record_picker.h"

/* The kind whose names a field lists, or KIND_COUNT. */
static KindId kind_ticked(FieldId field)
{
    switch (field) {
    case F_SLOTS:
        return KIND_SLOT;
    case F_CLASS_SKILLS:
        return KIND_SKILL;
    default:
        return KIND_COUNT;
    }
}

bool field_is_picked(FieldId field)
{
    FieldType type = fields[field].type;
    return !field_is(field, FIELD_READ_ONLY) &&
           (type == TYPE_REFERENCE || type == TYPE_CHOICE || kind_ticked(field) != KIND_COUNT);
}

const char *field_picked_words(Arena *arena, FieldId field, const char *text)
{
    bool is_key = fields[field].choices || field == F_SLOT || field == F_SLOTS;
    return is_key && text ? text_replace(arena, text, "_", " ") : text;
}

static void pick_several(Ui *ui, Draft *draft, FieldId field)
{
    Arena *arena = ui->work->arena;
    TextList ticked = text_split(arena, record_text(draft_record(draft), field), ";");
    if (checklist_run(ui, fields[field].label, kind_ticked(field), &ticked)) {
        draft_edit(ui, draft, field, text_join(arena, ticked, "; "));
    }
}

static const char *word_for_nothing(const Draft *draft, FieldId field)
{
    return draft->plan.planned.character && field_is(field, FIELD_DERIVED) ? "(automatic)"
                                                                           : "(none)";
}

static void pick_word(Ui *ui, Draft *draft, FieldId field, TextList words, const char *search)
{
    Arena *arena = ui->work->arena;
    ValueList options = {0};
    for (size_t i = 0; i < words.count; i++) {
        LIST_PUSH(arena, &options, value_text(field_picked_words(arena, field, words.items[i])));
    }
    if (!fields[field].initial) {
        LIST_PUSH(arena, &options,
                  (Value){.type = VALUE_NULL, .text = word_for_nothing(draft, field)});
    }
    Value chosen =
        value_text(field_picked_words(arena, field, record_text(draft_record(draft), field)));
    if (picker_choose(ui, fields[field].label, options, search, &chosen)) {
        draft_edit(ui, draft, field,
                   chosen.type == VALUE_NULL ? "" : text_replace(arena, chosen.text, " ", "_"));
    }
}

static RecordPicker picker_for(Arena *arena, const Draft *draft, FieldId field)
{
    Listing *listings = ARENA_ARRAY(arena, Listing, 2);
    listings[0] = listings[1] =
        (Listing){.kind = fields[field].target, .subject = draft->change.id};
    RecordPicker picker = {.title = fields[field].label,
                           .listings = listings,
                           .listing_count = 1,
                           .nothing = word_for_nothing(draft, field)};
    if (field == F_CONTAINER) {
        assignments_set(arena, &listings[0].filters, F_ITEM_TYPE, "container");
        listings[0].condition = "t.id <> ?1";
    } else if (field == F_KEY) {
        listings[0].condition = "t.id IN (SELECT rowid FROM item_name_search('key*'))";
        listings[1].condition = "t.id NOT IN (SELECT rowid FROM item_name_search('key*'))";
        picker.listing_count = 2;
        picker.title = "Key: choose an item, or type a name for a new one";
        picker.create = "new key";
    } else if (field == F_ZONE || field == F_GENDER) {
        picker.create = text_format(arena, "new %s", fields[field].key);
    }
    return picker;
}

/* What is made on the way is written at once, since the draft can only point at it. */
static bool create(Ui *ui, FieldId field, const char *name, int64_t *id)
{
    Arena *arena = ui->work->arena;
    Assignments others = {0};
    if (field == F_KEY) {
        assignments_set(arena, &others, F_ITEM_TYPE, "tool");
        assignments_set(arena, &others, F_COST, "0");
        assignments_set(arena, &others, F_WEIGHT, "0");
        if (!placing_ask_item(ui, text_format(arena, "Where is %s?", name), &others)) {
            return false;
        }
    }
    *id = add_named(ui, fields[field].target, name, others);
    if (*id) {
        ui_say(ui, TONE_GOOD, "Made %s. It stays even if you discard this form.", name);
    }
    return *id != 0;
}

/* An item is in one place, so picking one takes back the others. */
static void forget_other_places(Ui *ui, Draft *draft, FieldId picked)
{
    for (const FieldId *place = item_places; *place; place++) {
        if (*place != picked && draft_typed(draft, *place)) {
            draft_revert(ui, draft, *place);
        }
    }
}

static void pick_record(Ui *ui, Draft *draft, FieldId field, const char *search)
{
    RecordPicker picker = picker_for(ui->work->arena, draft, field);
    Picked picked;
    if (!record_picker_run(ui, &picker, search, record_number(draft_record(draft), field),
                           &picked)) {
        return;
    }
    int64_t id = picked.record ? picked.record->id : 0;
    if (picked.new_name && !create(ui, field, picked.new_name, &id)) {
        return;
    }
    if (id && item_is_place(field)) {
        forget_other_places(ui, draft, field);
    }
    draft_edit(ui, draft, field, assignment_of_id(ui->work->arena, id));
}

void field_pick(Ui *ui, Draft *draft, FieldId field, const char *search)
{
    Arena *arena = ui->work->arena;
    if (kind_ticked(field) != KIND_COUNT) {
        pick_several(ui, draft, field);
    } else if (field == F_SLOT) {
        pick_word(ui, draft, field, item_slots(arena, draft_record(draft)), search);
    } else if (fields[field].choices) {
        pick_word(ui, draft, field, text_list_of(arena, fields[field].choices), search);
    } else {
        pick_record(ui, draft, field, search);
    }
}
