cmocka = dependency('cmocka')

fixture = static_library(
  'fixture',
  files('unit/creatures.c', 'unit/fixture.c'),
  dependencies: [core, cmocka],
)

topics = [
  'arena',
  'band',
  'bonus',
  'coins',
  'columns',
  'dice',
  'export_text',
  'formula',
  'gear_list',
  'import_cells',
  'line_shift',
  'map_layout',
  'measure',
  'mutation',
  'plight',
  'rating',
  'routine',
  'scan',
  'shape',
  'sheet_attacks',
  'sheet_burden',
  'sheet_defense',
  'sheet_examples',
  'sheet_levels',
  'sheet_typed',
  'simulate',
  'skills',
  'spreadsheet',
  'text',
  'text_file',
  'unicode',
]

# test_simulate counts the calls that go through these.
link_args = {'simulate': ['-Wl,--wrap=arena_alloc,--wrap=malloc,--wrap=calloc,--wrap=realloc']}

foreach topic : topics
  program = executable(
    'test_' + topic,
    'unit/test_@0@.c'.format(topic),
    link_args: link_args.get(topic, []),
    link_with: fixture,
    dependencies: [core, cmocka],
  )
  test(topic, program, timeout: 120)
endforeach

# The program with one more migration, as a later release would be.
executable(
  'gmkit_next',
  custom_target(
    'next_assets',
    input: [asset_files, 'formats/migrations/9999_trial.sql'],
    output: 'next_assets.c',
    command: embed,
  ),
  objects: gmkit.extract_all_objects(recursive: false),
  dependencies: [core, curses, line_editing, server_libraries],
)

subdir('fuzz')

# The fault suite preloads this into the program, whose sanitizers it must stay out of.
shared_module(
  'faults',
  'faults/shim.c',
  c_args: ['-D_GNU_SOURCE', '-U_FILE_OFFSET_BITS', '-U_FORTIFY_SOURCE'],
  dependencies: [dependency('sqlite3'), cc.find_library('dl', required: false), cc.find_library('rt', required: false)],
  override_options: ['b_sanitize=none'],
)
