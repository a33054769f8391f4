#include "game/edit/quality.h"

#include "model/creature/creature_record.h"
#include "model/world/item.h"
#include "rules/generate/gear_list.h"
#include "rules/name.h"
#include "rules/shape/solid.h"

#include <math.h>

/* For each point of enhancement. */
enum {
    ADDED_HARDNESS = 2,
    ADDED_HIT_POINTS = 10,
};

static int plus_of(const Record *item)
{
    return max_int(0, record_int(item, F_ENHANCEMENT));
}

static int64_t price_of(const Record *item)
{
    return quality_price_cp(item_is(item, "weapon"), record_flag(item, F_MASTERWORK),
                            plus_of(item));
}

static void move(Record *item, FieldId field, int64_t amount, Assignments gave)
{
    if (amount != 0 && record_has(item, field) && !assignments_get(gave, field)) {
        int64_t moved = record_number(item, field) + amount;
        moved = max_int64(fields[field].min, min_int64(moved, fields[field].max));
        record_put(item, field, value_number(moved));
    }
}

void quality_rename(Arena *arena, Record *item, const Record *before)
{
    const char *plain = name_without_plus(arena, record_name(item));
    int plus = record_int(item, F_ENHANCEMENT);
    const char *outdated = text_format(arena, "%s %+d", plain, record_int(before, F_ENHANCEMENT));
    if (item->kind == KIND_ITEM && plus != record_int(before, F_ENHANCEMENT) &&
        text_equal(record_name(item), outdated)) {
        record_put(item, F_NAME,
                   value_text(plus > 0 ? text_format(arena, "%s %+d", plain, plus) : plain));
    }
}

static void follow_with_length(Record *item, const Record *before, Assignments gave)
{
    if (record_has(item, F_FROM_GEAR) && record_has(item, F_LENGTH) &&
        !assignments_get(gave, F_LENGTH)) {
        int64_t length = length_resized(length_from_inches(item->values[F_LENGTH].real),
                                        size_from_value(before->values[F_SIZE], SIZE_MEDIUM),
                                        size_from_value(item->values[F_SIZE], SIZE_MEDIUM));
        record_put(item, F_LENGTH, value_real((double)length / INCH));
    }
}

void quality_follow(Record *item, const Record *before, Assignments gave)
{
    follow_with_length(item, before, gave);
    if (!item_is_arms(item) || !record_has(item, F_FROM_GEAR)) {
        return;
    }
    int64_t gained = plus_of(item) - plus_of(before);
    move(item, F_COST, price_of(item) - price_of(before), gave);
    move(item, F_HARDNESS, gained * ADDED_HARDNESS, gave);
    move(item, F_MAX_HP, gained * ADDED_HIT_POINTS, gave);
    move(item, F_HP, gained * ADDED_HIT_POINTS, gave);
    if (gained > 0 && !assignments_get(gave, F_MAGIC)) {
        record_put(item, F_MAGIC, value_number(true));
    }
    int growth = size_from_value(item->values[F_SIZE], SIZE_MEDIUM) -
                 size_from_value(before->values[F_SIZE], SIZE_MEDIUM);
    if (growth != 0 && record_has(item, F_WEIGHT) && !assignments_get(gave, F_WEIGHT)) {
        double weight = weight_at_size(item->values[F_WEIGHT].real, SIZE_MEDIUM + growth);
        record_put(item, F_WEIGHT, value_real(fmin(weight, (double)fields[F_WEIGHT].max)));
    }
}
