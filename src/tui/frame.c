#include "tui/frame.h"

#include "base/unicode.h"
#include "db/campaign_file.h"
#include "model/time/clock.h"

enum {
    MESSAGE_ROWS_MAX = 5,
    GAP = 2,
};

/* Puts the date before the state, if both fit in the width. */
static const char *with_date(Ui *ui, const char *state, int width)
{
    Clock clock;
    if (!clock_load(ui->work, &clock)) {
        return state;
    }
    Arena *arena = ui->work->arena;
    const char *both = text_format(arena, "%s · %s", clock_text(arena, &clock), state);
    return unicode_width(both) <= width ? both : state;
}

static void draw_header(Ui *ui, Area row)
{
    if (!ui->work->db) {
        draw_run(ui, draw_run(ui, row, " gmkit", TONE_STRONG), " · no campaign yet", TONE_PLAIN);
        return;
    }
    Query query = query_begin(
        ui->work,
        "SELECT name, iif(levels, apl(size, levels), NULL), EXISTS (SELECT 1 FROM fight)"
        " FROM campaign, party",
        NO_ARGS);
    bool found = query_next(&query);
    const char *name = found ? query_text(&query, 0) : "";
    const char *apl = found ? query_text(&query, 1) : NULL;
    bool is_fighting = found && query_int(&query, 2);
    query_end(&query);

    Arena *arena = ui->work->arena;
    const char *state = text_format(
        arena, "%s%s%s%s ", db_is_read_only(ui->work->db) ? "read-only · " : "",
        is_fighting ? "in a fight · " : "", apl ? "APL " : "no party", text_or(apl, ""));
    state =
        with_date(ui, state, row.width - unicode_width(" gmkit · ") - unicode_width(name) - GAP);
    draw_right(ui, row, state, is_fighting ? TONE_NOTICE : TONE_DIM);
    Area left = area_span(row, 0, row.width - unicode_width(state) - 1);
    draw_run(ui, draw_run(ui, left, " gmkit", TONE_STRONG), text_format(arena, " · %s", name),
             TONE_PLAIN);
}

static const char *section_label(MainSection section, bool in_full)
{
    static const char *const short_names[SECTION_END] = {
        [SECTION_CHARACTERS] = "Chars",
        [SECTION_LOCATIONS] = "Places",
        [SECTION_BESTIARY] = "Beasts",
        [SECTION_TIMELINE] = "Time",
    };
    return in_full || !short_names[section] ? section_names[section] : short_names[section];
}

/* As the row narrows, the names close up, then shorten, and then only the current one is left. */
static void draw_sections(Ui *ui, Area row)
{
    enum {
        WIDTH_FOR_NAMES = 80,
        WIDTH_FOR_FULL_NAMES = 94,
        WIDTH_FOR_MARGINS = 104,
    };
    bool has_names = row.width >= WIDTH_FOR_NAMES;
    bool is_close = has_names && row.width < WIDTH_FOR_MARGINS;
    bool in_full = !has_names || row.width >= WIDTH_FOR_FULL_NAMES;
    const char *margin = is_close ? "" : " ";
    for (MainSection section = SECTION_CHARACTERS; section < SECTION_END; section++) {
        bool current = section == ui->section;
        Style selected = TONE_STRONG | STYLE_REVERSE;
        Area start = area_span(row, is_close ? 1 : 0, row.width);
        row = draw_run(ui, start,
                       text_format(ui->work->arena, "%s%d ", margin, section_digit(section)),
                       current ? selected : TONE_COOL | STYLE_BOLD);
        if (has_names || current) {
            const char *name =
                text_format(ui->work->arena, "%s%s", section_label(section, in_full), margin);
            row = draw_run(ui, row, name, current ? selected : TONE_PLAIN);
        }
        ui_hotspot(ui, area_span(start, 0, row.x - start.x), ACTION_SECTION, (int)section);
    }
}

Tone tone_of_kind(KindId kind)
{
    switch (kind) {
    case KIND_CHARACTER:
        return TONE_CALM;
    case KIND_ITEM:
    case KIND_GEAR:
        return TONE_DIRE;
    case KIND_LOCATION:
    case KIND_ZONE:
    case KIND_EXIT:
        return TONE_GOOD;
    case KIND_MONSTER:
        return TONE_BAD;
    default:
        return TONE_COOL;
    }
}

Area draw_frame(Ui *ui, Frame frame)
{
    Area all = terminal_area();
    draw_header(ui, area_row(all, 0));
    int top = 1;
    if (ui_is_main(ui, ui->drawing)) {
        draw_sections(ui, area_row(all, top++));
    }
    Area inside =
        draw_box(ui, (Area){0, top, all.width, all.height - top - 1}, frame.title, frame.tone);

    /* A long message borrows rows from above, since it may be the only word on what went wrong. */
    const char *text = text_or(ui->message, text_or(frame.note, ""));
    int needed = *ui->message ? (int)unicode_wrap(ui->work->arena, text, inside.width).count : 0;
    int rows = clamp_int(needed, FRAME_NOTE_ROWS, MESSAGE_ROWS_MAX);
    inside.height -= rows;
    draw_wrapped(ui, (Area){inside.x, inside.y + inside.height, inside.width, rows}, text,
                 *ui->message ? ui->message_tone | STYLE_BOLD : frame.note_tone);
    return inside;
}

static int hint_width(const Binding *binding)
{
    return unicode_width(binding->label) + 1 + unicode_width(binding->hint);
}

static Area draw_hint(Ui *ui, Area rest, const Binding *binding)
{
    ui_hotspot(ui, area_span(rest, 0, hint_width(binding)), binding->action, 0);
    rest = draw_run(ui, rest, binding->label, TONE_STRONG);
    rest = draw_run(ui, area_span(rest, 1, rest.width), binding->hint, TONE_PLAIN);
    return area_span(rest, GAP, rest.width);
}

/* Hints that do not fit are left out, so the one that leads to them all must. */
void draw_footer(Ui *ui, const Binding *bindings)
{
    static const Binding usual_help = {ACTION_HELP, {PRESS_F1}, false, "F1", "help", NULL};
    const Binding *help = &usual_help;
    for (const Binding *binding = bindings; binding->action; binding++) {
        help = binding->action == ACTION_HELP && binding->hint ? binding : help;
    }
    Area all = terminal_area();
    Area rest = area_span(area_row(all, all.height - 1), 1, all.width - 1);
    int kept = hint_width(help) + GAP;
    for (const Binding *binding = bindings; binding->action; binding++) {
        kept = binding == help ? 0 : kept;
        if (binding->hint && hint_width(binding) + kept <= rest.width) {
            rest = draw_hint(ui, rest, binding);
        }
    }
    if (help == &usual_help && !ui->showing_help) {
        draw_hint(ui, rest, help);
    }
}

void draw_busy(Ui *ui, const char *text)
{
    Area all = terminal_area();
    draw_text(ui, area_row(all, all.height - 1), text_format(ui->work->arena, " %s", text),
              TONE_NOTICE | STYLE_REVERSE);
    terminal_show(-1, 0);
}
