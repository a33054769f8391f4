core_sources += files(
  'cell.c',
  'csv_reader.c',
  'encoding.c',
  'header.c',
  'import.c',
  'monster_row.c',
  'new_campaign.c',
  'world_row.c',
)
