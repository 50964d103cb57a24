#include "repro/c_text.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>

static void append_literal(GString *c, const char *text, gsize length)
{
    g_string_append_c(c, '"');
    for (gsize i = 0; i < length; i++) {
        bool begins_trigraph = text[i] == '?' && i > 0 && text[i - 1] == '?';
        if (text[i] == '\n' || text[i] == '\t')
            g_string_append(c, text[i] == '\n' ? "\\n" : "\\t");
        else if (text[i] == '"' || text[i] == '\\' || begins_trigraph)
            g_string_append_printf(c, "\\%c", text[i]);
        else if (g_ascii_isprint(text[i]))
            g_string_append_c(c, text[i]);
        else
            g_string_append_printf(c, "\\%03o", (guchar)text[i]);
    }
    g_string_append_c(c, '"');
}

void c_append_string(GString *c, const char *text)
{
    append_literal(c, text, strlen(text));
}

void c_append_lines(GString *c, const char *text)
{
    do {
        gsize length = strcspn(text, "\n");
        length += text[length] == '\n';
        append_literal(g_string_append(c, "\n    "), text, length);
        text += length;
    } while (*text);
}

void c_append_comment_text(GString *c, const char *text)
{
    g_autofree char *printable = text_printable(text, -1);
    gunichar previous = '*';
    for (const char *at = g_strstrip(printable); *at; at = g_utf8_next_char(at)) {
        gunichar next = g_utf8_get_char(at);
        /* Neither a comment's delimiters nor a trigraph may form. */
        if ((previous == '*' && next == '/') || (previous == '/' && next == '*') ||
            (previous == '?' && next == '?'))
            g_string_append_c(c, ' ');
        previous = g_unichar_isgraph(next) ? next : ' ';
        g_string_append_unichar(c, previous);
    }
    if (previous == '\\') /* nor may the line go on */
        g_string_append_c(c, '.');
}

void c_append_bytes(GString *c, const guint8 *bytes, gsize size)
{
    for (gsize i = 0; i < size; i++)
        g_string_append_printf(c, "%s0x%02x,", i % 16 ? " " : "\n    ", bytes[i]);
}

static bool append_special(GString *c, long double value)
{
    if (isfinite(value) && (value != 0 || !signbit(value)))
        return false;
    g_string_append(c, signbit(value) ? "-" : "");
    g_string_append(c, isnan(value) ? "NAN" : isinf(value) ? "INFINITY" : "0.0");
    return true;
}

void c_append_real(GString *c, long double value)
{
    if (append_special(c, value))
        return;
    char digits[64];
    bool is_whole = value == truncl(value) && fabsl(value) <= 0x1p64L;
    if (is_whole)
        snprintf(digits, sizeof digits, "%.0Lf", value);
    for (int precision = 6; !is_whole && precision <= DECIMAL_DIG; precision++) {
        snprintf(digits, sizeof digits, "%.*Lg", precision, value);
        if (strtold(digits, NULL) == value)
            break;
    }
    g_string_append(c, digits);
    if (!strpbrk(digits, ".e"))
        g_string_append(c, fabsl(value) > G_MAXINT32 ? ".0L" : "");
    else if (strtod(digits, NULL) != value)
        g_string_append_c(c, 'L');
}

void c_append_scalar(GString *c, Scalar scalar, guint64 bits)
{
    long double value = scalar_to_real(scalar, bits);
    if (scalar_is_nan(scalar, bits))
        value = scalar_magnitude(scalar, bits) == bits ? NAN : -NAN;
    if (!scalar_is_float(scalar) || !isfinite(value) ||
        (value == truncl(value) && fabsl(value) < 1e9)) {
        c_append_real(c, value);
        return;
    }
    gsize start = c->len;
    if (scalar == SCALAR_HALF) /* C has no literal for it, but a double holds it */
        scalar_append(c, SCALAR_DOUBLE, scalar_from_real(SCALAR_DOUBLE, value));
    else
        scalar_append(c, scalar, bits);
    g_string_append(c, strpbrk(c->str + start, ".e") ? "" : ".0");
    g_string_append(c, scalar == SCALAR_FLOAT ? "f" : "");
}
