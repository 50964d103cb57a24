#include "base/diagnostics.h"

#include "base/limits.h"
#include "base/text.h"

bool diagnose(Diagnostics *diagnostics, Position where, const char *format, ...)
{
    diagnostics->count++;
    if (!diagnostics->messages)
        diagnostics->messages = g_ptr_array_new_with_free_func(g_free);
    if (diagnostics_distinct(diagnostics) >= LIMIT_DIAGNOSTICS)
        return false;

    g_autoptr(GString) message = g_string_new(where.file);
    if (where.line)
        g_string_append_printf(message, ":%u:%u", where.line, where.column);
    g_string_append(message, ": ");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(message, format, arguments);
    va_end(arguments);

    /* The variants of a case meet the same mistake again. */
    if (!g_ptr_array_find_with_equal_func(diagnostics->messages, message->str, g_str_equal, NULL))
        g_ptr_array_add(diagnostics->messages, g_strdup(message->str));
    return false;
}

guint diagnostics_distinct(const Diagnostics *diagnostics)
{
    return diagnostics->messages ? diagnostics->messages->len : 0;
}

bool diagnostics_suffice(const Diagnostics *diagnostics, guint errors_before)
{
    return diagnostics->count - errors_before >= LIMIT_DIAGNOSTICS;
}

char *diagnostics_join(const Diagnostics *diagnostics)
{
    return diagnostics->messages ? text_list_join(diagnostics->messages, "\n") : g_strdup("");
}

void diagnostics_clear(Diagnostics *diagnostics)
{
    g_clear_pointer(&diagnostics->messages, g_ptr_array_unref);
    diagnostics->count = 0;
}
