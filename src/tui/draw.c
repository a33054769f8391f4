#include "tui/draw.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

enum {

    GAP = 2,
};

Area draw_run(Ui *ui, Area area, const char *text, Style style)
{
    const char *shown = unicode_cut(ui->work->arena, text, area.width);
    if (area.width > 0 && area.height > 0) {
        terminal_put(area.x, area.y, shown, style);
    }
    return area_span(area, unicode_width(shown), area.width);
}

Area draw_runs(Ui *ui, Area area, Runs runs, Style added)
{
    for (size_t i = 0; i < runs.count; i++) {
        area = draw_run(ui, area, runs.items[i].text, runs.items[i].tone | added);
    }
    return area;
}

static void fill(Ui *ui, Area area, const char *piece, Style style)
{
    /* Most of any screen is blanks, which need no measuring. */
    if (*piece == ' ' && area.width > 0 && area.height > 0) {
        terminal_blank(area.x, area.y, area.width, style);
        return;
    }
    Buffer line = {.arena = ui->work->arena};
    buffer_repeat(&line, piece, area.width);
    draw_run(ui, area, buffer_text(&line), style);
}

void draw_text(Ui *ui, Area area, const char *text, Style style)
{
    fill(ui, draw_run(ui, area, text, style), " ", style);
}

void draw_right(Ui *ui, Area area, const char *text, Style style)
{
    int slack = max_int(0, area.width - unicode_width(text));
    fill(ui, area_span(area, 0, slack), " ", style);
    draw_run(ui, area_span(area, slack, area.width), text, style);
}

void draw_wrapped(Ui *ui, Area area, const char *text, Style style)
{
    TextList lines = unicode_wrap(ui->work->arena, text, area.width);
    for (int row = 0; row < area.height && row < (int)lines.count; row++) {
        bool more = row + 1 == area.height && row + 1 < (int)lines.count;
        const char *line = lines.items[row];
        draw_text(ui, area_row(area, row), more ? text_format(ui->work->arena, "%s …", line) : line,
                  style);
    }
}

Area draw_box(Ui *ui, Area area, const char *title, Tone tone)
{
    for (int row = 0; row < area.height; row++) {
        static const char *const pieces[][3] = {{"┌", "─", "┐"}, {"│", " ", "│"}, {"└", "─", "┘"}};
        const char *const *piece = pieces[(row > 0) + (row == area.height - 1)];
        Area line = area_row(area, row);
        draw_run(ui, line, piece[0], tone);
        fill(ui, area_span(line, 1, line.width - 2), piece[1], tone);
        draw_run(ui, area_span(line, line.width - 1, 1), piece[2], tone);
    }
    const char *label = unicode_cut(ui->work->arena, title, area.width - 5);
    draw_run(ui, area_span(area, 1, area.width - 2), text_format(ui->work->arena, " %s ", label),
             TONE_STRONG);
    return (Area){area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}

Area draw_dialog_box(Ui *ui, const char *title, int width, int height)
{
    Area all = terminal_area();
    Area box = {.width = min_int(max_int(width, unicode_width(title) + 2) + 4, all.width),
                .height = min_int(height + 2, all.height - 2)};
    box.x = (all.width - box.width) / 2;
    box.y = (all.height - box.height) / 2;
    return draw_box(ui, box, title, TONE_NOTICE);
}

/* A plus is all that tells one belt from the next, so a name is cut before it. */
static const char *cut_before_plus(Arena *arena, const char *text, int width)
{
    const char *plus = strrchr(text, ' ');
    int figure = 0;
    const char *end = plus;
    if (!plus || plus[1] != '+' || !scan_signed(&end, &figure) || *end ||
        unicode_width(text) <= width) {
        return text;
    }
    const char *name = unicode_cut(arena, text_slice(arena, text, plus), width - (int)strlen(plus));
    return text_format(arena, "%s%s", name, plus);
}

void draw_cells(Ui *ui, Area row, const Column *columns, size_t count, const char *const *cells,
                Style style)
{
    int spare = row.width + GAP;
    int flexible = 0;
    for (size_t i = 0; i < count; i++) {
        spare -= columns[i].width + GAP;
        flexible += columns[i].width == 0;
    }
    fill(ui, row, " ", style);
    for (size_t i = 0; i < count; i++) {
        int width = columns[i].width;
        if (width == 0 && flexible > 0) {
            width = max_int(12, (spare + flexible - 1) / flexible);
            spare -= width;
            flexible--;
        }
        const char *cell = cut_before_plus(ui->work->arena, text_or(cells[i], ""), width);
        (columns[i].numeric ? draw_right : draw_text)(ui, area_span(row, 0, width), cell, style);
        row = area_span(row, width + GAP, row.width);
    }
}

void draw_header_row(Ui *ui, Area row, const Column *columns, size_t count)
{
    const char **headers = ARENA_ARRAY(ui->work->arena, const char *, count);
    for (size_t i = 0; i < count; i++) {
        headers[i] = columns[i].header;
    }
    draw_cells(ui, row, columns, count, headers, TONE_DIM);
}
