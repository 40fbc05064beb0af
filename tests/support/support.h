/* What every Check suite shares. A suite defines add_tests(); main() is here. */
#ifndef QIYUAN_TESTS_SUPPORT_H
#define QIYUAN_TESTS_SUPPORT_H

#include <check.h>
#include <stdbool.h>
#include <stdio.h>

#ifdef _WIN32
/* Check notes each passed assertion in a file, which under Wine takes longer than the test. */
#define _mark_point(file, line) ((void)0)
#endif

void add_tests(TCase *tests);

/* Paths in the checkout, the build folder and ../shared. Each lasts for the next seven calls. */
const char *source_path(const char *relative);
const char *build_path(const char *relative);
const char *shared_path(const char *relative);

/* Ends the suite as skipped. For add_tests(). */
_Noreturn void skip_suite(const char *why);

/* Skips the suite if ../shared is absent, so keep tests that need it in suites of their own. */
void require_shared(void);

/* A tab-separated file with # comments and a line of column names. */
typedef struct {
    FILE *file;
    char line[16384];
    char *fields[16];
    int rows;
} TableReader;

void table_reader_open(TableReader *reader, const char *path);

/* False, and the file is closed, after the last row. */
bool table_reader_next(TableReader *reader);

#endif
