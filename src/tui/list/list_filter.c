/* Choosing a list's filters: first which, and then its value. */
#include "tui/list/list.h"

#include "model/field_value.h"
#include "tui/widget/dialog.h"
#include "tui/widget/record_picker.h"

static const char any[] = "(any)";

static const char *label_of(FieldId field)
{
    return field == F_PC ? "PC or NPC" : fields[field].label;
}

static const char *value_text_of(Ui *ui, Assignment filter)
{
    Value value;
    if (filter.field == F_PC) {
        return text_equal(filter.text, "yes") ? "PCs" : "NPCs";
    }
    bool named = fields[filter.field].type == TYPE_REFERENCE &&
                 field_parse(ui->work, filter.field, filter.text, &value);
    return named ? value.text : filter.text;
}

const char *list_filters_text(Ui *ui, const List *list)
{
    Buffer text = {.arena = ui->work->arena};
    for (size_t i = 0; i < list->filters.count; i++) {
        Assignment filter = list->filters.items[i];
        buffer_separate(&text, " · ");
        if (filter.field != F_PC) {
            buffer_format(&text, "%s ", fields[filter.field].label);
        }
        buffer_add(&text, value_text_of(ui, filter));
    }
    return buffer_text(&text);
}

/* Each of these gives empty text for no filter. */

static bool ask_for_record(Ui *ui, FieldId field, const char **text)
{
    int64_t id = 0;
    bool ok = record_picker_choose(ui, label_of(field), (Listing){.kind = fields[field].target},
                                   any, &id);
    *text = assignment_of_id(ui->work->arena, id);
    return ok;
}

static bool ask_for_word(Ui *ui, KindId kind, FieldId field, const char **text)
{
    static const char *const answers[] = {"yes", "no", NULL};
    Arena *arena = ui->work->arena;
    ValueList sources = {0};
    if (field == F_SOURCE && !ui_check(ui, listing_texts(ui->work, kind, field, &sources))) {
        return false;
    }
    TextList words = {0};
    LIST_PUSH(arena, &words, "");
    for (size_t i = 0; i < sources.count; i++) {
        LIST_PUSH(arena, &words, sources.items[i].text);
    }
    const char *const *choice = fields[field].type == TYPE_BOOL ? answers : fields[field].choices;
    for (; choice && *choice; choice++) {
        LIST_PUSH(arena, &words, *choice);
    }

    ValueList options = {0};
    for (size_t i = 0; i < words.count; i++) {
        Value option = value_number((int64_t)i);
        option.text = i == 0 ? any : value_text_of(ui, (Assignment){field, words.items[i]});
        LIST_PUSH(arena, &options, option);
    }
    Value chosen = value_null();
    bool ok = picker_choose(ui, label_of(field), options, "", &chosen);
    *text = words.items[chosen.number];
    return ok;
}

/* People also write a range as "1-3" or "1 to 3". None of these fields is ever negative. */
static bool ask_for_range(Ui *ui, FieldId field, const char **text)
{
    Arena *arena = ui->work->arena;
    const char *question = fields[field].type == TYPE_MONEY
                               ? "A price, or a range: 10..500, 1000.. Empty for any."
                               : "One, or a range: 2, 1..3, 5.. Empty for any.";
    if (!dialog_ask(ui, label_of(field), question, text)) {
        return false;
    }
    *text = text_replace(arena, text_replace(arena, *text, " to ", ".."), "-", "..");
    return true;
}

static bool ask(Ui *ui, KindId kind, FieldId field, const char **text)
{
    FieldType type = fields[field].type;
    if (type == TYPE_REFERENCE) {
        return ask_for_record(ui, field, text);
    }
    if (type == TYPE_BOOL || type == TYPE_CHOICE || field == F_SOURCE) {
        return ask_for_word(ui, kind, field, text);
    }
    if (type == TYPE_TEXT) {
        return dialog_ask(ui, label_of(field), "A word in it, such as forest. Empty for any.",
                          text);
    }
    return ask_for_range(ui, field, text);
}

/* F_NONE asks to clear them all. */
static bool choose_field(Ui *ui, const List *list, FieldId *field)
{
    Arena *arena = ui->work->arena;
    ValueList options = {0};
    for (const FieldId *each = list->shape.filters; *each; each++) {
        const char *text = assignments_get(list->filters, *each);
        const char *shown = text ? value_text_of(ui, (Assignment){*each, text}) : "";
        LIST_PUSH(arena, &options,
                  value_reference(*each, text_format(arena, "%-12s %s", label_of(*each), shown)));
    }
    Value chosen = options.count == 1 ? value_number(list->shape.filters[0]) : value_null();
    if (list->filters.count > 0) {
        LIST_PUSH(arena, &options, value_text("Clear them all"));
    }
    bool ok = chosen.number != 0 || picker_choose(ui, "Filter by", options, "", &chosen);
    *field = (FieldId)chosen.number;
    return ok;
}

void list_choose_filter(Ui *ui, List *list)
{
    FieldId field = F_NONE;
    const char *text = "";
    if (!choose_field(ui, list, &field) || (field && !ask(ui, list->kind, field, &text))) {
        return;
    }
    Assignments before = list->filters;
    list->filters = field ? assignments_without(list->arena, before, field) : (Assignments){0};
    text = text_trim(list->arena, text);
    if (*text) {
        assignments_set(list->arena, &list->filters, field, text);
    }
    if (!list_start(ui, list)) {
        list->filters = before;
        list_start(ui, list);
    }
}
