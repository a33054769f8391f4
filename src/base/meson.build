core_sources += files(
  'arena.c',
  'asset.c',
  'error.c',
  'file.c',
  'formula_guard.c',
  'held_file.c',
  'random.c',
  'scan.c',
  'suggestion.c',
  'text.c',
  'unicode.c',
  'value.c',
)
