data_folder = get_option('datadir')
doc_folder = data_folder / 'doc' / 'gmkit'

# Each is filled in from the program's own command table, so none can fall behind it.
generated = {
  'gmkit.1': get_option('mandir') / 'man1',
  'gmkit.bash': data_folder / 'bash-completion' / 'completions',
  '_gmkit': data_folder / 'zsh' / 'site-functions',
  'gmkit.fish': data_folder / 'fish' / 'vendor_completions.d',
}
foreach name, folder : generated
  custom_target(
    name,
    input: name + '.in',
    output: name,
    command: [
      python, '-B', files('generate.py'),
      gmkit, '@INPUT@', '@OUTPUT@', get_option('prefix') / doc_folder,
    ],
    depend_files: files('command_table.py', 'completions.py', 'manual_page.py'),
    install: true,
    install_dir: folder,
  )
endforeach

# Laid out as in the source, so that the manual's links hold.
install_data('../LICENSE', '../README.md', install_dir: doc_folder)
foreach folder : ['aliases', 'docs', 'reports', 'sample_data', 'schema']
  install_subdir('..' / folder, install_dir: doc_folder / folder, strip_directory: true)
endforeach
