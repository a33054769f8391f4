#include "tui/form/checklist.h"

#include "base/unicode.h"
#include "model/store.h"
#include "tui/draw.h"
#include "tui/widget/list_cursor.h"

enum {
    ACTION_TICK = ACTION_OWN,
    WIDTH = 34,
};

typedef struct {
    const char *title;
    Arena *arena;
    RecordList options;
    TextList ticked;
    ListCursor cursor;
    bool accepted;
} Checklist;

static const Binding *bindings_of(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_TICK, {' '}, false, "Space", "tick", "Tick or untick; a letter jumps to its names"},
        {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", "accept", "Accept the ticks"},
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "cancel", "Leave them as they were"},
        {0},
    };
    (void)state;
    return bindings;
}

static void draw(Ui *ui, void *state)
{
    Checklist *list = state;
    size_t count = list->options.count;
    Area inside = draw_dialog_box(ui, list->title, WIDTH, (int)count);
    list_cursor_fit(&list->cursor, count, inside.height);
    for (int i = list->cursor.top; i < list_cursor_end(&list->cursor, count); i++) {
        const char *name = record_name(list->options.items[i]);
        Area row = area_row(inside, i - list->cursor.top);
        ui_hotspot(ui, row, ACTION_TAB, i);
        draw_text(ui, row,
                  text_format(ui->work->arena, "[%c] %s",
                              text_list_has(list->ticked, name) ? 'x' : ' ',
                              text_replace(ui->work->arena, name, "_", " ")),
                  i == list->cursor.selected ? STYLE_REVERSE : TONE_PLAIN);
    }
    list_cursor_draw_marks(ui, &list->cursor, inside, count);
}

static void toggle(Checklist *list)
{
    const char *name = record_name(list->options.items[list->cursor.selected]);
    TextList others = {0};
    for (size_t i = 0; i < list->ticked.count; i++) {
        if (!text_equal_nocase(list->ticked.items[i], name)) {
            LIST_PUSH(list->arena, &others, list->ticked.items[i]);
        }
    }
    if (others.count == list->ticked.count) {
        LIST_PUSH(list->arena, &others, name);
    }
    list->ticked = others;
}

static void jump(Checklist *list, int32_t letter)
{
    Buffer typed = {.arena = list->arena};
    unicode_encode(&typed, letter);
    const char *start = unicode_fold(list->arena, buffer_text(&typed));
    int count = (int)list->options.count;
    for (int ahead = 1; ahead <= count; ahead++) {
        int index = (list->cursor.selected + ahead) % count;
        const char *name = unicode_fold(list->arena, record_name(list->options.items[index]));
        if (text_starts_with(name, start)) {
            list->cursor.selected = index;
            return;
        }
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    Checklist *list = state;
    if (input.action == ACTION_OPEN || input.action == ACTION_BACK) {
        list->accepted = input.action == ACTION_OPEN;
        ui_close(ui);
    } else if (input.action == ACTION_TYPE) {
        jump(list, input.character);
    } else if (input.action == ACTION_TAB) {
        list->cursor.selected = input.index;
        toggle(list);
    } else if (input.action == ACTION_TICK) {
        toggle(list);
    } else {
        list_cursor_handle(&list->cursor, input, list->options.count);
    }
}

bool checklist_run(Ui *ui, const char *title, KindId kind, TextList *ticked)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .is_dialog = true};
    Checklist list = {.title = title, .arena = ui->work->arena, .ticked = *ticked};
    if (ui_check(ui, store_load_where(ui->work, kind, "1", NO_ARGS, &list.options)) &&
        list.options.count > 0) {
        ui_run(ui, &type, &list);
    }
    *ticked = list.ticked;
    return list.accepted;
}
