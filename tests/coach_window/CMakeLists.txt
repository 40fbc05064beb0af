qiyuan_add_suites(window-helpers)
