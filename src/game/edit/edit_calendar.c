/* Months must stay readable in a typed date, and the leap rule must add up. */
#include "game/edit/edit.h"

#include "base/scan.h"
#include "model/field_value.h"
#include "rules/time/calendar.h"

static bool check_room_in_year(Work *work)
{
    int64_t months = 0;
    return db_number(work, "SELECT count(*) FROM month", NO_ARGS, &months) &&
           (months < MONTHS_MAX ||
            FAIL(work->error, "a calendar has at most %d months and festivals", MONTHS_MAX));
}

bool plan_month(Work *work, Record *month, Assignments assignments)
{
    if (!plan_plain(work, month, assignments)) {
        return false;
    }
    if (record_name(month) && !is_letter(*record_name(month))) {
        return FIELD_FAIL(work, F_NAME, "must start with a letter");
    }
    return month->id != 0 || check_room_in_year(work);
}

static bool check_multiple(Work *work, const Record *campaign, FieldId field, FieldId of)
{
    int divisor = record_int(campaign, of);
    return !record_has(campaign, field) ||
           (divisor > 0 && record_int(campaign, field) % divisor == 0) ||
           FIELD_FAIL(work, field, "must be a multiple of %s, or empty", fields[of].key);
}

bool plan_campaign(Work *work, Record *campaign, Assignments assignments)
{
    if (!assignments_apply(work, campaign, assignments)) {
        return false;
    }
    /* The exceptions belong to the old rule. */
    if (campaign->changed[F_LEAP_EVERY] && !assignments_get(assignments, F_LEAP_SKIP)) {
        record_put(campaign, F_LEAP_SKIP, value_null());
    }
    if (campaign->changed[F_LEAP_SKIP] && !assignments_get(assignments, F_LEAP_KEEP)) {
        record_put(campaign, F_LEAP_KEEP, value_null());
    }
    return check_multiple(work, campaign, F_LEAP_SKIP, F_LEAP_EVERY) &&
           check_multiple(work, campaign, F_LEAP_KEEP, F_LEAP_SKIP);
}
