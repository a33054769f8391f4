#include "tui/import/mapping.h"

#include "base/unicode.h"
#include "import/row/recipe.h"
#include "tui/frame.h"

enum {
    SAMPLES_SHOWN = 8,
    SAMPLE_WIDTH = 24,
};

static TextList samples_of(Arena *arena, const Spreadsheet *sheet, size_t column, size_t most)
{
    TextList samples = {0};
    for (size_t i = 0; i < sheet->samples.count && samples.count < most; i++) {
        TextList cells = sheet->samples.items[i].cells;
        if (column < cells.count && *cells.items[column] &&
            !text_list_has(samples, cells.items[column])) {
            LIST_PUSH(arena, &samples, cells.items[column]);
        }
    }
    return samples;
}

static const char *samples_text(Arena *arena, const Spreadsheet *sheet, size_t column)
{
    TextList samples = samples_of(arena, sheet, column, SAMPLES_SHOWN);
    for (size_t i = 0; i < samples.count; i++) {
        samples.items[i] = unicode_cut(arena, samples.items[i], SAMPLE_WIDTH);
    }
    return text_join(arena, samples, " · ");
}

static const char *separator_name(Arena *arena, char separator)
{
    switch (separator) {
    case ',':
        return "commas";
    case ';':
        return "semicolons";
    case '\t':
        return "tabs";
    default:
        return text_format(arena, "split at \"%c\"", separator);
    }
}

static const char *settings_text(Arena *arena, const Mapping *mapping)
{
    const Source *source = mapping->source;
    const Spreadsheet *sheet = &source->sheet;
    Buffer text = {.arena = arena};
    if (source->stat_blocks) {
        buffer_add(&text, text_counted(arena, (int64_t)sheet->samples.count, "stat block"));
    } else {
        buffer_format(&text, "%s · %s · %s", text_file_encoding(source->file),
                      separator_name(arena, sheet->separator),
                      sheet->has_header
                          ? text_format(arena, "header on line %d", sheet->header.line)
                          : "no header");
    }
    if (mapping->options.cost_unit) {
        buffer_format(&text, " · prices in %s", mapping->options.cost_unit);
    }
    for (size_t i = 0; i < mapping->options.defaults.count; i++) {
        Assignment given = mapping->options.defaults.items[i];
        buffer_format(&text, " · %s=%s", fields[given.field].key, given.text);
    }
    return buffer_text(&text);
}

/* How the selected column's first value is understood. */
static const char *example_text(Arena *arena, const Mapping *mapping, size_t index)
{
    const Spreadsheet *sheet = &mapping->source->sheet;
    const FileColumn *column = &sheet->columns.items[index];
    Meaning meaning = column->meaning;
    TextList samples = samples_of(arena, sheet, index, 1);
    if (!meaning_is_set(meaning)) {
        return "Not read, but kept with each record. Enter gives it a field.";
    }
    if (samples.count == 0 || !cell_can_parse(meaning)) {
        return NULL;
    }
    CellContext context = {mapping->source->kind, recipe_style(sheet, mapping->options.cost_unit),
                           mapping->vocabulary};
    CellReading reading = {0};
    cell_parse(arena, &context, column, samples.items[0], &reading);
    Buffer found = {.arena = arena};
    for (size_t i = 0; i < reading.count; i++) {
        buffer_separate(&found, ", ");
        buffer_format(&found, "%s %s", fields[reading.found[i].field].label,
                      text_or(reading.found[i].text, "none"));
    }
    const char *sample = unicode_cut(arena, samples.items[0], SAMPLE_WIDTH);
    if (reading.problem) {
        return text_format(arena, "\"%s\" %s", sample, reading.problem);
    }
    return text_format(arena, "%s → %s", sample, text_or(buffer_text(&found), "not given"));
}

static Frame frame_of(Arena *arena, const Mapping *mapping)
{
    const Source *source = mapping->source;
    size_t selected = (size_t)mapping->cursor.selected;
    const char *fault = source_problem(arena, source).fault;
    const char *doubt = source->sheet.columns.items[selected].doubt;
    Frame frame = {text_format(arena, "Import · %s", source->name), tone_of_kind(source->kind),
                   example_text(arena, mapping, selected), TONE_CALM};
    if (fault || doubt) {
        frame.note = text_capitalize(arena, text_or(fault, doubt));
        frame.note_tone = TONE_NOTICE;
    }
    return frame;
}

void mapping_draw(Ui *ui, void *state)
{
    Mapping *mapping = state;
    Arena *arena = ui->work->arena;
    const Spreadsheet *sheet = &mapping->source->sheet;
    ListCursor *cursor = &mapping->cursor;
    size_t count = sheet->columns.count;
    cursor->selected = min_int(cursor->selected, (int)count - 1);
    Area inside = draw_frame(ui, frame_of(arena, mapping));
    int name_width = clamp_int(inside.width / 5, 8, SAMPLE_WIDTH);
    const Column columns[] = {{"", true, 3},
                              {"Column", false, name_width},
                              {"Read as", false, name_width},
                              {"Values", false, 0}};
    draw_text(ui, area_row(inside, 0), settings_text(arena, mapping), TONE_DIM);
    draw_header_row(ui, area_row(inside, 1), columns, COUNT_OF(columns));

    Area rows = area_below(inside, 2);
    list_cursor_fit(cursor, count, rows.height);
    for (int row = cursor->top; row < list_cursor_end(cursor, count); row++) {
        const FileColumn *column = &sheet->columns.items[row];
        bool is_read = meaning_is_set(column->meaning);
        const char *label = is_read ? meaning_label(column->meaning) : "–";
        const char *const cells[] = {text_format(arena, "%d", row + 1), column->header,
                                     column->doubt ? text_format(arena, "%s?", label) : label,
                                     samples_text(arena, sheet, (size_t)row)};
        Style tone = is_read ? TONE_PLAIN : TONE_DIM;
        draw_cells(ui, list_cursor_row(ui, cursor, rows, row), columns, COUNT_OF(columns), cells,
                   (column->doubt ? TONE_NOTICE : tone) |
                       (row == cursor->selected ? STYLE_REVERSE : 0));
    }
    list_cursor_draw_marks(ui, cursor, rows, count);
}
