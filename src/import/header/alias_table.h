/* What loading the aliases and searching them share. */
#pragma once

#include "import/header/alias.h"

struct AliasTable {
    KindId kind;
    Aliases aliases;  /* by key, and then by rank */
    TextList fillers; /* words that add nothing to a header */
};
