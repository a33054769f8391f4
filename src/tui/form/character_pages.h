/* The character form's tabs of fields: where each field stands, and what is drawn beside them. */
#pragma once

#include "tui/form/field_page.h"

FieldPage sheet_page(void);
FieldPage classes_page(void);
FieldPage description_page(void);

void sheet_draw_extras(Ui *ui, const FieldPage *page, const Character *character, Area area);
void classes_draw_extras(Ui *ui, const FieldPage *page, const Character *character, Area area);
