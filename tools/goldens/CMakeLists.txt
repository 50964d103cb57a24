find_package(PkgConfig REQUIRED)
pkg_check_modules(GOLDENS REQUIRED IMPORTED_TARGET glib-2.0 mpfr>=4.2)

add_executable(clconform-goldens
  common.c
  componentwise.c
  conversion.c
  geometric.c
  integer.c
  load_store.c
  main.c
  manifest.c
  math.c
  math_reference.c
  operand_files.c
  operand_sets.c
  operands.c
  outcome.c
  reference.c
  relational.c
  shuffle.c
  tree.c
  types.c
  value.c)
target_compile_features(clconform-goldens PRIVATE c_std_11)
target_link_libraries(clconform-goldens PRIVATE PkgConfig::GOLDENS m)
