#include "tui/play/play_screen.h"

#include "base/unicode.h"
#include "report/chart.h"
#include "tui/frame.h"
#include "tui/play/command_line.h"
#include "tui/play/transcript.h"

#include <string.h>

enum {
    ACTION_COMPLETE = ACTION_OWN,
    ACTION_SCROLL_UP,
    ACTION_SCROLL_DOWN,
};

enum {
    WHEEL_LINES = 3,
    ROWS_UNDER_TRANSCRIPT = 2,
};

/* What the latest replies said of the player. */
typedef struct {
    Arena *arena; /* replaced by each reply */
    Run prompt;
    const char *room;       /* NULL until one has been described */
    const char *last_words; /* NULL while the game goes on */
} Standing;

typedef struct {
    Solo *solo;
    bool rehearses;
    Standing standing;
    Transcript transcript;
    CommandLine line;
} PlayScreen;

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", "do it",
         "Play the line; `help` lists the game's commands"},
        {ACTION_COMPLETE, {PRESS_TAB}, false, "Tab", "complete",
         "Finish the word, or list what it could become"},
        {ACTION_UP, {PRESS_UP}, false, "Up", "recall", "An earlier line; Down goes the other way"},
        {ACTION_PAGE_UP, {PRESS_PAGE_UP}, false, "PgUp", "scroll",
         "Read what came before; PgDn goes the other way, and the wheel scrolls too"},
        {ACTION_SCROLL_UP, {PRESS_WHEEL_UP}, false, NULL, NULL, NULL},
        {ACTION_SCROLL_DOWN, {PRESS_WHEEL_DOWN}, false, NULL, NULL, NULL},
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "leave", "Leave the game, as `quit` does"},
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

static const char *on_one_line(Arena *arena, const Document *text)
{
    Lines lines = layout_document(arena, text, MUD_LINE_MAX);
    return text_trim(arena, unicode_printable(arena, layout_to_text(arena, lines, false)));
}

static void hear(void *listener, const Reply *reply)
{
    PlayScreen *screen = listener;
    const char *room = reply->room ? reply->room->name : screen->standing.room;
    Arena *arena = arena_new();
    Standing standing = {
        .arena = arena,
        .prompt = {text_copy(arena, reply->prompt), chart_gauge_tone(reply->hp, reply->max_hp)},
        .room = room ? text_copy(arena, room) : NULL,
        .last_words = reply->is_last ? on_one_line(arena, &reply->text) : NULL};
    arena_free(screen->standing.arena);
    screen->standing = standing;
    transcript_add(&screen->transcript, &reply->text, !reply->answers);
}

/* The prompt and the line go into the transcript, as they would stay on a terminal. */
static void echo(Arena *arena, PlayScreen *screen, const char *typed)
{
    Document text = {.arena = arena};
    Block *block = document_add(&text, BLOCK_LINE, NULL);
    block_add(&text, block, screen->standing.prompt.text, TONE_DIM);
    block_add(&text, block, typed, TONE_STRONG);
    transcript_show_end(&screen->transcript);
    transcript_add(&screen->transcript, &text, true);
}

static void play_line(Ui *ui, PlayScreen *screen)
{
    if (strlen(text_input_text(&screen->line.input)) > MUD_LINE_MAX) {
        ui_say(ui, TONE_BAD, "A line can have %d bytes at most.", MUD_LINE_MAX);
        return;
    }
    const char *typed = command_line_take(ui->work->arena, &screen->line);
    echo(ui->work->arena, screen, typed);
    if (!solo_type(screen->solo, typed)) {
        ui_close(ui);
    }
}

static void complete_word(Arena *arena, PlayScreen *screen)
{
    const char *begun = command_line_before_cursor(arena, &screen->line);
    TextList words = solo_complete(arena, screen->solo, begun);
    if (words.count == 0 || command_line_complete(arena, &screen->line, words)) {
        return;
    }
    Document text = {.arena = arena};
    document_add_toned(&text, BLOCK_TEXT, text_join(arena, words, ", "), TONE_CALM);
    echo(arena, screen, begun);
    transcript_add(&screen->transcript, &text, false);
}

