/* NumPy's .npy format: an array of one scalar type in C order, whatever its shape. */
#pragma once

#include "values/values.h"

/* The values may point into `file`. A golden may be of a wider floating-point type than its own. */
Values *npy_parse(GBytes *file, const char *path, ValuesBuilder *builder);
/* Writes the header into an empty file. The items are to follow, little-endian. */
void npy_begin(GString *file, Scalar scalar, gsize rows, gsize columns);
