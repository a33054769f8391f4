#include "tui/form/inventory_rows.h"

InventoryRows inventory_rows(Arena *arena, const Draft *draft)
{
    InventoryRows rows = {0};
    const Outcome *outcomes = draft->stock.outcomes.items;
    int step_count = (int)draft->stock.outcomes.count;
    for (int step = 0; step < step_count; step++) {
        if (outcomes[step].problem) {
            LIST_PUSH(arena, &rows, (InventoryRow){.step = step});
        }
    }
    /* The rows are made again for each frame, so they must not pile up in the plan's arena. */
    Work work = {.arena = arena};
    Stock stock = draft->stock;
    stock.work = &work;
    StockRows stacks = stock_rows(&stock);
    for (size_t i = 0; i < stacks.count; i++) {
        const StockRow *from = &stacks.items[i];
        InventoryRow row = {from->stack, from->depth, from->gone, -1, false};
        for (int step = 0; step < step_count; step++) {
            if (outcomes[step].stack == row.stack->handle ||
                outcomes[step].displaced == row.stack->handle) {
                row.step = step;
                row.displaced = outcomes[step].stack != row.stack->handle;
            }
        }
        LIST_PUSH(arena, &rows, row);
    }
    return rows;
}

const char *inventory_row_name(const Draft *draft, const InventoryRow *row)
{
    return row->stack ? record_name(row->stack->item) : draft->stock.outcomes.items[row->step].text;
}
