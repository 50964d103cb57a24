/* Any text or number as C source that means exactly it, and draws no warning. */
#pragma once

#include "values/scalar.h"

/* A string literal on one line. */
void c_append_string(GString *c, const char *text);
/* Likewise, but with a literal for each line of the text, each on an indented line of its own. */
void c_append_lines(GString *c, const char *text);
/* What goes inside a comment; line ends become blanks. */
void c_append_comment_text(GString *c, const char *text);
/* The items of an array of bytes, on indented lines. */
void c_append_bytes(GString *c, const guint8 *bytes, gsize size);
void c_append_scalar(GString *c, Scalar scalar, guint64 bits);
void c_append_real(GString *c, long double value);
