qiyuan_add_test(packaging-install "${CMAKE_CURRENT_SOURCE_DIR}/install.sh")
