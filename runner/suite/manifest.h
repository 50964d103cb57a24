/* Reads a case directory: its case.yaml, or the defaults when it needs none. */
#pragma once

#include "suite/case.h"

#define MANIFEST_NAME "case.yaml"

bool manifest_open(Case *opened, Diagnostics *diagnostics);
/* The names of the .cl files directly in a directory. */
GPtrArray *manifest_kernel_files(const char *directory);
