/* A run as one self-contained page: the files in page/, with the JSON report inside. */
#pragma once

#include "results/run.h"

void html_render(const Run *run, GString *out);
