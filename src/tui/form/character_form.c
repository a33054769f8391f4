#include "tui/form/character_form.h"

#include "base/unicode.h"
#include "game/staging.h"
#include "report/record_view.h"
#include "tui/draw.h"
#include "tui/form/character_pages.h"
#include "tui/form/inventory_tab.h"
#include "tui/form/stage.h"
#include "tui/widget/dialog.h"

enum {
    TAB_SHEET,
    TAB_CLASSES,
    TAB_INVENTORY,
    TAB_DESCRIPTION,
    TAB_COUNT,
};

const char *const character_tabs[] = {"sheet", "classes", "inventory", "description", NULL};

typedef struct {
    Draft draft;
    int tab;
    FieldPage pages[TAB_COUNT]; /* the inventory's is unused */
    InventoryTab inventory;
    bool greeted;
} Form;

static const Binding *bindings_of(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_NEXT, {PRESS_TAB}, false, "Tab", "next field", NULL},
        {ACTION_PAGE_DOWN, {PRESS_PAGE_DOWN}, false, "PgDn", "next tab", NULL},
        {ACTION_OPEN,
         {PRESS_ENTER},
         false,
         "Enter",
         NULL,
         "Open a pick list; in long text, start a new line"},
        {ACTION_SAVE,
         {CONTROL('S'), PRESS_F10},
         false,
         "^S",
         "save",
         "Save the fields that were changed; also F10"},
        {ACTION_BACK,
         {PRESS_ESCAPE},
         false,
         "Esc",
         "back",
         "Back, asking before work is discarded"},
        {ACTION_HELP, {PRESS_F1}, false, "F1", "help", NULL},
        {0},
    };
    const Form *form = state;
    return form->tab == TAB_INVENTORY ? inventory_tab_bindings(&form->inventory) : bindings;
}

/* "2 steps and 1 field" */
static const char *pending(Arena *arena, const Draft *draft)
{
    Buffer text = {.arena = arena};
    if (draft->steps.count > 0) {
        buffer_add(&text, text_counted(arena, (int64_t)draft->steps.count, "step"));
    }
    if (draft->edits.count > 0) {
        buffer_separate(&text, " and ");
        buffer_add(&text, text_counted(arena, (int64_t)draft->edits.count, "field"));
    }
    return buffer_text(&text);
}

static void draw_tabs(Ui *ui, const Form *form, Area row)
{
    Arena *arena = ui->work->arena;
    if (draft_has_work(&form->draft)) {
        draw_right(ui, row, text_format(arena, "unsaved: %s", pending(arena, &form->draft)),
                   TONE_NOTICE);
    }
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        const char *name = text_capitalize(arena, character_tabs[tab]);
        const char *label =
            tab == form->tab ? text_format(arena, "[%s]", name) : text_format(arena, " %s ", name);
        ui_hotspot(ui, area_span(row, 0, unicode_width(label)), ACTION_TAB, tab);
        row = draw_run(ui, row, label, tab == form->tab ? TONE_CALM | STYLE_BOLD : TONE_PLAIN);
        row = draw_run(ui, row, " ", TONE_PLAIN);
    }
}

static const char *note_of(Arena *arena, const Form *form, Tone *tone)
{
    if (form->draft.failure) {
        *tone = TONE_BAD;
        return text_format(arena, "This form is out of date: %s", form->draft.failure);
    }
    return form->tab == TAB_INVENTORY
               ? inventory_tab_note(arena, &form->inventory, &form->draft, tone)
               : field_page_note(arena, &form->pages[form->tab], &form->draft, tone);
}

static void draw(Ui *ui, void *state)
{
    Form *form = state;
    Arena *arena = ui->work->arena;
    const Character *character = draft_character(&form->draft);
    const char *place = record_text(character->record, F_WHEREABOUTS);
    const char *title = text_format(arena, "%s · %s · %s%s", record_name(character->record),
                                    view_identity(arena, character->record), place ? "at " : "",
                                    text_or(place, "nowhere"));
    FieldPage *page = &form->pages[form->tab];
    Tone tone = TONE_PLAIN;
    const char *note = note_of(arena, form, &tone);
    Area inside = draw_frame(ui, (Frame){title, TONE_CALM, note, tone});
    draw_tabs(ui, form, area_row(inside, 0));

    Area body = {inside.x, inside.y + 2, inside.width, inside.height - 2};
    if (form->tab == TAB_INVENTORY) {
        inventory_tab_draw(ui, &form->inventory, &form->draft, body);
        return;
    }
    field_page_draw(ui, page, &form->draft, body);
    if (form->tab != TAB_DESCRIPTION) {
        (form->tab == TAB_SHEET ? sheet_draw_extras : classes_draw_extras)(ui, page, character,
                                                                           body);
    }
}

static void show_tab(Form *form, int tab)
{
    form->tab = (tab + TAB_COUNT) % TAB_COUNT;
    form->inventory.search.active = false;
    if (form->tab != TAB_INVENTORY) {
        field_page_focus(&form->pages[form->tab], &form->draft, form->pages[form->tab].focus);
    }
}

