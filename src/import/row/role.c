#include "import/row/role.h"

#include "model/field_value.h"

/* It is read as a cell of the field `like` would be, and has that field's limits. */
static int read_role(Work *work, const Recipe *recipe, Reading *reading, Role role, FieldId like)
{
    const char *cell = reading->roles[role];
    CellReading read = {0};
    Value value = field_initial(like);
    if (cell) {
        FileColumn column = {.header = "", .meaning = {.field = like}};
        cell_parse(work->arena, &recipe->context, &column, cell, &read);
    }
    if (!read.problem && (read.count == 0 || field_parse(work, like, read.found[0].text, &value))) {
        return (int)value.number;
    }
    const char *reason =
        text_format(work->arena, "\"%s\" is not %s", cell,
                    fields[like].type == TYPE_BOOL ? "yes or no" : "a number that it can be");
    LIST_PUSH(work->arena, &reading->remarks,
              (Remark){columns_find(recipe->columns, (Meaning){.role = role}), reason});
    reading->roles[role] = NULL;
    return (int)field_initial(like).number;
}

int role_count(Work *work, const Recipe *recipe, Reading *reading)
{
    return reading->roles[ROLE_COUNT] ? read_role(work, recipe, reading, ROLE_COUNT, F_QUANTITY)
                                      : 1;
}

int role_wounds(Work *work, const Recipe *recipe, Reading *reading)
{
    return read_role(work, recipe, reading, ROLE_WOUNDS, F_XP);
}

bool role_one_way(Work *work, const Recipe *recipe, Reading *reading)
{
    return read_role(work, recipe, reading, ROLE_ONE_WAY, F_DOOR) != 0;
}
