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

# Stat blocks that are pasted as text.
core_sources += files(
  'file/markup.c',
  'file/stat_block.c',
  'file/stat_cells.c',
  'file/stat_creature.c',
  'file/stat_identity.c',
  'file/stat_label.c',
  'file/stat_lines.c',
  'file/stat_pieces.c',
  'file/stat_prose.c',
  'file/stat_title.c',
)
subdir('cell')
