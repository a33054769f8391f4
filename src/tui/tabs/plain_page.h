/* A page that is laid out from the descriptors of its fields. */
#pragma once

#include "tui/form/field_page.h"

/* `shown` ends with F_NONE. */
PageLayout plain_page(Arena *arena, const FieldId *shown);
