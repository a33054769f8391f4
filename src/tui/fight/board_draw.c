#include "tui/fight/board_draw.h"

#include "base/unicode.h"
#include "report/layout.h"
#include "report/view/stat_block.h"
#include "report/view/tracker_view.h"
#include "tui/fight/order_draw.h"
#include "tui/frame.h"

/* The heights include each part's heading. */
enum {
    CARD_ROWS_LEAST = 5,
    LOG_ROWS_LEAST = 4,
    ORDER_ROWS_LEAST = 5,
    WIDTH_FOR_TWO_PANES = 126,
    PANE_GAP = 3,
    ORDER_PANE_WIDTH = 80,
};

typedef struct {
    Lines lines;
    const char *heading;
} Card;

/* Returns what is left under it. */
static Area draw_heading(Ui *ui, Area area, const char *text)
{
    Buffer rule = {.arena = ui->work->arena};
    Area rest = draw_run(ui, area_row(area, 0), "─ ", TONE_DIM);
    rest = draw_run(ui, draw_run(ui, rest, text, TONE_STRONG), " ", TONE_DIM);
    buffer_repeat(&rule, "─", rest.width);
    draw_run(ui, rest, buffer_text(&rule), TONE_DIM);
    return area_below(area, 1);
}

/* The whole stat block if the area can hold it, and otherwise what a turn needs of it. */
static Card card_of(Ui *ui, const TrackerRow *row, Area area)
{
    Arena *arena = ui->work->arena;
    Character *character = NULL;
    Document whole = {.arena = arena};
    Document brief = {.arena = arena};
    /* Under a dialog the board is not reloaded, so its fighter may have been deleted. */
    if (!character_load_derived(ui->work, row->id, &character) ||
        !view_fighter(ui->work, character, &brief)) {
        return (Card){.heading = row->name};
    }
    view_stat_block(character->record, character, &whole);
    Lines lines = layout_document(arena, &whole, area.width);
    if ((int)lines.count < area.height) {
        return (Card){lines, "Stat block"};
    }
    return (Card){
        layout_document(arena, &brief, area.width),
        text_format(arena, "%s · %s", row->name, view_identity(arena, character->record))};
}

static void draw_card(Ui *ui, Card card, Area area)
{
    Area body = draw_heading(ui, area, card.heading);
    for (int i = 0; i < body.height && i < (int)card.lines.count; i++) {
        draw_runs(ui, area_row(body, i), card.lines.items[i], 0);
    }
    if ((int)card.lines.count > body.height) {
        const char *more = " Enter: more";
        int width = unicode_width(more);
        draw_run(ui, area_span(area_row(area, 0), area.width - width, width), more, TONE_DIM);
    }
}

static void add_wrapped(Arena *arena, Runs *lines, const char *text, int width, Tone tone)
{
    TextList wrapped = unicode_wrap(arena, text, width);
    for (size_t i = 0; i < wrapped.count; i++) {
        LIST_PUSH(arena, lines, (Run){wrapped.items[i], tone});
    }
}

/* What the latest step wrote, and what is in the air: a sentence a line, or run together. */
static Runs latest_lines(Arena *arena, const Board *board, int width, bool run_together)
{
    const Tracker *tracker = &board->tracker;
    TextList sentences = {0};
    Runs lines = {0};
    for (size_t i = tracker->log.count - board->fresh; i < tracker->log.count; i++) {
        LIST_PUSH(arena, &sentences, tracker_sentence(arena, tracker->log.items[i].text));
    }
    if (sentences.count > 0) {
        add_wrapped(arena, &lines, text_join(arena, sentences, run_together ? " " : "\n"), width,
                    TONE_STRONG);
    }
    for (size_t i = 0; i < tracker->shots.count; i++) {
        add_wrapped(arena, &lines, text_format(arena, "In the air: %s.", tracker->shots.items[i]),
                    width, TONE_NOTICE);
    }
    return lines;
}

