/* What signals do while the forms have the terminal. */
#pragma once

#include "base/common.h"

/* Call it while the terminal is still as the shell left it. After a crash, the terminal gets
 * those settings back and is sent `farewell`, which must have static storage. */
void signals_catch(const char *farewell);
void signals_release(void);

/* While another program has the terminal, Ctrl-C and Ctrl-Z are meant for that one. */
void signals_stand_aside(bool aside);

bool signals_ask_to_end(void);
bool signals_ask_to_suspend(void);

/* While standing aside: stops, as Ctrl-Z would in a shell, and returns when resumed. */
void signals_suspend(void);
