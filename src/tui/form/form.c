#include "tui/form/form.h"

#include "base/unicode.h"
#include "tui/form/form_state.h"
#include "tui/form/recovery_offer.h"
#include "tui/frame.h"
#include "tui/tabs/tabs.h"
#include "tui/widget/dialog.h"

enum {
    JOINED_BINDINGS_MAX = 24
};

static const Binding *bindings_of(const void *state)
{
    const Form *form = state;
    const Tab *tab = form->shown;
    if (tab->rows) {
        return row_tab_bindings(&tab->list, tab->rows);
    }
    const Binding *usual = field_page_bindings(&tab->page);
    if (!tab->key) {
        return usual;
    }
    size_t count = 0;
    form->joined[count++] = tab->key->binding;
    while (usual->action && count < JOINED_BINDINGS_MAX) {
        form->joined[count++] = *usual++;
    }
    form->joined[count] = (Binding){0};
    return form->joined;
}

/* As the row narrows, the names close up, and then they are cut. */
typedef enum {
    TABS_SPACED,
    TABS_CLOSE,
    TABS_CUT,
} TabSpacing;

static const char *tab_label(Arena *arena, const Form *form, const Tab *tab, TabSpacing spacing)
{
    const char *name = text_capitalize(arena, tab->name);
    if (tab == form->shown) {
        return text_format(arena, "[%s]", name);
    }
    return spacing == TABS_CLOSE
               ? name
               : text_format(arena, spacing == TABS_SPACED ? " %s " : "%.4s", name);
}

static int tabs_width(Arena *arena, const Form *form, TabSpacing spacing)
{
    int width = 0;
    for (size_t i = 0; i < form->tabs.count; i++) {
        width += unicode_width(tab_label(arena, form, &form->tabs.items[i], spacing)) + 1;
    }
    return width;
}

static void draw_tabs(Ui *ui, const Form *form, Area row)
{
    Arena *arena = ui->work->arena;
    TabSpacing spacing = TABS_SPACED;
    while (spacing < TABS_CUT && tabs_width(arena, form, spacing) > row.width) {
        spacing++;
    }
    Style shown = tone_of_kind(form->draft.change.kind) | STYLE_BOLD;
    for (size_t i = 0; i < form->tabs.count; i++) {
        const Tab *tab = &form->tabs.items[i];
        const char *label = tab_label(arena, form, tab, spacing);
        /* With the gap before it, so that no click between two names is lost. */
        ui_hotspot(ui, area_span(row, -1, unicode_width(label) + 1), ACTION_TAB, (int)i);
        row = draw_run(ui, row, label, tab == form->shown ? shown : TONE_PLAIN);
        row = draw_run(ui, row, " ", TONE_PLAIN);
    }
}

/* A clash may be on another tab than the one in view. */
static void draw_state(Ui *ui, const Draft *draft, Area row)
{
    Arena *arena = ui->work->arena;
    const char *unsaved = text_format(arena, "unsaved: %s", draft_pending(arena, draft));
    Buffer clashing = {.arena = arena};
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (draft->plan.clashes[field]) {
            buffer_separate(&clashing, ", ");
            buffer_add(&clashing, fields[field].label);
        }
    }
    draw_right(ui, row, unsaved, TONE_NOTICE);
    if (clashing.bytes) {
        draw_run(ui, area_span(row, 0, row.width - unicode_width(unsaved) - 2),
                 text_format(arena, "! also changed elsewhere: %s", clashing.bytes),
                 TONE_BAD | STYLE_BOLD);
    }
}

static void draw(Ui *ui, void *state)
{
    Form *form = state;
    Arena *arena = ui->work->arena;
    const Draft *draft = &form->draft;
    Tab *tab = form->shown;
    Rows rows = tab->rows ? row_tab_rows(ui, tab->rows, draft) : (Rows){0};
    Run note = tab->rows ? row_tab_note(arena, &tab->list, rows, draft)
                         : field_page_note(arena, &tab->page, draft);
    if (draft->failure) {
        note = (Run){text_format(arena, "This form is out of date: %s", draft->failure), TONE_BAD};
    }
    Area inside = draw_frame(ui, (Frame){tabs_title(arena, draft_record(draft)),
                                         tone_of_kind(draft->change.kind), note.text, note.tone});
    draw_tabs(ui, form, area_row(inside, 0));
    if (draft_has_work(draft)) {
        draw_state(ui, draft, area_row(inside, 1));
    }
    Area body = area_below(inside, 2);
    if (tab->rows) {
        row_tab_draw(ui, &tab->list, tab->rows, rows, draft, body);
    } else {
        field_page_draw(ui, &tab->page, draft, body);
    }
}

void form_show_tab(Form *form, Tab *tab)
{
    form->shown = tab;
    tab->list.search.active = false;
    if (!tab->rows) {
        field_page_focus(&tab->page, &form->draft, tab->page.focus);
    }
}

void form_show_field(Form *form, FieldId field)
{
    for (size_t i = 0; i < form->tabs.count; i++) {
        if (field_page_focus_field(&form->tabs.items[i].page, &form->draft, field)) {
            form->shown = &form->tabs.items[i];
            return;
        }
    }
}

