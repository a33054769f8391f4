/* What there is to loot. */
#include "game/inventory/loot_parts.h"

#include "game/inventory/purse.h"
#include "model/creature/fallen.h"
#include "model/creature/party.h"
#include "model/store.h"
#include "model/world/item.h"

#include <inttypes.h>

/* The stock lists only so many stacks of a location, but no coin may be missed. */
static bool open_location(Work *work, int64_t id, LootPlan *plan)
{
    Record *location = NULL;
    ValueList coins = {0};
    bool ok =
        store_load(work, KIND_LOCATION, id, &location) &&
        stock_open_location(work, location, &plan->stock) &&
        db_values(work,
                  "SELECT t.id FROM item t WHERE " ITEM_LYING_AT_SQL(
                      "?1") " AND +t.type_id = (SELECT id FROM item_type WHERE name = 'coins')",
                  ARG_ID(id), &coins);
    for (size_t i = 0; ok && i < coins.count; i++) {
        Stack *stack = stock_find(&plan->stock, coins.items[i].number);
        ok = stack || stock_fetch(&plan->stock, coins.items[i].number, &stack);
    }
    if (ok) {
        plan->title = record_name(location);
        LIST_PUSH(work->arena, &plan->sources, location);
    }
    return ok;
}

static bool fetch_party(Work *work, LootPlan *plan)
{
    ValueList members = {0};
    Character *member = NULL;
    bool ok = party_load(work, &members);
    for (size_t i = 0; ok && i < members.count; i++) {
        ok = stock_fetch_person(&plan->stock, members.items[i].number, &member);
    }
    plan->party_size = members.count;
    return ok;
}

static bool fetch_fallen(Work *work, const Loot *loot, LootPlan *plan)
{
    RecordList fallen = {0};
    bool ok = fallen_load(work, loot->location, loot->group, &fallen);
    for (size_t i = 0; ok && i < fallen.count; i++) {
        Character *body = NULL;
        ok = stock_fetch_person(&plan->stock, fallen.items[i]->id, &body);
        if (ok) {
            LIST_PUSH(work->arena, &plan->sources, body->record);
        }
    }
    return ok && (plan->sources.count > 0 ||
                  FAIL(work->error, "nobody in %s is dead or unconscious", plan->title));
}

static bool is_hidden(const Stock *stock, const Stack *stack)
{
    for (size_t depth = 0; stack && depth <= stock->stacks.count; depth++) {
        if (record_flag(stack->item, F_HIDDEN)) {
            return true;
        }
        stack = stock_container_of(stock, stack);
    }
    return false;
}

static const Record *source_of(const LootPlan *plan, const Stack *stack)
{
    int64_t carrier = stock_carrier(&plan->stock, stack);
    for (size_t i = 0; carrier && i < plan->sources.count; i++) {
        const Record *source = plan->sources.items[i];
        if (source->kind == KIND_CHARACTER && source->id == carrier) {
            return source;
        }
    }
    return plan->sources.items[0];
}

static void list_rows(Arena *arena, LootPlan *plan)
{
    Stock *stock = &plan->stock;
    for (size_t i = 0; i < plan->sources.count; i++) {
        stock->owner = plan->sources.items[i];
        stock_note_holdings(stock);
    }
    StockRows rows = stock_rows(arena, stock);
    for (size_t i = 0; i < rows.count; i++) {
        Stack *stack = stock_find(stock, rows.items[i].stack->handle);
        LootRow row = {.stack = stack,
                       .depth = rows.items[i].depth,
                       .quantity = record_int(stack->item, F_QUANTITY),
                       .source = source_of(plan, stack),
                       .is_hidden = is_hidden(stock, stack)};
        row.is_shared = purse_takes(stack) && !row.is_hidden;
        LIST_PUSH(arena, &plan->rows, row);
    }
}

/* So that a bag can be kept or sold, and its coins still be shared. */
static void tip_out_coins(LootPlan *plan)
{
    for (size_t i = 0; i < plan->rows.count; i++) {
        const LootRow *row = &plan->rows.items[i];
        if (row->is_shared && row->depth > 0) {
            FieldId place = row->source->kind == KIND_CHARACTER ? F_HOLDER : F_LOCATION;
            item_move(row->stack->item, place, record_reference(row->source));
        }
    }
}

bool loot_gather(Work *work, const Loot *loot, LootPlan *plan)
{
    *plan = (LootPlan){.title = text_format(work->arena, "group %" PRId64, loot->group),
                       .stock = {.work = work}};
    if ((loot->location && !open_location(work, loot->location, plan)) ||
        !fetch_party(work, plan) || (!loot->coins_only && !fetch_fallen(work, loot, plan))) {
        return false;
    }
    plan->stock.is_loot = true;
    list_rows(work->arena, plan);
    if (!loot->coins_only) {
        tip_out_coins(plan);
    }
    return true;
}