static void draw_log(Ui *ui, const Board *board, Area area)
{
    Arena *arena = ui->work->arena;
    const Tracker *tracker = &board->tracker;
    int height = max_int(0, area.height - 1);
    Runs latest = latest_lines(arena, board, area.width, false);
    if ((int)latest.count > height) {
        latest = latest_lines(arena, board, area.width, true);
    }
    Runs lines = {0};
    int older = (int)(tracker->log.count - board->fresh);
    for (int i = max_int(0, older - height); i < older; i++) {
        add_wrapped(arena, &lines, tracker_sentence(arena, tracker->log.items[i].text), area.width,
                    TONE_PLAIN);
    }
    for (size_t i = 0; i < latest.count; i++) {
        LIST_PUSH(arena, &lines, latest.items[i]);
    }
    Area body = draw_heading(ui, area, (int)latest.count > height ? "Log · l has the rest" : "Log");
    int first = max_int(0, (int)lines.count - height);
    for (int i = first; i < (int)lines.count; i++) {
        draw_run(ui, area_row(body, i - first), lines.items[i].text, lines.items[i].tone);
    }
}

/* `borrowed` rows under the area are the message's. They come off the log, so that nothing else
 * moves when a message comes and goes. */
static void draw_stacked(Ui *ui, Board *board, Area area, int borrowed)
{
    int height = area.height + borrowed;
    int room = max_int(ORDER_ROWS_LEAST, height - CARD_ROWS_LEAST - LOG_ROWS_LEAST);
    int order = min_int(order_height(ui->work->arena, board, area.width), room);
    order_draw(ui, board, area_top(area, order));

    Area rest = area_below(area, order);
    Area most = {rest.x, rest.y, rest.width, max_int(2, height - order - LOG_ROWS_LEAST)};
    Card card = card_of(ui, board_selected(board), most);
    int rows = min_int((int)card.lines.count + 1, most.height);
    draw_card(ui, card, area_top(rest, rows));
    draw_log(ui, board, area_below(rest, rows));
}

static void draw_side_by_side(Ui *ui, Board *board, Area area, int borrowed)
{
    Area left = area_span(area, 0, max_int(ORDER_PANE_WIDTH, area.width * 3 / 5));
    Area right = area_span(area, left.width + PANE_GAP, area.width);
    int order = min_int(order_height(ui->work->arena, board, left.width),
                        area.height + borrowed - LOG_ROWS_LEAST);
    order_draw(ui, board, area_top(left, order));
    draw_log(ui, board, area_below(left, order));
    draw_card(ui, card_of(ui, board_selected(board), right), right);
}

static const char *title_of(Arena *arena, const Board *board)
{
    const Tracker *tracker = &board->tracker;
    Buffer title = {.arena = arena};
    buffer_add(&title, tracker_round_text(arena, tracker));
    if (tracker->is_automatic) {
        buffer_add(&title, " · the MUD plays it");
    }
    if (tracker_outcome(tracker)) {
        buffer_format(&title, " · %s: E ends the fight", tracker_outcome(tracker));
    } else {
        buffer_format(&title, " · %s has the turn", board_current(board)->name);
    }
    if (tracker->group.type != VALUE_NULL) {
        buffer_format(&title, " · group %s", value_plain(arena, tracker->group));
    }
    return buffer_text(&title);
}

void board_draw(Ui *ui, Board *board)
{
    Area inside =
        draw_frame(ui, (Frame){.title = title_of(ui->work->arena, board), .tone = TONE_BAD});
    int borrowed = *ui->message ? FRAME_NOTE_ROWS : 0;
    inside.height += FRAME_NOTE_ROWS - borrowed;
    if (board->tracker.rows.count == 0) {
        draw_wrapped(ui, inside, "Everybody in this fight has been deleted.", TONE_DIM);
    } else if (inside.width >= WIDTH_FOR_TWO_PANES) {
        draw_side_by_side(ui, board, inside, borrowed);
    } else {
        draw_stacked(ui, board, inside, borrowed);
    }
}
