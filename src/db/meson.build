core_sources += files(
  'bulk.c',
  'campaign_file.c',
  'connection.c',
  'function.c',
  'journal_record.c',
  'journal_replay.c',
  'journal_table.c',
  'migration.c',
  'query.c',
  'scratch.c',
  'transaction.c',
  'watch.c',
)
