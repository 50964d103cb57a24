/* What a comparison found. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    gsize count;   /* of the elements or lines that differ */
    GString *text; /* for people: a summary, then the first few */
    double worst_ulp;

    /* Which ones differ, in a form that known failures can pin. */
    GString *places;
    guint64 places_hash;
    gsize run_start, run_end;
} Difference;

enum { DIFFERENCES_SHOWN = 8 };

Difference difference_begin(void);
void difference_clear(Difference *difference);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Difference, difference_clear)

/* Indices come in increasing order, each once. */
void difference_add(Difference *difference, gsize index);
/* Names the check that failed: "out[1,4-7]", or "out[999 #1c9f20aa]" when the list is long. */
char *difference_check_name(const Difference *difference, const char *subject);
