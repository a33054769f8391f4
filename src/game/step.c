#include "game/step.h"

const char *const step_names[STEP_TYPE_COUNT + 1] = {
    [STEP_ADD] = "add",           [STEP_NEW] = "new",           [STEP_DROP] = "drop",
    [STEP_EQUIP] = "equip",       [STEP_UNEQUIP] = "unequip",   [STEP_TRADE] = "trade",
    [STEP_PUT] = "put",           [STEP_MOVE] = "move",         [STEP_DESTROY] = "destroy",
    [STEP_IDENTIFY] = "identify", [STEP_BUY] = "buy",           [STEP_SELL] = "sell",
    [STEP_PAY] = "pay",           [STEP_EARN] = "earn",         [STEP_BRING] = "bring",
    [STEP_SPAWN] = "spawn",       [STEP_SEND] = "send",         [STEP_REGROUP] = "regroup",
    [STEP_DELETE] = "delete",     [STEP_LEVEL_UP] = "level up", [STEP_LEVEL_DOWN] = "level down",
    [STEP_HIT_DICE] = "hit dice", [STEP_FAVOR] = "favor",
};

StepFamily step_family(StepType type)
{
    if (type >= STEP_LEVEL_UP) {
        return STEPS_ON_CLASSES;
    }
    return type >= STEP_BRING ? STEPS_ON_PEOPLE : STEPS_ON_ITEMS;
}

bool step_acts_on_item(StepType type)
{
    return step_family(type) == STEPS_ON_ITEMS && type != STEP_NEW && type != STEP_BUY &&
           type != STEP_PAY && type != STEP_EARN;
}
