/* A line of Markdown as the text that it shows. */
#pragma once

#include "base/text.h"

/* A rule is "". Text that is no Markdown, such as the footnote mark of "katana*", stays. */
const char *markdown_strip(Arena *arena, const char *line);
