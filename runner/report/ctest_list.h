/* Cases as the CMake calls that runner/cmake/ClconformDiscover.cmake turns into tests. */
#pragma once

#include "suite/catalog.h"

#include <stdio.h>

void ctest_list_print(FILE *out, const Entry *entry);
