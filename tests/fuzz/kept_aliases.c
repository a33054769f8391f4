/* Reading the table of headers would take most of each input's time, so the linker sends those
 * calls here, where each kind's is read once. */
#include "harness.h"

#include "import/header/alias_table.h"

const AliasTable *read_aliases(Arena *in, KindId kind) __asm__("__real_alias_table_load");
const AliasTable *kept_aliases(Arena *unused, KindId kind) __asm__("__wrap_alias_table_load");

const AliasTable *kept_aliases(Arena *unused, KindId kind)
{
    static const AliasTable *tables[KIND_COUNT];
    (void)unused;
    if (!tables[kind]) {
        tables[kind] = read_aliases(lasting_arena(), kind);
    }
    return tables[kind];
}
