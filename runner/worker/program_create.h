/* Creates program objects from source, SPIR-V or a binary. Both return whether they did. */
#pragma once

#include "worker/program.h"

bool program_create_from_sources(Execution *execution, Program *program, const Source **sources,
                                 guint count);
bool program_create_from_binary(Execution *execution, Program *program, const Program *original);
