core_sources += files(
  'bestiary.c',
  'cell.c',
  'csv_reader.c',
  'encoding.c',
  'header.c',
  'import.c',
  'monster_row.c',
  'new_campaign.c',
  'world_row.c',
)
