/* `gmkit import shape`, which reads one drawing and not rows. */
#pragma once

#include "cli/cli.h"

/* Before the lock is taken. */
bool import_shape_prepare(Cli *cli, Assignments *assignments);
bool import_shape_run(Cli *cli, Assignments assignments);
