core_sources += files(
  'csv_writer.c',
  'definition.c',
  'document.c',
  'json.c',
  'layout.c',
  'markdown.c',
  'record_json.c',
  'record_view.c',
  'report.c',
  'report_document.c',
  'stat_block.c',
  'table.c',
)
