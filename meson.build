project(
  'gmkit',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-D_DEFAULT_SOURCE',
  '-DGMKIT_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-fstack-protector-strong',
  ),
  language: 'c',
)

core_libraries = [
  dependency('sqlite3', version: '>= 3.38'),
  dependency('libutf8proc'),
  dependency('jansson'),
  dependency('libxxhash'),
  dependency('threads'),
  cc.find_library('csv', has_headers: 'csv.h'),
  cc.find_library('m', required: false),
]

# Its own flags would set an older _XOPEN_SOURCE, so only its headers and libraries are taken.
curses = dependency('ncursesw').partial_dependency(includes: true, link_args: true, links: true)

line_editing = dependency('libedit')

server_libraries = [dependency('libuv'), dependency('libtelnet'), dependency('libsodium')]

python = find_program('python3')

# Migrations run, and reports are listed, in this order.
asset_files = files(
  'aliases/headers.csv',
  'aliases/words.csv',
  'migrations/0001a_tables.sql',
  'migrations/0001b_rules.sql',
  'migrations/0001c_classes.sql',
  'migrations/0001d_abilities.sql',
  'migrations/0001e_stances.sql',
  'migrations/0001f_gear.sql',
  'migrations/0001g_treasure.sql',
  'migrations/0001h_shapes.sql',
  'reports/encounters.sql',
  'reports/treasure.sql',
  'reports/campaign.sql',
  'reports/ledger.sql',
  'sample_data/bestiary.csv',
  'sample_data/calendar.csv',
  'sample_data/campaign.csv',
  'sample_data/characters.csv',
  'sample_data/cues.csv',
  'sample_data/exits.csv',
  'sample_data/items.csv',
  'sample_data/locations.csv',
  'sample_data/stays.csv',
  'sample_data/zones.csv',
  'schema/report_views.sql',
  'styles/page.css',
)
embed = [python, files('scripts/embed.py'), '@OUTPUT@', '@INPUT@']
assets = custom_target('assets', input: asset_files, output: 'assets.c', command: embed)

core_sources = [assets]
program_sources = []
foreach folder : ['base', 'rules', 'combat', 'db', 'model', 'game', 'report', 'import', 'mud', 'net', 'tui', 'cli']
  subdir('src' / folder)
endforeach

source_root = include_directories('src')
core = declare_dependency(
  link_with: static_library(
    'core',
    core_sources,
    include_directories: source_root,
    dependencies: core_libraries,
    # It is never a shared library, so calls within a file may be inlined.
    c_args: cc.get_supported_arguments('-fno-semantic-interposition'),
  ),
  include_directories: source_root,
  dependencies: core_libraries,
)

gmkit = executable(
  'gmkit',
  program_sources,
  dependencies: [core, curses, line_editing, server_libraries],
  install: true,
)

subdir('packaging')

executable(
  'bare_fight',
  'tests/bench/bare_fight.c',
  include_directories: source_root,
  build_by_default: false,
)

if get_option('tests')
  subdir('tests')
endif
