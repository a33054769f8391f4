core_sources += files(
  'arena.c',
  'asset.c',
  'draft_file.c',
  'error.c',
  'file.c',
  'formula_guard.c',
  'held_file.c',
  'scan.c',
  'suggestion.c',
  'text.c',
  'unicode.c',
  'value.c',
)
