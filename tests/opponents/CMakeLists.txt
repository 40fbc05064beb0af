qiyuan_add_suites(window-helpers)
add_dependencies(opponents-preferences stand-in-engine)
