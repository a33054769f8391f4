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

# What a file's columns mean.
core_sources += files(
  'alias.c',
  'alias_table.c',
  'column.c',
  'column_edition.c',
  'column_guess.c',
  'column_header.c',
  'column_meaning.c',
  'column_sample.c',
)

# Text files, and the rows of CSV.
core_sources += files(
  'file/charset.c',
  'file/csv_cells.c',
  'file/csv_quote.c',
  'file/csv_split.c',
  'file/csv_stream.c',
  'file/descriptor.c',
  'file/format.c',
  'file/header_row.c',
  'file/row_reader.c',
  'file/separator.c',
  'file/spreadsheet.c',
  'file/text_file.c',
  'file/transcode.c',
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
