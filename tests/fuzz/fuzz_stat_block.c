/* Pasted stat blocks, under a heading that may say "write". */
#include "imported.h"

#include "base/scan.h"

void fuzz(Input input)
{
    bool writes = has_word(take_heading(&input), "write");
    check_import(input, (SourceRequest){.kind = KIND_MONSTER, .stat_blocks = true}, writes);
}
