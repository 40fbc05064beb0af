/* An empty folder for each test, which also holds its settings and data. */
#ifndef QIYUAN_TESTS_SCRATCH_H
#define QIYUAN_TESTS_SCRATCH_H

#include "support/support.h"

/* Call before adding fixtures that need the folder. */
void use_scratch_folder(TCase *tests);

/* Lasts until the test ends. */
const char *scratch_path(const char *relative);

#endif