static void handle(Ui *ui, void *state, Input input)
{
    PlayScreen *screen = state;
    Transcript *transcript = &screen->transcript;
    int page = transcript->height - 1; /* one line stays in view, to read on from */
    if (input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (input.action == ACTION_OPEN) {
        play_line(ui, screen);
    } else if (input.action == ACTION_COMPLETE) {
        complete_word(ui->work->arena, screen);
    } else if (input.action == ACTION_PAGE_UP || input.action == ACTION_PAGE_DOWN) {
        transcript_scroll(transcript, input.action == ACTION_PAGE_UP ? -page : page);
    } else if (input.action == ACTION_SCROLL_UP || input.action == ACTION_SCROLL_DOWN) {
        transcript_scroll(transcript,
                          input.action == ACTION_SCROLL_UP ? -WHEEL_LINES : WHEEL_LINES);
    } else {
        command_line_handle(&screen->line, input);
    }
}

static void catch_up(Ui *ui, void *state)
{
    PlayScreen *screen = state;
    solo_catch_up(screen->solo);
    if (screen->standing.last_words) {
        ui_close(ui);
    }
}

static const char *title_of(Arena *arena, const PlayScreen *screen)
{
    Buffer title = {.arena = arena};
    buffer_add(&title, screen->rehearses ? "Rehearsal, on a throwaway copy"
                                         : "For real, in the campaign itself");
    if (screen->standing.room) {
        buffer_format(&title, " · %s", screen->standing.room);
    }
    return buffer_text(&title);
}

static void draw_unseen(Ui *ui, int unseen, Area row)
{
    Arena *arena = ui->work->arena;
    const char *text = text_format(arena, "%s: PgDn", text_counted(arena, unseen, "more line"));
    draw_right(ui, row, text, TONE_NOTICE);
    ui_hotspot(ui, row, ACTION_PAGE_DOWN, 0);
}

static void draw(Ui *ui, void *state)
{
    PlayScreen *screen = state;
    Area inside = draw_frame(ui, (Frame){.title = title_of(ui->work->arena, screen),
                                         .tone = screen->rehearses ? TONE_CALM : TONE_NOTICE});
    inside.height += *ui->message ? 0 : FRAME_NOTE_ROWS;
    Area text = {inside.x, inside.y, inside.width, inside.height - ROWS_UNDER_TRANSCRIPT};
    transcript_draw(ui, &screen->transcript, text);
    if (screen->transcript.unseen > 0) {
        draw_unseen(ui, screen->transcript.unseen, area_row(inside, text.height));
    }
    Run prompt = screen->standing.prompt;
    Area rest = draw_run(ui, area_row(inside, inside.height - 1), prompt.text, prompt.tone);
    text_input_draw(ui, &screen->line.input, rest, TONE_STRONG);
}

static void say_farewell(Ui *ui, const PlayScreen *screen)
{
    const char *last_words = text_or(screen->standing.last_words, "");
    ui_say(ui, TONE_GOOD, "%s%s%s", last_words, *last_words ? " " : "",
           screen->rehearses ? "That was a rehearsal: nothing was changed."
                             : "What was played is in the campaign.");
}

void play_screen_run(Ui *ui, SoloOptions options)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .tick = catch_up};
    PlayScreen screen = {.rehearses = options.rehearses,
                         .standing = {.arena = arena_new()},
                         .transcript = transcript_new(),
                         .line = command_line_new()};
    options.deliver = hear;
    options.listener = &screen;
    if (options.rehearses) {
        draw_busy(ui, "Copying the campaign…");
    }
    if (ui_check(ui, solo_open(ui->game, options, &screen.solo))) {
        transcript_show_start(&screen.transcript);
        ui_run(ui, &type, &screen);
        say_farewell(ui, &screen);
        solo_close(screen.solo);
        ui->writes++; /* the game wrote on our own connection, where nothing else would notice */
    }
    command_line_free(&screen.line);
    transcript_free(&screen.transcript);
    arena_free(screen.standing.arena);
}
