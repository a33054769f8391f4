program_sources += files(
  'tui.c',
)
