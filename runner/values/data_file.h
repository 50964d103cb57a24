/* Reads values from a file, in the format that its extension names: .bin, .npy, or else text. */
#pragma once

#include "values/values.h"

typedef enum { DATA_TEXT, DATA_RAW, DATA_NPY } DataFormat;

DataFormat data_file_format(const char *path);
/* `count` is as for text_values_parse. */
Values *data_file_read(const char *path, ValuesBuilder *builder, gsize count);