/* Goes to the first field that holds something unreadable, if there is one. */
static bool show_problem(Ui *ui, Form *form)
{
    for (size_t i = 0; i < form->draft.edits.count; i++) {
        FieldId field = form->draft.edits.items[i].field;
        for (int tab = 0; form->draft.problems[field] && tab < TAB_COUNT; tab++) {
            if (field_page_focus_field(&form->pages[tab], &form->draft, field)) {
                form->tab = tab;
                ui_say(ui, TONE_BAD, "Cannot save: %s", form->draft.problems[field]);
                return true;
            }
        }
    }
    return false;
}

static bool confirm_commit(Ui *ui, const Draft *draft)
{
    Arena *arena = ui->work->arena;
    Buffer summary = {.arena = arena};
    for (size_t i = 0; i < draft->stock.outcomes.count; i++) {
        const Outcome *outcome = &draft->stock.outcomes.items[i];
        buffer_format(&summary, outcome->problem ? "! %s: can no longer be done\n" : "%s\n",
                      unicode_printable(arena, outcome->text));
    }
    for (size_t i = 0; i < draft->edits.count; i++) {
        buffer_format(&summary, "change %s\n", fields[draft->edits.items[i].field].label);
    }
    buffer_format(&summary, "\nCommit %s?", pending(arena, draft));
    return dialog_confirm(ui, record_name(draft_character(draft)->record), buffer_text(&summary));
}

static void save(Ui *ui, Form *form)
{
    Draft *draft = &form->draft;
    bool has_steps = draft->steps.count > 0;
    const char *what = pending(ui->work->arena, draft);
    if (!draft_has_work(draft)) {
        ui_say(ui, TONE_NOTICE, "Nothing has changed.");
        return;
    }
    draft_plan(ui, draft); /* so that the summary is of the world as it is now */
    if (show_problem(ui, form) || (has_steps && !confirm_commit(ui, draft))) {
        return;
    }
    if (draft_save(ui, draft)) {
        ui_say(ui, TONE_GOOD, "%s %s.", has_steps ? "Committed" : "Saved", what);
        show_tab(form, form->tab);
    } else {
        ui_say(ui, TONE_BAD, "Cannot %s: %s", has_steps ? "commit" : "save", ui->message);
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    Form *form = state;
    bool searching = form->tab == TAB_INVENTORY && form->inventory.search.active;
    if (input.action == ACTION_PAGE_DOWN || input.action == ACTION_PAGE_UP) {
        show_tab(form, form->tab + (input.action == ACTION_PAGE_DOWN ? 1 : -1));
    } else if (input.action == ACTION_TAB) {
        show_tab(form, input.index);
    } else if (input.action == ACTION_SAVE) {
        save(ui, form);
    } else if (input.action == ACTION_BACK && !searching) {
        const char *question = text_format(ui->work->arena, "Leave, and discard %s?",
                                           pending(ui->work->arena, &form->draft));
        if (!draft_has_work(&form->draft) || dialog_confirm(ui, "Unsaved", question)) {
            ui_close(ui);
        }
    } else if (form->tab == TAB_INVENTORY) {
        inventory_tab_handle(ui, &form->inventory, &form->draft, input);
    } else {
        field_page_handle(ui, &form->pages[form->tab], &form->draft, input);
    }
}

/* The first refresh comes as the form opens, which is the time to offer lost steps back. */
static void refresh(Ui *ui, void *state)
{
    Form *form = state;
    if (!form->greeted) {
        form->greeted = true;
        form->tab = stage_recover(ui, &form->draft) ? TAB_INVENTORY : form->tab;
    }
    draft_plan(ui, &form->draft);
    const FieldPage *page = &form->pages[form->tab];
    if (form->tab != TAB_INVENTORY && !assignments_get(form->draft.edits, field_page_field(page))) {
        show_tab(form, form->tab);
    }
}

static bool has_work(const void *state)
{
    return draft_has_work(&((const Form *)state)->draft);
}

void character_form_run(Ui *ui, int64_t id, int tab)
{
    static const ScreenType type = {.bindings = bindings_of,
                                    .draw = draw,
                                    .handle = handle,
                                    .refresh = refresh,
                                    .has_work = has_work};
    Form form = {.pages = {[TAB_SHEET] = sheet_page(),
                           [TAB_CLASSES] = classes_page(),
                           [TAB_DESCRIPTION] = description_page()}};
    if (draft_open(ui, id, &form.draft)) {
        show_tab(&form, tab);
        ui_run(ui, &type, &form);
        /* After a hang-up the steps' mirror stays, to be offered back. */
        if (!ui->hung_up && form.draft.steps.count > 0) {
            ui_check(ui, staging_write(ui->work, id, (StepList){0}));
        }
    }
    draft_free(&form.draft);
}
