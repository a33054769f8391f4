/* The locations that are reached only by hidden ways. */
#pragma once

#include "db/db.h"

/* Gives their ids, rising. The search starts wherever a PC has been; in a part of the world that no
 * exit leads to from there, it starts at the oldest location that no hidden exit enters. */
bool secret_rooms_find(Work *work, ValueList *rooms);
