/* Offers back the work that an earlier run left unsaved. A recovery file goes only once the GM has
 * answered y or n. */
#pragma once

#include "tui/form/draft.h"

/* For one record. True if the work was taken up. */
bool recovery_offer(Ui *ui, Draft *draft);

typedef LIST(Command) Changes;

/* What is waiting to be offered, for any record. Work on a record that has since been deleted is
 * shown to the GM here, and is not in the result. */
Changes recovery_waiting(Ui *ui);
