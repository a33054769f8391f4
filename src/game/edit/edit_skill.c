/* A skill's name and specialities must stay readable in the ranks that characters have. */
#include "game/edit/edit.h"

#include "base/scan.h"
#include "model/field_value.h"

#include <string.h>

static bool fits_in_a_list(const char *name)
{
    int depth = 0;
    for (const char *at = name; *at; at++) {
        depth = bracket_depth(depth, *at);
    }
    return depth == 0 && !strpbrk(name, "0123456789;,\n");
}

bool plan_skill(Work *work, Record *skill, Assignments assignments)
{
    if (!plan_plain(work, skill, assignments)) {
        return false;
    }
    const char *name = text_or(record_name(skill), "");
    if (!fits_in_a_list(name)) {
        return FIELD_FAIL(work, F_NAME,
                          "a skill's name cannot hold digits, an open bracket, ; or ,");
    }
    if (record_flag(skill, F_SPECIALITIES)) {
        return !strpbrk(name, "([") ||
               FIELD_FAIL(work, F_SPECIALITIES, "a skill with brackets in its name can have none");
    }
    Value user;
    return db_value(work,
                    "SELECT c.name FROM character_skill JOIN character c ON c.id = character_id"
                    " WHERE skill_id = ?1 AND speciality <> ''",
                    ARG_ID(skill->id), &user) &&
           (!user.text || FIELD_FAIL(work, F_SPECIALITIES, "%s has ranks in one", user.text));
}
