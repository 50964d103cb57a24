/* A lone source file as a case that only builds. */
#pragma once

#include "suite/case.h"

bool source_file_open(Case *opened, Diagnostics *diagnostics);
