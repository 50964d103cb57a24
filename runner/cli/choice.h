/* The cases that a command works on, and the options that choose them. */
#pragma once

#include "suite/selection.h"

typedef struct {
    char **paths;
    char *shard;
    gboolean piglit;
    Selection selection;
} Choice;

void choice_add_options(Choice *choice, GOptionContext *context);
/* The catalog; NULL after a message, as when there is no case at all. A shard may be empty. */
GPtrArray *choice_load(Choice *choice, PlanDepth depth);
/* The same, for a caller that applies selection_keep_shard() itself. */
GPtrArray *choice_load_unsharded(Choice *choice, PlanDepth depth);
void choice_clear(Choice *choice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choice, choice_clear)
