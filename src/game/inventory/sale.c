#include "game/inventory/sale.h"

#include "model/world/item.h"
#include "rules/coins.h"

bool sale_check(Work *work, const Record *item)
{
    if (item_is(item, "coins")) {
        return FAIL(work->error, "coins are not bought or sold");
    }
    return record_flag(item, F_CARRIABLE) ||
           FAIL(work->error, "%s cannot be carried", record_name(item));
}

/* A magic ring is of the type `treasure` too, but is no trade good. */
static bool is_trade_good(const Record *item)
{
    return item_is(item, "treasure") && !record_flag(item, F_MAGIC) &&
           !record_has(item, F_BONUSES) && !record_has(item, F_POWER);
}

bool sale_price(Work *work, const Record *item, int quantity, int64_t *price_cp)
{
    if (!sale_check(work, item)) {
        return false;
    }
    if (!record_flag(item, F_IDENTIFIED)) {
        return FAIL(work->error, "%s is not identified", record_name(item));
    }
    if (!record_has(item, F_COST)) {
        return FAIL(work->error, "%s has no price", record_name(item));
    }
    /* A GM who has typed another cost than the catalogue's has allowed for the charges. */
    int64_t full_charges = 0;
    if (record_has(item, F_CHARGES) &&
        !db_number(work, "SELECT charges FROM gear WHERE id = ?1 AND cost_cp = ?2",
                   ARGS(item->values[F_FROM_GEAR], item->values[F_COST]), &full_charges)) {
        return false;
    }
    *price_cp = sale_price_cp((Wares){.value_cp = item_value_of_cp(item, quantity),
                                      .is_trade_good = is_trade_good(item),
                                      .is_broken = item_is_broken(item),
                                      .charges = record_int(item, F_CHARGES),
                                      .full_charges = (int)full_charges});
    return true;
}
