program_sources += files(
  'password.c',
)
