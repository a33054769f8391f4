# With -Dlibfuzzer=true each target is a fuzzer. Otherwise it only replays the files it is given.
has_engine = get_option('libfuzzer')

harness = static_library('harness', 'harness.c', has_engine ? [] : 'replay.c', dependencies: core)

net = meson.project_source_root() / 'src' / 'net'

# What each needs besides the harness and the core.
fuzz_targets = {
  'attack': [],
  'csv': ['campaign.c', 'imported.c', 'kept_aliases.c'],
  'dice': [],
  'mud': ['campaign.c'],
  'shape': [],
  'stat_block': ['campaign.c', 'imported.c'],
  'telnet': [net / 'bytes.c', net / 'line_queue.c', net / 'screen.c', net / 'telnet.c'],
  'time': [],
}

link_options = {'csv': '-Wl,--wrap=alias_table_load'}

foreach target, sources : fuzz_targets
  executable(
    'fuzz_' + target,
    'fuzz_@0@.c'.format(target),
    sources,
    link_args: [has_engine ? '-fsanitize=fuzzer' : [], link_options.get(target, [])],
    link_whole: harness,
    dependencies: [core, server_libraries],
  )
endforeach
