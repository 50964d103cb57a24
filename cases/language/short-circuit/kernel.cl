#define RESULT int
#include "language/folded-and-loaded.h"

/* Appends a digit to the log, to show that this operand was evaluated. */
static int note(int *log, int digit, int value)
{
    *log = *log * 10 + digit;
    return value;
}

CHECKS(out, one)
{
    int log = 0, no = one - 1;
    *out++ = note(&log, 1, no) && note(&log, 2, one);
    *out++ = note(&log, 3, 5 * one) || note(&log, 4, one);
    *out++ = note(&log, 5, 2 * one) && note(&log, 6, 4 * one);
    *out++ = note(&log, 7, no) ? note(&log, 8, 10) : note(&log, 9, 20);
    *out++ = log;

    log = 0;
    *out++ = ((int2)(no) && (int2)(note(&log, 1, one))).x;
    *out++ = ((int2)(-one) || (int2)(note(&log, 2, no))).y;
    *out++ = sizeof note(&log, 3, one);
    *out++ = log;

    int *nowhere = no ? &log : 0;
    *out++ = nowhere && *nowhere;
    *out++ = no != 0 && 100 / no > 1;
}
