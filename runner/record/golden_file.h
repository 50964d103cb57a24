/* A sample as the contents of a golden file, in the format that the file's extension names. */
#pragma once

#include "record/sample.h"

/* A text golden of values begins with `heading`, as a comment. */
GString *golden_file_render(const char *path, const Sample *sample, const char *heading);
