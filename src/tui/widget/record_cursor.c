#include "tui/widget/record_cursor.h"

#include "model/store.h"

bool record_cursor_start(Ui *ui, RecordCursor *records, const Listing *listings, size_t count)
{
    records->cursor.selected = 0;
    records->selected.id = 0;
    records->resting = false;
    return ui_check(ui, listing_rows_start(ui->work, records->rows, listings, count));
}

void record_cursor_seek(Ui *ui, RecordCursor *records, ListingRow row, int near)
{
    size_t index = (size_t)max_int(0, near - records->before);
    bool found =
        row.id != 0 && ui_check(ui, listing_rows_find(ui->work, records->rows, row, &index));
    records->cursor.selected = found ? records->before + (int)index : near;
}

static void reach(Ui *ui, RecordCursor *records, size_t wanted, Effort effort)
{
    ui_check(ui, listing_rows_reach(ui->work, records->rows, wanted, effort));
}

bool record_cursor_handle(Ui *ui, RecordCursor *records, Input input)
{
    records->resting = false;
    if (input.action == ACTION_END || input.action == ACTION_OPEN) {
        reach(ui, records, input.action == ACTION_END ? SIZE_MAX : 1, EFFORT_PAUSE);
    }
    return list_cursor_handle(&records->cursor, input, record_cursor_count(records));
}

static bool row_at(Ui *ui, RecordCursor *records, int index, ListingRow *row)
{
    return index >= records->before &&
           listing_rows_get(ui->work, records->rows, (size_t)(index - records->before), row);
}

bool record_cursor_read(Ui *ui, RecordCursor *records)
{
    /* A screen is drawn after each key, and again whenever it has waited a while for the next. */
    bool paused = records->resting && ui->drawing == ui->top;
    records->resting = ui->drawing == ui->top;
    int wanted = records->cursor.selected + 2 * terminal_area().height;
    reach(ui, records, (size_t)wanted, paused ? EFFORT_PAUSE : EFFORT_KEY);

    ListCursor *cursor = &records->cursor;
    cursor->selected = clamp_int(cursor->selected, 0, (int)record_cursor_count(records) - 1);
    if (!row_at(ui, records, cursor->selected, &records->selected)) {
        records->selected.id = 0;
    }
    return paused;
}

size_t record_cursor_count(const RecordCursor *records)
{
    int own = records->before + (listing_rows_are_all_known(records->rows) ? records->after : 0);
    return listing_rows_count(records->rows) + (size_t)own;
}

const Record *record_cursor_load(Ui *ui, RecordCursor *records, int index)
{
    ListingRow row;
    Record *record = NULL;
    bool found =
        row_at(ui, records, index, &row) && store_load(ui->work, row.kind, row.id, &record);
    return found ? record : NULL;
}