static void turn_tab(Form *form, Input input)
{
    size_t count = form->tabs.count;
    size_t index = (size_t)(form->shown - form->tabs.items);
    if (input.action == ACTION_TAB) {
        index = (size_t)input.index;
    } else {
        index += input.action == ACTION_PAGE_DOWN ? 1 : count - 1;
    }
    form_show_tab(form, &form->tabs.items[index % count]);
}

static void handle(Ui *ui, void *state, Input input)
{
    Form *form = state;
    Tab *tab = form->shown;
    if (input.action == ACTION_PAGE_DOWN || input.action == ACTION_PAGE_UP ||
        input.action == ACTION_TAB) {
        turn_tab(form, input);
    } else if (input.action == ACTION_SAVE) {
        form_save(ui, form);
    } else if (input.action == ACTION_BACK && !tab->list.search.active) {
        dialog_leave(ui, text_or(draft_pending(ui->work->arena, &form->draft), NULL));
    } else if (tab->key && input.action == ACTION_TAB_KEY) {
        tab->key->run(ui, form);
    } else if (tab->rows) {
        row_tab_handle(ui, &tab->list, tab->rows, form, input);
    } else {
        field_page_handle(ui, &tab->page, &form->draft, input);
    }
}

static void show_steps(Form *form, StepFamily family)
{
    for (size_t i = 0; i < form->tabs.count; i++) {
        Tab *tab = &form->tabs.items[i];
        if (tab->rows && tab->rows->family == family) {
            form_show_tab(form, tab);
            return;
        }
    }
}

static void show_the_work(Form *form)
{
    const Command *change = &form->draft.change;
    if (change->steps.count > 0) {
        show_steps(form, step_family(change->steps.items[0].type));
    } else if (change->assignments.count > 0) {
        form_show_field(form, change->assignments.items[0].field);
    }
}

/* The first refresh comes as the form opens, which is the time to offer lost work back. */
static void greet(Ui *ui, Form *form)
{
    form->greeted = true;
    if (recovery_offer(ui, &form->draft)) {
        show_the_work(form);
    } else if (form->only_to_recover) {
        ui_close(ui);
    }
}

static void refresh(Ui *ui, void *state)
{
    Form *form = state;
    if (!form->greeted) {
        greet(ui, form);
        return;
    }
    bool was_out_of_date = form->draft.failure != NULL;
    if (draft_refresh(ui, &form->draft) && was_out_of_date) {
        ui_say(ui, TONE_GOOD, "This form is up to date again.");
    }
    if (!form->shown->rows) {
        field_page_follow(&form->shown->page, &form->draft);
    }
}

static bool has_work(const void *state)
{
    return draft_has_work(&((const Form *)state)->draft);
}

static const ScreenType form_screen = {.bindings = bindings_of,
                                       .draw = draw,
                                       .handle = handle,
                                       .refresh = refresh,
                                       .has_work = has_work};

/* Two drafts of one record would each be blind to the other. */
static bool refuse_twice(Ui *ui, KindId kind, int64_t id)
{
    for (const Screen *screen = ui->top; screen; screen = screen->below) {
        const Draft *draft = screen->type == &form_screen ? &((Form *)screen->state)->draft : NULL;
        if (draft && draft->change.kind == kind && draft->change.id == id) {
            ui_say(ui, TONE_NOTICE, "%s is open already: Esc leads back to it.",
                   record_title(ui->work->arena, draft_record(draft)));
            return true;
        }
    }
    return false;
}

static Tab *tab_named(Tabs tabs, const char *name)
{
    for (size_t i = 0; i < tabs.count; i++) {
        if (!name || text_equal_nocase(tabs.items[i].name, name)) {
            return &tabs.items[i];
        }
    }
    return NULL;
}

static void run(Ui *ui, KindId kind, int64_t id, const char *tab_name, bool only_to_recover)
{
    while (!refuse_twice(ui, kind, id)) {
        Binding joined[JOINED_BINDINGS_MAX + 1];
        Form form = {.tabs = tabs_of(ui->work->arena, kind),
                     .joined = joined,
                     .only_to_recover = only_to_recover};
        Tab *tab = tab_named(form.tabs, tab_name);
        if (!tab) {
            ui_check(ui, form_check_tab(ui->work, kind, tab_name));
            return;
        }
        if (draft_open(ui, kind, id, &form.draft)) {
            form_show_tab(&form, tab);
            ui_run(ui, &form_screen, &form);
            tab_name = form.shown->name;
        }
        draft_close(ui, &form.draft);
        if (!form.next_id) {
            return;
        }
        id = form.next_id;
        only_to_recover = false;
    }
}

void form_open(Ui *ui, KindId kind, int64_t id, const char *tab)
{
    run(ui, kind, id, tab, false);
}

void form_offer_drafts(Ui *ui)
{
    Changes waiting = recovery_waiting(ui);
    for (size_t i = 0; i < waiting.count; i++) {
        run(ui, waiting.items[i].kind, waiting.items[i].id, NULL, true);
    }
}

bool form_check_tab(Work *work, KindId kind, const char *tab)
{
    Tabs tabs = tabs_of(work->arena, kind);
    TextList names = {0};
    for (size_t i = 0; i < tabs.count; i++) {
        LIST_PUSH(work->arena, &names, tabs.items[i].name);
    }
    return tab_named(tabs, tab) ||
           FAIL_AS(ERROR_USAGE, work->error, "there is no tab \"%s\"; the tabs are %s", tab,
                   text_join(work->arena, names, ", "));
}
