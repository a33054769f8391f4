core_sources += files(
  'arena.c',
  'asset.c',
  'error.c',
  'file.c',
  'held_file.c',
  'random.c',
  'scan.c',
  'suggestion.c',
  'text.c',
  'unicode.c',
  'value.c',
)
