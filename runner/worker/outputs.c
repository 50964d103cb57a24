#include "worker/outputs.h"

#include "base/limits.h"
#include "compare/printed.h"
#include "values/text_values.h"

static void write_output(Execution *execution, const char *name, const char *extension,
                         const void *bytes, gsize size)
{
    Result *result = execution->result;
    if (!result->outputs)
        result->outputs = g_strdup_printf("%s/%u", execution->order->outputs, execution->variant);
    g_autofree char *path = g_strdup_printf("%s/%s%s", result->outputs, name, extension);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(result->outputs, 0777);
    if (!g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT, 0666,
                                  &error))
        execution_error(execution, "%s", error->message);
}

void outputs_keep_memory(Execution *execution, const Memory *memory, const Expectation *expectation,
                         const guint8 *got)
{
    if (!execution->order->outputs)
        return;
    const char *name = execution_qualify(execution, memory->name);
    const Values *values = expectation->values;
    if (memory_bytes(memory) > 4 * MIB) {
        write_output(execution, name, ".bin", got, memory_bytes(memory));
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (gsize i = 0; i < values->count; i++)
        text_values_append_element(text, values->type, got + i * values->type->size);
    write_output(execution, name, ".txt", text->str, text->len);
}

void outputs_keep_printed(Execution *execution)
{
    if (!execution->order->outputs)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < execution->printed->len; i++)
        g_string_append(text, g_array_index(execution->printed, Printed, i).text);
    write_output(execution, "stdout", ".txt", text->str, text->len);
}

void outputs_record(Execution *execution, guint argument, guint check, const guint8 *got,
                    FlushingTypes flushing)
{
    const Memory *memory = ((const Argument *)execution->step->arguments->pdata[argument])->memory;
    g_autofree char *name =
        g_strdup_printf(RECORDED_MEMORY, execution->step_index, argument, check);
    write_output(execution, name, "", got, memory_bytes(memory));
    result_set_detail(execution->result, name, json_integer(flushing));
}

void outputs_record_printed(Execution *execution)
{
    for (guint i = 0; i < execution->printed->len; i++) {
        const char *text = g_array_index(execution->printed, Printed, i).text;
        g_autofree char *name = g_strdup_printf(RECORDED_PRINTF, i);
        write_output(execution, name, "", text, strlen(text));
    }
}
