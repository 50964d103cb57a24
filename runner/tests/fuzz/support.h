/* What the fuzz targets share. Beyond not crashing, each asserts what must hold of any input. */
#pragma once

#include "suite/case.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Writes a file under a directory that is removed at exit, and returns its path. */
const char *fuzz_write(Arena *arena, const char *name, const void *data, size_t size);
/* A few scalars and vectors, and a padded struct. Ends with NULL. */
const Type *const *fuzz_types(Arena *arena);
/* A golden must accept its own values and refuse its poison. */
void fuzz_check_golden(const Expectation *expectation);
/* Plans a case's first variants, and checks their goldens where those are small. */
void fuzz_check_case(CaseKind kind, const char *path);
