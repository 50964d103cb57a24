/* When a case runs again, and what its attempts add up to. */
#pragma once

#include "results/result.h"

/* Attempts that agree with an earlier one are only counted. */
typedef struct {
    GPtrArray *outcomes; /* of Result, already judged; NULL before the first */
    guint count;
    Result *suspect;    /* the first unexpected one */
    Result *confirmed;  /* what a fresh worker then gave */
    json_t *ran_before; /* the cases before the suspect in its worker */
} Attempts;

typedef enum { NEXT_NOTHING, NEXT_REPEAT, NEXT_CONFIRM } NextAttempt;

/* Takes the result. `history` names the cases that its worker ran before. */
NextAttempt attempts_add(Attempts *attempts, Result *result, const GQueue *history, guint repeat);
/* The one result to report. Clears the attempts. */
Result *attempts_conclude(Attempts *attempts);
void attempts_clear(Attempts *attempts);
