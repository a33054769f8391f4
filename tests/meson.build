cmocka = dependency('cmocka')

fixture = static_library(
  'fixture',
  files('unit/creatures.c', 'unit/fixture.c'),
  dependencies: [core, cmocka],
)

topics = [
  'arena',
  'bonus',
  'columns',
  'dice',
  'export_text',
  'gear_list',
  'import_cells',
  'line_shift',
  'map_layout',
  'measure',
  'mutation',
  'rating',
  'routine',
  'scan',
  'sheet_attacks',
  'sheet_burden',
  'sheet_defense',
  'sheet_examples',
  'sheet_levels',
  'sheet_typed',
  'skills',
  'spreadsheet',
  'text',
  'text_file',
  'unicode',
]

foreach topic : topics
  program = executable(
    'test_' + topic,
    'unit/test_@0@.c'.format(topic),
    link_with: fixture,
    dependencies: [core, cmocka],
  )
  test(topic, program, timeout: 120)
endforeach
